from .load import Load as Load, measure as measure
