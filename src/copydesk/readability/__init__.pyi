from .load import measure as measure
