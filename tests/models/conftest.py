import pytest

from copydesk.models import exchange


@pytest.fixture(autouse=True)
def short_backoff(monkeypatch):
    monkeypatch.setattr(exchange, "FIRST_WAIT", 0.001)
