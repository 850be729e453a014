class Element:
    def __init__(self, wert):
        self._wert = wert
        self._weiter = None

    def gib_wert():
        return self._wert

    def gib_naechstes():
        return self._weiter

    def setze_naechstes(self, weiter):
        self._weiter = weiter
