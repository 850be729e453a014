"""This exercise's introduction on the task sheet."""

from hanoi_kit.drawing.diagrams import Box, draw_chains
from hanoi_kit.messages import Text

_LINKED = Text("Two discs, of which one knows the other", "Zwei Scheiben, eine kennt die andere")
_OTHER_CLASS = """```python
class Konto:
    def __init__(self, start):
        self._stand = start

    def gib_stand(self):
        return self._stand

    def zahle_ein(self, betrag):
        self._stand = self._stand + betrag


konto = Konto(10)
konto.zahle_ein(5)
konto.gib_stand()  # 15
```"""
_EXAMPLE = """```python
klein = Element(1)
gross = Element(2)
klein.gib_naechstes()  # None
klein.setze_naechstes(gross)
klein.gib_naechstes().gib_wert()  # 2
```"""

TEXT = Text(
    f"""\
An object remembers values in its *attributes*. Here is a bank account:

{_OTHER_CLASS}

`Konto(10)` makes an object and runs the *constructor* `__init__`. In each method, `self` is that
object. `self._stand = start` stores a value in it for good, while a name without `self.` is gone
when the method ends. The underscore says: only this class touches it. `return` hands a value back.

An attribute can also hold another object, or `None` for no object. We draw that as an arrow. Each
disc is an `Element`: its value is its size, and its successor is the disc below it.

{_EXAMPLE}

![{_LINKED.en}](pictures/linked.svg)
""",
    f"""\
Ein Objekt merkt sich Werte in seinen *Attributen*. Hier ist ein Konto:

{_OTHER_CLASS}

`Konto(10)` erzeugt ein Objekt und führt den *Konstruktor* `__init__` aus. In jeder Methode ist
`self` dieses Objekt. `self._stand = start` speichert einen Wert dauerhaft darin; ein Name ohne
`self.` ist am Ende der Methode wieder weg. Der Unterstrich sagt: Nur diese Klasse fasst ihn an.
`return` gibt einen Wert zurück.

In einem Attribut kann auch ein anderes Objekt stehen, oder `None` für kein Objekt. So eine
*Referenz* zeichnen wir als Pfeil. Jede Scheibe ist ein `Element`: Ihr Wert ist ihre Größe, und ihr
Nachfolger ist die Scheibe darunter.

{_EXAMPLE}

![{_LINKED.de}](pictures/linked.svg)
""",
)


def _linked() -> str:
    small = Box("klein: Element", ["_wert = 1", "_naechstes"], is_changed=True)
    large = Box("gross: Element", ["_wert = 2", "_naechstes"])
    return draw_chains(_LINKED(), [("klein.setze_naechstes(gross)", [[small, large]])])


PICTURES = {"linked": _linked}
