from pathlib import Path

import pytest


@pytest.fixture
def write():
    def save(name, content, encoding="utf-8"):
        path = Path(name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode(encoding))
        return path

    return save


@pytest.fixture
def slop():
    return (
        "In today's fast-paced world, the humble allotment stands as a testament to resilience. "
        "It's not just a plot of land—it's a vibrant tapestry of community, fostering connection "
        "across diverse generations. Moreover, gardening plays a pivotal role in well-being, "
        "offering valuable insights into the intricate interplay of soil and season. "
        "Ultimately, these spaces are accessible, sustainable, and transformative, highlighting "
        "the profound importance of shared ground.\n"
    )


@pytest.fixture
def plain():
    return (
        "I took over the allotment in March. The last man had left a shed, two forks and a great "
        "deal of bindweed, and it was June before I found the path. Nothing I sowed that spring "
        "came up. My neighbour said that the pigeons had had it, and lent me a net. The beans did "
        "better. We ate them until October and gave a bag to anyone who came near the gate.\n"
    )
