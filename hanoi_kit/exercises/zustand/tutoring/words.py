"""The hints about this task, and the lessons of its own mistakes."""

from hanoi_kit.messages import Text
from hanoi_kit.tutor import lessons
from hanoi_kit.tutor.lessons import Topic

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
