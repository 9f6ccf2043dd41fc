from .run import check_report as check_report
