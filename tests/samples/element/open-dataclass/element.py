from __future__ import annotations
from dataclasses import dataclass

@dataclass
class Element:
    value: int
    successor: Element | None = None

    def gib_wert(self):
        return self.value

    def gib_naechstes(self):
        return self.successor

    def setze_naechstes(self, other):
        self.successor = other
