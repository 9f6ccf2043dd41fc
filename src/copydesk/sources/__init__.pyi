from .index import SourceIndex as SourceIndex, open_index as open_index
