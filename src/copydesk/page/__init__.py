"""Self-contained pages, plots and Markdown in which a user’s text stays text."""

from lazy_loader import attach_stub

__getattr__, __dir__, __all__ = attach_stub(__name__, __file__)
