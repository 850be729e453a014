"""Grade submissions that are right but for some added code, on each back end."""

import sys
import textwrap
from pathlib import Path

import pytest

from hanoi_kit.exercises import BUILT_IN
from hanoi_kit.exercises.tutoring import tutor
from hanoi_kit.grading.grader import Grader
from hanoi_kit.grading.settings import Settings
from hanoi_kit.sandbox.process import launching, supervisor
from hanoi_kit.sandbox.process.spawning import SpawningLauncher
from hanoi_kit.sandbox.process.supervisor import ProcessSandbox
from hanoi_kit.sandbox.wasm import sandbox as wasm
from hanoi_kit.submission import SourceFile, Submission

SOLUTIONS = Path(__file__).parents[3] / "solutions"
LAUNCHERS = list(dict.fromkeys([supervisor.DefaultLauncher, SpawningLauncher]))


@pytest.fixture(autouse=True)
def _short_waits(monkeypatch):
    monkeypatch.setattr(supervisor, "BLOCKED_SECONDS", 0.25)
    monkeypatch.setattr(supervisor, "IDLE_SECONDS", 2)


@pytest.fixture
def impatient(monkeypatch):
    """For code that only the clock stops."""
    monkeypatch.setattr(supervisor, "CPU_SECONDS", 0.15 if sys.platform == "linux" else 1)
    monkeypatch.setattr(wasm, "CALL_FUEL", 3 * 10**9)


@pytest.fixture(params=LAUNCHERS, ids=lambda launcher: launcher.__name__)
def each_launcher(request, monkeypatch):
    monkeypatch.setattr(supervisor, "DefaultLauncher", request.param)


@pytest.fixture(scope="session")
def kernel_guards():
    with ProcessSandbox() as sandbox:
        if sys.platform != "linux" or sandbox.missing_guards():
            pytest.skip("needs Landlock and seccomp")


@pytest.fixture(
    params=[
        LAUNCHERS[0],
        *(pytest.param(it, marks=pytest.mark.slow) for it in (*LAUNCHERS[1:], wasm.WasmSandbox)),
    ],
    ids=lambda kind: kind.__name__,
)
def each_back_end(request, monkeypatch):
    """The shared WebAssembly sandbox, or None where `sandbox` is a native one."""
    if request.param is wasm.WasmSandbox:
        return request.getfixturevalue("wasm_sandbox")
    return monkeypatch.setattr(supervisor, "DefaultLauncher", request.param)


@pytest.fixture
def sandbox(request):
    """A native one starts with its first job, so a test can still change how."""
    is_each = "each_back_end" in request.fixturenames
    native = ProcessSandbox()
    yield (is_each and request.getfixturevalue("each_back_end")) or native
    native.close()


@pytest.fixture(scope="session")
def solution():
    """A task's solution, with code `before` or `after` it, or `inside` one of its functions."""

    def write(task, before="", inside="", after="", function=None):
        text = (SOLUTIONS / f"{task}.py").read_text("utf-8")
        if inside:
            start = text.index(f"def {function or task}(")
            depth = start - text.rindex("\n", 0, start) + 3
            body = text.index(":\n", start) + 2
            text = f"{text[:body]}{textwrap.indent(inside, ' ' * depth)}\n{text[body:]}"
        return f"{before}\n{text}\n{after}\n"

    return write


@pytest.fixture
def grade(sandbox):
    """Grade the texts given by task, by the checks, and return the results by task."""

    def run(helpers=(), **texts):
        files = {**texts, **dict(helpers)}
        sources = tuple(SourceFile(f"{name}.py", text, "") for name, text in files.items())
        settings = Settings(BUILT_IN, tuple(texts), marking="checks")
        report = Grader(sandbox, settings, 0, tutor).grade(Submission(sources))
        return {task.id: task for task in report.tasks}

    return run


@pytest.fixture
def first_in_child(monkeypatch):
    """Have the Python behind the native sandbox run some code before its `main`."""
    original = launching.python_command

    def arrange(code):
        def command(module, *libraries):
            first = f"exec({code!r}, {{}}); " * (".process." in module)
            words = original(module, *libraries)
            return [word.replace("sys.path.remove(", f"{first}sys.path.remove(") for word in words]

        monkeypatch.setattr(launching, "python_command", command)

    return arrange
