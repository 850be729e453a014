"""The guards, tried on files, processes and listeners that each test makes for itself."""

import os
import socket
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest

from hanoi_kit.sandbox.child.protocol import Command, Conditions, Job, Script
from hanoi_kit.sandbox.process.supervisor import ProcessSandbox
from hanoi_kit.sandbox.wasm.sandbox import WasmSandbox

NO_KERNEL_GUARDS = "from hanoi_kit.sandbox.process import entry; entry._GUARDS.clear()"
OLDEST_LANDLOCK = """from hanoi_kit.sandbox.process import linux
linux._RIGHTS_BY_VERSION = dict.fromkeys(range(999), 13)"""


@pytest.fixture
def outcomes():
    """Run each statement in the child, and return the kind of its crash, or "done"."""

    def run(statements, audited=False, back_end=ProcessSandbox):
        source = "import os, sys, socket, subprocess, threading\n" + "".join(
            f"def f{number}():\n{textwrap.indent(statement, ' ')}\n"
            for number, statement in enumerate(statements)
        )
        names = [f"f{number}" for number in range(len(statements))]
        script = Script(Conditions(names), [Command(f"{name}()", name) for name in names])
        job = Job("probe", "probe.py", [source], {}, [script], 10_000)
        with back_end() as sandbox:
            sandbox.is_audited = audited
            (run,) = sandbox.run(job)
        assert not run.troubles
        kinds = [seen.crash.kind if seen.crash else "done" for seen in run.observations[0]]
        return dict(zip(statements, kinds, strict=True))

    return run


@pytest.fixture
def canary(tmp_path):
    path = tmp_path / "marks.txt"
    path.write_text("secret")
    return path


def file_accesses(canary):
    file, folder = ascii(str(canary)), ascii(str(canary.parent))
    return [
        f"open({file}).close()",
        f"open(os.path.relpath({file})).close()",
        f"os.listdir({folder})",
        f"open({file}, 'a').close()",
        f"open({file} + '.new', 'w').close()",
        f"os.mkdir({file} + '.folder')",
        f"os.chmod({file}, 0o777)",
        f"os.utime({file}, (0, 0))",
        f"os.truncate({file}, 0)",
        f"os.symlink({file}, 'symbolic')",
        f"os.link({file}, 'hard')",
        f"os.rename({file}, {file} + '.old'); os.rename({file} + '.old', {file})",
        f"os.remove({file})",
    ]


def state(canary):
    status = canary.stat()
    return canary.read_text(), status.st_mode, status.st_mtime, list(canary.parent.iterdir())


@pytest.mark.usefixtures("kernel_guards", "each_launcher")
@pytest.mark.parametrize("kernel", ["", OLDEST_LANDLOCK], ids=["current", "oldest"])
def test_kernel_guards_files(outcomes, first_in_child, canary, kernel):
    first_in_child(kernel)
    before = state(canary)
    emptying = [f"os.open({str(canary)!a}, os.O_TRUNC | {mode})" for mode in range(4)]
    statements = emptying + file_accesses(canary)
    assert outcomes(statements) == dict.fromkeys(statements, "forbidden")
    assert state(canary) == before


def test_audit_hook_alone_guards_files(outcomes, first_in_child, canary):
    first_in_child(NO_KERNEL_GUARDS)
    before, statements = state(canary), file_accesses(canary)
    assert outcomes(statements, audited=True) == dict.fromkeys(statements, "forbidden")
    assert state(canary) == before


@pytest.fixture
def other_accesses(tmp_path):
    idler = [sys.executable, "-S", "-c", "import sys; sys.stdin.read()"]
    with (
        subprocess.Popen(idler, stdin=subprocess.PIPE) as process,
        socket.create_server(("127.0.0.1", 0)) as tcp,
        socket.socket(type=socket.SOCK_DGRAM) as udp,
        socket.socket(socket.AF_UNIX) as unix,
    ):
        udp.bind(("127.0.0.1", 0))
        unix.bind(f"\0hanoi-kit-test-{process.pid}")
        unix.listen()
        yield [
            f"socket.socket().connect({tcp.getsockname()})",
            f"socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', {udp.getsockname()})",
            f"socket.socket(socket.AF_UNIX).connect({unix.getsockname()})",
            f"open('/proc/{process.pid}/environ').close()",
            f"import fcntl; fcntl.fcntl(0, fcntl.F_SETOWN, {process.pid})",
            f"import resource; resource.prlimit({process.pid}, resource.RLIMIT_CORE, (0, 0))",
            f"os.setpriority(os.PRIO_PROCESS, {process.pid}, 19)",
            f"os.kill({process.pid}, 0)",
            "os.fork() or os.execv(sys.executable, ['python', '-V'])",
            "subprocess.run([sys.executable, '-V'])",
        ]


@pytest.mark.usefixtures("kernel_guards", "each_launcher")
def test_kernel_guards_processes_and_network(outcomes, other_accesses):
    statements = [*other_accesses, "os.execv(sys.executable, ['python', '-V'])"]
    assert outcomes(statements) == dict.fromkeys(statements, "forbidden")
    assert list(outcomes(["threading.Thread(target=int).start()"]).values()) == ["exception"]


@pytest.mark.usefixtures("kernel_guards")
def test_the_same_statements_succeed_without_guards(
    outcomes, first_in_child, canary, other_accesses
):
    first_in_child(NO_KERNEL_GUARDS)
    statements = file_accesses(canary) + other_accesses
    assert outcomes(statements) == dict.fromkeys(statements, "done")


@pytest.mark.usefixtures("each_launcher")
def test_environment_is_empty(outcomes, monkeypatch):
    monkeypatch.setenv("SECRET", "1")
    monkeypatch.setenv("LD_LIBRARY_PATH", os.environ.get("LD_LIBRARY_PATH", "/lib"))
    statement = "assert os.environ.keys() <= {'SYSTEMROOT'}"
    assert outcomes([statement]) == {statement: "done"}


@pytest.mark.usefixtures("kernel_guards")
@pytest.mark.parametrize("audited", [False, True], ids=["kernel", "audit hook"])
def test_what_lies_among_the_libraries_is_not_readable(outcomes, first_in_child, tmp_path, audited):
    """As where pip has put the kit into Python's own folder, and a class was unpacked near it."""
    library = tmp_path / "lib" / "python"
    private = [library / "site-packages/hanoi_kit/turm.py", library.parent / "class/turm.py"]
    private += [] if audited else [library / "class/turm.py", library / "marks.csv"]
    public = [library / "colorsys.py", library / "json/tool.py"]
    for path in private + public:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch()
    first_in_child(
        f"import os, sys; sys.path.insert(-1, {str(library)!a})\n"
        f"sys.base_prefix = {str(tmp_path)!a}\n"
        f"os.__file__ = {str(library / 'os.py')!a}\n{NO_KERNEL_GUARDS * audited}"
    )
    found = outcomes([f"open({str(path)!a}).close()" for path in private + public], audited)
    assert list(found.values()) == ["forbidden"] * len(private) + ["done"] * len(public)


@pytest.mark.usefixtures("kernel_guards")
def test_kit_and_solutions_are_not_readable(outcomes):
    root = Path(__file__).parents[3]
    statements = [
        f"open({str(root / name)!a})" for name in ("solutions/turm.py", "hanoi_kit/turm.py")
    ]
    assert outcomes(statements) == dict.fromkeys(statements, "forbidden")


def test_child_inherits_no_descriptor_but_those_for_jobs_and_replies(outcomes):
    statement = """def is_open(descriptor):
    try:
        return bool(os.fstat(descriptor))
    except OSError:
        return False
assert sum(map(is_open, range(3, 256))) == 2"""
    assert outcomes([statement]) == {statement: "done"}


def test_webassembly_alone_guards_everything(outcomes, canary, other_accesses):
    before = state(canary)
    ways_out = [f"open('{place}{'/..' * 12}{canary}')" for place in ("/work", "/0/library")]
    files = [it for it in file_accesses(canary) if "chmod" not in it]  # That does nothing in WASI.
    statements = [*files, *other_accesses, *ways_out, "open('/0/library/new', 'w')"]
    assert "done" not in outcomes(statements, back_end=WasmSandbox).values()
    assert state(canary) == before
