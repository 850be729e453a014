"""Ways to write it that are right, for the tutor to draw edits from. They give the task away."""

_LINKS = """
class Turm:
    def __init__(self):
        self._spitze = None
        {start}
    def gib_oben(self):
        return self._spitze
    def ist_leer(self):
        return self._spitze is None
    def lege_drauf(self, neu):
        if self._spitze is not None and neu.gib_wert() >= self._spitze.gib_wert():
            raise UngueltigerZug()
        neu.setze_naechstes(self._spitze)
        self._spitze = neu
        {more}
    def lege_drauf(self, neu):
        if self._spitze is None or neu.gib_wert() < self._spitze.gib_wert():
            neu.setze_naechstes(self._spitze)
            self._spitze = neu
            {more}
        else:
            raise UngueltigerZug()
    def lege_drauf(self, neu):
        if self._spitze is None:
            neu.setze_naechstes(None)
            self._spitze = neu
            {more}
        elif neu.gib_wert() < self._spitze.gib_wert():
            neu.setze_naechstes(self._spitze)
            self._spitze = neu
            {more}
        else:
            raise UngueltigerZug()
    def nimm_herunter(self):
        if self._spitze is None:
            raise UngueltigerZug()
        alt = self._spitze
        self._spitze = alt.gib_naechstes()
        {less}
        return alt
    def nimm_herunter(self):
        if self._spitze is None:
            raise UngueltigerZug()
        else:
            alt = self._spitze
            self._spitze = alt.gib_naechstes()
            {less}
            return alt
"""
_WALKING = """
    def hoehe(self):
        zahl = 0
        hier = self._spitze
        while hier is not None:
            zahl += 1
            hier = hier.gib_naechstes()
        return zahl
"""
_COUNTING = """
    def hoehe(self):
        return self._zahl
"""
PATTERNS = (
    _LINKS.format(start="", more="", less="") + _WALKING,
    _LINKS.format(start="self._zahl = 0", more="self._zahl += 1", less="self._zahl -= 1")
    + _COUNTING,
)
