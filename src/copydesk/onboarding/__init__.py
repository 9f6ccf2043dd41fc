"""Start a project, and see what is installed, configured and reachable."""

from typing import TYPE_CHECKING

from copydesk.lazy import exports

if TYPE_CHECKING:
    from copydesk.onboarding.diagnosis import Diagnosis, doctor
    from copydesk.onboarding.starting import Started, init
else:
    __getattr__ = exports(
        __name__, {"diagnosis": ["Diagnosis", "doctor"], "starting": ["Started", "init"]}
    )

__all__ = ["Diagnosis", "Started", "doctor", "init"]
