"""What the kit says about the files that a student handed in."""

from hanoi_kit.messages import Text

NO_SUCH_PATH = Text("{path} does not exist.", "{path} gibt es nicht.")
EMPTY_FOLDER = Text("The folder {path} is empty.", "Der Ordner {path} ist leer.")
NOT_READ = Text("{path} was not read: {cause}", "{path} wurde nicht gelesen: {cause}")

# The causes that complete NOT_READ.
SYSTEM_REFUSES = Text("The system reports “{error}”.", "Das System meldet „{error}“.")
IS_LINK = Text(
    "It is a link, and links are not followed.",
    "Es ist eine Verknüpfung, und Verknüpfungen werden nicht verfolgt.",
)
IS_SPECIAL = Text("It is not an ordinary file.", "Es ist keine gewöhnliche Datei.")
LEADS_OUTSIDE = Text("Its path leads out of the archive.", "Der Pfad führt aus dem Archiv hinaus.")
PATH_TOO_LONG = Text(
    "Its path is longer than the limit of {most} characters.",
    "Der Pfad ist länger als die erlaubten {most} Zeichen.",
)
TOO_LARGE = Text(
    "It holds more than the limit of {megabytes} MB.",
    "Der Inhalt ist größer als die erlaubten {megabytes} MB.",
)
TOO_MUCH = Text(
    "The submission passes the limit of {megabytes} MB.",
    "Die Abgabe überschreitet die erlaubten {megabytes} MB.",
)
TOO_MANY = Text(
    "There are more files than the limit of {most}.",
    "Es sind mehr als die erlaubten {most} Dateien.",
)
TOO_DEEP = Text(
    "Archives are nested deeper than the limit of {most}.",
    "Es stecken mehr als die erlaubten {most} Archive ineinander.",
)
NOT_UTF8 = Text(
    "Python cannot read it either. Save it again in your editor, with the encoding UTF-8.",
    "Auch Python kann die Datei nicht lesen. Speichere sie im Editor neu, mit der Kodierung UTF-8.",
)
BROKEN_ARCHIVE = Text(
    "The archive is damaged or incomplete.", "Das Archiv ist beschädigt oder unvollständig."
)
ENCRYPTED = Text("It is protected by a password.", "Es ist mit einem Passwort geschützt.")
UNSUPPORTED_ARCHIVE = Text(
    "It is a {kind} archive, and only zip and tar can be read. Unpack it first.",
    "Es ist ein {kind}-Archiv, lesbar sind aber nur zip und tar. Entpacke es zuerst.",
)
UNSUPPORTED_METHOD = Text(
    "It is packed by a method that Python cannot read. Unpack it first.",
    "Es ist mit einem Verfahren gepackt, das Python nicht lesen kann. Entpacke es zuerst.",
)
BROKEN_NOTEBOOK = Text(
    "The notebook is damaged or incomplete.", "Das Notebook ist beschädigt oder unvollständig."
)

BROKEN_CELL = Text(
    "Python cannot read cell {number} of the notebook, so I left it out. By itself that costs no "
    "points.",
    "Python kann Zelle {number} des Notebooks nicht lesen, deshalb habe ich sie ausgelassen. Das "
    "allein kostet keine Punkte.",
)
BROKEN_CELL_ADVICE = Text(
    "Mend or delete it. Words belong in a text cell.",
    "Verbessere oder lösche sie. Worte gehören in eine Textzelle.",
)
IN_TEXT_CELL_TITLE = Text("The code is in a text cell", "Der Code steht in einer Textzelle")
IN_TEXT_CELL = Text(
    "The code for {task} stands in cell {number} of {path}. That is a text cell, which never runs.",
    "Der Code für {task} steht in Zelle {number} von {path}. Das ist eine Textzelle, und die wird "
    "nie ausgeführt.",
)
IN_TEXT_CELL_ADVICE = Text(
    "Jupyter runs only cells of the type “Code”.", "Jupyter führt nur Zellen vom Typ „Code“ aus."
)

NOTHING_HANDED_IN = Text(
    "The submission holds no files of the student's own.",
    "Die Abgabe enthält keine eigenen Dateien.",
)
NOT_PYTHON = Text(
    "Not Python code, and so not graded: {files}.",
    "Kein Python-Code und deshalb nicht bewertet: {files}.",
)
NOT_TEXT = Text(
    "{path} is named like Python code, but it is not plain text.",
    "{path} heißt wie Python-Code, ist aber kein reiner Text.",
)
AND_MORE = Text("{listed} and {count} more", "{listed} und {count} weitere")
MORE_OF_THE_KIND = Text(
    "{first} The like holds for {count} more.", "{first} Ähnliches gilt für {count} weitere."
)
SEVERAL_FILES = Text(
    "Different files fit the task {task}. Graded: {chosen}. Not graded: {others}.",
    "Zur Aufgabe {task} passen verschiedene Dateien. Bewertet: {chosen}. Nicht bewertet: {others}.",
)

OTHER_NAME = Text(
    "Your work on this task was found in {path}.",
    "Deine Lösung zu dieser Aufgabe wurde in {path} gefunden.",
)
OTHER_NAME_ADVICE = Text(
    "That costs nothing, but the task's file is meant to be called {expected}.",
    "Das kostet nichts, aber eigentlich soll die Datei {expected} heißen.",
)
OTHER_ENCODING = Text(
    "{path} is saved as {encoding}, not as plain UTF-8.",
    "{path} ist als {encoding} gespeichert, nicht als einfaches UTF-8.",
)
OTHER_LINE_ENDS = Text(
    "{path} has the line ends {kind}, not LF.", "{path} hat die Zeilenenden {kind} statt LF."
)
INVISIBLE_CHARACTERS = Text(
    "{path} holds invisible characters such as no-break spaces, first in line {line}. "
    "They come from copying out of a web page or a PDF.",
    "{path} enthält unsichtbare Zeichen wie geschützte Leerzeichen, zuerst in Zeile {line}. "
    "Sie entstehen beim Kopieren aus einer Webseite oder einem PDF.",
)
ENCODING_ADVICE = Text(
    "That costs nothing: the file was read all the same.",
    "Das kostet nichts: Die Datei wurde trotzdem gelesen.",
)
SAME_PATH = Text(
    "Different files have the path {path}. Only the last one was read.",
    "Verschiedene Dateien haben den Pfad {path}. Gelesen wurde nur die letzte.",
)
