from .options import Options as Options
from .results import EditResult as EditResult, Suggestion as Suggestion
from .run import ask_again as ask_again, reword as reword, suggest as suggest
