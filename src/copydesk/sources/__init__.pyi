from .index import open_index as open_index
