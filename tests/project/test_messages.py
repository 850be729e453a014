"""Every message exists in both languages, with the same fields, and is used."""

import importlib
import pkgutil
import re
from collections import Counter
from pathlib import Path
from string import Formatter

import pytest

import hanoi_kit
from hanoi_kit import messages
from hanoi_kit.messages import Text
from hanoi_kit.tutor.lessons import Lesson

MODULES = [
    importlib.import_module(found.name)
    for found in pkgutil.walk_packages(hanoi_kit.__path__, "hanoi_kit.")
    if "Text(" in Path(found.module_finder.find_spec(found.name).origin).read_text("utf-8")
]


def texts_in(value):
    if isinstance(value, Text):
        yield value
    elif isinstance(value, dict | tuple | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from texts_in(item)


def constants(module):
    return {
        name: value for name, value in vars(module).items() if name.isupper() and [*texts_in(value)]
    }


def fields(sentence):
    return {name for _, name, _, _ in Formatter().parse(sentence) if name}


@pytest.mark.parametrize("module", MODULES, ids=lambda module: module.__name__)
def test_both_languages_say_it(module):
    for text in texts_in(constants(module)):
        assert text.en.strip(), text.de
        assert text.de.strip(), text.en
        assert fields(text.en) == fields(text.de), text.en
        assert text.en != text.de or len(text.en.split()) < 6, text.en


def test_no_message_is_unused():
    root = Path(hanoi_kit.__file__).parent
    files = [
        path for path in (*root.rglob("*.*"), *root.parent.glob(".tools/*.py")) if path.is_file()
    ]
    words = re.findall(r"\w+", " ".join(p.read_text("utf-8") for p in files if p.suffix != ".pyc"))
    used = {word for word, count in Counter(words).items() if count > 1}
    assert [name for module in MODULES for name in constants(module) if name not in used] == []


def test_every_mistake_has_one_title_and_is_documented():
    lessons = [v for module in MODULES for v in vars(module).values() if isinstance(v, Lesson)]
    ids = [topic.id for topic in {lesson.topic for lesson in lessons}]
    reference = (Path(__file__).parents[2] / "docs" / "reports.md").read_text("utf-8")
    assert len(ids) == len(set(ids)) > 30
    assert [id_ for id_ in ids if f"`{id_}`" not in reference] == []


@pytest.mark.parametrize(("setting", "code"), [("de_DE.UTF-8", "de"), ("fr_FR", "en")])
def test_the_systems_language_is_the_default(monkeypatch, setting, code):
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES"):
        monkeypatch.delenv(variable, raising=False)
    monkeypatch.setenv("LANG", setting)
    assert messages.language() == code
