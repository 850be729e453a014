"""The hints about this task, and the lessons of its own mistakes."""

from hanoi_kit.messages import Text
from hanoi_kit.tutor import lessons
from hanoi_kit.tutor.lessons import Topic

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
