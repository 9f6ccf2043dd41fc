"""Read what writers really have, find the prose in it, and edit it safely."""

from lazy_loader import attach_stub

__getattr__, __dir__, __all__ = attach_stub(__name__, __file__)
