"""Mistakes that keep a file from loading."""

import ast
import re

from hanoi_kit.messages import Text
from hanoi_kit.probe.protocol import Crash, Trouble
from hanoi_kit.report import Finding
from hanoi_kit.trials.trial import in_words
from hanoi_kit.tutor.case import Case
from hanoi_kit.tutor.code import bound_names, first_line, inside
from hanoi_kit.tutor.fallback import JAVA_WORDS
from hanoi_kit.tutor.lessons import Mistake

_UNREADABLE = Text("Python cannot read this line.", "Python kann diese Zeile nicht lesen.")
_SYNTAX_ERROR = Mistake(
    "syntax-error", "Python cannot read the file", "Python kann die Datei nicht lesen"
)
SYNTAX = _SYNTAX_ERROR.lesson(
    *_UNREADABLE,
    "Look at it and at the line before it. Is every bracket and quotation mark closed?",
    "Sieh dir die Zeile und die davor an. Sind alle Klammern und Anführungszeichen geschlossen?",
)
INDENTATION = _SYNTAX_ERROR.lesson(
    "Python cannot tell which block this line belongs to.",
    "Python erkennt nicht, zu welchem Block diese Zeile gehört.",
    "Do all lines of the block start in the same column, with spaces only? Has every colon an "
    "indented line after it?",
    "Beginnen alle Zeilen des Blocks in derselben Spalte, nur mit Leerzeichen? Folgt auf jeden "
    "Doppelpunkt eine eingerückte Zeile?",
)
NO_COLON = _SYNTAX_ERROR.lesson(
    *_UNREADABLE,
    "It opens a block. Which character does Python expect at the end of such a line?",
    "Sie eröffnet einen Block. Welches Zeichen erwartet Python am Ende einer solchen Zeile?",
)
SINGLE_EQUALS = _SYNTAX_ERROR.lesson(
    *_UNREADABLE,
    "One equals sign assigns. How do you compare?",
    "Ein einzelnes Gleichheitszeichen weist zu. Wie vergleichst du?",
)
OLD_PRINT = _SYNTAX_ERROR.lesson(
    *_UNREADABLE,
    "In Python 3 print is a function like any other. How do you call a function?",
    "In Python 3 ist print eine Funktion wie jede andere. Wie rufst du eine Funktion auf?",
)
_JAVA = Text(
    "This line is Java, and Python cannot read it.",
    "Diese Zeile ist Java, und Python kann sie nicht lesen.",
)
JAVA_NEW = _SYNTAX_ERROR.lesson(
    *_JAVA,
    "Python has no new: calling the class makes the object.",
    "Python kennt kein new: Der Aufruf der Klasse erzeugt das Objekt.",
)
JAVA_DECLARATION = _SYNTAX_ERROR.lesson(
    *_JAVA,
    "Python puts no type and no public or private before a name. A method starts with def, and an "
    "attribute comes to be when you assign it.",
    "Python schreibt weder Typ noch public oder private vor einen Namen. Eine Methode beginnt mit "
    "def, und ein Attribut entsteht bei der Zuweisung.",
)
JAVA_KEYWORD = _SYNTAX_ERROR.lesson(
    *_JAVA,
    "Python says raise for throw, except for catch and elif for else if, and puts the base class "
    "in brackets.",
    "Python sagt raise statt throw, except statt catch und elif statt else if, und die Oberklasse "
    "steht in Klammern.",
)
JAVA_OPERATOR = _SYNTAX_ERROR.lesson(
    *_JAVA,
    "Python spells &&, || and ! as words, and counts with += and -=.",
    "Python schreibt &&, || und ! als englische Wörter und zählt mit += und -=.",
)
JAVA_COMMENT = _SYNTAX_ERROR.lesson(
    *_JAVA, "In Python a comment starts with #.", "In Python beginnt ein Kommentar mit #."
)
JAVA_BRACES = _SYNTAX_ERROR.lesson(
    *_JAVA,
    "Python has no braces around blocks. A colon opens a block, and indentation shows how far it "
    "goes.",
    "Python hat keine geschweiften Klammern um Blöcke. Ein Doppelpunkt öffnet den Block, die "
    "Einrückung zeigt, wie weit er reicht.",
)
_STOPS = Text(
    "Loading your file fails at this line, so {name} cannot work.",
    "Das Laden deiner Datei scheitert an dieser Zeile, deshalb kann {name} nicht funktionieren.",
)
_IMPORT_CRASH = Mistake("import-crash", "Loading stops early", "Das Laden bricht ab")
IMPORT_CRASH = _IMPORT_CRASH.lesson(
    *_STOPS,
    "Run the file by itself. What does this line need that does not exist yet?",
    "Starte die Datei einmal selbst. Was braucht diese Zeile, das es noch nicht gibt?",
)
BAD_IMPORT = _IMPORT_CRASH.lesson(
    *_STOPS,
    "Compare your imports with those of the template, letter by letter. Besides hanoi_kit, only "
    "the standard library is there.",
    "Vergleiche deine Importe Buchstabe für Buchstabe mit der Vorlage. Außer hanoi_kit gibt es nur "
    "die Standardbibliothek.",
)
OWN_NAME_TOO_EARLY = _IMPORT_CRASH.lesson(
    *_STOPS,
    "While Python is still reading the class, the name {name} does not exist yet. A type hint may "
    "stand in quotation marks.",
    "Solange Python die Klasse noch liest, gibt es den Namen {name} noch nicht. Eine Typangabe "
    "darf in Anführungszeichen stehen.",
)
JAVA_WORD_AT_LOAD = _IMPORT_CRASH.lesson(
    *_STOPS,
    "{word} is Java. Python's word for it is {python}.",
    "{word} ist Java. In Python heißt das {python}.",
)
_USES_KIT_SOLUTION = Mistake(
    "uses-kit-solution", "Uses the kit's own answer", "Benutzt die Lösung des Kits"
)
KIT_SOLUTION = _USES_KIT_SOLUTION.lesson(
    "This hands the work of {name} to the kit's own answer, which earns no points.",
    "Hier erledigt die Lösung des Kits die Arbeit von {name}. Dafür gibt es keine Punkte.",
    "Start again from the template, and write it yourself.",
    "Fang noch einmal bei der Vorlage an und schreib es selbst.",
)

IMPORT_ERRORS = ("ImportError", "ModuleNotFoundError", "KitSolution")
_HABITS = (
    (r"\bnew\s+\w", JAVA_NEW),
    (r"^\s*(public|private|protected|static|void|int|boolean)\s+\w", JAVA_DECLARATION),
    (r"\bthrow\s|\bextends\s|\belse\s+if\b|\bcatch\b", JAVA_KEYWORD),
    (r"&&|\|\||!(?!=)|\w(\+\+|--)", JAVA_OPERATOR),
    (r"^\s*(//|/\*)|;\s*//", JAVA_COMMENT),
    (r"(\)|else|class \w+)\s*\{|^\s*\}", JAVA_BRACES),
    (r"^\s*print\s+[^(\s=]", OLD_PRINT),
    (r"^\s*(if|elif|while)\b[^=!<>]*=[^=]", SINGLE_EQUALS),
    (r"^\s*(if|elif|else|while|for|def|class|try|except)\b[^:]*$", NO_COLON),
)


def syntax_error(case: Case) -> Finding | None:
    crash = next((t.crash for t in case.outcome.troubles if t.crash.kind == "syntax"), None)
    if crash is None:
        return None
    line = case.finding(SYNTAX, crash).quote
    code = re.sub(r"""(["']).*?\1""", '""', line).partition("#")[0]
    lesson = next((lesson for habit, lesson in _HABITS if re.search(habit, code)), SYNTAX)
    if crash.error in ("IndentationError", "TabError"):
        lesson = INDENTATION
    return case.finding(lesson, crash, f"{crash.error}: {crash.text}")


def uses_kit_solution(case: Case) -> Finding | None:
    crashes = [*case.crashes, *(trouble.crash for trouble in _troubles_behind_names(case))]
    for crash in crashes:
        # Asking for another module of the kit, as in `import hanoi_kit.Element`, is only a slip.
        if crash.kind == "kit-solution" and (crash.error == "Stop" or "puzzle" in crash.text):
            tree = [case.code.tree]
            imports = [alias for alias in inside(tree, ast.alias) if alias.name == case.part]
            line = first_line(inside(case.code.scope, ast.ClassDef), imports, case.code.tree.body)
            return case.finding(KIT_SOLUTION, crash if crash.line else line, name=case.part)
    return None


def import_crash(case: Case) -> Finding | None:
    for trouble in _troubles_behind_names(case):
        crash = trouble.crash
        if crash.function in (member.name for member in case.members):
            continue  # It stopped inside the graded function, whose own mistake matters more.
        lesson = IMPORT_CRASH
        if crash.name == case.part:
            lesson = OWN_NAME_TOO_EARLY
        elif crash.name in JAVA_WORDS:
            lesson = JAVA_WORD_AT_LOAD
        elif crash.name in ("Simulation", "Element", "Turm") or crash.error in IMPORT_ERRORS:
            lesson = BAD_IMPORT
        place = crash if crash.line else trouble.line
        fields = {"name": case.part, "word": crash.name, "python": JAVA_WORDS.get(crash.name)}
        return case.finding(lesson, place, in_words(crash), **fields)
    return None


def _troubles_behind_names(case: Case) -> list[Trouble]:
    """The top-level statements that failed to define a name which the trials then missed."""
    own = [trouble for trouble in case.outcome.troubles if trouble.file == case.work.file.path]
    if not own:
        return []
    statements = {statement.lineno: statement for statement in case.code.tree.body}
    wanted = {_name_missed(crash) for crash in case.crashes} - {""}
    blamed = []
    for trouble in reversed(own):
        statement = statements[trouble.line]
        imported = {part for a in inside([statement], ast.alias) for part in a.name.split(".")}
        defined = bound_names(statement) | imported
        if wanted and (defined & wanted or "*" in defined):
            blamed.append(trouble)
            wanted.add(_name_missed(trouble.crash))
    return blamed[::-1]


def _name_missed(crash: Crash) -> str:
    return crash.text if crash.kind == "missing" else crash.name * (crash.error == "NameError")
