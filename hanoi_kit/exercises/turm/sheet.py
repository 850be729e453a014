"""This exercise's introduction on the task sheet."""

from hanoi_kit.drawing.diagrams import Box, draw_chains
from hanoi_kit.messages import Text

_PUSH = Text("A tower before and after a disc is put on", "Ein Turm vor und nach dem Drauflegen")
_BEFORE = Text("Before", "Vorher")
_AFTER = Text("After stapel.lege_drauf(neu)", "Nach stapel.lege_drauf(neu)")
_EXAMPLE = """```python
stapel = Turm()
stapel.lege_drauf(Element(3))
neu = Element(1)
stapel.lege_drauf(neu)
stapel.hoehe()  # 2
stapel.nimm_herunter().gib_wert()  # 1
stapel.lege_drauf(Element(5))  # UngueltigerZug
```"""
_WALK = """```python
wagen = bahn.gib_ersten()
while wagen is not None:
    print(wagen.gib_ladung())
    wagen = wagen.gib_folgenden()
```"""
_RAISE = """```python
def hebe_ab(self, betrag):
    if betrag > self._stand:
        raise KeinGeld()
    self._stand = self._stand - betrag
```"""

TEXT = Text(
    f"""\
A tower is a *stack*: the disc that went on last comes off first. It knows only its top disc, and
each disc knows the one below. Use the kit's `Element` for them.

{_EXAMPLE}

![{_PUSH.en}](pictures/push.svg)

Two arrows have changed, and each takes one line of code. Draw the same two pictures for taking a
disc off, and for the first disc on an empty tower.

To visit a whole chain, let a variable of your own wander along it. This prints the load of each
wagon of a train. (For the height, a counter in the tower is allowed too.)

{_WALK}

A method refuses something with `raise`, which ends it at once. Test first, and change things
afterwards, as this bank account does:

{_RAISE}

Your tower must raise `UngueltigerZug`. Printing a message, returning `False` or raising
`ValueError` does not count.
""",
    f"""\
Ein Turm ist ein *Stapel*: Was zuletzt draufkam, kommt zuerst herunter. Er kennt nur seine oberste
Scheibe, und jede Scheibe kennt die darunter. Nimm dafür das `Element` des Kits.

{_EXAMPLE}

![{_PUSH.de}](pictures/push.svg)

Zwei Pfeile haben sich geändert, und jeder braucht eine Zeile Code. Zeichne dieselben zwei Bilder
für das Herunternehmen und für die erste Scheibe auf einem leeren Turm.

Willst du eine ganze Kette besuchen, lass eine eigene Variable an ihr entlangwandern. So gibst du
die Ladung jedes Wagens einer Bahn aus. (Für die Höhe ist auch ein Zähler im Turm erlaubt.)

{_WALK}

Mit `raise` löst eine Methode eine *Ausnahme* aus und endet sofort. Prüf erst und ändere danach, so
wie dieses Konto:

{_RAISE}

Dein Turm muss `UngueltigerZug` auslösen. Eine Meldung auszugeben, `False` zurückzugeben oder
`ValueError` auszulösen zählt nicht.
""",
)


def _push() -> str:
    tower = Box("stapel: Turm", ["_oben"])
    old, new = (
        Box("Element", ["_wert = 3", "_naechstes"]),
        Box("neu: Element", ["_wert = 1", "_naechstes"]),
    )
    after = [tower._replace(is_changed=True), new._replace(is_changed=True), old]
    return draw_chains(_PUSH(), [(_BEFORE(), [[tower, old], [new]]), (_AFTER(), [after])])


PICTURES = {"push": _push}
