"""Settings, the project folder, versioned files, atomic writes and file locks."""

from typing import TYPE_CHECKING

from copydesk.lazy import exports

if TYPE_CHECKING:
    from copydesk.store.cache import cache_folder, load_shipped
    from copydesk.store.datafiles import Table, dump_yaml, load_data, parse_json, parse_yaml
    from copydesk.store.drafts import edited_bytes, save_edits
    from copydesk.store.files import Busy, WriteError, append_line, locked, write_atomic
    from copydesk.store.project import Project
    from copydesk.store.schema import decode, encode, plain_key
    from copydesk.store.settings import Settings, load_settings, user_file
    from copydesk.store.versioned import Format, NewerFormat
else:
    __getattr__ = exports(
        __name__,
        {
            "cache": ["cache_folder", "load_shipped"],
            "datafiles": ["Table", "dump_yaml", "load_data", "parse_json", "parse_yaml"],
            "drafts": ["edited_bytes", "save_edits"],
            "files": ["Busy", "WriteError", "append_line", "locked", "write_atomic"],
            "project": ["Project"],
            "schema": ["decode", "encode", "plain_key"],
            "settings": ["Settings", "load_settings", "user_file"],
            "versioned": ["Format", "NewerFormat"],
        },
    )

__all__ = [
    "Busy",
    "Format",
    "NewerFormat",
    "Project",
    "Settings",
    "Table",
    "WriteError",
    "append_line",
    "cache_folder",
    "decode",
    "dump_yaml",
    "edited_bytes",
    "encode",
    "load_data",
    "load_settings",
    "load_shipped",
    "locked",
    "parse_json",
    "parse_yaml",
    "plain_key",
    "save_edits",
    "user_file",
    "write_atomic",
]
