import shutil

import pytest


@pytest.fixture(scope="session")
def root(pytestconfig):
    return pytestconfig.rootpath


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "Übung 1"


@pytest.fixture
def solve(root, folder):
    def copy(*tasks):
        for task in tasks:
            shutil.copy(root / "solutions" / f"{task}.py", folder)

    return copy
