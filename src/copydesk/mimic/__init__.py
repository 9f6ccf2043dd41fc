"""Rewrite a draft in a voice, once or by hill-climbing, without changing its facts."""

from lazy_loader import attach_stub

__getattr__, __dir__, __all__ = attach_stub(__name__, __file__)
