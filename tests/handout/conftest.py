import shutil

import pytest

GAP = "raise NotImplementedError"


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


@pytest.fixture
def fill_in(root, folder):
    """Put these bodies into a German template's gaps, in order. None leaves a gap open."""

    def write(task, *bodies):
        first, *rest = (root / f"templates/de/{task}.py").read_text("utf-8").split(GAP)
        fillings = ((body or GAP).replace("\n", "\n        ") for body in (*bodies, *[None] * 9))
        folder.mkdir(exist_ok=True)
        path = folder / f"{task}.py"
        path.write_text(first + "".join(map(str.__add__, fillings, rest)), "utf-8")
        return path

    return write
