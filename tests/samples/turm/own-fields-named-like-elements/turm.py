from hanoi_kit import Element, UngueltigerZug

class Turm:
    # element._wert und element._naechstes sind tabu!
    def __init__(ich, name="Turm"):
        ich._naechstes = None  # die Scheibe, die als naechstes dran ist
        ich._wert = 0
        ich.name = name
    def gib_oben(ich):
        return ich._naechstes
    def hoehe(ich):
        return ich._wert
    def ist_leer(ich):
        return ich._wert < 1
    def lege_drauf(ich, e):
        if ich._wert and e.gib_wert() >= ich._naechstes.gib_wert():
            raise UngueltigerZug(e.__class__.__name__ + " passt nicht")
        e.setze_naechstes(ich._naechstes)
        ich._naechstes = e
        ich._wert += 1
    def nimm_herunter(ich):
        if not ich._wert:
            raise UngueltigerZug("leer")
        e = ich._naechstes
        ich._naechstes = e.gib_naechstes()
        ich._wert -= 1
        return e
