"""The variants, which a course must ask for."""

import json
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
CLASSIC = """
        if n:
            self.{0}(n - 1, quelle, hilfe, ziel)
            self.verschiebe_scheibe(quelle, ziel)
            self.{0}(n - 1, hilfe, ziel, quelle)
"""
METHODS = {"nachbarn": ["nachbarn"], "kreis": ["ein_schritt", "zwei_schritte"]}
pytestmark = pytest.mark.searching


@pytest.fixture
def check(kit, tmp_path):
    def run(task, source=None, *changes):
        source = source or (ROOT / "solutions" / f"{task}.py").read_text("utf-8")
        for old, new in zip(changes[::2], changes[1::2], strict=True):
            assert old in source
            source = source.replace(old, new, 1)
        (tmp_path / f"{task}.py").write_text(source, "utf-8")
        options = ("--task", task, "--format", "json", "--marking", "rubric")
        return json.loads(kit("check", tmp_path, *options).out)["tasks"][0]

    return run


@pytest.mark.parametrize("task", METHODS)
def test_the_model_answer_earns_all_and_the_template_nothing(check, task):
    assert check(task)["points"] == 6
    assert check(task, (ROOT / "templates" / f"{task}.py").read_text("utf-8"))["points"] == 0


@pytest.mark.parametrize("keeps_the_rule", [True, False])
@pytest.mark.parametrize("task", METHODS)
def test_the_classic_answer_fails_and_is_told_why(check, task, keeps_the_rule):
    source = (ROOT / "solutions" / f"{task}.py").read_text("utf-8").split("    def ")[0]
    source = source if keeps_the_rule else source.replace("regel", "gone")
    for name in METHODS[task]:
        source += f"    def {name}(self, n, quelle, ziel, hilfe):{CLASSIC.format(name)}"
    result = check(task, source)
    assert (result["findings"][0]["id"], result["points"] <= 2) == ("forbidden-move", True)
    assert "A disc moves only" in result["findings"][0]["message"]


@pytest.mark.parametrize(
    ("task", "old", "new", "finding", "line"),
    [
        ("nachbarn", "ziel, quelle, mitte", "quelle, ziel, mitte", "swapped-arguments", 17),
        (
            "nachbarn",
            "self.verschiebe_scheibe(mitte",
            "verschiebe_scheibe(mitte",
            "missing-self",
            18,
        ),
        ("nachbarn", "n == 0", "n == 1", "wrong-base-case", 13),
        ("kreis", "self.ein_schritt(n - 1", "self.zwei_schritte(n - 1", "forbidden-move", 25),
        ("kreis", "(hilfe, ziel)", "(ziel, hilfe)", "forbidden-move", 26),
    ],
)
def test_the_tutor_works_on_them(check, task, old, new, finding, line):
    result = check(task, None, old, new)
    lead = result["findings"][0]
    assert (lead["id"], lead["line"], lead["verified"]) == (finding, line, True)
    assert 4 <= result["points"] < 6


def test_a_course_for_a_test_has_them_only_on_request(kit, python, tmp_path):
    kit("new", tmp_path / "usual")
    assert not (tmp_path / "usual/kreis.py").exists()
    config, folder = tmp_path / "test.toml", tmp_path / "test"
    config.write_text('tasks = ["kreis", "nachbarn"]\ntutor = false\nhints = false')
    kit("new", folder, "--config", config, "--standalone")
    copied = "".join(path.read_text("utf-8") for path in folder.rglob("*.py"))
    assert "in_usual_forms" not in copied
    (folder / "kreis.py").write_bytes((ROOT / "solutions/kreis.py").read_bytes())
    assert "6 of 12 points" in python(folder / "pruefen.py", bare=True).stdout


def test_the_trace_knows_the_rule(kit):
    assert "Moves: 8, the fewest" in kit("trace", ROOT / "solutions", "--task", "nachbarn").out
    assert (
        "Moves: 21, the fewest" in kit("trace", ROOT / "solutions", "--task", "kreis", "-n", 3).out
    )
