"""Faults in the build of a sentence."""

from copydesk.lint.engine import Detector

DETECTORS: dict[str, Detector] = {}
