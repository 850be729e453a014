import functools
import hanoi_kit

def nicht_leer(methode):
    @functools.wraps(methode)
    def huelle(self):
        if self.ist_leer():
            raise hanoi_kit.UngueltigerZug("leer")
        return methode(self)
    return huelle

class Turm:
    def __init__(self) -> None:
        self._oben = None

    def ist_leer(self) -> bool:
        return self._oben is None

    def gib_oben(self):
        """Oberste Scheibe oder None."""
        return self._oben

    def hoehe(self) -> int:
        anzahl = 0
        laeufer = self._oben
        while laeufer is not None:
            laeufer = laeufer.gib_naechstes()
            anzahl += 1
        return anzahl

    def lege_drauf(self, e):
        match self._oben:
            case None:
                pass
            case o if o.gib_wert() <= e.gib_wert():
                raise hanoi_kit.UngueltigerZug("zu groß")
        e.setze_naechstes(self._oben)
        self._oben = e

    @nicht_leer
    def nimm_herunter(self):
        try:
            return self._oben
        finally:
            self._oben = self._oben.gib_naechstes()
