"""The part of the kit that a course's scripts need, for a Python that has nothing installed."""

import ast
import io
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from fnmatch import fnmatch
from functools import cache
from pathlib import Path

from hanoi_kit.grading.settings import Settings
from hanoi_kit.handout.templates import launcher, template, template_path
from hanoi_kit.messages import CATALOGUES, language

KIT = Path(__file__).parents[1]

_NEVER_REACHED = ("puzzle/exact.py", "config/exercise_files.py", "sandbox/wasm/*")
"""They are imported on demand, for what no student's script does."""
_NOT_FOR_A_TEST = ("exercises/tutoring.py", "tutor/*", "puzzle/__init__.py")
"""The way to all help, and the module that would bring all the mathematics along."""
_FOR_THE_TRACE = ("views/trace/*", "views/web/*")


def is_for_a_test(settings: Settings) -> bool:
    return not (settings.tutor or settings.hints)


def as_stored(settings: Settings) -> Settings:
    """The settings that go with the copy. One for a test knows no other tasks."""
    if is_for_a_test(settings):
        points = {it: worth for it, worth in settings.points.items() if it in settings.tasks}
        settings = replace(settings, points=points)
    return replace(settings, language=language())


def kit_for(
    settings: Settings, entries: Iterable[str], has_chardet: bool = False
) -> dict[str, bytes]:
    """The content of each file, by its path beside the student's."""
    tasks = [f"exercises.{task.id}" for task in settings.exercises if not task.own]
    entries = [*entries, *tasks, "handout.start", "probelauf"]
    stand_ins = {} if has_chardet else {"submission/decoding.py": _stand_in("decoding.py")}
    if is_for_a_test(settings):
        stand_ins |= {name: _stand_in(name) for name in ("element.py", "turm.py")}
    files = modules_for(entries, stand_ins, _NOT_FOR_A_TEST if is_for_a_test(settings) else ())
    files["hanoi_kit/__main__.py"] = launcher("__main__.py")
    for task in (task for task in settings.exercises if not task.own):
        files[f"hanoi_kit/{template_path(task, language())}"] = template(task)
    for pattern in _FOR_THE_TRACE if "hanoi_kit/views/trace/page.py" in files else ():
        for path in (path for path in sorted(KIT.glob(pattern)) if path.is_file()):
            files[path.relative_to(KIT.parent).as_posix()] = path.read_text("utf-8")
    return with_catalogue(files)


def with_catalogue(files: Mapping[str, str]) -> dict[str, bytes]:
    """These files, and the German of their messages alone: a test's copy must hold no hint."""
    from babel.messages import mofile, pofile

    with Path(CATALOGUES, "de.po").open("rb") as file:
        catalogue = pofile.read_po(file)
    modules = (text for path, text in files.items() if path.endswith(".py"))
    used = {text for module in modules for text in _strings(module)}
    for message in [*catalogue]:
        if message.id not in used:
            catalogue.delete(message.id, message.context)
    compiled = io.BytesIO()
    mofile.write_mo(compiled, catalogue)
    encoded = {path: text.encode() for path, text in files.items()}
    return encoded | {"hanoi_kit/locale/de.mo": compiled.getvalue()}


def modules_for(
    entries: Iterable[str], stand_ins: Mapping[str, str], left_out: Sequence[str] = ()
) -> dict[str, str]:
    """These modules of the kit and all that they import. `stand_ins` has other texts for some."""
    found: dict[str, str] = {}
    # The sandbox starts these two by name.
    waiting = [*entries, "sandbox.process.fork_server", "sandbox.process.entry"]
    while waiting:
        for path in _files_behind(waiting.pop()):
            is_left_out = any(fnmatch(path, pattern) for pattern in (*_NEVER_REACHED, *left_out))
            if path not in found and not is_left_out:
                found[path] = stand_ins.get(path) or (KIT / path).read_text("utf-8")
                waiting += _imported(found[path])
    return {f"hanoi_kit/{path}": text for path, text in sorted(found.items())}


def chardet_files() -> dict[str, bytes]:
    """With this library, a copy of the kit reads every file that `grade` reads."""
    import chardet

    folder = Path(chardet.__file__).parent
    # Compiled files fit only this computer.
    paths = sorted(path for path in folder.rglob("*") if path.suffix in (".py", ".bin"))
    return {path.relative_to(folder.parent).as_posix(): path.read_bytes() for path in paths}


def _stand_in(name: str) -> str:
    return (Path(__file__).with_name("stand_ins") / f"{name}.in").read_text("utf-8")


def _files_behind(name: str) -> Iterator[str]:
    """Importing a name runs each package on the way to it."""
    parts = name.split(".")
    for length in range(len(parts) + 1):
        start = "/".join(parts[:length])
        candidates = (f"{start}/__init__.py".lstrip("/"), f"{start}.py")
        # By listing, as `Turm` would be found for `turm` on Windows.
        yield from (path for path in candidates if path in _all_modules())


@cache
def _all_modules() -> set[str]:
    return {path.relative_to(KIT).as_posix() for path in KIT.rglob("*.py")}


@cache
def _strings(source: str) -> set[str]:
    constants = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Constant))
    return {node.value for node in constants if isinstance(node.value, str)}


@cache
def _imported(source: str) -> list[str]:
    """The dotted names below `hanoi_kit` that this source imports, at its top or on demand."""
    return [
        f"{node.module}.{alias.name}".partition(".")[2]
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.ImportFrom) and (node.module or "").startswith("hanoi_kit")
        for alias in node.names
    ]
