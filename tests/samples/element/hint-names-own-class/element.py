class Element:
    def __init__(self, wert: int):
        self._w = wert
        self._n = None

    def gib_wert(self) -> int:
        return self._w

    def gib_naechstes(self) -> Element:
        return self._n

    def setze_naechstes(self, element: Element) -> None:
        self._n = element
