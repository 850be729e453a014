class Element:
    def __init__(self, wert):
        self._wert, self._naechstes = wert, None

    def gib_wert(self):
        return self._wert

    def gib_naechstes(self):
        return self._naechstes

    def setze_naechstes(self, element):
        """Setzt den Nachfolger."""
        # morgen in der Übung fragen
