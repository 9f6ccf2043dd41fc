"""Fixtures for tests against the real local model that scripts/live_server.sh starts."""

import os

import pytest

from copydesk.models import ModelOptions, connect


@pytest.fixture
def live_options():
    model, endpoint = (os.environ.get(f"COPYDESK_LIVE_{name}") for name in ("MODEL", "ENDPOINT"))
    if not (model and endpoint):
        pytest.fail("No live server is named. Run `make test-live`.", pytrace=False)
    return ModelOptions(model=model, endpoint=endpoint)


@pytest.fixture
def live_flags(live_options):
    return ("--model", live_options.model, "--endpoint", live_options.endpoint)


@pytest.fixture
def live_client(live_options):
    with connect(live_options) as client:
        yield client
