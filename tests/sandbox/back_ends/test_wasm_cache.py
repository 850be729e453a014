"""The built guest is kept, and a build that cannot be trusted is never used."""

import os
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from hanoi_kit.sandbox.wasm.building import keep, whole_builds


@pytest.fixture
def parts(tmp_path):
    (tmp_path / "made/library").mkdir(parents=True)
    (tmp_path / "made/library/python.zip").write_text("library")
    (tmp_path / "made/guest.cwasm").write_text("machine code")
    return [tmp_path / "made/guest.cwasm", tmp_path / "made/library"]


@pytest.fixture
def homes(tmp_path):
    return [tmp_path / "user/cache", tmp_path / "spare"]


def test_a_build_is_found_only_by_its_fingerprint(parts, homes):
    build = keep(parts, homes, "abc")
    assert (build.parent, (build / "library/python.zip").read_text()) == (homes[0], "library")
    assert [*whole_builds(homes, "abc"), *whole_builds(homes, "xyz")] == [build]


@pytest.mark.parametrize("name", ["guest.cwasm", "library/python.zip", "checksum"])
@pytest.mark.parametrize("damage", [os.remove, lambda file: file.write_bytes(b"machine c0de")])
def test_a_damaged_build_is_replaced(parts, homes, name, damage):
    damage(keep(parts, homes, "abc") / name)
    assert not [*whole_builds(homes, "abc")]
    new = keep(parts, homes, "abc")
    assert [*whole_builds(homes, "abc")] == [new]


def test_a_home_that_cannot_be_written_gives_way_to_the_next(parts, homes):
    homes[0].parent.write_text("no folder")
    assert [keep(parts, homes, "abc").parent] == homes[1:]
    assert len([*whole_builds(homes, "abc")]) == 1


@pytest.mark.skipif(sys.platform == "win32", reason="Windows keeps both homes in the profile")
def test_a_home_that_others_may_write_to_is_not_used(parts, homes):
    keep(parts, homes, "abc")
    homes[0].chmod(0o777)
    assert not [*whole_builds(homes, "abc")]
    assert keep(parts, homes, "abc").parent == homes[1]


def test_first_runs_at_once_all_get_a_whole_build(parts, homes):
    with ThreadPoolExecutor(8) as pool:
        builds = sorted(pool.map(lambda _: keep(parts, homes, "abc"), range(8)))
    assert [*whole_builds(homes, "abc")] == builds


def test_only_builds_that_nobody_uses_are_removed(parts, homes):
    unused, used = (keep(parts, homes, name) for name in ("unused", "used"))
    for build in (unused, used):
        os.utime(build, (0, 0))
    next(whole_builds(homes, "used"))
    keep(parts, homes, "new")
    assert (unused.exists(), used.exists()) == (False, True)
