"""A draft goes in, and checked suggestions come out, in the draft's own form."""

from lazy_loader import attach_stub

__getattr__, __dir__, __all__ = attach_stub(__name__, __file__)
