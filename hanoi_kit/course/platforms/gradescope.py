"""Gradescope's "Export Submissions": numbered folders, and a YAML file that names their owners."""

import re
from collections.abc import Sequence

from hanoi_kit.course import Person
from hanoi_kit.course.platforms import Layout, find_step
from hanoi_kit.messages import Text
from hanoi_kit.submission import filenames, limits
from hanoi_kit.submission.entries import Entry, Unreadable

NO_METADATA = Text("{path} is incomplete or damaged, so some students are named by their folders.")

_METADATA = "submission_metadata.yml"
_FOLDER = re.compile(r"submission_(\d+)")
_DEEPEST_YAML = 50  # In levels of nesting.


def recognise(entries: Sequence[Entry]) -> Layout:
    layout = Layout("gradescope")
    listings = [entry for entry in entries if filenames.base_name(entry.path) == _METADATA]
    if not listings:
        return layout  # Without it, such folders are plain ones.
    metadata = min(listings, key=lambda entry: len(entry.path))
    submitters = _submitters(metadata)
    for entry in entries:
        if located := find_step(entry.path, _FOLDER, metadata.path.count("/")):
            _, folder, rest = located
            people = submitters.get(folder[0], [])
            name = ", ".join(person.name for person in people if person.name) or folder[0]
            hand_in = layout.hand_in(folder[1], name, f"{folder[0]}/feedback.html")
            hand_in.members, hand_in.is_team = people, len(people) > 1
            hand_in.add(entry, rest)
        elif entry is not metadata:
            layout.strays.append(entry)
    if not all(hand_in.members for hand_in in layout.hand_ins.values()):
        layout.notes.append(NO_METADATA(path=_METADATA))
    return layout


def _submitters(metadata: Entry) -> dict[str, list[Person]]:
    """The people by folder.

    This follows the parser's events instead of loading the file, which also holds all earlier
    results and has tags that only Ruby knows.
    """
    import yaml

    found: dict[str, dict[int, dict[str, str]]] = {}
    # For each open mapping or list: how many items it has had, and the last of them.
    trail: list[tuple[int, str]] = []
    try:
        loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
        for event in yaml.parse(metadata.read(limits.ARCHIVE_BYTES), loader):
            if isinstance(event, yaml.CollectionStartEvent):
                trail.append((0, ""))
                if len(trail) > _DEEPEST_YAML:
                    break
                continue
            if isinstance(event, yaml.CollectionEndEvent):
                trail.pop()
            elif not isinstance(event, yaml.NodeEvent):
                continue
            value = getattr(event, "value", "")
            match trail:  # In a mapping, an odd count means that a key has just been read.
                case [(_, folder), (_, ":submitters"), (person, _), (count, key)] if count % 2:
                    found.setdefault(folder, {}).setdefault(person, {})[key] = value
            if trail:
                trail[-1] = (trail[-1][0] + 1, value)
    except (yaml.YAMLError, ValueError, Unreadable):
        pass  # The names read so far still hold, and a note tells of the rest.
    return {folder: [*map(_person, people.values())] for folder, people in found.items()}


def _person(fields: dict[str, str]) -> Person:
    name, *aliases = (
        "" if fields.get(key) in ("null", "~") else fields.get(key, "")
        for key in (":name", ":sid", ":email")
    )
    return Person(name, aliases=tuple(filter(None, aliases)))
