from .diagnosis import Diagnosis as Diagnosis, doctor as doctor
from .installing import (
    InstalledSkill as InstalledSkill,
    install_skills as install_skills,
    skill_names as skill_names,
)
from .starting import Started as Started, init as init
