"""The web app: the same library as the command line, in a browser. Needs the `web` extra."""

from lazy_loader import attach_stub

__getattr__, __dir__, __all__ = attach_stub(__name__, __file__)
