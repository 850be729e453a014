"""The overrides of a class. They add up, and each belongs to the file that it was made for."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta, timezone
from typing import Any, NamedTuple

from hanoi_kit.errors import input_error
from hanoi_kit.messages import Text
from hanoi_kit.report import tidy

CONTRADICTION = Text("Row {row} of {path} already says something else about {task} for {id!r}.")

TIME_FORMAT = "%Y-%m-%dT%H:%M:%S.%fZ"
"""The overview writes times in this format. Such texts sort in the order of time."""


@dataclass(frozen=True)
class Override:
    id: str
    task: str
    points: float | None
    """None leaves the grader's points as they are."""
    comment: str | None
    made_for: str | None = None
    """The version of the work and the task's points, as `made_for` writes them."""
    decided: str = ""
    commented: str = ""
    """When the points were last set, and when the comment was."""

    @property
    def is_taken_back(self) -> bool:
        return self.points is None and self.comment is None

    @property
    def version(self) -> str | None:
        """The version of the work that it was made for. None if there was no file."""
        version = (self.made_for or "None").partition("/")[0]
        return None if version == "None" else version

    def scaled_to(self, max_points: float) -> "Override":
        """The same share of a task that is worth other points by now."""
        earlier = worth_in(self.made_for or "")
        if not self.points or self.points > earlier or earlier == max_points:
            return self
        points = min(round(self.points / earlier * max_points, 2), max_points)
        return replace(self, points=tidy(points))


class OverrideRow(NamedTuple):
    """A row of an instructor's table."""

    override: Override
    """Only a row that the overview wrote has a time."""
    only_comments: bool
    """Its points are empty, so those of an earlier override stay."""
    place: str
    number: int

    @property
    def says(self) -> list[Any]:
        said = self.override
        return [said.id, said.task, said.points, said.comment, said.made_for, self.only_comments]


class Overrides:
    def __init__(
        self, history: Iterable[Override] = (), tables: dict[str, list[Any]] | None = None
    ) -> None:
        self.history: list[Override] = []
        """Every decision that was ever taken, the oldest first."""
        self.tables = tables or {}
        """What each typed table said when it was last read, by a digest of its path."""
        self._standing: dict[tuple[str, str], Override] = {}
        self._latest: dict[tuple[str, str], str] = {}
        for override in history:
            self.add(override)

    def __iter__(self) -> Iterator[Override]:
        return (override for override in self._standing.values() if not override.is_taken_back)

    def of(self, student_id: str, task_id: str) -> Override | None:
        override = self._standing.get((student_id, task_id))
        return None if override is None or override.is_taken_back else override

    def last_decided(self, student_id: str, task_id: str) -> str:
        return self._latest.get((student_id, task_id), "")

    def add(self, override: Override) -> None:
        key = override.id, override.task
        self.history.append(override)
        self._standing[key] = override
        self._latest[key] = max(self.last_decided(*key), override.decided, override.commented)

    def take_all_back(self) -> None:
        """These entries get no time, so that any table can bring its decisions back."""
        for student_id, task_id in list(self._standing):
            self.add(Override(student_id, task_id, None, None))
        self.tables.clear()

    def take(self, tables: dict[str, Sequence[OverrideRow]]) -> list[OverrideRow]:
        """Take in the new decisions of these tables. Return the rows that a newer one overrules."""
        timed = [row for rows in tables.values() for row in rows if row.override.decided]
        typed: list[OverrideRow] = []
        repeated: list[OverrideRow] = []
        for key, rows in tables.items():
            untimed = [row for row in rows if not row.override.decided]
            _refuse_contradictions(untimed)
            # Naming a table again, or adding to it, does not make its old rows new decisions.
            known = {tuple(says) for says in self.tables.get(key, [])}
            for row in untimed:
                if tuple(row.says) in known:
                    repeated.append(row)
                else:
                    typed.append(row)
            self.tables[key] = [row.says for row in untimed]
        _refuse_contradictions(typed)

        for row in sorted(timed, key=lambda row: row.override.decided):
            self._take(row, row.override.decided)
        for row in typed:
            said, standing = row.override, self._standing_for(row.override)
            # A copy of the table must not tie an old decision to a file that has come since.
            if said.made_for or (said.points, said.comment) != (standing.points, standing.comment):
                self._take(row, _after(self.last_decided(said.id, said.task)))
        return [row for row in (*timed, *repeated) if not self._holds(row)]

    def _standing_for(self, said: Override) -> Override:
        return self._standing.get((said.id, said.task)) or Override(said.id, said.task, None, None)

    def _take(self, row: OverrideRow, time: str) -> None:
        """The points and the comment each follow the newest row that speaks of them."""
        said, standing = row.override, self._standing_for(row.override)
        if time < standing.decided:
            return
        new = standing
        if not row.only_comments:
            new = replace(new, points=said.points, made_for=said.made_for, decided=time)
        if time >= standing.commented:
            new = replace(new, comment=said.comment, commented=time)
            if new.points is None:
                new = replace(new, made_for=said.made_for)
        if new != standing:
            self.add(new)

    def _holds(self, row: OverrideRow) -> bool:
        said, standing = row.override, self._standing_for(row.override)
        if row.only_comments:
            return said.comment == standing.comment
        return said.points == standing.points


def made_for(version: str | None, max_points: float) -> str:
    return f"{version}/{max_points}"


def worth_in(made_for: str) -> float:
    """What the task was worth then, or 0 if this does not tell."""
    found = re.search(r"/(\d+(?:\.\d+)?)$", made_for)
    return float(found[1]) if found else 0


def now() -> str:
    return time_text(datetime.now(timezone.utc))


def _after(decided: str) -> str:
    """Now, unless the clock of an earlier tutor was ahead."""
    if decided < now():
        return now()
    return time_text(datetime.strptime(decided, TIME_FORMAT) + timedelta(milliseconds=1))


def time_text(time: datetime) -> str:
    return time.replace(tzinfo=None).isoformat(timespec="milliseconds") + "Z"


def _refuse_contradictions(rows: Iterable[OverrideRow]) -> None:
    """Nothing tells which of two such rows is the newer."""
    first_rows: dict[tuple[str, str], OverrideRow] = {}
    for row in rows:
        said = row.override
        first = first_rows.setdefault((said.id, said.task), row)
        if first.says != row.says:
            problem = CONTRADICTION(path=first.place, row=first.number, task=said.task, id=said.id)
            raise input_error(
                "{path}, row {row}: {problem}", path=row.place, row=row.number, problem=problem
            )
