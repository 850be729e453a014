"""The words of this exercise: title, checks, hints, contracts, sheet and lessons."""

from hanoi_kit.messages import Text
from hanoi_kit.tutor import lessons
from hanoi_kit.tutor.lessons import Topic

TITLE = Text("Four pegs", "Vier Stäbe")

COUNT_SMALL = Text("zugzahl is right for up to 12 discs", "zugzahl stimmt für bis zu 12 Scheiben")
COUNT_LARGE = Text(
    "zugzahl is right and quick for up to 200 discs",
    "zugzahl ist richtig und schnell für bis zu 200 Scheiben",
)
MOVES = Text(
    "hanoi4 moves the tower legally in the fewest moves, between any two towers",
    "hanoi4 versetzt den Turm regelgerecht mit den wenigsten Zügen, zwischen beliebigen Türmen",
)

HINTS = (
    Text(
        "The fourth peg lets you park some small discs for a long time. While they rest there, "
        "how many pegs can the large discs use?",
        "Auf dem vierten Stab kannst du ein paar kleine Scheiben lange parken. Wie viele Stäbe "
        "bleiben währenddessen für die großen?",
    ),
    Text(
        "Parking k discs and fetching them are two smaller games on four pegs. In between lies a "
        "game on three pegs, whose length you know. No simple rule such as half gives the best "
        "k, but a computer can try them all.",
        "k Scheiben zu parken und zurückzuholen sind zwei kleinere Spiele mit vier Stäben. "
        "Dazwischen liegt ein Spiel mit drei Stäben, dessen Länge du kennst. Eine einfache Regel "
        "wie die Hälfte liefert nicht das beste k, aber ein Computer kann alle ausprobieren.",
    ),
    Text(
        "zugzahl: for each possible k add up the three games, and keep the cheapest. Remember "
        "every result, so that none is worked out twice.\n"
        "hanoi4: find the best k; park that many discs; move the others without the parking "
        "peg; fetch the parked ones.",
        "zugzahl: Addiere für jedes mögliche k die Züge der drei Spiele und nimm das Minimum. "
        "Merk dir jedes Ergebnis, damit keines zweimal berechnet wird.\n"
        "hanoi4: das beste k finden; so viele Scheiben parken; die übrigen ohne den Parkstab "
        "versetzen; die geparkten holen.",
    ),
)

CONTRACTS = {
    "zugzahl": Text(
        "Return the fewest moves for n discs on four pegs, for 1 <= n <= 200. It has to be quick "
        "for the large n too.",
        "Gib die kleinste Zahl von Zügen für n Scheiben und vier Stäbe zurück, für 1 <= n <= 200. "
        "Das muss auch für die großen n schnell gehen.",
    ),
    "Hanoi4": Text(
        "The game on four towers. `self.verschiebe_scheibe(quelle, ziel)` moves one disc. An "
        "`__init__` of your own must call `super().__init__(...)`.",
        "Das Spiel mit vier Türmen. `self.verschiebe_scheibe(quelle, ziel)` bewegt eine Scheibe. "
        "Ein eigenes `__init__` muss `super().__init__(...)` aufrufen.",
    ),
    "Hanoi4.hanoi4": Text(
        "Move n discs (n >= 1) from `quelle` to `ziel` in `zugzahl(n)` moves. `hilfe1` and "
        "`hilfe2` are the spare towers. Any tower can have any of these roles.",
        "Bring n Scheiben (n >= 1) in `zugzahl(n)` Zügen von `quelle` nach `ziel`. `hilfe1` und "
        "`hilfe2` sind die Hilfstürme. Jeder Turm kann jede dieser Rollen haben.",
    ),
}

_EXAMPLE = """```python
zugzahl(4)  # 9
zugzahl(8)  # 33
spiel = Hanoi4(4, 4)
spiel.hanoi4(4, spiel.turm1, spiel.turm4, spiel.turm2, spiel.turm3)
```"""
SHEET = Text(
    f"""\
A fourth peg makes the game much shorter: eight discs need 33 moves instead of 255. You may take
as known that a shortest way first parks some of the small discs on a spare peg, then moves the
others, and then fetches the parked ones.

{_EXAMPLE}
""",
    f"""\
Ein vierter Stab macht das Spiel viel kürzer: Acht Scheiben brauchen 33 Züge statt 255. Du darfst
voraussetzen, dass ein kürzester Weg zuerst einige kleine Scheiben auf einem Hilfsstab parkt, dann
die übrigen versetzt und zuletzt die geparkten holt.

{_EXAMPLE}
""",
)

BLOCKED_PEG = Topic("blocked-peg", "The parking peg is used", "Der Parkstab wird benutzt").lesson(
    "A large disc is sent to the peg where the small ones are parked.",
    "Eine große Scheibe soll auf den Stab, auf dem die kleinen parken.",
    "That peg is taken for now. Which three are left for the large discs?",
    "Dieser Stab ist vorerst besetzt. Welche drei bleiben für die großen Scheiben?",
)
_NON_OPTIMAL_SPLIT = Topic("non-optimal-split", "Not the best split", "Nicht die beste Aufteilung")
POOR_SPLIT = _NON_OPTIMAL_SPLIT.lesson(
    "Your scheme works, but it does not always park the best number of discs.",
    "Dein Verfahren funktioniert, parkt aber nicht immer die beste Zahl von Scheiben.",
    "No simple rule gives that number. How could your code find the cheapest one?",
    "Eine einfache Regel liefert diese Zahl nicht. Wie könnte dein Code die billigste finden?",
)
RECOMPUTES = lessons.TOO_SLOW.lesson(
    *lessons.ONLY_SMALL_INPUTS,
    "How often do you work out the answer for 3 discs? Where could it be kept, so that it outlives "
    "the call?",
    "Wie oft berechnest du die Antwort für 3 Scheiben? Wo ließe sie sich aufheben, sodass sie den "
    "Aufruf überlebt?",
)
COUNT_OFF_BY_ONE = lessons.OFF_BY_ONE.lesson(
    "Your numbers are right, but for one disc more or less.",
    "Deine Zahlen stimmen, aber für eine Scheibe mehr oder weniger.",
    "Where does your count start, and at which place is the answer for n?",
    "Wo fängst du an zu zählen, und an welcher Stelle steht die Antwort für n?",
)
COUNT_TOO_HIGH = _NON_OPTIMAL_SPLIT.lesson(
    "A tower can be moved in that many moves, but fewer will do.",
    "Mit so vielen Zügen geht es, aber es reichen auch weniger.",
    "How many discs you park matters. Does your code try every number, and keep the cheapest?",
    "Es kommt darauf an, wie viele Scheiben du parkst. Probiert dein Code jede Anzahl und behält "
    "die billigste?",
)
LOW_START = lessons.WRONG_RESULT.lesson(
    "{name} starts lower than the true minimum, so no real candidate can beat it.",
    "{name} startet unter dem wahren Minimum, deshalb kann kein echter Kandidat es unterbieten.",
    "Which starting value is sure to be larger than every candidate, for every n?",
    "Welcher Startwert ist sicher größer als jeder Kandidat, und zwar für jedes n?",
)
ONE_ENTRY_EACH = lessons.TOO_SLOW.lesson(
    "Remembering results is the right idea, but this list does not know which n each belongs to.",
    "Ergebnisse zu merken ist die richtige Idee, aber diese Liste weiß nicht, zu welchem n jedes "
    "gehört.",
    "It needs one entry for each n. Which kind of container finds a value by a key?",
    "Sie braucht einen Eintrag pro n. Welche Art von Behälter findet einen Wert über einen "
    "Schlüssel?",
)
