"""The words for what was called, what happened and what was expected."""

from hanoi_kit.messages import Text

EXPECTED = Text("expected:", "erwartet:")
ACTUAL = Text("yours:", "bei dir:")
REFUSAL = Text("UngueltigerZug", "UngueltigerZug")
NO_ERROR = Text("no error", "kein Fehler")
NOTHING_RAISED = Text("no error; it returned {value}", "kein Fehler; zurück kam {value}")
PUBLIC_FIELDS = Text("public attributes of {name}", "öffentliche Attribute von {name}")
TOUCHES_PRIVATE = Text(
    "Line {line} touches a private attribute of an Element.",
    "Zeile {line} greift auf ein privates Attribut eines Elements zu.",
)

MOVE = Text(
    "disc {disc} from tower {source} to tower {target}",
    "Scheibe {disc} von Turm {source} nach Turm {target}",
)
MOVES = Text("{count} moves", "{count} Züge")
AT_MOVE = Text("{call}  # at move {number}:", "{call}  # bei Zug {number}:")
GOAL = Text(
    "legal moves that bring a tower of height {n} to tower {target}",
    "erlaubte Züge, die einen Turm der Höhe {n} nach Turm {target} bringen",
)
FINISHED = Text("no further move, the job is done", "kein weiterer Zug, alles ist am Ziel")
NO_MORE_MOVES = Text("no move, your method has ended", "kein Zug, deine Methode ist zu Ende")
REFUSED = Text("{move}, onto a smaller one", "{move}, auf eine kleinere")
NOT_ONE_AT_A_TIME = Text(
    "not one disc taken off and put down again",
    "nicht genau eine Scheibe abgenommen und wieder abgelegt",
)
NO_RECURSION = Text(
    "No recursion moved the discs or worked out the moves.",
    "Keine Rekursion hat die Scheiben bewegt oder die Züge ermittelt.",
)
SPIRAL = Text("The calls go on like this:", "Die Aufrufe gehen so weiter:")
OPEN_CALLS = Text("Open calls:", "Offene Aufrufe:")

CRASHES = {
    "missing": Text("there is no {text}", "{text} gibt es nicht"),
    "recursion": Text("calls without end (RecursionError)", "Aufrufe ohne Ende (RecursionError)"),
    "steps": Text("still running when the steps ran out", "lief noch, als die Schritte ausgingen"),
    "output": Text("output without end", "Ausgabe ohne Ende"),
    "sleep": Text("a long wait in sleep", "langes Warten in sleep"),
    "input": Text("it waits for input", "es wartet auf eine Eingabe"),
    "exit": Text("it ends the program", "es beendet das Programm"),
    "died": Text("Python itself ended or crashed", "Python selbst wurde beendet oder stürzte ab"),
    "memory": Text("it ran out of memory", "der Speicher ging aus"),
    "clock": Text("still running when the time ran out", "lief noch, als die Zeit ablief"),
    "forbidden": Text("a forbidden action: {text}", "eine verbotene Aktion: {text}"),
    "tampered": Text("it wrote into the grader's report", "es schrieb in den Prüfbericht"),
    "kit-solution": Text("it calls the kit's own answer", "es ruft die Lösung des Kits auf"),
    "skipped": Text(
        "not run, after an earlier problem", "wegen eines früheren Problems ausgelassen"
    ),
}
