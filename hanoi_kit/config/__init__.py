"""Read a course's settings: from the instructor's TOML, or from the JSON that `new` hands out."""

import json
import re
import reprlib
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from hanoi_kit.config import validation
from hanoi_kit.config.validation import choose, errors_at, language_in, validate
from hanoi_kit.errors import InputError, input_error
from hanoi_kit.exercises import BUILT_IN, CATALOGUE
from hanoi_kit.grading.exercise import Catalogue
from hanoi_kit.grading.settings import Settings
from hanoi_kit.messages import Text
from hanoi_kit.report import CHECKS, tidy
from hanoi_kit.submission.cleaning import DAMAGED, read_text
from hanoi_kit.submission.filenames import SETTINGS_FILE

BAD_SYNTAX = Text(
    "This is not valid TOML: {reason}{quote}\n"
    'Lines look like these: language = "de", tasks = ["turm", "hanoi"], pass_mark = 7.5, tutor = '
    "false"
)

__all__ = [
    "LARGEST_TOML_KB",
    "SETTINGS_FILE",
    "Course",
    "course_from_json",
    "course_from_toml",
    "load_settings",
    "read_course",
    "settings_to_json",
    "with_seed",
]

FORMATS = (1, 2, 3, 4)
"""Format 2 adds `exercises`, and 3 `marking`, `prices`, `scale` and `title`. Format 4 has the
model's results in its exercises, and is written only if there are any."""
LARGEST_TOML_KB, LARGEST_JSON_KB = 16, 32 * 1024

_HANDOUT_NAMES = ("pruefen", "tipp", "spielen", "ablauf", "zuruecksetzen", "hanoi_kit")


class Course(NamedTuple):
    """What a configuration says, before defaults are filled in."""

    values: Mapping[str, Any] = {}
    """The key `exercises` holds only ids. The exercises themselves are in the catalogue."""
    catalogue: Catalogue = CATALOGUE

    def settings(self, **options: Any) -> Settings:
        """The options override the configuration's values."""
        return validate({**self.values, **options}, self.catalogue)


def load_settings(
    config: Path | None = None,
    tasks: Sequence[str] = (),
    folder: Path | None = None,
    marking: str | None = None,
    prices: Sequence[str] = (),
) -> Settings:
    """Read `config`, else the `SETTINGS_FILE` in `folder`, and narrow the choice to `tasks`."""
    if config is None and folder is not None and (folder / SETTINGS_FILE).is_file():
        config = folder / SETTINGS_FILE
    if config is None:
        # Without a course, `tasks` may name any exercise.
        settings = Settings(CATALOGUE, tuple(CATALOGUE if tasks else BUILT_IN))
    else:
        settings = read_course(config).settings()
    settings = validation.with_prices(
        replace(settings, marking=marking or settings.marking), prices
    )
    return choose(settings, tasks) if tasks else settings


def read_course(config: Path) -> Course:
    if not config.exists() or config.is_dir():
        raise input_error("There is no configuration file {path}.", path=config)
    with errors_at(config):
        if config.suffix.lower() != ".json":
            return course_from_toml(read_text(config, LARGEST_TOML_KB), config.parent)
        course = course_from_json(read_text(config, LARGEST_JSON_KB))
        course.settings()  # Validate now, so that an error names the file.
    return course


def with_seed(settings: Settings, seed: int) -> Settings:
    """Draw the own exercises' hidden examples for this seed, where the model is at hand."""
    catalogue = dict(settings.catalogue)
    for task in (it for it in settings.exercises if seed and it.own and it.own.model):
        from hanoi_kit.config.exercise_files import redrawn

        catalogue[task.id] = redrawn(task, seed, settings.language)
    return replace(settings, catalogue=catalogue)


def settings_to_json(settings: Settings, with_secrets: bool = False) -> str:
    """The text of a `SETTINGS_FILE`, which a bare Python 3.10 can read, unlike TOML.

    The secrets are the hidden examples and the answers of own exercises.
    """
    own = {}
    for task in (it for it in settings.exercises if it.own):
        from hanoi_kit.exercises.own import to_json

        assert task.own
        shares = settings.share_answers and settings.tutor
        shared = task.own.for_students(settings.hints, with_answers=shares)
        own[task.id] = to_json(task.own._replace(model="") if with_secrets else shared)
    stored = {
        "format": FORMATS[-1] if own else 3,
        **{key: getattr(settings, key) for key in validation.PLAIN_KEYS},
        "points": {task: n for task, n in settings.points.items() if task in {*CATALOGUE, *own}},
        "prices": _percentages(settings.prices),
        "scale": _percentages(settings.scale),
        "share_answers": (settings.share_answers and bool(own)) or None,
        "exercises": own or None,
    }
    given = {key: value for key, value in stored.items() if value is not None}
    return json.dumps(given, indent=2) + "\n"


def _percentages(shares: Mapping[str, float]) -> dict[str, str]:
    return {name: f"{tidy(100 * share)}%" for name, share in shares.items()}


def course_from_toml(text: str, folder: Path) -> Course:
    """The paths of its exercises start at `folder`."""
    values, catalogue = _parse_toml(text), dict(CATALOGUE)
    for name in validation.list_of_names("exercises", values.get("exercises", []), ["summe.py"]):
        # It takes long to import, and a course seldom needs it.
        from hanoi_kit.config.exercise_files import read_exercise

        file, language = folder / name.replace("\\", "/"), language_in(values.get("language"))
        with errors_at(name):
            task_id = _free_id(file.name.removesuffix(".py"), catalogue)
            catalogue[task_id] = read_exercise(task_id, file, language)
    course = _course(values, catalogue)
    course.settings()  # It raises on a wrong value.
    return course


def course_from_json(text: str) -> Course:
    """This file may come from a student, so its exercises are plain data and name no other file."""
    catalogue = dict(CATALOGUE)
    try:
        values = json.loads(text)
        json.dumps(values, ensure_ascii=False).encode()  # It raises on half a surrogate pair.
        if (found := values.pop("format")) not in FORMATS:
            raise input_error(
                "The file comes from another version of hanoi-kit (format {found}, not {known}).",
                found=reprlib.repr(found),
                known=FORMATS[-1],
            )
        for task_id, stored in values.get("exercises", {}).items():
            from hanoi_kit.exercises.own import from_json, own_exercise

            own, language = from_json(stored), language_in(values.get("language"))
            catalogue[task_id] = own_exercise(_free_id(task_id, catalogue), own, language)
    except InputError:
        raise
    except (ValueError, TypeError, LookupError, AttributeError, SyntaxError, RecursionError):
        raise InputError(DAMAGED()) from None
    return _course({"marking": CHECKS, **values}, catalogue)  # Formats 1 and 2 knew no other.


def _course(values: dict[str, Any], catalogue: Catalogue) -> Course:
    own = [task.id for task in catalogue.values() if task.own]
    return Course({**values, "exercises": own} if own else values, catalogue)


def _free_id(task_id: str, catalogue: Catalogue) -> str:
    if not re.fullmatch(r"[^\W_][\w-]*", task_id):
        raise input_error("The name of an exercise has letters, digits, _ and -, and ends in .py.")
    if task_id.lower() in map(str.lower, (*catalogue, *_HANDOUT_NAMES)):
        raise input_error("The name {name!r} is taken. Rename the file.", name=task_id)
    return task_id


def _parse_toml(text: str) -> dict[str, Any]:
    if sys.version_info >= (3, 11):
        import tomllib
    else:
        import tomli as tomllib

    with suppress(ValueError, RecursionError):
        return tomllib.loads(text)  # Try it unchanged first: a title may hold curled quotes.
    # TextEdit on macOS curls all quotes. The newline gives an error in the last line a number.
    text = re.sub("[“”„]", '"', text) + "\n"
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        place = re.search(r"at line (\d+)", str(error))
        quote = "\n    " + text.split("\n")[int(place[1]) - 1][:100] if place else ""
        raise InputError(BAD_SYNTAX(reason=error, quote=quote)) from None
