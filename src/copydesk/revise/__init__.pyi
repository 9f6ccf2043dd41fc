from .gates import GATES as GATES, Gates as Gates
from .loop import (
    Attempt as Attempt,
    Climb as Climb,
    Limits as Limits,
    Round as Round,
    climb as climb,
)
from .rulings import GateResult as GateResult, Reason as Reason, Ruling as Ruling
