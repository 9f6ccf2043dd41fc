"""Did a rewrite keep the facts, and do quotes support a sentence?"""

from lazy_loader import attach_stub

__getattr__, __dir__, __all__ = attach_stub(__name__, __file__)
