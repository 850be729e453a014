from dataclasses import dataclass


@dataclass
class Element:
    """Eine Scheibe."""

    _wert: int
    _nachfolger: "Element | None" = None

    def gib_wert(self):
        return self._wert

    def gib_naechstes(self):
        return self._nachfolger

    def setze_naechstes(self, neu):
        self._nachfolger = neu
