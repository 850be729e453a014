"""This exercise's introduction on the task sheet."""

from hanoi_kit.drawing.diagrams import Box, draw_classes, draw_stages
from hanoi_kit.messages import Text

_STAGES = Text("The three stages of the game", "Die drei Etappen des Spiels")
_CLASSES = Text("The class diagram", "Das Klassendiagramm")
_POSITIONS = {
    Text("At the start", "Am Anfang"): (1, 1, 1, 1),
    Text("1. The small ones are out of the way", "1. Die kleinen sind aus dem Weg"): (2, 2, 2, 1),
    Text("2. The largest has moved", "2. Die größte hat gezogen"): (2, 2, 2, 3),
    Text("3. The small ones have followed", "3. Die kleinen sind nachgekommen"): (3, 3, 3, 3),
}
_OTHER_RECURSION = """```python
class Rakete:
    def zaehle(self, n):
        if n == 0:
            print("Start!")
        else:
            print(n)
            self.zaehle(n - 1)


Rakete().zaehle(3)  # 3, 2, 1, Start!
```"""
_EXAMPLE = """```python
spiel = Hanoi(2)
spiel.hanoi(2, spiel.turm1, spiel.turm3, spiel.turm2)
```"""

TEXT = Text(
    f"""\
A *recursive* method does a little of the work, and leaves the rest to a call of itself:

{_OTHER_RECURSION}

It needs a *base case*, which is so small that it takes no further call, and each call must come
nearer to it. You need not follow all calls in your head: trust that the one for `n - 1` does its
job.

![{_STAGES.en}](pictures/stages.svg)

Stages 1 and 3 are the same game with one disc less. From where to where does each go, and which
tower is its spare? Climb a ladder: first one disc, then two, then any n, then any towers.

![{_CLASSES.en}](pictures/classes.svg)

`Hanoi` *inherits* from the kit's `Simulation`, which sets the game up and draws it.

{_EXAMPLE}

This moves disc 1 to tower 2, disc 2 to tower 3, and then disc 1 to tower 3. Mind the order of the
parameters: source, target, spare. The discs must really move, one at a time; printing the moves is
not enough. You need no `__init__`. If you write one, it must call `super().__init__(...)`.
""",
    f"""\
Eine *rekursive* Methode erledigt ein Stück der Arbeit und überlässt den Rest einem Aufruf von sich
selbst:

{_OTHER_RECURSION}

Sie braucht eine *Abbruchbedingung*: einen Fall, der so klein ist, dass er ohne weiteren Aufruf
auskommt. Jeder *rekursive Aufruf* muss ihr näher kommen. Du musst nicht alle Aufrufe im Kopf
verfolgen: Verlass dich darauf, dass der für `n - 1` seine Arbeit tut.

![{_STAGES.de}](pictures/stages.svg)

Die Etappen 1 und 3 sind dasselbe Spiel mit einer Scheibe weniger. Von wo nach wo geht es jeweils,
und welcher Turm hilft? Geh in Stufen vor: erst eine Scheibe, dann zwei, dann jedes n, dann
beliebige Türme.

![{_CLASSES.de}](pictures/classes.svg)

`Hanoi` *erbt* von der Klasse `Simulation` des Kits, die das Spiel aufbaut und zeichnet.

{_EXAMPLE}

Das zieht Scheibe 1 auf Turm 2, Scheibe 2 auf Turm 3 und dann Scheibe 1 auf Turm 3. Achte auf die
Reihenfolge der Parameter: Quelle, Ziel, Hilfe. Die Scheiben müssen sich wirklich bewegen, eine nach
der anderen; die Züge auszugeben reicht nicht. Ein `__init__` brauchst du nicht. Schreibst du eins,
muss es `super().__init__(...)` aufrufen.
""",
)


def _stages() -> str:
    return draw_stages(_STAGES(), [(caption(), it) for caption, it in _POSITIONS.items()])


def _classes() -> str:
    game = ["+ turm1, turm2, turm3", "+ verschiebe_scheibe(quelle, ziel)", "+ zeige_jeden_zug()"]
    tower = ["- _oben", "+ gib_oben()", "+ ist_leer()", "+ hoehe()", "+ lege_drauf(element)"]
    disc = ["- _wert", "- _naechstes", "+ gib_wert()", "+ gib_naechstes()"]
    chain = [
        Box("Simulation", game),
        Box("Turm", [*tower, "+ nimm_herunter()"]),
        Box("Element", [*disc, "+ setze_naechstes(element)"]),
    ]
    heir = Box("Hanoi", ["+ hanoi(n, quelle, ziel, hilfe)"])
    return draw_classes(_CLASSES(), heir, chain, ["3", "0..1", "0..1"])


PICTURES = {"stages": _stages, "classes": _classes}
