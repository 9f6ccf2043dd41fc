from .results import CheckedReport as CheckedReport, Claim as Claim
from .run import check_report as check_report
