"""What is said about an instructor's own exercise that cannot be used."""

from hanoi_kit.messages import Text

EXAMPLES = Text("The examples on the sheet", "Die Beispiele auf dem Aufgabenblatt")
NOT_LOADED = Text("Line {line} fails: {reason}", "Zeile {line} scheitert: {reason}")
IMPORTS = Text(
    "\nAn exercise may import the standard library, and from hanoi_kit its four classes.",
    "\nEine Aufgabe darf die Standardbibliothek importieren, und aus hanoi_kit die vier Klassen.",
)
NOTHING_TO_WRITE = Text(
    "It has no public function or method for students to write.",
    "Es gibt keine öffentliche Funktion oder Methode zu schreiben.",
)
NO_TESTS = Text(
    "It has no tests. Put >>> examples into a docstring or into __test__.",
    "Es gibt keine Tests. Schreib Beispiele mit >>> in einen Docstring oder in __test__.",
)
BAD_TESTS = Text(
    "__test__ must be a dictionary of names and texts with >>> examples, of at most {most} "
    "characters. The name 'examples' is taken.",
    "__test__ muss ein Dictionary aus Namen und Texten mit >>>-Beispielen sein, mit höchstens "
    "{most} Zeichen. Der Name 'examples' ist vergeben.",
)
BAD_EXAMPLE = Text("An example cannot be read: {reason}", "Ein Beispiel ist nicht lesbar: {reason}")
TESTS_HELPER = Text(
    "The tests use {name}, which is part of the model answer. Students do not have it.",
    "Die Tests benutzen {name}, das zur Musterlösung gehört. In den Vorlagen fehlt es.",
)
MODEL_FAILS = Text(
    "The model answer fails its check {check!r}:\n{example}",
    "Die Musterlösung besteht ihre Prüfung {check!r} nicht:\n{example}",
)
TEMPLATE_FAILS = Text(
    "The template would not load, as it has only the public names: {reason}",
    "Die Vorlage ließe sich nicht laden, denn sie hat nur die öffentlichen Namen: {reason}",
)
TEMPLATE_PASSES = Text(
    "The empty template passes the check {check!r}, so it would earn a point.",
    "Die leere Vorlage besteht die Prüfung {check!r} und bekäme dafür einen Punkt.",
)
