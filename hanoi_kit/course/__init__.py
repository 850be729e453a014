"""A whole class, from its download to its grades. Each of its entries is a `Student`."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from hanoi_kit.submission import Submission

NO_PLATFORM = "folders"
MOST_LISTED = 20
"""How many students or files a note names before it says "and 3 more"."""


@dataclass(frozen=True)
class Person:
    """Someone behind a submission, as far as the download tells."""

    name: str
    id: str = ""
    """The platform's id."""
    aliases: tuple[str, ...] = ()
    """Logins, email addresses and student numbers."""


@dataclass(frozen=True)
class Student:
    id: str
    """The platform's id, or the folder's name. Unique within a class."""
    name: str
    uploads: Mapping[str, Callable[[], Submission]] = field(default_factory=dict)
    """A function for each upload that reads it from the download, the oldest first.

    The key is the platform's date or version. Most platforms give just one upload, under "".
    """
    platform: str = NO_PLATFORM
    members: tuple[Person, ...] = ()
    """If a team's members are unknown, the team itself is the only member."""
    is_team: bool = False
    feedback_paths: tuple[str, ...] = ()
    """Where the feedback goes in the zip for the platform."""

    @property
    def label(self) -> str:
        """The name, with the id where that tells namesakes apart."""
        return self.name if self.id == self.name else f"{self.name} ({self.id})"
