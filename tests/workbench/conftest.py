import os
import shutil

import pytest

from hanoi_kit import cli
from hanoi_kit.workbench.runtime import cache_folder, load_runtime
from tests.workbench.driving import Workbench


@pytest.fixture(scope="session")
def runtime():
    """A folder with Pyodide and the editor. Only npm may fetch them for the tests."""
    if not shutil.which("npm") and not os.environ.get("CI"):
        pytest.skip("needs npm on the PATH")
    load_runtime(None, print)
    return cache_folder()


@pytest.fixture(scope="session")
def make_page(runtime, tmp_path_factory):
    def make(*options, folder=None):
        folder = folder or tmp_path_factory.mktemp("Übung")
        arguments = ["new", folder, "--browser", "--runtime", runtime, "--lang", "en", *options]
        assert cli.run([*map(str, arguments)]) == 0
        return folder / "hanoi.html"

    return make


@pytest.fixture(scope="session")
def default_page(make_page):
    return make_page()


@pytest.fixture
def context(browser):
    errors = []
    with browser.new_context() as context:
        context.on("weberror", lambda error: errors.append(error.error))
        yield context
    assert errors == []


@pytest.fixture(scope="module")
def bench(browser, default_page):
    """One page for all tests of a module, since Python takes seconds to start."""
    errors = []
    with browser.new_context(has_touch=True) as context:
        context.on("weberror", lambda error: errors.append(error.error))
        yield Workbench(context.new_page(), default_page.as_uri())
    assert errors == []
