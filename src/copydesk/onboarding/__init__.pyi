from .diagnosis import Diagnosis as Diagnosis, doctor as doctor
from .new_project import Started as Started, init as init
from .skill_install import (
    InstalledSkill as InstalledSkill,
    install_skills as install_skills,
    skill_names as skill_names,
)
