"""The words of this exercise: title, checks, hints, contracts, sheet and lessons."""

from hanoi_kit.messages import Text
from hanoi_kit.tutor import lessons
from hanoi_kit.tutor.lessons import Topic

TITLE = Text("The state after k moves", "Der Zustand nach k Zügen")

SMALL = Text("Right for up to 10 discs", "Richtig für bis zu 10 Scheiben")
LARGE = Text(
    "Right and quick for up to 31 discs, the first, middle and last move included",
    "Richtig und schnell für bis zu 31 Scheiben, auch beim ersten, mittleren und letzten Zug",
)

HINTS = (
    Text(
        "You need not play to know where the largest disc is. It moves just once. At which move?",
        "Du musst nicht spielen, um zu wissen, wo die größte Scheibe liegt. Sie wird nur ein "
        "einziges Mal bewegt. Bei welchem Zug?",
    ),
    Text(
        "That move cuts the game in two halves, and each half is a whole game with one disc "
        "less. From where to where does each of them go, and how far into it are you?",
        "Dieser Zug teilt das Spiel in zwei Hälften, und jede ist ein ganzes Spiel mit einer "
        "Scheibe weniger. Von wo nach wo führt jede, und wie weit bist du in ihr gekommen?",
    ),
    Text(
        "Go from the largest disc to the smallest, and keep track of source, target and spare.\n"
        "First half: the disc is still on the source, and the rest is bound for the spare.\n"
        "Second half: it is on the target, the rest comes from the spare, and the moves up to "
        "here no longer count.\n"
        "The answer starts with the smallest disc.",
        "Geh von der größten Scheibe zur kleinsten und führe Quelle, Ziel und Hilfsstab mit.\n"
        "Erste Hälfte: Die Scheibe liegt noch auf der Quelle, der Rest muss zum Hilfsstab.\n"
        "Zweite Hälfte: Sie liegt auf dem Ziel, der Rest kommt vom Hilfsstab, und die Züge bis "
        "hierher zählen nicht mehr.\n"
        "Die Antwort beginnt mit der kleinsten Scheibe.",
    ),
)

CONTRACTS = {
    "zustand": Text(
        "Return a list with the peg (1, 2 or 3) of each disc after k moves, the smallest disc "
        "first. The n discs go from peg 1 to peg 2 in the fewest moves, with 2 <= n <= 31 and "
        "0 < k < 2^n. Playing all k moves is too slow.",
        "Gib eine Liste mit dem Stab (1, 2 oder 3) jeder Scheibe nach k Zügen zurück, die "
        "kleinste Scheibe zuerst. Die n Scheiben wandern mit den wenigsten Zügen von Stab 1 zu "
        "Stab 2, dabei gilt 2 <= n <= 31 und 0 < k < 2^n. Alle k Züge nachzuspielen ist zu "
        "langsam.",
    )
}

_EXAMPLE = """```python
zustand(3, 5)  # [1, 3, 2]
```"""
SHEET = Text(
    f"""\
Someone plays the shortest solution and stops after k moves. Where does each disc lie? Careful:
in this task the tower goes to **peg 2**.

{_EXAMPLE}

After five moves, disc 1 lies on peg 1, disc 2 on peg 3 and disc 3 on peg 2. The finished part of
the file speaks an online judge's format, and is not graded: `echo 3 5 | python zustand.py` prints
one peg a line.
""",
    f"""\
Jemand spielt die kürzeste Lösung und hört nach k Zügen auf. Wo liegt dann jede Scheibe? Vorsicht:
In dieser Aufgabe wandert der Turm zu **Stab 2**.

{_EXAMPLE}

Nach fünf Zügen liegt Scheibe 1 auf Stab 1, Scheibe 2 auf Stab 3 und Scheibe 3 auf Stab 2. Der
fertige Teil der Datei liest und schreibt wie in einem Programmierwettbewerb und wird nicht
bewertet: `echo 3 5 | python zustand.py` gibt je Zeile einen Stab aus.
""",
)

REPLAYS = lessons.TOO_SLOW.lesson(
    *lessons.ONLY_SMALL_INPUTS,
    "With 31 discs there are two billion moves. Can you tell where the largest disc is without "
    "playing?",
    "Bei 31 Scheiben sind es zwei Milliarden Züge. Kannst du ohne zu spielen sagen, wo die größte "
    "Scheibe liegt?",
)
REVERSED = Topic("reversed-order", "The list is backwards", "Die Liste steht rückwärts").lesson(
    "Your list is the right one backwards.",
    "Deine Liste ist die richtige, nur rückwärts.",
    "Which disc do you work out first, and which one does the list start with?",
    "Welche Scheibe berechnest du zuerst, und mit welcher beginnt die Liste?",
)
_WRONG_PEGS = Topic("wrong-pegs", "Pegs mixed up", "Stäbe verwechselt")
WRONG_TARGET = _WRONG_PEGS.lesson(
    "Your discs lie right, but the pegs have swapped their numbers.",
    "Deine Scheiben liegen richtig, aber die Stäbe haben ihre Nummern getauscht.",
    "In this task the tower goes from peg 1 to peg 2. Where does yours end?",
    "In dieser Aufgabe wandert der Turm von Stab 1 nach Stab 2. Wo endet deiner?",
)
FROM_ZERO = _WRONG_PEGS.lesson(
    "Your discs lie right, but you count the pegs from 0.",
    "Deine Scheiben liegen richtig, aber du zählst die Stäbe ab 0.",
    "What are the pegs called in the task?",
    "Wie heißen die Stäbe in der Aufgabe?",
)
PARITY = _WRONG_PEGS.lesson(
    "For every other n, two of your pegs are swapped.",
    "Bei jedem zweiten n sind zwei deiner Stäbe vertauscht.",
    "Where does the first move go with two discs, and where with three?",
    "Wohin geht der erste Zug bei zwei Scheiben, und wohin bei drei?",
)
AS_TEXT = lessons.WRONG_RESULT.lesson(
    "Your answer holds text, but the task asks for a list of numbers.",
    "Deine Antwort enthält Text, die Aufgabe verlangt aber eine Liste von Zahlen.",
    "Look at the quotation marks in your result. Where do they come from?",
    "Achte auf die Anführungszeichen in deinem Ergebnis. Woher kommen sie?",
)
_MIDDLE_MOVE = Text(
    "Take two discs and k = 2. Has the larger disc moved by then, and what does your code say?",
    "Nimm zwei Scheiben und k = 2. Hat die größere dann schon gezogen, und was meint dein Code?",
)
ONE_EARLY = lessons.OFF_BY_ONE.lesson(
    "You always give the position one move too early.",
    "Du lieferst immer die Stellung einen Zug zu früh.",
    *_MIDDLE_MOVE,
)
ONE_LATE = lessons.OFF_BY_ONE.lesson(
    "You always give the position one move too late.",
    "Du lieferst immer die Stellung einen Zug zu spät.",
    *_MIDDLE_MOVE,
)
WRONG_SWAP = lessons.WRONG_RESULT.lesson(
    "From this line on, the pegs do not have the right roles for the smaller discs.",
    "Ab dieser Zeile haben die Stäbe für die kleineren Scheiben nicht die richtigen Rollen.",
    "From where to where do those travel in this half of the game? Which two roles trade places, "
    "and do they really?",
    "Von wo nach wo wandern die in dieser Hälfte des Spiels? Welche zwei Rollen tauschen, und tun "
    "sie das wirklich?",
)
OTHER_QUESTION = Topic(
    "other-question", "Answers another question", "Andere Frage beantwortet"
).lesson(
    "Your function answers another question: it gives no list with a peg for each disc.",
    "Deine Funktion beantwortet eine andere Frage: Sie liefert keine Liste mit einem Stab pro "
    "Scheibe.",
    "Look at the expected list. What does its first number say, and what its last?",
    "Sieh dir die erwartete Liste an. Was sagt ihre erste Zahl, und was ihre letzte?",
)
