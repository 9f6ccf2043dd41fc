from .batch import Job as Job, check_paths as check_paths
from .engine import Detector as Detector, Match as Match, RuleSet as RuleSet
from .formats import to_github as to_github, to_sarif as to_sarif
from .habits import Habit as Habit
from .linter import Linter as Linter, check as check
from .passage import Hit as Hit, Passage as Passage
from .report import Report as Report
from .results import FileResult as FileResult, Results as Results
from .rule_files import load_rules as load_rules
from .rules import Rule as Rule, builtin_rules as builtin_rules, rules_from as rules_from
from .safe_fixes import Fixed as Fixed, fix as fix
from .settings import LintSettings as LintSettings, Overrides as Overrides
