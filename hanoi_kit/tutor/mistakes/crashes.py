"""What a crash tells by itself: runaways, and Python's exceptions in the student's language."""

import re
from collections.abc import Callable, Sequence

from hanoi_kit.messages import Text
from hanoi_kit.trials.trial import in_words
from hanoi_kit.tutor import lessons, patterns
from hanoi_kit.tutor.attempt import Attempt, Mistake, Reach
from hanoi_kit.tutor.lessons import Lesson, Topic

_WHAT_CHANGES = Text(
    "What has to change in each round for it to end, and does it?",
    "Was muss sich in jeder Runde ändern, damit es endet, und ändert es sich?",
)
ENDLESS_LOOP = lessons.ENDLESS_LOOP.lesson(
    "Your code goes round and round here, even on a small input.",
    "Dein Code dreht sich hier im Kreis, schon bei einer kleinen Eingabe.",
    *_WHAT_CHANGES,
)
FLOOD = lessons.ENDLESS_LOOP.lesson(
    "Your code writes output without end.", "Dein Code schreibt ohne Ende Ausgaben.", *_WHAT_CHANGES
)
CLOCK = lessons.ENDLESS_LOOP.lesson(
    "Your code did not come back: a single operation ran or waited too long.",
    "Dein Code kam nicht zurück: Eine einzelne Operation lief oder wartete zu lange.",
    "Does it work on a huge number or range, or wait for something?",
    "Rechnet er mit einer riesigen Zahl oder einem riesigen Bereich, oder wartet er auf etwas?",
)
SLEEP = lessons.ENDLESS_LOOP.lesson(
    "Your code goes to sleep here for a long time.",
    "Dein Code legt sich hier für lange Zeit schlafen.",
    "Pauses of a few seconds are fine. Do you need this one?",
    "Pausen von wenigen Sekunden sind in Ordnung. Brauchst du diese?",
)
MEMORY = Topic("out-of-memory", "Out of memory", "Speicher voll").lesson(
    "Your code uses up all the memory that it may have.",
    "Dein Code verbraucht allen Speicher, den er haben darf.",
    "What keeps growing, and do you need all of it?",
    "Was wächst immer weiter, und brauchst du das alles?",
)
EXIT = Topic("program-exit", "Ends the program", "Beendet das Programm").lesson(
    "Your code ends the whole program, not just the function.",
    "Dein Code beendet das ganze Programm, nicht nur die Funktion.",
    "Its caller wants to go on. How do you leave only the function?",
    "Der Aufrufer will noch weitermachen. Wie verlässt du nur die Funktion?",
)
_FORBIDDEN_ACTION = Topic("forbidden-action", "Forbidden action", "Verbotene Aktion")
INPUT = _FORBIDDEN_ACTION.lesson(
    "Your code waits for input here, but nobody types while it is checked.",
    "Dein Code wartet hier auf eine Eingabe, aber beim Prüfen tippt niemand.",
    "All that it needs arrives in its parameters. Could the question move to your try-out code?",
    "Alles Nötige kommt über die Parameter. Kann die Frage in deinen Probiercode umziehen?",
)
FORBIDDEN = _FORBIDDEN_ACTION.lesson(
    "Graded code may not use other files, the network, threads or other programs.",
    "Bewerteter Code darf keine fremden Dateien, kein Netzwerk, keine Threads und keine anderen "
    "Programme benutzen.",
    "The task needs none of that. What happens if you leave it out?",
    "Die Aufgabe braucht nichts davon. Was passiert, wenn du es weglässt?",
)
TOO_LONG = lessons.TOO_SLOW.lesson(
    "Your code takes far too many steps here.",
    "Dein Code braucht hier viel zu viele Schritte.",
    "Does it ever end? If so, what does it work out again and again?",
    "Endet er überhaupt? Wenn ja: Was berechnet er immer wieder neu?",
)
CALLS_ITSELF = lessons.NO_BASE_CASE.lesson(
    "{name} calls itself without end.",
    "{name} ruft sich ohne Ende selbst auf.",
    "Is it meant to call itself? If so, which call should be the last?",
    "Soll es sich überhaupt selbst aufrufen? Wenn ja: Welcher Aufruf soll der letzte sein?",
)
_BY_HAND = Text(
    "Work this example through by hand. Where do you and your code part ways?",
    "Spiel dieses Beispiel von Hand durch. Wo geht dein Code anders vor als du?",
)
WRONG_RESULT = lessons.WRONG_RESULT.lesson(
    "The result is wrong.", "Das Ergebnis stimmt nicht.", *_BY_HAND
)
CRASHES = lessons.WRONG_RESULT.lesson(
    "Your code stops with an error.", "Dein Code bricht mit einem Fehler ab.", *_BY_HAND
)
_ERROR = lessons.WRONG_RESULT.lesson
_EXCEPTIONS = {
    "NoneType": _ERROR(
        "Here your code works with None, as if it were an object or a number.",
        "Hier arbeitet dein Code mit None, als wäre es ein Objekt oder eine Zahl.",
        "None stands for nothing. Where does it come from, and what should happen in that case?",
        "None steht für nichts. Woher kommt es, und was soll in diesem Fall passieren?",
    ),
    "NameError|UnboundLocalError": _ERROR(
        "A name is used here before anything has given it a value.",
        "Hier wird ein Name benutzt, bevor er einen Wert bekommen hat.",
        "Where should it come from: a parameter, an earlier line, an import, another object?",
        "Woher soll er kommen: aus einem Parameter, einer früheren Zeile, einem Import, einem "
        "anderen Objekt?",
    ),
    "AttributeError": _ERROR(
        "The object before the dot has nothing called {name}.",
        "Das Objekt vor dem Punkt hat nichts mit dem Namen {name}.",
        "What kind of object is it, and what can that kind do?",
        "Was für ein Objekt ist es, und was kann diese Art von Objekt?",
    ),
    "IndexError": _ERROR(
        "Your code asks for a place that the list does not have.",
        "Dein Code fragt nach einem Platz, den die Liste nicht hat.",
        "A list of length 3 has the places 0, 1 and 2, and an empty one has none: only append adds "
        "one. How long is yours here?",
        "Eine Liste der Länge 3 hat die Plätze 0, 1 und 2, eine leere hat keinen: Erst append legt "
        "einen an. Wie lang ist deine hier?",
    ),
    "KeyError": _ERROR(
        "Your code looks up a key that the dictionary does not have.",
        "Dein Code schlägt einen Schlüssel nach, den das Dictionary nicht hat.",
        "Which keys have been put in by then, and which one is asked for?",
        "Welche Schlüssel sind bis dahin eingetragen, und nach welchem wird gefragt?",
    ),
    "TypeError.*argument": _ERROR(
        "A call here gives other arguments than its function takes.",
        "Ein Aufruf übergibt hier andere Argumente, als seine Funktion annimmt.",
        "Count the parameters of the function, without self, and then the arguments.",
        "Zähl die Parameter der Funktion, ohne self, und dann die Argumente.",
    ),
    "TypeError": _ERROR(
        "A value here is of a kind that Python cannot use in this way.",
        "Ein Wert ist hier von einer Art, die Python so nicht benutzen kann.",
        "What is each value in this line: a number, a text, a list, an object?",
        "Was ist jeder Wert in dieser Zeile: eine Zahl, ein Text, eine Liste, ein Objekt?",
    ),
    "ZeroDivisionError|ValueError": _ERROR(
        "An operation here gets a value that it cannot take, such as 0 or an empty list.",
        "Eine Operation bekommt hier einen Wert, mit dem sie nichts anfangen kann, etwa 0 oder "
        "eine leere Liste.",
        "Which value is it in the example, and does that case need a branch of its own?",
        "Welcher Wert ist es im Beispiel, und braucht dieser Fall einen eigenen Zweig?",
    ),
}
_RUNAWAYS = {
    ENDLESS_LOOP: ("steps",),
    FLOOD: ("output",),
    CLOCK: ("clock",),
    SLEEP: ("sleep",),
    MEMORY: ("memory",),
    EXIT: ("exit", "died"),
    INPUT: ("input",),
    FORBIDDEN: ("forbidden", "tampered"),
}


def _runaway(kinds: Sequence[str]) -> Callable[[Attempt], bool]:
    """A circle of links is a cause of its own, and the endless walk only its symptom."""
    return lambda attempt: (
        attempt.first.crash_kind in kinds
        and not (attempt.is_only_slow or attempt.first.trial.is_circular(attempt.first))
    )


def lesson_on(error: str) -> Lesson:
    """For an exception, as the last line of a traceback has it."""
    return next((it for kind, it in _EXCEPTIONS.items() if re.search(kind, error)), CRASHES)


def _raises(pattern: str) -> Callable[[Attempt], object]:
    return lambda attempt: attempt.first.crash and re.search(pattern, in_words(attempt.first.crash))


RUNAWAYS = tuple(Mistake(lesson, symptom=_runaway(kinds)) for lesson, kinds in _RUNAWAYS.items())
SLOW = Mistake(TOO_LONG, symptom=lambda attempt: attempt.is_only_slow)
SPIRAL = Mistake(
    CALLS_ITSELF,
    patterns.missing_statements,
    lambda attempt: attempt.first.crash_kind == "recursion",
    Reach.LIKELY,
)
EXCEPTIONS = tuple(Mistake(lesson, symptom=_raises(kind)) for kind, lesson in _EXCEPTIONS.items())
OTHERWISE = (
    Mistake(CRASHES, symptom=lambda attempt: attempt.first.crash),
    Mistake(WRONG_RESULT, symptom=lambda attempt: attempt.first),
)
