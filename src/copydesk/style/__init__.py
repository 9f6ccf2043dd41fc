"""Judge craft against a library of principles from the classic style guides."""

from lazy_loader import attach_stub

__getattr__, __dir__, __all__ = attach_stub(__name__, __file__)
