"""What is said about a configuration that cannot be used."""

from hanoi_kit.messages import Text

NO_FILE = Text(
    "There is no configuration file {path}.", "Die Konfigurationsdatei {path} gibt es nicht."
)
TOO_LARGE = Text("The file is larger than {limit} KB.", "Die Datei ist größer als {limit} KB.")
BAD_SYNTAX = Text(
    "This is not valid TOML: {reason}{quote}\n"
    'Lines look like these: language = "de", tasks = ["turm", "hanoi"], '
    "pass_mark = 7.5, tutor = false",
    "Das ist kein gültiges TOML: {reason}{quote}\n"
    'Zeilen sehen so aus: language = "de", tasks = ["turm", "hanoi"], '
    "pass_mark = 7.5, tutor = false",
)
DAMAGED = Text(
    "The file is damaged. Ask for a new copy.", "Die Datei ist beschädigt. Hol dir eine neue Kopie."
)
OTHER_FORMAT = Text(
    "The file comes from another version of hanoi-kit (format {found}, not {known}).",
    "Die Datei stammt von einer anderen Version von hanoi-kit (Format {found} statt {known}).",
)
NO_EXERCISE = Text("There is no file {path}.", "Die Datei {path} gibt es nicht.")
BAD_ID = Text(
    "The name of an exercise has letters, digits, _ and -, and ends in .py.",
    "Der Name einer Aufgabe besteht aus Buchstaben, Ziffern, _ und - und endet auf .py.",
)
ID_TAKEN = Text(
    "The name {name!r} is taken. Rename the file.",
    "Der Name {name!r} ist schon vergeben. Benenne die Datei um.",
)
UNKNOWN_KEY = Text(
    "There is no key {name!r}.{guess} The keys are: {known}.",
    "Den Schlüssel {name!r} gibt es nicht.{guess} Die Schlüssel sind: {known}.",
)
UNKNOWN_TASK = Text(
    "There is no task {name!r}.{guess} The tasks are: {known}.",
    "Die Aufgabe {name!r} gibt es nicht.{guess} Die Aufgaben sind: {known}.",
)
GUESS = Text(" Did you mean {name!r}?", " Meinst du {name!r}?")
NOT_IN_COURSE = Text(
    "The task {name!r} is not part of this course. Its tasks are: {known}.",
    "Die Aufgabe {name!r} gehört nicht zu diesem Kurs. Seine Aufgaben sind: {known}.",
)
BELOW_SECTION = Text(
    "This line stands below [{section}], where it does not belong. Move it above [{section}].",
    "Diese Zeile steht unter [{section}], wo sie nicht hingehört. Schiebe sie über [{section}].",
)
UNKNOWN_MISTAKE = Text(
    "There is no mistake {name!r}.{guess} The mistakes are: {known}.",
    "Den Fehler {name!r} gibt es nicht.{guess} Die Fehler sind: {known}.",
)
BAD_SCALE = Text(
    'Each grade needs a name and a share of its own, and the lowest has "0%".',
    'Jede Note braucht einen Namen und einen eigenen Anteil, und die schlechteste hat "0%".',
)
POINTS_TWICE = Text("This task has points already.", "Diese Aufgabe hat schon Punkte.")
NO_REQUIRED_TASK = Text(
    "At least one task must be left that is no bonus task.",
    "Mindestens eine Aufgabe muss übrig bleiben, die keine Bonusaufgabe ist.",
)

WRONG_VALUE = Text(
    "This must be {wanted}, not {given}.", "Hier gehört {wanted} hin, nicht {given}."
)
A_LIST = Text("a list such as {example}", "eine Liste wie {example}")
POINTS = Text(
    "a number from {least} to {most} without quotes",
    "eine Zahl von {least} bis {most} ohne Anführungszeichen",
)
A_PASS_MARK = Text(
    '0 to {most} points or a share such as "50%"',
    'eine Zahl von 0 bis {most} oder ein Anteil wie "50%"',
)
A_LANGUAGE = Text('"en" or "de"', '"en" oder "de"')
A_SWITCH = Text("true or false without quotes", "true oder false ohne Anführungszeichen")
A_MARKING = Text('"checks" or "rubric"', '"checks" oder "rubric"')
A_SHARE = Text('a share from "0%" to "100%"', 'ein Anteil von "0%" bis "100%"')
A_SECTION = Text(
    "a section [{section}] with lines such as {example}",
    "ein Abschnitt [{section}] mit Zeilen wie {example}",
)
A_TITLE = Text("a text in quotation marks", "ein Text in Anführungszeichen")
