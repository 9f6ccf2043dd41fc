"""The one rewriting engine, the gates that every rewrite passes, and the accept-if-better loop."""

from lazy_loader import attach_stub

__getattr__, __dir__, __all__ = attach_stub(__name__, __file__)
