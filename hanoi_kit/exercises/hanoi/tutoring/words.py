"""The hints about this task, and the lessons of its own mistakes."""

from hanoi_kit.messages import Text
from hanoi_kit.tutor import lessons
from hanoi_kit.tutor.lessons import Topic

HINTS = (
    Text(
        "Play with three coins and watch only the largest. Where must all the others be at the "
        "moment when it moves?",
        "Spiel mit drei Münzen und achte nur auf die größte. Wo müssen alle anderen liegen, wenn "
        "sie gezogen wird?",
    ),
    Text(
        "Suppose a friend can already move a tower that is one disc lower, between any two pegs. "
        "How often do you need the friend, and what is left for you? Your method is that friend. "
        "And which tower is so low that you need no help?",
        "Stell dir vor, eine Freundin kann schon einen Turm versetzen, der eine Scheibe niedriger "
        "ist, zwischen beliebigen Stäben. Wie oft brauchst du sie, und was bleibt für dich? Deine "
        "Methode ist diese Freundin. Und welchen Turm schaffst du ganz ohne ihre Hilfe?",
    ),
    Text(
        "1. Stop when there is nothing left to move.\n"
        "2. Clear the smaller discs out of the way.\n"
        "3. Move the largest.\n"
        "4. Bring the smaller discs back on top of it.\n"
        "For 2 and 4, say aloud: from where, to where, and which tower is free?",
        "1. Hör auf, wenn nichts mehr zu bewegen ist.\n"
        "2. Räum die kleineren Scheiben aus dem Weg.\n"
        "3. Zieh die größte.\n"
        "4. Hol die kleineren Scheiben wieder obendrauf.\n"
        "Sag dir bei 2 und 4 laut vor: woher, wohin, und welcher Turm ist frei?",
    ),
)

_WRONG_BASE_CASE = Topic("wrong-base-case", "Wrong base case", "Falsche Abbruchbedingung")
WRONG_BASE = _WRONG_BASE_CASE.lesson(
    "Your recursion does too much or too little where it stops.",
    "Deine Rekursion tut dort, wo sie aufhört, zu viel oder zu wenig.",
    "Play n = 1 by hand. Exactly one disc must move. How many does your code move?",
    "Spiel n = 1 von Hand durch. Genau eine Scheibe muss ziehen. Wie viele zieht dein Code?",
)
_NO_MOVES = Topic("no-moves", "No disc moves", "Keine Scheibe bewegt sich")
NO_MOVES = _NO_MOVES.lesson(
    "Your method runs to its end, but no disc ever moves.",
    "Deine Methode läuft bis zum Ende, aber keine Scheibe bewegt sich.",
    "Describing a move does not make it. Which method of Simulation really moves a disc?",
    "Einen Zug zu beschreiben führt ihn noch nicht aus. Welche Methode von Simulation bewegt "
    "wirklich eine Scheibe?",
)
NEVER_REACHED = _NO_MOVES.lesson(
    "There is a move in your code, but no disc ever moves.",
    "In deinem Code steht ein Zug, aber keine Scheibe bewegt sich.",
    "Follow n = 1 line by line. Do you get as far as the move?",
    "Geh n = 1 Zeile für Zeile durch. Kommst du bis zum Zug?",
)
IGNORES_TOWERS = lessons.IGNORES_PARAMETERS.lesson(
    "Your method uses fixed towers instead of the ones that it is given.",
    "Deine Methode benutzt feste Türme statt derer, die sie bekommt.",
    "I may ask for any two towers, and so does your own recursion. Where are you told which ones?",
    "Ich darf nach beliebigen Türmen fragen, und deine Rekursion tut das auch. Woher erfährst du, "
    "welche gemeint sind?",
)
IGNORES_HEIGHT = lessons.IGNORES_PARAMETERS.lesson(
    "Your method goes by the whole tower instead of the top n discs.",
    "Deine Methode richtet sich nach dem ganzen Turm statt nach den oberen n Scheiben.",
    "Larger discs may lie underneath and must stay. Where are you told how many to move?",
    "Darunter können größere Scheiben liegen, die bleiben müssen. Woher erfährst du, wie viele du "
    "versetzen sollst?",
)
PARAMETER_ORDER = lessons.SWAPPED_ARGUMENTS.lesson(
    "Your method expects its parameters in another order than the task gives them.",
    "Deine Methode erwartet ihre Parameter in anderer Reihenfolge, als die Aufgabe sie übergibt.",
    "Many books put the spare tower in the middle. Here n is followed by the source, then the "
    "target, then the spare.",
    "Viele Bücher stellen den Hilfsturm in die Mitte. Hier folgt auf n die Quelle, dann das Ziel, "
    "dann die Hilfe.",
)
SWAPPED = lessons.SWAPPED_ARGUMENTS.lesson(
    "The towers in this call have the wrong roles.",
    "Die Türme in diesem Aufruf haben die falschen Rollen.",
    "Say the call aloud: from where, to where, using what? Is that what you want at this point?",
    "Sprich den Aufruf laut aus: woher, wohin, mit welcher Hilfe? Willst du das an dieser Stelle?",
)
_THREE_STEPS = Text(
    "What must happen before the largest disc can move, and what is left to do afterwards?",
    "Was muss passieren, bevor die größte Scheibe ziehen kann, und was bleibt danach zu tun?",
)
STEPS_OUT_OF_ORDER = lessons.WRONG_STEPS.lesson(
    "All the steps are there, but they do not all run, or not in the right order.",
    "Alle Schritte sind da, aber sie laufen nicht alle oder nicht in der richtigen Reihenfolge.",
    *_THREE_STEPS,
)
STEP_MISSING = lessons.WRONG_STEPS.lesson(
    "One of the steps is missing, next to this line.",
    "Einer der Schritte fehlt, direkt bei dieser Zeile.",
    *_THREE_STEPS,
)
TOO_MANY_MOVES = Topic("too-many-moves", "Too many moves", "Zu viele Züge").lesson(
    "Your tower arrives, but with more moves than it needs.",
    "Dein Turm kommt an, aber mit mehr Zügen als nötig.",
    "Which disc takes a detour, and is there a peg that it could go to directly?",
    "Welche Scheibe macht einen Umweg, und auf welchen Stab könnte sie direkt?",
)
NOT_RECURSIVE = Topic("not-recursive", "No recursion", "Keine Rekursion").lesson(
    "Your moves are right, but this exercise is about recursion.",
    "Deine Züge stimmen, aber in dieser Aufgabe geht es um Rekursion.",
    "If you could already move n - 1 discs, how would you move n?",
    "Wenn du schon n - 1 Scheiben versetzen könntest, wie würdest du dann n versetzen?",
)
NO_STOP = lessons.NO_BASE_CASE.lesson(
    "Nothing stops your recursion.",
    "Nichts hält deine Rekursion an.",
    "Write down n for each call, starting from 2. Which call should be the last, and what makes it "
    "return?",
    "Schreib für jeden Aufruf n auf, beginnend mit 2. Welcher soll der letzte sein, und was lässt "
    "ihn zurückkehren?",
)
DOES_NOT_SHRINK = lessons.NO_BASE_CASE.lesson(
    "This call hands on a problem that is no smaller, so the recursion cannot end.",
    "Dieser Aufruf gibt ein Problem weiter, das nicht kleiner ist. So kann die Rekursion nicht "
    "enden.",
    "How many discs is this call about?",
    "Um wie viele Scheiben geht es in diesem Aufruf?",
)
WRONG_STEP = lessons.WRONG_STEPS.lesson(
    "This line is not the step that is needed at this point.",
    "Diese Zeile ist nicht der Schritt, der an dieser Stelle dran ist.",
    *_THREE_STEPS,
)
NEVER_CALLS_ITSELF = lessons.WRONG_STEPS.lesson(
    "Your method never calls itself, and single moves will not do for every n.",
    "Deine Methode ruft sich nie selbst auf, und einzelne Züge reichen nicht für jedes n.",
    "If you could already move n - 1 discs in one go, how would you move n?",
    "Wenn du schon n - 1 Scheiben auf einmal versetzen könntest, wie würdest du dann n versetzen?",
)
ONLY_TELLS = lessons.WRONG_STEPS.lesson(
    "This line tells of a move, but does not make it.",
    "Diese Zeile erzählt von einem Zug, führt ihn aber nicht aus.",
    *NO_MOVES.advice,
)
ONLY_LOOKS = lessons.WRONG_STEPS.lesson(
    "gib_oben only looks at the disc, and leaves it where it is.",
    "gib_oben sieht sich die Scheibe nur an und lässt sie liegen.",
    "A disc cannot lie on two towers. Which method takes it off?",
    "Eine Scheibe kann nicht auf zwei Türmen liegen. Welche Methode nimmt sie herunter?",
)
MOVE_TAKES_TOWERS = lessons.WRONG_RESULT.lesson(
    "verschiebe_scheibe takes just two towers, and this call gives it more.",
    "verschiebe_scheibe nimmt nur zwei Türme an, und dieser Aufruf übergibt mehr.",
    "It always moves the top disc. What does it not need to be told?",
    "Es bewegt immer die oberste Scheibe. Was muss es also nicht erfahren?",
)
AS_LISTS = Topic("towers-as-lists", "Towers treated as lists", "Türme wie Listen behandelt").lesson(
    "Your code treats a tower as a list, but it is a Turm.",
    "Dein Code behandelt einen Turm wie eine Liste, aber er ist ein Turm-Objekt.",
    "Which method of Simulation moves a disc from one tower to another?",
    "Welche Methode von Simulation bewegt eine Scheibe von einem Turm zum anderen?",
)
FORBIDDEN_MOVE = Topic(
    "forbidden-move", "The rule forbids a move", "Die Regel verbietet einen Zug"
).lesson(
    "Your code makes a move that this game's rule does not allow.",
    "Dein Code macht einen Zug, den die Regel dieses Spiels nicht erlaubt.",
    "Which way does that disc have to take instead, and where must the smaller ones be meanwhile?",
    "Welchen Weg muss die Scheibe stattdessen nehmen, und wo müssen solange die kleineren liegen?",
)
