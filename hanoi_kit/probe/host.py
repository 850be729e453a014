"""What a sandbox's back end gives the probe, which has no other way to the world."""

from abc import ABC, abstractmethod
from json import JSONEncoder

# Bound now, since the student's code can replace what is in `json`.
_encode = JSONEncoder(separators=(",", ":"), check_circular=False).encode


class Host(ABC):
    @abstractmethod
    def write(self, line: str) -> None:
        """Pass one line of the reply on at once, in case that the probe does not survive."""

    def announce(self, attempt: int) -> None:
        self.write(f"{attempt}")

    def send(self, tag: str, content: object) -> None:
        self.write(_encode([tag, content]))

    def end(self, tag: str, content: object = None) -> None:
        """Send the last line that counts. A host need not return from here."""
        self.send(tag, content)

    def check_memory(self) -> None:  # noqa: B027 (most hosts have a limit that needs no check)
        """Raise `MemoryError` if the call that has just ended took too much."""
