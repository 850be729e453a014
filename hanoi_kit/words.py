"""What `Element`, `Turm` and `Simulation` say."""

from hanoi_kit.messages import Text

NOT_A_NUMBER = Text(
    "The value of an Element is a number, as in Element(3), but it got {given!r}.",
    "Der Wert eines Elements ist eine Zahl, etwa Element(3). Bekommen hat es {given!r}.",
)
NOT_A_SUCCESSOR = Text(
    "setze_naechstes needs an Element or None, but it got {given!r}.",
    "setze_naechstes braucht ein Element oder None, hat aber {given!r} bekommen.",
)
NOT_AN_ELEMENT = Text(
    "lege_drauf needs an Element, such as Element(3), but it got {given!r}.",
    "lege_drauf braucht ein Element, etwa Element(3), hat aber {given!r} bekommen.",
)
NOT_A_TOWER = Text(
    "verschiebe_scheibe needs two towers, such as quelle and ziel, but it got {given!r}.",
    "verschiebe_scheibe braucht zwei Türme, etwa quelle und ziel, hat aber {given!r} bekommen.",
)
DOES_NOT_FIT = Text(
    "Disc {disc} cannot go on disc {top}: only a smaller disc may go on top.",
    "Scheibe {disc} darf nicht auf Scheibe {top}: Obendrauf passt nur eine kleinere.",
)
NOTHING_TO_TAKE = Text(
    "There is no disc to take: the tower is empty.",
    "Es gibt keine Scheibe zum Herunternehmen: Der Turm ist leer.",
)
SAME_TOWER = Text(
    "A move needs two different towers, but quelle and ziel are the same.",
    "Ein Zug braucht zwei verschiedene Türme, aber quelle und ziel sind derselbe.",
)
DISC_COUNT = Text(
    "A game needs a whole number of discs from 1 to {most}, but it got {given!r}.",
    "Ein Spiel braucht eine ganze Zahl von 1 bis {most} Scheiben, hat aber {given!r} bekommen.",
)
TOWER_COUNT = Text(
    "A game has 3 or 4 towers, not {given!r}.", "Ein Spiel hat 3 oder 4 Türme, nicht {given!r}."
)
START = Text("Start", "Start")
MOVE = Text(
    "Move {number}: disc {disc} from tower {source} to tower {target}",
    "Zug {number}: Scheibe {disc} von Turm {source} nach Turm {target}",
)
