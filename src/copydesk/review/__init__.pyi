from .notes import LEVELS as LEVELS, Note as Note, Remark as Remark
from .protocol import Priority as Priority
from .rendering import to_html as to_html
from .report import Outcome as Outcome, Review as Review
from .run import check as check
