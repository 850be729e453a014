"""The words of a report in the console."""

from hanoi_kit.messages import Text

PASSED = Text("passed", "bestanden")
NOT_STARTED = Text("not started", "noch nicht begonnen")
BONUS = Text("bonus", "Bonus")
PLACE = Text("{file}, line {line}", "{file}, Zeile {line}")
NOTE = Text("Note", "Hinweis")
TOTAL = Text(
    "{bar} {done} of {count} tasks, {points} of {max_points} points",
    "{bar} {done} von {count} Aufgaben, {points} von {max_points} Punkten",
)
ALL_DONE = Text("Everything is right. Well done!", "Alles richtig. Gut gemacht!")
WELCOME = Text(
    "Welcome! Open {file} and write the first task: {title}.\nThen check again.",
    "Willkommen! Öffne {file} und schreib die erste Aufgabe: {title}.\nPrüf dann noch einmal.",
)
NEXT_UP = Text("Next up: {file}. {title}.", "Weiter geht es mit {file}: {title}.")
HINT_HEADING = Text("Hint {stage} of {count} for {task}", "Tipp {stage} von {count} zu {task}")
TABLE_KEY = Text(
    "-: not attempted   *: your override   ?: no mark yet",
    "-: nicht bearbeitet   *: deine Korrektur   ?: noch keine Bewertung",
)
