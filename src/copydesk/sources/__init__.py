"""A folder of sources: read it, index it, and find the passages that bear on a question."""

from lazy_loader import attach_stub

__getattr__, __dir__, __all__ = attach_stub(__name__, __file__)
