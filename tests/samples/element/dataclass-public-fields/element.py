from dataclasses import dataclass


@dataclass(eq=False)
class Element:
    """Eine Scheibe."""

    wert: int
    nachfolger: object = None

    def gib_wert(self):
        return self.wert

    def gib_naechstes(self):
        return self.nachfolger

    def setze_naechstes(self, neu):
        self.nachfolger = neu
