from .cache import cache_folder as cache_folder, load_shipped as load_shipped
from .datafiles import (
    Table as Table,
    dump_yaml as dump_yaml,
    load_data as load_data,
    parse_json as parse_json,
    parse_yaml as parse_yaml,
)
from .drafts import edited_bytes as edited_bytes, save_edits as save_edits
from .files import (
    Busy as Busy,
    WriteError as WriteError,
    append_line as append_line,
    locked as locked,
    write_atomic as write_atomic,
)
from .project import Project as Project
from .schema import decode as decode, encode as encode, plain_key as plain_key
from .settings import Settings as Settings, load_settings as load_settings, user_file as user_file
from .versioned import Format as Format, NewerFormat as NewerFormat
