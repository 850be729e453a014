from hanoi_kit import Element, UngueltigerZug

class Turm:
    _oben = None

    def __iter__(self):
        e = self._oben
        while e is not None:
            yield e
            e = e.gib_naechstes()

    def __len__(self):
        return len([e for e in self])

    hoehe = __len__

    def ist_leer(self):
        return not self

    def gib_oben(self):
        return next(iter(self), None)

    def lege_drauf(self, scheibe):
        if self._oben is None or self._oben.gib_wert() > scheibe.gib_wert():
            scheibe.setze_naechstes(self._oben)
            self._oben = scheibe
        else:
            raise UngueltigerZug("Nur kleinere Scheiben!")

    def nimm_herunter(self):
        scheibe = self._oben
        if scheibe is None:
            raise UngueltigerZug("Hier liegt nichts.")
        self._oben = scheibe.gib_naechstes()
        scheibe.setze_naechstes(None)
        return scheibe
