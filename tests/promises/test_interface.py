from support.interface import SNAPSHOT, describe


def test_the_public_interface_is_as_recorded():
    """A release's programs must keep working.

    If the difference only adds things, or optional arguments after the others, record it with
    `python scripts/record_release.py interface`. Anything else breaks the promise: undo it.
    """
    assert describe().splitlines() == SNAPSHOT.read_text(encoding="utf-8").splitlines()
