"""What is said about a class's download, tables, overrides and results."""

from hanoi_kit.messages import Text

START_HERE = Text("open this first", "öffne das zuerst")
THE_MARKS = Text("the marks", "die Punkte")
THE_PAGES = Text("a page for each student", "eine Seite pro Abgabe")
THE_WORKSHEET = Text("your table, filled in", "deine Tabelle, ausgefüllt")

HEADINGS = {
    "id": Text("id", "ID"),
    "name": Text("name", "Name"),
    "points": Text("points", "Punkte"),
    "max_points": Text("max_points", "Höchstpunktzahl"),
    "passed": Text("passed", "Bestanden"),
    "comment": Text("comment", "Kommentar"),
    "flags": Text("flags", "Bitte ansehen"),
}
GRADE = Text("grade", "Note")
YES, NO = Text("yes", "ja"), Text("no", "nein")

NOTHING_GRADED = Text(
    "No file in this submission could be graded. Its mark is not filled into a worksheet.",
    "In dieser Abgabe war keine Datei bewertbar. In eine Bewertungstabelle wird nichts "
    "eingetragen.",
)
NO_MARK = Text(
    "A fault of hanoi-kit left {task} without a mark. Grade again, or give it one with "
    "--overrides.",
    "Durch einen Fehler von hanoi-kit hat {task} keine Punktzahl. Bewerte noch einmal oder "
    "vergib sie mit --overrides.",
)

COPIED_FROM_KIT = Text(
    "{task} holds text from the kit's own class. No points are taken off.",
    "{task} enthält Text aus der Klasse des Kits. Punkte werden nicht abgezogen.",
)
SAME_AS_OTHER = Text(
    "{task} shares comments or unusual code with: {names}. No points are taken off.",
    "{task} teilt Kommentare oder ungewöhnlichen Code mit: {names}. Punkte werden nicht abgezogen.",
)
RESUBMITTED = Text(
    "A later source has replaced the work of: {names}",
    "Eine spätere Quelle ersetzt die Abgabe von: {names}",
)
ADDED_LATER = Text("A later source has added: {names}", "Eine spätere Quelle ergänzt: {names}")
WHOSE_RESUBMISSION = Text(
    "A name in a later source could be any of: {names}. Name its folder with the student's id.",
    "Ein Name in einer späteren Quelle passt auf mehrere: {names}. Benenne den Ordner mit der ID.",
)
TASKS_LOST = Text(
    "The later submission counts, but only the earlier one has: {tasks}",
    "Die spätere Abgabe zählt, aber nur die frühere enthält: {tasks}",
)
REUSED = Text(
    "Results of unchanged work, taken from the last run: {count}",
    "Ergebnisse unveränderter Arbeiten, aus dem letzten Lauf übernommen: {count}",
)

NOT_A_FOLDER = Text(
    "--out needs a folder, but {path} is a file.",
    "--out braucht einen Ordner, aber {path} ist eine Datei.",
)
OUT_IS_SOURCE = Text(
    "The results would overwrite parts of {path}. Give --out a folder of its own.",
    "Die Ergebnisse würden Teile von {path} überschreiben. Gib --out einen eigenen Ordner.",
)
OUT_IN_SUBMISSION = Text(
    "{path} holds work that was handed in, or lies in a folder that does. Give --out a folder of "
    "its own.",
    "{path} enthält abgegebene Dateien oder liegt in einem solchen Ordner. Gib --out einen eigenen "
    "Ordner.",
)
IN_USE = Text(
    "Another run of grade is writing to {path}. Wait for it, or give --out another folder.",
    "Ein anderer Lauf von grade schreibt gerade nach {path}. Warte auf ihn, oder gib --out einen "
    "anderen Ordner.",
)
LOCKED = Text(
    "{path} is open in another program, or is read-only. Close it and grade again; nothing was "
    "changed.",
    "{path} ist in einem anderen Programm geöffnet oder schreibgeschützt. Schließe die Datei und "
    "bewerte noch einmal; nichts wurde geändert.",
)
KEPT_EDITED = Text(
    "These files were edited or not written by hanoi-kit. Your versions are now in {folder}: "
    "{names}",
    "Diese Dateien wurden bearbeitet oder stammen nicht von hanoi-kit. Deine Fassungen liegen "
    "jetzt in {folder}: {names}",
)
KEPT_EARLIER = Text(
    "The earlier run had other students, settings or overrides, or wrote other files. Its "
    "versions are now in {folder}: {names}",
    "Der vorige Lauf hatte andere Abgaben, Einstellungen, Korrekturen oder Dateien. Seine "
    "Fassungen liegen jetzt in {folder}: {names}",
)
OTHER_SETTINGS = Text(
    "The earlier run had other settings. A regrade needs --config and --task again.",
    "Der vorige Lauf hatte andere Einstellungen. --config und --task gehören in jeden Aufruf.",
)
UNREADABLE_RESULTS = Text(
    "{path} is missing or cannot be read, so the earlier run's seed and overrides are not carried "
    "over.",
    "{path} fehlt oder ist nicht lesbar. Seed und Korrekturen des vorigen Laufs werden deshalb "
    "nicht übernommen.",
)

IS_FOLDER = Text(
    "{path} is a folder, not a CSV or xlsx file.",
    "{path} ist ein Ordner, keine CSV- oder xlsx-Datei.",
)
IS_EMPTY = Text("{path} is empty.", "{path} ist leer.")
NOT_A_TABLE = Text(
    "{path} is damaged, or is neither CSV nor xlsx. Open it and save it in one of these formats.",
    "{path} ist beschädigt oder weder CSV noch xlsx. Öffne die Datei und speichere sie in einem "
    "dieser Formate.",
)
BAD_QUOTES = Text(
    "{path}, row {row}: a quotation mark is not closed, or text follows it within the cell.",
    "{path}, Zeile {row}: Ein Anführungszeichen wird nicht geschlossen, oder in der Zelle folgt "
    "ihm noch Text.",
)
TABLE_TOO_LARGE = Text(
    "{path} passes the limits for a table: {megabytes} MB, {rows} rows and {columns} columns, and "
    "in a workbook {cells} cells, merged ones included. Save the part that you need as CSV.",
    "{path} überschreitet die Grenzen für eine Tabelle: {megabytes} MB, {rows} Zeilen und "
    "{columns} Spalten, in einer Arbeitsmappe {cells} Zellen samt den verbundenen. Speichere den "
    "nötigen Teil als CSV.",
)
QUOTED = Text("“{text}”", "„{text}“")
SHEET_OF = Text("{path}, sheet “{sheet}”", "{path}, Blatt „{sheet}“")
NO_HEADER = Text(
    "{path} has no header row with the columns needed: {expected}.",
    "{path} hat keine Kopfzeile mit den nötigen Spalten: {expected}.",
)
COLUMN_TWICE = Text(
    "{path} has the column “{name}” twice. Remove or rename one.",
    "{path} hat die Spalte „{name}“ doppelt. Entferne eine oder benenne sie um.",
)
TOO_MANY_CELLS = Text(
    "{path}, row {row} has more cells than the header. Put a cell that holds “{delimiter}” in "
    "quotation marks.",
    "{path}, Zeile {row} hat mehr Zellen als die Kopfzeile. Setze eine Zelle, die „{delimiter}“ "
    "enthält, in Anführungszeichen.",
)

NOT_A_DOWNLOAD = Text(
    "{path} is neither a folder nor a zip or tar archive.",
    "{path} ist weder ein Ordner noch ein zip- oder tar-Archiv.",
)
NO_SUBMISSIONS = Text("There are no submissions in {path}.", "In {path} liegen keine Abgaben.")
ONLY_FOUND = Text("It holds only: {files}.", "Dort liegt nur: {files}.")
NOBODYS = Text(
    "Not graded, because it belongs to no student: {files}.",
    "Nicht bewertet, weil es zu keiner Person gehört: {files}.",
)
SHARED_ID = Text(
    "Two submissions have the id {id}, so the second is listed as {new_id}.",
    "Zwei Abgaben haben die ID {id}, deshalb steht die zweite als {new_id} in der Liste.",
)

AT_ROW = Text("{path}, row {row}: {problem}", "{path}, Zeile {row}: {problem}")
MISSPELT_COLUMN = Text(
    "{path} has a column {name!r}, but none called comment. Rename it.",
    "{path} hat eine Spalte {name!r}, aber keine namens comment. Benenne sie um.",
)
LONG_COMMENT = Text(
    "The comment is longer than {limit} characters.",
    "Der Kommentar ist länger als {limit} Zeichen.",
)
SPLIT_NUMBER = Text(
    "Are these {whole}.{fraction} points? Then write them so. A comment cannot be a bare number.",
    "Sind das {whole}.{fraction} Punkte? Dann schreibe sie so. Ein Kommentar darf keine bloße "
    "Zahl sein.",
)
UNKNOWN_ID = Text(
    "Nobody in this class has the id {id!r}.{guess}",
    "In dieser Klasse hat niemand die ID {id!r}.{guess}",
)
MEANT_ID = Text(" Did you mean {id!r} ({name})?", " Meinst du {id!r} ({name})?")
AMBIGUOUS_ID = Text(
    "The id {id!r} could be any of {ids}. Write it exactly.",
    "Die ID {id!r} passt auf mehrere: {ids}. Schreibe sie genau.",
)
BAD_POINTS = Text(
    "The points for {task} must be a number from 0 to {most}, not {given!r}.",
    "Die Punkte für {task} müssen eine Zahl von 0 bis {most} sein, nicht {given!r}.",
)
SIGNED_POINTS = Text(
    "Does {given!r} come on top of the automatic points, or replace them? Write the final points, "
    "without a sign.",
    "Kommt {given!r} zu den automatischen Punkten hinzu, oder ersetzt es sie? Schreibe die "
    "endgültige Punktzahl, ohne Vorzeichen.",
)
CONTRADICTION = Text(
    "Row {row} of {path} already says something else about {task} for {id!r}.",
    "In Zeile {row} von {path} steht zu {task} für {id!r} schon etwas anderes.",
)
UNUSED_SHEETS = Text(
    "Not used from {path}, for want of the columns id, task and points: the sheets {names}.",
    "Aus {path} nicht verwendet, weil die Spalten id, task und points fehlen: die Blätter {names}.",
)
UNUSED_COLUMNS = Text(
    "Not used from {path}: the columns {names}. Only a column called comment reaches the students.",
    "Aus {path} nicht verwendet: die Spalten {names}. Nur eine Spalte namens comment oder "
    "Kommentar kommt in die Rückmeldung.",
)
UNUSED_ROWS = Text(
    "Not used from {path}: the rows {names}. They stand above the header, or have neither points "
    "nor a comment.",
    "Aus {path} nicht verwendet: die Zeilen {names}. Sie stehen über der Kopfzeile oder haben "
    "weder Punkte noch Kommentar.",
)
CARRIED_OVER = Text(
    "Overrides carried over from the earlier run: {count}. --overrides replaces them.",
    "Aus dem vorigen Lauf übernommene Korrekturen: {count}. --overrides ersetzt sie.",
)
DROPPED = Text(
    "Earlier overrides that are not in your file and no longer count: {count}.",
    "Frühere Korrekturen, die nicht in deiner Datei stehen und nicht mehr gelten: {count}.",
)
CHANGED = Text(
    "Earlier overrides that your file changes: {count}.",
    "Frühere Korrekturen, die deine Datei ändert: {count}.",
)
NO_LONGER_POSSIBLE = Text(
    "An earlier override gives {id!r} {points} points for {task}, which is now worth {most}. "
    "Give new ones with --overrides.",
    "Eine frühere Korrektur gibt {id!r} {points} Punkte für {task}, wofür es jetzt nur {most} "
    "gibt. Gib mit --overrides neue an.",
)
OUTDATED = Text(
    "Your override for {task} still counts, but the file or the task's points have changed since.",
    "Deine Korrektur für {task} gilt weiter, aber die Datei oder die Punktzahl der Aufgabe hat "
    "sich seitdem geändert.",
)
