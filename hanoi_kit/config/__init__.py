"""Read a course's settings: from the instructor's TOML, or from the JSON that `new` hands out."""

import json
import re
import reprlib
import sys
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from hanoi_kit.config import words
from hanoi_kit.errors import InputError
from hanoi_kit.exercises import BUILT_IN
from hanoi_kit.grader.exercise import Catalogue
from hanoi_kit.grader.settings import Settings
from hanoi_kit.messages import LANGUAGES, Text
from hanoi_kit.report import tidy
from hanoi_kit.submission import cleaning, decoding

SETTINGS_FILE = "hanoi-kit.json"
FORMAT = 1
LARGEST_FILE_KB = 16
LEAST_POINTS, MOST_POINTS = 0.1, 1000

_KEYS = ("tasks", "bonus", "points", "language", "pass_mark", "tutor", "hints")


def load_settings(
    config: Path | None = None, tasks: Sequence[str] = (), folder: Path | None = None
) -> Settings:
    """Read `config`, else the `SETTINGS_FILE` in `folder`, and narrow the choice to `tasks`."""
    if config is None and folder is not None and (folder / SETTINGS_FILE).is_file():
        config = folder / SETTINGS_FILE
    if config is None:
        settings = Settings(BUILT_IN, tuple(BUILT_IN))
    elif not config.exists() or config.is_dir():
        raise InputError(words.NO_FILE(path=config))
    else:
        with _errors_at(config):
            parse = _parse_json if config.suffix.lower() == ".json" else _parse_toml
            settings = _validate(parse(_read(config)))
    return _choose(settings, tasks) if tasks else settings


def settings_to_json(settings: Settings) -> str:
    """The text of a `SETTINGS_FILE`, which a bare Python 3.10 can read, unlike TOML."""
    chosen = {key: value for key in _KEYS if (value := getattr(settings, key)) is not None}
    return json.dumps({"format": FORMAT, **chosen}, indent=2) + "\n"


def task_in_course(name: str, settings: Settings) -> str:
    """The id of the task that someone typed, which must be in use."""
    task_id = _task_id(name, settings.catalogue)
    if task_id not in settings.tasks:
        raise InputError(words.NOT_IN_COURSE(name=task_id, known=", ".join(settings.tasks)))
    return task_id


def _task_id(name: str, catalogue: Catalogue) -> str:
    for task_id in catalogue:
        if task_id.lower() == name.strip().lower().removesuffix(".py"):
            return task_id
    raise _unknown(words.UNKNOWN_TASK, name, catalogue)


@contextmanager
def _errors_at(place: object) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(f"{place}: {error}") from None


def _read(path: Path) -> str:
    """Decode the file as any editor may have saved it."""
    with path.open("rb") as file:
        data = file.read(LARGEST_FILE_KB * 1024 + 1)
    if len(data) > LARGEST_FILE_KB * 1024:
        raise InputError(words.TOO_LARGE(limit=LARGEST_FILE_KB))
    try:
        return cleaning.clean(decoding.decode(data)[0])
    except (SyntaxError, ValueError):  # Only in a standalone handout.
        raise InputError(words.DAMAGED()) from None


def _parse_toml(text: str) -> dict[str, Any]:
    if sys.version_info >= (3, 11):
        import tomllib
    else:
        import tomli as tomllib

    # macOS's TextEdit curls quotes, and an error in an unended last line would have no number.
    text = re.sub("[“”„]", '"', text) + "\n"
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        place = re.search(r"at line (\d+)", str(error))
        quote = "\n    " + text.split("\n")[int(place[1]) - 1][:100] if place else ""
        raise InputError(words.BAD_SYNTAX(reason=error, quote=quote)) from None


def _parse_json(text: str) -> dict[str, Any]:
    try:
        values = json.loads(text)
    except (ValueError, RecursionError):
        values = None
    if not isinstance(values, dict) or "format" not in values:
        raise InputError(words.DAMAGED())
    if (found := values.pop("format")) != FORMAT:
        raise InputError(words.OTHER_FORMAT(found=_show(found), known=FORMAT))
    return values


def _validate(values: dict[str, Any]) -> Settings:
    for key in values:
        if key not in _KEYS:
            raise _unknown(words.UNKNOWN_KEY, key, _KEYS)
    catalogue = BUILT_IN
    bonus = _task_list("bonus", values.get("bonus", []), catalogue)
    chosen = _task_list("tasks", values.get("tasks", list(catalogue)), catalogue)
    if not set(chosen) - set(bonus):
        raise InputError(f"tasks: {words.NO_REQUIRED_TASK()}")
    settings = Settings(
        catalogue=catalogue,
        tasks=_in_order(chosen + bonus, catalogue),
        bonus=bonus,
        points=_points(values.get("points", {}), catalogue),
        language=_language(values.get("language")),
        tutor=_switch("tutor", values.get("tutor", True)),
        hints=_switch("hints", values.get("hints", True)),
    )
    return replace(settings, pass_mark=_pass_mark(values.get("pass_mark"), settings))


def _task_list(key: str, value: object, catalogue: Catalogue) -> tuple[str, ...]:
    if not isinstance(value, list) or not all(isinstance(name, str) for name in value):
        raise _wrong(key, words.NOT_A_TASK_LIST, value)
    with _errors_at(key):
        return _in_order({_task_id(name, catalogue) for name in value}, catalogue)


def _points(table: object, catalogue: Catalogue) -> dict[str, float]:
    if not isinstance(table, dict):
        raise _wrong("points", words.NOT_A_POINTS_TABLE, table)
    points = {}
    for name, value in table.items():
        if name in _KEYS and name not in catalogue:
            raise InputError(f"{name}: {words.BELOW_POINTS()}")
        with _errors_at("points"):
            task_id = _task_id(name, catalogue)
        if task_id in points:
            raise InputError(f"points.{name}: {words.POINTS_TWICE()}")
        if type(value) not in (int, float) or not LEAST_POINTS <= value <= MOST_POINTS:
            raise _wrong(
                f"points.{name}", words.NOT_POINTS, value, least=LEAST_POINTS, most=MOST_POINTS
            )
        points[task_id] = tidy(value)
    return points


def _language(value: object) -> str | None:
    if value is None:
        return None
    if not isinstance(value, str) or value.strip().lower() not in LANGUAGES:
        raise _wrong("language", words.NOT_A_LANGUAGE, value)
    return value.strip().lower()


def _switch(key: str, value: object) -> bool:
    if not isinstance(value, bool):
        raise _wrong(key, words.NOT_A_SWITCH, value)
    return value


def _pass_mark(value: Any, settings: Settings) -> float | None:
    if value is None:
        return None
    most = settings.full_marks
    share = isinstance(value, str) and re.fullmatch(r"(\d+(?:[.,]\d+)?)\s*%", value.strip())
    mark = most * (float(share[1].replace(",", ".")) / 100) if share else value
    if type(mark) not in (int, float) or not 0 <= mark <= most:
        raise _wrong("pass_mark", words.NOT_A_PASS_MARK, value, most=most)
    return tidy(mark)


def _choose(settings: Settings, choices: Sequence[str]) -> Settings:
    """Apply `--task`: `hanoi`, or with its worth `hanoi=10`, or as a bonus task `vier=+3`."""
    names = []
    for choice in choices:
        name, has_worth, worth = choice.partition("=")
        names.append(name)
        if has_worth:
            settings = _with_worth(settings, _task_id(name, settings.catalogue), worth.strip())
    return _narrow(settings, names)


def _with_worth(settings: Settings, task_id: str, worth: str) -> Settings:
    is_number = re.fullmatch(r"\+?\d+(?:[.,]\d+)?", worth)
    value = float(worth.replace(",", ".")) if is_number else worth
    bonus = {*settings.bonus, task_id} if worth.startswith("+") else {*settings.bonus} - {task_id}
    changed = replace(
        settings,
        tasks=_in_order({*settings.tasks, task_id}, settings.catalogue),
        bonus=_in_order(bonus, settings.catalogue),
        points={**settings.points, **_points({task_id: value}, settings.catalogue)},
    )
    is_same_scale = changed.full_marks == settings.full_marks
    return changed if is_same_scale else replace(changed, pass_mark=None)


def _in_order(task_ids: Collection[str], catalogue: Catalogue) -> tuple[str, ...]:
    return tuple(task_id for task_id in catalogue if task_id in task_ids)


def _narrow(settings: Settings, names: Sequence[str]) -> Settings:
    named = {task_in_course(name, settings) for name in names}
    bonus = tuple(task_id for task_id in settings.bonus if task_id in named)
    all_required = named >= set(settings.tasks) - set(settings.bonus)
    return replace(
        settings,
        tasks=tuple(task_id for task_id in settings.tasks if task_id in named),
        # With nothing to come on top of, bonus tasks are ordinary ones.
        bonus=() if len(bonus) == len(named) else bonus,
        # A part of the course cannot tell who passes the whole.
        pass_mark=settings.pass_mark if all_required else None,
    )


def _unknown(message: Text, name: str, known: Collection[str]) -> InputError:
    from difflib import get_close_matches

    name = name[:60]
    guess = "".join(words.GUESS(name=close) for close in get_close_matches(name.lower(), known, 1))
    return InputError(message(name=name, guess=guess, known=", ".join(known)))


def _wrong(key: str, message: Text, value: object, **limits: float) -> InputError:
    return InputError(f"{key}: {message(given=_show(value), **limits)}")


def _show(value: object) -> str:
    try:
        return str(value).lower() if isinstance(value, bool) else reprlib.repr(value)
    except ValueError:  # Python refuses to print a number with thousands of digits.
        return "..."
