"""What running a task's file says."""

from hanoi_kit.messages import Text

COMPARISON = Text(
    "expected: {expected}, yours: {actual}", "erwartet: {expected}, bei dir: {actual}"
)
NO_ERROR = Text("no error", "kein Fehler")
NEEDS_NUMBERS = Text(
    "Expected one line with {count} whole numbers.",
    "Erwartet wird eine Zeile mit {count} ganzen Zahlen.",
)
ALL_AGREE = Text("These examples are right.", "Diese Beispiele stimmen.")
SOME_DIFFER = Text("Not yet as expected: {count}.", "Noch nicht wie erwartet: {count}.")
CHECK_BY_BUTTON = Text(
    "To learn more, save and run pruefen.py.", "Mehr erfährst du, wenn du pruefen.py ausführst."
)
CHECK_BY_COMMAND = Text(
    "To learn more, run `hanoi-kit check`.", "Mehr erfährst du mit `hanoi-kit check`."
)

UNWRITTEN = Text(
    "There is still something to write in {name}.", "In {name} gibt es noch etwas zu schreiben."
)
WRITE_IT = Text(
    "Put your code in place of this line.", "Schreib deinen Code an die Stelle dieser Zeile."
)
REFUSED = Text("A move was refused here.", "Hier wurde ein Zug abgelehnt.")
WHICH_MOVE = Text(
    "Which disc is to go where, and what lies there at that moment?",
    "Welche Scheibe soll wohin, und was liegt dort in diesem Moment?",
)
BASE_CASE = Text(
    "Is there a base case, and does each call come nearer to it?",
    "Gibt es eine Abbruchbedingung, und kommt ihr jeder Aufruf näher?",
)
TOO_LONG = Text(
    "Your code was stopped here, after {seconds} seconds.",
    "Dein Code wurde nach {seconds} Sekunden hier angehalten.",
)
TOO_MUCH = Text(
    "Your code was stopped here, after {lines} lines of output.",
    "Dein Code wurde nach {lines} Zeilen Ausgabe hier angehalten.",
)
INTERRUPTED = Text("You have stopped your code here.", "Du hast deinen Code hier angehalten.")
DOES_IT_END = Text(
    "Does it ever end? What has to change in each round for that?",
    "Endet er überhaupt? Was muss sich dafür in jeder Runde ändern?",
)
