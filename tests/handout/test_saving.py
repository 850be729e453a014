"""No command loses a file, and a pipe that closes or a disk that refuses is no fault of the kit."""

import errno
import json
import os
import subprocess
import sys

import pytest

from hanoi_kit.terminal import report_failure

needs_posix = pytest.mark.skipif(sys.platform == "win32", reason="needs links, devices and ulimit")


def limited(kilobytes, *arguments):
    def limit():
        import resource

        resource.setrlimit(resource.RLIMIT_FSIZE, (kilobytes * 1024,) * 2)

    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, preexec_fn=limit)


@pytest.fixture(params=["the command", "the script"])
def trace(request, kit, folder, python, solve):
    """Write the folder's ablauf.html, and return the exit status."""
    kit("new", folder, "--task", "hanoi", "--standalone")
    solve("hanoi")
    if request.param == "the script":
        return lambda: python(folder / "ablauf.py", bare=True).returncode
    return lambda: kit("trace", folder, "--html", folder / "ablauf.html").status


def test_a_trace_replaces_only_its_own_unedited_page(trace, folder):
    page = folder / "ablauf.html"
    assert (trace(), trace(), list(folder.glob("*.bak"))) == (0, 0, [])
    page.write_bytes(edited := page.read_bytes().replace(b"<h1>", b"<h1>Mine: "))
    assert (trace(), (folder / "ablauf.html.1.bak").read_bytes()) == (0, edited)
    (folder / "task-sheet.html").replace(page)
    sheet = page.read_bytes()
    assert (trace(), page.read_bytes()) == (2, sheet)


@needs_posix
def test_a_page_may_go_through_a_link_or_to_a_device(kit, root, tmp_path):
    (tmp_path / "link.html").symlink_to(tmp_path / "page.html")
    os.mkfifo(tmp_path / "pipe")
    with (tmp_path / "piped.html").open("wb") as piped:
        reader = subprocess.Popen(["cat", tmp_path / "pipe"], stdout=piped)
    for name in ("link.html", "pipe"):
        kit("trace", root / "solutions", "--html", tmp_path / name)
    reader.wait(timeout=60)
    assert (tmp_path / "piped.html").read_bytes() == (tmp_path / "page.html").read_bytes()


@needs_posix
def test_the_progress_is_not_written_through_a_link(kit, folder, tmp_path):
    kit("new", folder, "--task", "element")
    (tmp_path / "thesis.txt").write_text("mine")
    (folder / ".hanoi-kit-progress").symlink_to(tmp_path / "thesis.txt")
    kit("check", folder)
    assert (tmp_path / "thesis.txt").read_text() == "mine"


@pytest.mark.parametrize("unbuffered", ["", "1"])
@pytest.mark.slow
def test_each_script_ends_quietly_on_a_closed_pipe(kit, folder, solve, fill_in, unbuffered):
    def run(script, *arguments):
        reading, writing = os.pipe()
        os.close(reading)
        with os.fdopen(writing, "wb") as closed:
            done = subprocess.run(
                [sys.executable, folder / script, *arguments],
                input=b"",
                stdout=closed,
                stderr=subprocess.PIPE,
                env={**os.environ, "PYTHONUNBUFFERED": unbuffered},
            )
        assert done.stderr == b"", script
        return done.returncode

    kit("new", folder, "--standalone")
    solve("element", "turm", "hanoi")
    assert (run("pruefen.py"), run("pruefen.py", "--format", "json")) == (1, 1)
    for script in ("tipp.py", "ablauf.py", "spielen.py", "vier.py"):
        assert run(script) == 0
    assert (run("pruefen.py", "--help"), run("zuruecksetzen.py", "hanoi")) == (0, 0)
    assert "TODO" in (folder / "hanoi.py").read_text("utf-8")
    fill_in("hanoi", "pass")
    assert run("hanoi.py") == 0


@pytest.mark.parametrize(
    ("number", "cause"),
    [(errno.EDQUOT, "quota"), (errno.EROFS, "read-only"), (errno.EFBIG, "ulimit -f")],
)
def test_a_disk_that_refuses_is_named(capsys, number, cause):
    assert report_failure(OSError(number, "?")) == 2
    assert cause in capsys.readouterr().err


@needs_posix
def test_a_file_size_limit_leaves_the_folder_as_it_was(kit, folder):
    kit("new", folder, "--task", "hanoi")
    before = {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}
    done = limited(8, "-m", "hanoi_kit", "new", folder, "--task", "vier", "--standalone")
    assert (done.returncode, "ulimit -f" in done.stderr) == (2, True)
    assert {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")} == before


@needs_posix
@pytest.mark.parametrize(
    ("kilobytes", "first_line"),
    [(0, ""), (8, ""), (500, "        open('log', 'w').write('.' * 600_000)\n")],
)
def test_a_file_size_limit_gives_no_zero_and_does_no_lasting_harm(
    kit, folder, solve, python, kilobytes, first_line
):
    kit("new", folder, "--task", "turm", "--standalone")
    solve("turm")
    path, line = folder / "turm.py", "        self._oben: Element | None = None\n"
    path.write_text(path.read_text("utf-8").replace(line, first_line + line), "utf-8")
    done = limited(kilobytes, folder / "pruefen.py", "--format", "json")
    assert (json.loads(done.stdout)["points"], "ulimit -f" in done.stdout) == (None, True)
    assert python(folder / "pruefen.py").returncode == 0
