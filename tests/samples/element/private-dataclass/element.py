from dataclasses import dataclass, field

@dataclass(eq=False, slots=True)
class Element:
    _wert: int
    _rest: "Element | None" = field(default=None, repr=False)

    @property
    def wert(self):
        return self._wert

    def gib_wert(self):
        return self.wert

    def gib_naechstes(self):
        return self._rest

    def setze_naechstes(self, rest, /):
        self._rest = rest
