"""The words of the workbench. Its HTML has `$NAME` for each, and its script `words.NAME`."""

from hanoi_kit.messages import Text

IN_THE_WAY = Text(
    "{path} is there already, and is no page of hanoi-kit. Move it away first.",
    "{path} gibt es schon, und es ist keine Seite von hanoi-kit. Verschieb die Datei zuerst.",
)

NEEDS_SCRIPT = Text(
    "This page needs JavaScript. On an iPad, open it from a web address and not in a preview.",
    "Diese Seite braucht JavaScript. Öffne sie auf dem iPad über eine Webadresse, nicht in einer "
    "Vorschau.",
)
TASKS = Text("Tasks", "Aufgaben")
GAME = Text("Game", "Spiel")
TOTAL = Text("{points} of {most} points", "{points} von {most} Punkten")
HAND_IN = Text("Save zip", "Zip speichern")
MORE = Text("More", "Mehr")
OPEN = Text("Open files or a zip …", "Dateien oder Zip öffnen …")
SAVE_FILE = Text("Save this file alone", "Nur diese Datei speichern")
START_AGAIN = Text("Start this task again", "Diese Aufgabe neu beginnen")
EARLIER = Text("Bring back the version of {time}", "Fassung von {time} zurückholen")
ABOUT = Text("Rules, Java and licences", "Regeln, Java und Lizenzen")
LICENCES = Text("Licences", "Lizenzen")
CLOSE = Text("Close", "Schließen")
FOR_PRACTICE = Text(
    "This page is for practice, and sends nothing anywhere. Your marks come from the zip that you "
    "hand in.",
    "Diese Seite ist zum Üben und sendet nichts. Deine Punkte bekommst du für die Zip-Datei, die "
    "du abgibst.",
)

TASK = Text("Task", "Aufgabe")
RESULT = Text("Result", "Ergebnis")
HINTS = Text("Hints", "Tipps")
BENCH = Text("Objects", "Objekte")
RUN = Text("Run", "Ausführen")
CHECK = Text("Check", "Prüfen")
TRACE = Text("Trace", "Ablauf")
STOP = Text("Stop", "Stopp")
RUN_KEYS = Text("Ctrl+Shift+Enter", "Strg+Umschalt+Enter")
CHECK_KEYS = Text("Ctrl+Enter", "Strg+Enter")
EDITOR = Text(
    "Your code. To leave it, press Esc and then Tab.",
    "Dein Code. Zum Verlassen drück Esc und dann Tab.",
)
INDENT = Text("Indent", "Einrücken")
OUTDENT = Text("Unindent", "Ausrücken")
UNDO = Text("Undo", "Zurück")
FIRST_STEPS = Text(
    "Write your code where it says TODO. Run tries it out, and Check tells what works already.",
    "Schreib deinen Code dorthin, wo TODO steht. Ausführen probiert ihn aus, und Prüfen sagt, was "
    "schon klappt.",
)

STARTING = Text("Python is starting …", "Python startet …")
WORKING = Text("Working …", "Läuft …")
SAVED = Text("Saved in this browser", "In diesem Browser gespeichert")
FORGETFUL = Text(
    "This browser keeps nothing. Save the zip before you leave, and open it next time.",
    "Dieser Browser merkt sich nichts. Speichere die Zip-Datei, bevor du gehst, und öffne sie "
    "beim nächsten Mal.",
)
OTHER_TAB = Text(
    "This file was changed in another tab too. That version is kept under More.",
    "Diese Datei wurde auch in einem anderen Tab geändert. Jene Fassung liegt unter Mehr.",
)
DAMAGED = Text(
    "What this browser had kept of {files} is damaged. What is left of it is under More.",
    "Was sich dieser Browser von {files} gemerkt hatte, ist beschädigt. Der Rest liegt unter Mehr.",
)
NOT_READ = Text(
    "A file could not be read, so nothing was opened.",
    "Eine Datei ließ sich nicht lesen, deshalb wurde nichts geöffnet.",
)
OPENED = Text(
    "Opened: {files}. What was there before is kept under More.",
    "Geöffnet: {files}. Was vorher dastand, liegt unter Mehr.",
)
NOTHING_OPENED = Text(
    "None of these files fits a task.", "Keine dieser Dateien passt zu einer Aufgabe."
)
TOO_LARGE = Text("Open at most {most} MB at once.", "Öffne höchstens {most} MB auf einmal.")
KEPT = Text("Your old code is kept under More.", "Dein alter Code liegt unter Mehr.")
ZIP_SAVED = Text("{file} is saved. Hand that in.", "{file} ist gespeichert. Gib diese Datei ab.")
FAULT = Text(
    "Python failed in this browser. That is not your fault, and your code is safe: {reason}",
    "Python ist in diesem Browser gescheitert. Das liegt nicht an dir, und dein Code ist noch da: "
    "{reason}",
)
HALTED = Text("Stopped.", "Angehalten.")

NEXT_TASK = Text("Next task: {title}", "Nächste Aufgabe: {title}")
ALL_PASSED = Text("Save the zip, and hand it in", "Zip speichern und abgeben")
EXPECTED = Text("expected", "erwartet")
YOURS = Text("yours", "bei dir")
WATCH_IT = Text("Watch it step by step", "Schritt für Schritt ansehen")
GIVE_HINT = Text("Give me a hint", "Gib mir einen Tipp")
FURTHER = Text("More to do after that", "Was danach noch kommt")
CHECKS = Text("What is checked", "Was geprüft wird")
RIGHT = Text("works", "klappt")
WRONG = Text("has a mistake", "hat einen Fehler")
UNWRITTEN = Text("not written", "nicht geschrieben")
UNKNOWN = Text("cannot be told yet", "noch unklar")
NO_OUTPUT = Text("It ran, and printed nothing.", "Es lief und hat nichts ausgegeben.")
STOPPED = Text(
    "Your code was stopped here, as it did not come to an end.",
    "Dein Code wurde hier angehalten, weil er nicht zum Ende kam.",
)
NO_MEMORY = Text(
    "Your code has used up the memory here.", "Dein Code hat hier den Speicher aufgebraucht."
)
NO_INPUT = Text(
    "Nobody can type an input here. Put the value into your code.",
    "Hier kann niemand etwas eintippen. Schreib den Wert in deinen Code.",
)
NEVER_CAME_BACK = Text(
    "Your code did not come back, and was stopped. Does it work on a huge number or range?",
    "Dein Code kam nicht zurück und wurde angehalten. Rechnet er mit einer riesigen Zahl oder "
    "einem riesigen Bereich?",
)

HINT_NUMBER = Text("Hint {stage} of {count}", "Tipp {stage} von {count}")
NEXT_HINT = Text("I have tried that. Next hint", "Habe ich probiert. Nächster Tipp")
NO_HINTS = Text("There are no hints for this.", "Dazu gibt es keine Tipps.")
HOW_TO_SORT = Text(
    "Drag a line, or tap it and then its new place. The arrow keys work too.",
    "Zieh eine Zeile, oder tipp sie an und dann ihren neuen Platz. Die Pfeiltasten gehen auch.",
)
IN_ORDER = Text(
    "That is right. Now write it in your code.", "So stimmt es. Schreib es jetzt in deinen Code."
)

ABOUT_BENCH = Text(
    "Make an object above. Then choose its box to call its methods.",
    "Erzeuge oben ein Objekt. Wähl dann seinen Kasten, um seine Methoden aufzurufen.",
)
OWN_LINE = Text("or a line of Python", "oder eine Zeile Python")
DO_IT = Text("Do it", "Los")
CLEAR = Text("Clear", "Leeren")

DISCS = Text("Discs", "Scheiben")
PEGS = Text("Pegs", "Stäbe")
RULE = Text("Rule", "Regel")
ANY_MOVE = Text("Any move", "Jeder Zug")
ADJACENT = Text("Only to a neighbour", "Nur zum Nachbarn")
CYCLIC = Text("Only 1 → 2 → 3 → 1", "Nur 1 → 2 → 3 → 1")
HINT = Text("Hint", "Tipp")
RESTART = Text("Start again", "Von vorn")
SEARCH = Text("Let chance search", "Den Zufall suchen lassen")
PEG = Text("Peg {peg}", "Stab {peg}")
HOW_TO_PLAY = Text(
    "Bring the tower to the last peg. Tap a peg and then another, or drag, or press their numbers.",
    "Bring den Turm auf den letzten Stab. Tipp einen Stab an und dann einen anderen, zieh, oder "
    "drück ihre Nummern.",
)
HOLDING = Text(
    "Discs in your hand: {count}. Where to? For a super-move take more: tap a lower disc, or ↑.",
    "Scheiben in deiner Hand: {count}. Wohin? Für einen Superzug nimm mehr: Tipp eine tiefere an, "
    "oder ↑.",
)
