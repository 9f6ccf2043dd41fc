"""What holds for a draft: its project, settings, voice, idiolect, constitution and linter."""

from lazy_loader import attach_stub

__getattr__, __dir__, __all__ = attach_stub(__name__, __file__)
