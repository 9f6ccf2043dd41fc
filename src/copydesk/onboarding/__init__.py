"""Start a project, install skills, and see what is installed, configured and reachable."""

from typing import TYPE_CHECKING

from copydesk.lazy import exports

if TYPE_CHECKING:
    from copydesk.onboarding.diagnosis import Diagnosis, doctor
    from copydesk.onboarding.installing import InstalledSkill, install_skills, skill_names
    from copydesk.onboarding.starting import Started, init
else:
    __getattr__ = exports(
        __name__,
        {
            "diagnosis": ["Diagnosis", "doctor"],
            "installing": ["InstalledSkill", "install_skills", "skill_names"],
            "starting": ["Started", "init"],
        },
    )

__all__ = [
    "Diagnosis",
    "InstalledSkill",
    "Started",
    "doctor",
    "init",
    "install_skills",
    "skill_names",
]
