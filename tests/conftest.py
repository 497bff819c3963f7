import gc

import pytest
from filelock import FileLock
from hypothesis import HealthCheck, settings

from generator.commands.build import build
from tests.checkout import Checkout

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=40, suppress_health_check=list(HealthCheck)
)
settings.register_profile("long", settings.get_profile("seeded"), derandomize=False, max_examples=1500)
settings.load_profile("seeded")


def pytest_collection_finish():
    """The tests keep thousands of replies, which the garbage collector would otherwise walk again and again."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(scope="session")
def site(tmp_path_factory, worker_id):
    """The whole site, built once and shared by every test process. Tests must not change it."""
    shared = tmp_path_factory.getbasetemp()
    folder = (shared if worker_id == "master" else shared.parent) / "built" / "site"
    with FileLock(folder.parent.with_suffix(".lock")):
        if not folder.exists():
            build(folder)
    return folder


@pytest.fixture
def checkout(tmp_path):
    return Checkout(tmp_path / "checkout")
