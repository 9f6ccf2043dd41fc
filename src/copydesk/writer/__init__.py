"""Compile cited reports from evidence, and verify any report against it."""

from lazy_loader import attach_stub

__getattr__, __dir__, __all__ = attach_stub(__name__, __file__)
