"""`--sandbox`: by default no code runs unconfined."""

import json
import sys
from pathlib import Path

import pytest

from hanoi_kit.sandbox.process.supervisor import ProcessSandbox
from hanoi_kit.sandbox.wasm import sandbox as wasm

EXAMPLE_CLASS = Path(__file__).parents[3] / "examples/class"
NO_GUARDS = "from hanoi_kit.sandbox.process import entry; entry._GUARDS.clear()"


@pytest.fixture
def commands(tmp_path, solution):
    work = tmp_path / "class/ada"
    work.mkdir(parents=True)
    (work / "hanoi.py").write_text(solution("hanoi"), "utf-8")
    return {
        "check": ["check", work, "--task", "hanoi"],
        "trace": ["trace", work / "hanoi.py"],
        "grade": ["grade", work.parent, "--out", tmp_path / "out", "--task", "hanoi"],
    }


@pytest.fixture
def no_wasm(monkeypatch):
    monkeypatch.setattr(wasm, "_PACKAGES", ("no_such_package",))


@pytest.fixture
def native_runs_only_the_probe(monkeypatch):
    reply_to = ProcessSandbox.reply_to

    def checked(sandbox, job):
        assert job.sources == [""]
        return reply_to(sandbox, job)

    monkeypatch.setattr(ProcessSandbox, "reply_to", checked)


@pytest.mark.usefixtures("native_runs_only_the_probe")
@pytest.mark.parametrize("name", ["check", "trace", "grade"])
def test_without_every_guard_the_code_runs_in_webassembly(kit, commands, first_in_child, name):
    first_in_child(NO_GUARDS)
    finished = kit(*commands[name])
    assert (finished.status, "guard" in finished.err) == (0, False)


@pytest.mark.usefixtures("no_wasm", "native_runs_only_the_probe")
@pytest.mark.parametrize("name", ["check", "trace", "grade"])
def test_a_command_stops_where_nothing_confines(kit, commands, first_in_child, tmp_path, name):
    first_in_child(NO_GUARDS)
    finished = kit(*commands[name])
    assert (finished.status, finished.out) == (3, "")
    assert "no_such_package is not installed" in finished.err
    assert "--sandbox native" in finished.err
    assert not (tmp_path / "out/results.json").exists()


@pytest.mark.usefixtures("no_wasm")
@pytest.mark.skipif(sys.platform != "linux", reason="the guards have other names elsewhere")
def test_native_names_its_missing_guards_and_goes_on(kit, commands, first_in_child, tmp_path):
    first_in_child(NO_GUARDS)
    finished = kit(*commands["grade"], "--sandbox", "native")
    assert "no guard for files" in finished.err
    assert "no guard for processes" in finished.err
    assert json.loads((tmp_path / "out/results.json").read_bytes())["students"][0]["points"] == 6


@pytest.mark.usefixtures("kernel_guards")
def test_with_every_guard_ordinary_mistakes_never_start_webassembly(kit, tmp_path, monkeypatch):
    started = []
    monkeypatch.setattr(wasm.WasmSandbox, "__init__", lambda _: started.append(1))
    assert kit("grade", EXAMPLE_CLASS, "--out", tmp_path / "out").status == 0
    assert not started
