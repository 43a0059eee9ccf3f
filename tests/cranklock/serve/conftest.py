import pytest

from tests.support.serving import Server
from tests.support.studies import WORLD

SECRET_NAME = "zq-hidden-name"


@pytest.fixture(scope="session")
def two_worlds(tmp_path_factory):
    folder = tmp_path_factory.mktemp("worlds")
    (folder / f"{SECRET_NAME}-1.yaml").write_text(WORLD)
    markup = WORLD.replace("Nettles", "<img src=x onerror=alert(1)> Thistles")
    (folder / f"{SECRET_NAME}-2.yaml").write_text(markup)
    return folder


@pytest.fixture(scope="session")
def server(two_worlds, tmp_path_factory):
    """Shared, so each test joins under labels of its own."""
    out = tmp_path_factory.mktemp("served") / "run"
    with Server(two_worlds, "--out", out, "--max-turns", 30, "--max-open-games", 60) as running:
        running.out = out
        yield running
