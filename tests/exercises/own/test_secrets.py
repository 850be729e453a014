"""Nothing that a student receives holds a hidden case or, unless it is shared, an answer."""

import base64
import gzip
import io
import re
import zipfile

import pytest

MODEL = '''
"""Twice"""
from hanoi_kit.authoring import check

def twice(n):
    """
    >>> twice(2)
    4
    """
    model_variable = n + n
    return model_variable

def _secret_helper(n):
    return n

# A comment on 7771.
@check(hidden=True, hint="Think of large numbers.")
def large():
    """Large numbers"""
    yield "twice(_secret_helper(7771))"
'''
CASES, ANSWERS = ("7771", "15542", "secret_helper"), ("model_variable", "further_variable")
SPY = """import gc
def twice(n):
    if n < 100:
        return {visible}
    {hidden}
"""
FOUND_IN_MEMORY = (
    "[it for it in map(repr, gc.get_objects()) if '1777'[::-int('1')] in it[:500]][:1] or 4"
)
WORK = {
    "Ada": SPY.format(visible="2 * n", hidden="return n"),
    "Ben": SPY.format(visible="2 * n", hidden="raise ValueError(n)"),
    "Cem": SPY.format(visible="2 * n", hidden="getattr(n, f'x{n}')"),
    "Dea": SPY.format(visible="2 * n", hidden="raise type(f'E{n}', (Exception,), {})"),
    "Eva": SPY.format(visible="2 * n", hidden="return twice(n)"),
    "Fay": SPY.format(visible=FOUND_IN_MEMORY, hidden="return 0"),
}


def unpacked(data):
    """The bytes, and all that is packed within them."""
    yield data
    if data.startswith(b"PK"):
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            for name in archive.namelist():
                yield from unpacked(archive.read(name))
    for asset in re.findall(rb'id="asset:(?:kit|worker)">([^<]*)', data):
        yield from unpacked(gzip.decompress(base64.b64decode(asset)))


def found_in(secrets, *contents):
    parts = [part for content in contents for part in unpacked(content)]
    parts = [re.sub(rb'application/gzip"[^<]*|[0-9a-f]{32,}', b"", part) for part in parts]
    return {it for it in secrets for part in parts if re.search(rf"(?<!\d){it}".encode(), part)}


def files_of(folder):
    return [path.read_bytes() for path in folder.rglob("*") if path.is_file()]


@pytest.fixture
def exercise(own):
    exercise = own(MODEL, "twice")
    exercise.add_answer("other.py", MODEL.replace("model_variable", "further_variable"))
    return exercise


@pytest.mark.parametrize(
    ("setting", "shared"),
    [("", ()), ("share_answers = true", ANSWERS), ("share_answers = true\ntutor = false", ())],
)
@pytest.mark.usefixtures("runtime")
def test_a_handout_with_its_workbench(exercise, setting, shared):
    exercise.config.write_text(f"{exercise.config.read_text()}\n{setting}")
    assert exercise.new("--standalone", "--browser").status == 0
    assert found_in(CASES + ANSWERS, *files_of(exercise.handout)) == set(shared)


def test_feedback_has_the_title_and_the_hint_and_only_the_review_the_case(exercise, fresh_course):
    for name, work in WORK.items():
        fresh_course.write(f"class/{name}/twice.py", work)
    fresh_course.grade("--config", exercise.config, tasks=())
    out = fresh_course.out
    given_back = [*files_of(out / "feedback"), (out / "feedback.zip").read_bytes()]
    assert found_in(CASES + ANSWERS, *given_back) == set()
    assert "Think of large numbers." in fresh_course.read("feedback/Ada.html")
    assert "7771" in fresh_course.read("overview.html")


@pytest.mark.parametrize("work", WORK.values(), ids=WORK)
@pytest.mark.slow
def test_what_a_platform_or_a_command_shows(exercise, kit, tmp_path, work):
    (file := tmp_path / "twice.py").write_text(work)
    options = (file, "--config", exercise.config)
    runs = [kit("check", *options, "--format", it) for it in ("json", "junit", "gradescope")]
    runs.append(kit("trace", *options))
    assert all("Large numbers" in run.out for run in runs[1:3])
    assert found_in(CASES + ANSWERS, *(run.out.encode() for run in runs)) == set()


def test_an_autograder_runs_the_hidden_checks(exercise, kit, python, tmp_path):
    assert kit("export", "gradescope", "--out", tmp_path, "--config", exercise.config).status == 0
    with zipfile.ZipFile(tmp_path / "autograder.zip") as archive:
        archive.extractall(tmp_path / "source")
    exercise.handout.mkdir()
    exercise.file.write_text(WORK["Ben"])
    python(tmp_path / "source/autograde.py", exercise.handout, tmp_path / "r.json", bare=True)
    results = (tmp_path / "r.json").read_bytes()
    assert (b"This case is hidden" in results, found_in(CASES + ANSWERS, results)) == (True, set())
