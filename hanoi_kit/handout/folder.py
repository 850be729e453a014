"""Bring a student's folder in line with a course's settings, or refuse and change nothing.

What the kit wrote and nobody edited is renewed or removed. Any other file stays where it is, or is
set aside if it would keep old settings or an old kit in force.
"""

import json
import os
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from hanoi_kit.config import SETTINGS_FILE, load_settings
from hanoi_kit.errors import InputError, input_error
from hanoi_kit.grading.settings import Settings
from hanoi_kit.handout import sheet
from hanoi_kit.handout.contents import files_for, possible_answers, sheet_for
from hanoi_kit.handout.kit_copy import is_for_a_test
from hanoi_kit.handout.saving import checksum, is_sealed, set_aside, writing
from hanoi_kit.handout.sheet import FILE_STEM, as_page
from hanoi_kit.handout.templates import SCRIPTS
from hanoi_kit.messages import Text, language, use_language
from hanoi_kit.submission.cleaning import clean
from hanoi_kit.submission.decoding import decode
from hanoi_kit.submission.filenames import listing

RECORD_FILE = ".hanoi-kit-handout"
"""JSON with the checksum of each file as `new` wrote it. Without it, more files count as edited."""

MAY_HOLD_ANSWERS = Text(
    "Nothing was changed: these files in {path} may give the test's answers away: {names}\n"
    "Make the test in a new folder, or move them out first."
)
_COPY = "hanoi_kit/"
_SHEETS = [f"{stem}.{ending}" for stem in FILE_STEM.in_all_languages() for ending in ("md", "html")]


class Record:
    """Tells the files that `new` wrote from those that someone made or edited."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.stored: dict[str, str] = {}
        with suppress(OSError, ValueError, AttributeError, RecursionError):
            self.stored = dict(json.loads((folder / RECORD_FILE).read_bytes()).items())
        self.expected = dict(self.stored)
        """The checksums of the files as they were written, or most likely were."""

    def names(self) -> list[str]:
        """Those files in the folder that the kit may have written."""
        known = {*self.expected, *SCRIPTS}
        # A link, or a name in a damaged record, may lead out of the folder.
        return sorted(name for name in known if self._read(name) is not None and self.holds(name))

    def holds(self, name: str) -> bool:
        """Whether this path stays within the folder, with no link on the way."""
        parent = Path(name).parent
        real = (self._folder / parent).resolve()
        return not parent.is_absolute() and real == self._folder.resolve() / parent

    def has_content(self, name: str, data: bytes) -> bool:
        return self._read(name) == _with_plain_line_ends(data)

    def is_unedited(self, name: str) -> bool:
        data = self._read(name)
        if data is None or (self._folder / name).is_symlink():
            return False
        is_known = checksum(data) == self.expected.get(name)
        return is_known or (
            name.partition(".")[0] in FILE_STEM.in_all_languages() and is_sealed(data)
        )

    def _read(self, name: str) -> bytes | None:
        path = self._folder / name
        return _with_plain_line_ends(path.read_bytes()) if path.is_file() else None


def checksums(files: Mapping[str, bytes]) -> dict[str, str]:
    return {name: checksum(_with_plain_line_ends(data)) for name, data in files.items()}


def _with_plain_line_ends(data: bytes) -> bytes:
    """Git and some editors change the line ends, which is no edit."""
    return data.replace(b"\r\n", b"\n")


@dataclass
class Changes:
    """Paths within the folder."""

    written: list[str] = field(default_factory=list)
    removed: list[str] = field(default_factory=list)
    set_aside: list[str] = field(default_factory=list)
    kept: list[str] = field(default_factory=list)


class Folder:
    """A folder as `new` finds it. It need not exist yet."""

    def __init__(self, path: Path) -> None:
        if path.exists() and not path.is_dir():
            raise input_error("{path} is a file, not a folder.", path=path)
        self.path = path
        self._record = Record(path)
        self._holds_the_kit_itself = (path / _COPY / "cli").is_dir()
        self._has_copy = (path / _COPY / "turm.py").is_file() and not self._holds_the_kit_itself
        self.is_standalone = self._has_copy or self._record.is_unedited("pruefen.py")
        self.settings: Settings | None = None
        with suppress(InputError):  # New settings replace damaged ones too.
            self.settings = load_settings(path / SETTINGS_FILE)
        if self.settings and not self._record.stored:
            self._record.expected = self._guess_record(self.settings)

    def fill(
        self, settings: Settings, standalone: bool, pages: Callable[[str], dict[str, str]]
    ) -> Changes:
        """`pages` makes further files from the sheet's Markdown."""
        if standalone and self._holds_the_kit_itself:
            raise input_error(
                "{path} holds hanoi-kit itself, which a handout's copy must not replace. Name "
                "another folder.",
                path=self.path,
            )
        own_sheets = self._own_sheets(settings, standalone)
        files, markdown_file = files_for(settings, standalone), f"{FILE_STEM()}.md"
        markdown = files[markdown_file].decode()
        if markdown_file in own_sheets:
            markdown = clean(decode((self.path / markdown_file).read_bytes())[0])
        sheet_html = as_page(markdown, sheet.pictures(settings))
        made = {f"{FILE_STEM()}.html": sheet_html, **pages(markdown)}
        files |= {name: page.encode() for name, page in made.items()}

        changes = self._plan(files, own_sheets, standalone)
        if is_for_a_test(settings):
            self._refuse_answers(settings, files, changes)
        # An edited sheet keeps its old checksum, and so still counts as edited next time.
        record = {name: sum_ for name, sum_ in checksums(files).items() if name not in own_sheets}
        record |= {name: sum_ for name, sum_ in self._record.stored.items() if name in own_sheets}
        self._apply(changes, files, record)
        return changes

    def _guess_record(self, settings: Settings) -> dict[str, str]:
        """Where there is none, go by what this kit would have written."""
        spoken = language()
        use_language(settings.language or spoken)
        files = files_for(settings, self.is_standalone)
        use_language(spoken)
        return checksums(files)

    def _own_sheets(self, settings: Settings, standalone: bool) -> list[str]:
        """The edited sheets that stay. Only their author can fit them to other settings."""
        there = [name for name in _SHEETS if (self.path / name).is_file()]
        edited = [name for name in there if not self._record.is_unedited(name)]
        if self.settings:
            fit = sheet_for(self.settings, self.is_standalone) == sheet_for(settings, standalone)
        else:
            fit = not any(name.endswith(".html") for name in there)  # `new` was never run here.
        if fit:
            return edited
        if surely_edited := [name for name in edited if name in self._record.stored]:
            raise input_error(
                "Nothing was changed: {path} was edited, and describes the old settings.\n"
                "Rename it, run this command again, and carry your wording over to the new sheet.",
                path=self.path / surely_edited[0],
            )
        return []

    def _plan(self, files: dict[str, bytes], own_sheets: list[str], standalone: bool) -> Changes:
        changes, new = Changes(), checksums(files)
        earlier = (it for it in self._record.names() if standalone or not it.startswith(_COPY))
        sheets = (name for name in _SHEETS if (self.path / name).is_file())
        has_unknown_copy = standalone and self._has_copy and not self._is_copy_known()
        for name in dict.fromkeys([*files, *earlier, *sheets]):
            if not self._record.holds(name):
                raise input_error(
                    "{path} is a link, and the files behind it are left alone. Move it away first.",
                    path=(self.path / name).parent,
                )
            if has_unknown_copy and name.startswith(_COPY):
                changes.written += [name] if name in files else []
                continue
            is_current = name in files and self._record.has_content(name, files[name])
            is_users = os.path.lexists(self.path / name) and not self._record.is_unedited(name)
            if is_current or name in own_sheets or (is_users and self._may_stay(name, new)):
                changes.kept.append(name)
                continue
            if is_users:
                changes.set_aside.append(name)
            if name in files:
                changes.written.append(name)
            elif not is_users:
                changes.removed.append(name)
        if has_unknown_copy:
            changes.set_aside.append(_COPY)
        elif standalone:  # Byte code would keep the tutor alive after its source is gone.
            compiled = self.path.glob(f"{_COPY}**/__pycache__/*.pyc")
            changes.removed += filter(self._record.holds, self._names_of(compiled))
        return changes

    def _is_copy_known(self) -> bool:
        """Without a record, nothing tells an earlier kit's files from edited ones."""
        modules = self._names_of(self.path.glob(f"{_COPY}**/*.py"))
        return bool(self._record.stored) or all(map(self._record.is_unedited, modules))

    def _may_stay(self, name: str, new: dict[str, str]) -> bool:
        """Whether a user's file keeps its name. `new` has the checksums of the kit's files."""
        if name == SETTINGS_FILE or name in _SHEETS or name.startswith(_COPY):
            return False
        kit_has_no_news = new.get(name) == self._record.expected.get(name)
        if name in SCRIPTS:
            return kit_has_no_news
        is_work = name.endswith(".py")
        return is_work or kit_has_no_news or name not in new

    def _refuse_answers(
        self, settings: Settings, files: dict[str, bytes], changes: Changes
    ) -> None:
        """Stop if a file may give a task away. Work that was done on the test itself may stay."""
        before = self.settings.tasks if self.settings and is_for_a_test(self.settings) else ()
        added = [task for task in settings.exercises if task.id not in before]
        ours = {*changes.written, *changes.removed, RECORD_FILE}
        ours |= {name for name, data in files.items() if self._record.has_content(name, data)}
        others = set(self._names_of(self.path.rglob("*"))) - ours - set(changes.set_aside)
        # The settings are in every handout, with an own exercise's template in them.
        aside = set(changes.set_aside) - {SETTINGS_FILE}
        found = possible_answers(self.path, others, added)
        found += possible_answers(self.path, aside, settings.exercises)
        if found:
            raise InputError(MAY_HOLD_ANSWERS(path=self.path, names=listing(found, 8)))

    def _apply(self, changes: Changes, files: dict[str, bytes], record: dict[str, str]) -> None:
        new = {self.path / name: files[name] for name in changes.written}
        new[self.path / RECORD_FILE] = json.dumps(record, indent=0, sort_keys=True).encode()
        if _COPY in changes.set_aside:  # First, as the new files' drafts go into that folder.
            set_aside(self.path / _COPY)
        try:
            with writing(new):
                for name in (name for name in changes.set_aside if name != _COPY):
                    set_aside(self.path / name)
                for name in changes.removed:
                    (self.path / name).unlink()
        finally:
            names = (*changes.written, *changes.removed)
            folders = {parent for name in names for parent in Path(name).parents if parent.name}
            for folder in sorted(folders, reverse=True):
                with suppress(OSError):  # Only an empty one goes.
                    (self.path / folder).rmdir()

    def _names_of(self, paths: Iterable[Path]) -> list[str]:
        return [path.relative_to(self.path).as_posix() for path in paths]
