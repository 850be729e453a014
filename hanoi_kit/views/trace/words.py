"""The words of a trace, in the terminal and on its page."""

from hanoi_kit.messages import Text

RIGHT_GAME = Text(
    "This run is right. Moves: {count}, the fewest possible.",
    "Dieser Lauf stimmt. Züge: {count}, weniger geht nicht.",
)
RIGHT_TOWER = Text(
    "This run is right: your tower did all that it should.",
    "Dieser Lauf stimmt: Dein Turm hat alles richtig gemacht.",
)
WRONG = Text("Here the run goes wrong.", "Hier geht der Lauf schief.")
WRONG_AT = Text("This run goes wrong {moment}.", "Dieser Lauf geht {moment} schief.")
WRONG_LATER = Text("The run goes wrong.", "Der Lauf geht schief.")
NOT_STARTED = Text(
    "This run left no steps to show.", "Von diesem Lauf gibt es keine Schritte zu zeigen."
)
UNFINISHED = Text(
    "This run is too long to follow to its end. No move was wrong so far.",
    "Dieser Lauf ist zu lang, um ihn ganz zu verfolgen. Bis hierher war kein Zug falsch.",
)
OTHER_MISTAKE = Text(
    "But check tries more than this one run, and finds a mistake:",
    "Aber check probiert mehr als diesen einen Lauf und findet einen Fehler:",
)
CUT = Text(
    "The trace is cut here, at its limit of {limit}.",
    "Die Aufzeichnung endet hier, an ihrer Grenze von {limit}.",
)
LIMITS = {
    "steps": Text("{steps} steps", "{steps} Schritten"),
    "depth": Text("{calls} open calls", "{calls} offenen Aufrufen"),
    "size": Text("{megabytes} MB", "{megabytes} MB"),
}
TOO_MANY_LINES = Text(
    "The output is cut here, at its limit of {lines} lines. Try fewer discs.",
    "Die Ausgabe endet hier, an ihrer Grenze von {lines} Zeilen. Nimm weniger Scheiben.",
)

REFUSED = Text("Refused: {move}", "Abgelehnt: {move}")
RETURNS = Text("returns {value}", "gibt {value} zurück")
RAISES = Text("raises {error}", "löst {error} aus")
STOPPED = Text("is stopped", "wird angehalten")
ENDS = Text("is done", "ist fertig")
CALL = Text("Call: {call}", "Aufruf: {call}")
LINE = Text("Line {line}: {code}", "Zeile {line}: {code}")
SOME_LINE = Text("A line of the code has run.", "Eine Zeile des Codes ist gelaufen.")
QUESTION = Text("Which move comes next?", "Welcher Zug kommt als Nächstes?")

PAGE = Text("Step by step", "Schritt für Schritt")
NEEDS_SCRIPT = Text("This page needs JavaScript.", "Diese Seite braucht JavaScript.")
READY = Text("Press Play, or go step by step.", "Drück auf Abspielen oder geh Schritt für Schritt.")
TOWERS = Text("The towers", "Die Türme")
LINKS = Text("The objects and their links", "Die Objekte und ihre Verweise")
SOURCE = Text("Source code", "Quelltext")
STACK = Text("Call stack", "Aufrufstapel")
NO_OPEN_CALL = Text("No call is open.", "Kein Aufruf ist offen.")
MORE_CALLS = Text("and {count} more", "und noch {count}")
TREE = Text("Call tree", "Aufrufbaum")
SCRIPT = Text("Test program", "Testprogramm")
EXAMPLE = Text("The tutor's example", "Das Beispiel des Tutors")
MOVES = Text("Moves", "Züge")
MINIMUM = Text("minimum {count}", "Minimum {count}")
STEP = Text("Step", "Schritt")
SPEED = Text("Speed", "Tempo")
TO_MISTAKE = Text("To the mistake", "Zum Fehler")
HIDE_SOURCE = Text("Hide source", "Code verbergen")
PREDICT = Text("Predict", "Vorhersagen")
PLAY = Text("Play (Space)", "Abspielen (Leertaste)")
PAUSE = Text("Pause (Space)", "Anhalten (Leertaste)")
TO_START = Text("To the start (Home)", "Zum Anfang (Pos1)")
TO_END = Text("To the end (End)", "Zum Ende (Ende)")
BACK = Text("One step back (←)", "Einen Schritt zurück (←)")
FORWARD = Text("One step forward (→)", "Einen Schritt vor (→)")
LEAP_BACK = Text("To the previous change (Page Up)", "Zur vorigen Änderung (Bild ↑)")
LEAP_FORWARD = Text("To the next change (Page Down)", "Zur nächsten Änderung (Bild ↓)")
