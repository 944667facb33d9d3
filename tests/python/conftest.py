import os
import subprocess
from pathlib import Path

import pytest

SOURCE = Path(__file__).resolve().parents[2]


@pytest.fixture(autouse=True)
def empty_shelf(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))


@pytest.fixture
def source():
    return SOURCE


@pytest.fixture
def shared():
    """Gives the path of a file in the folder of other people's stories, or skips the test."""

    def path_of(name):
        path = SOURCE.parent / "shared" / name
        if not path.exists():
            give_up = pytest.fail if os.environ.get("TWINLAMP_NO_SKIPS") else pytest.skip
            give_up(f"there is no {path}")
        return path

    return path_of


@pytest.fixture(params=["tutorial", "tutorial-z"])
def tutorial(request):
    """The same game as a world and as a story."""
    return request.param


@pytest.fixture
def walkthrough():
    """It wins the tutorial with seed 3."""
    lines = (SOURCE / "stories/tutorial/walkthrough.txt").read_text().splitlines()
    return [line for line in lines if line and not line.startswith("#")]


def compiled(inform_source, factory):
    story = factory.mktemp("stories") / f"{inform_source.stem}.z5"
    subprocess.run(["inform6", "-v5", "-~S", inform_source, story], check=True)
    return story


@pytest.fixture(scope="session")
def probe(tmp_path_factory):
    return compiled(SOURCE / "tests/support/probe.inf", tmp_path_factory)


@pytest.fixture(scope="session")
def endings(tmp_path_factory):
    return compiled(SOURCE / "tests/python/endings.inf", tmp_path_factory)
