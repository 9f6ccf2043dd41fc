from pathlib import PurePosixPath
from types import SimpleNamespace

from copydesk.stats import Rate
from copydesk.store.json_fields import json_fields


def test_named_attributes_and_other_values_become_json():
    owner = SimpleNamespace(paths=(PurePosixPath("é/a.md"),), scores={"a": 1 / 3}, unnamed=1)

    assert json_fields(owner, "paths scores", places=2, rate=Rate(1, 3), none=None) == {
        "paths": ["é/a.md"],
        "scores": {"a": 0.33},
        "rate": Rate(1, 3).to_json(),
        "none": None,
    }
