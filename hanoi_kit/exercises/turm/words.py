"""The words of this exercise: its title, checks and contracts."""

from hanoi_kit.messages import Text

TITLE = Text("A tower as a linked stack", "Ein Turm als verketteter Stapel")

STACK = Text(
    "Discs come off in reverse order, as the same objects, also between towers",
    "Scheiben kommen in umgekehrter Reihenfolge als dieselben Objekte zurück, auch zwischen Türmen",
)
HEIGHT = Text("hoehe and ist_leer are always right", "hoehe und ist_leer stimmen immer")
SIZE_RULE = Text(
    "A larger or equal disc raises UngueltigerZug and changes nothing",
    "Eine größere oder gleich große Scheibe löst UngueltigerZug aus und ändert nichts",
)
EMPTY_RULE = Text(
    "Taking from an empty tower raises UngueltigerZug and changes nothing",
    "Das Herunternehmen vom leeren Turm löst UngueltigerZug aus und ändert nichts",
)
LINKED = Text(
    "The discs are linked through Element's methods, with no list",
    "Die Scheiben sind über die Methoden von Element verkettet, ohne Liste",
)


CONTRACTS = {
    "Turm": Text(
        "A stack that knows only its top disc; each disc knows the one below it. Keep the discs "
        "in no list, tuple, set or dictionary, and reach into an `Element` only through "
        "`gib_wert`, `gib_naechstes` and `setze_naechstes`.",
        "Ein Stapel, der nur seine oberste Scheibe kennt; jede Scheibe kennt die darunter. Nimm "
        "dafür keine Listen, Tupel, Mengen oder Dictionaries, und benutze von einem "
        "`Element` nur `gib_wert`, `gib_naechstes` und `setze_naechstes`.",
    ),
    "Turm.__init__": Text(
        "The constructor: a new tower is empty.", "Der Konstruktor: Ein neuer Turm ist leer."
    ),
    "Turm.gib_oben": Text(
        "Return the top `Element` and leave it there, or `None` if the tower is empty.",
        "Gib das oberste `Element` zurück und lass es liegen. Beim leeren Turm gib `None` zurück.",
    ),
    "Turm.ist_leer": Text(
        "Return `True` if the tower has no disc, and else `False`.",
        "Gib `True` zurück, wenn der Turm keine Scheibe hat, und sonst `False`.",
    ),
    "Turm.hoehe": Text("Return the number of discs.", "Gib die Anzahl der Scheiben zurück."),
    "Turm.lege_drauf": Text(
        "Put `element` on top. If it is larger than the top disc or of the same size, change "
        "nothing and `raise UngueltigerZug`.",
        "Leg `element` obendrauf. Ist es größer als die oberste Scheibe oder gleich groß, ändere "
        "nichts und melde das mit `raise UngueltigerZug`.",
    ),
    "Turm.nimm_herunter": Text(
        "Take the top `Element` off and return it. If the tower is empty, `raise UngueltigerZug`.",
        "Nimm das oberste `Element` herunter und gib es zurück. Ist der Turm leer, melde das mit "
        "`raise UngueltigerZug`.",
    ),
}


HOLDS_ALL = Text(
    "After {count} calls of lege_drauf the tower holds all {count} discs itself.",
    "Nach {count} Aufrufen von lege_drauf hält der Turm alle {count} Scheiben selbst fest.",
)
CHAIN = Text("The links, from the top down:", "Die Verweise, von oben nach unten:")

TRY_OUT = """\
stapel = Turm()
vergleiche(stapel.ist_leer(), True)
stapel.lege_drauf(Element(3))
stapel.lege_drauf(Element(1))
vergleiche(stapel.gib_oben().gib_wert(), 1)
vergleiche(stapel.hoehe(), 2)
vergleiche(stapel.nimm_herunter().gib_wert(), 1)
with erwarte(UngueltigerZug):
    stapel.lege_drauf(Element(5))"""
