"""`doctor` reports what it finds, not what it hopes."""

import pytest

pytestmark = pytest.mark.usefixtures("kernel_guards")

WITHOUT = "from hanoi_kit.sandbox import audit; from hanoi_kit.sandbox.process import entry; "


def marks(finished):
    return "".join(line[1] for line in finished.out.splitlines() if line.startswith("["))


@pytest.mark.parametrize("name", ["native", "wasm"])
def test_every_guard_holds(kit, name):
    finished = kit("doctor", "--lang", "de", "--sandbox", name)
    assert f"Sandbox: {name}" in finished.out
    assert (finished.status, marks(finished)) == (0, "x" * 9)
    assert "Jeder Schutz greift." in finished.out


@pytest.mark.parametrize(
    ("damage", "expected"),
    [
        ("del entry._GUARDS['landlock']", "xxx~~~xxx"),
        ("del entry._GUARDS['seccomp']", "xxxxxxx~~"),
        ("entry._GUARDS.clear(); audit.refuse_side_effects = int", "xxx      "),
    ],
    ids=["no Landlock", "no seccomp", "nothing"],
)
def test_a_missing_guard_shows(kit, first_in_child, damage, expected):
    first_in_child(WITHOUT + damage)
    finished = kit("doctor", "--sandbox", "native")
    assert (finished.status, marks(finished)) == (1, expected)
    assert "could get through" in finished.out.replace("\n", " ")


def test_broken_sandbox_is_a_fault(kit, first_in_child):
    first_in_child("raise SystemExit(1)")
    finished = kit("doctor", "--sandbox", "native")
    assert (finished.status, marks(finished)) == (3, "")
    assert "could not be run" in finished.err
