"""The words of this exercise: its title, checks and contracts."""

from hanoi_kit.messages import Text

TITLE = Text("A disc that knows the next one", "Eine Scheibe, die die nächste kennt")

METHODS = Text(
    "Each element keeps its own value and its own successor",
    "Jedes Element behält seinen eigenen Wert und seinen eigenen Nachfolger",
)
PRIVATE = Text(
    "A working new element whose attributes all start with an underscore",
    "Ein neues Element funktioniert, und alle seine Attribute beginnen mit einem Unterstrich",
)


CONTRACTS = {
    "Element": Text(
        "A disc: it has a value and knows its successor. Both are private, so the name of every "
        "attribute starts with an underscore.",
        "Eine Scheibe: Sie hat einen Wert und kennt ihren Nachfolger. Beides ist privat, deshalb "
        "beginnt der Name jedes Attributs mit einem Unterstrich.",
    ),
    "Element.__init__": Text(
        "The constructor: remember `wert`. There is no successor yet.",
        "Der Konstruktor: Merk dir `wert`. Einen Nachfolger gibt es noch nicht.",
    ),
    "Element.gib_wert": Text("Return the value.", "Gib den Wert zurück."),
    "Element.gib_naechstes": Text(
        "Return the successor, or `None` if there is none.",
        "Gib den Nachfolger zurück, oder `None`, wenn es keinen gibt.",
    ),
    "Element.setze_naechstes": Text(
        "Make `element` the successor. It may also be `None`.",
        "Mach `element` zum Nachfolger. Es darf auch `None` sein.",
    ),
}


TRY_OUT = """\
klein = Element(1)
gross = Element(2)
vergleiche(klein.gib_wert(), 1)
vergleiche(klein.gib_naechstes(), None)
klein.setze_naechstes(gross)
vergleiche(klein.gib_naechstes().gib_wert(), 2)"""
