"""What keeps Python from reading a file. There is no syntax tree yet, so patterns do the work."""

import keyword
import operator
import re
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate, takewhile

from hanoi_kit.messages import Text
from hanoi_kit.probe.protocol import Crash
from hanoi_kit.submission.outline import masked
from hanoi_kit.tutor.attempt import Attempt, Mistake, Reach
from hanoi_kit.tutor.code import margin
from hanoi_kit.tutor.edits import STEP, Edit, change, together
from hanoi_kit.tutor.lessons import Lesson, Topic

_UNREADABLE = Text("Python cannot read this line.", "Python kann diese Zeile nicht lesen.")
_SYNTAX_ERROR = Topic(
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
PROSE = _SYNTAX_ERROR.lesson(
    "This line is text for people, and Python reads it as code.",
    "Diese Zeile ist Text für Menschen, und Python liest sie als Code.",
    "Keep only the code in the file, without ``` marks, or start each line of text with #.",
    "Lass nur den Code in der Datei, ohne ```-Zeichen, oder beginne jede Textzeile mit #.",
)
SHELL = _SYNTAX_ERROR.lesson(
    "This file is a saved shell session, and no program.",
    "Diese Datei ist eine gespeicherte Shell-Sitzung und kein Programm.",
    "Keep only what you typed, without >>> and ... in front of it.",
    "Behalte nur, was du getippt hast, ohne >>> und ... davor.",
)
TYPOGRAPHY = _SYNTAX_ERROR.lesson(
    "{found} is a word processor's character, which Python does not know.",
    "{found} ist ein Zeichen aus der Textverarbeitung, das Python nicht kennt.",
    "Type it again in your editor, wherever it stands.",
    "Tipp es in deinem Editor neu, überall, wo es steht.",
)
OPERATOR = _SYNTAX_ERROR.lesson(
    *_UNREADABLE,
    "Python does not know {found}. How does it write that?",
    "{found} kennt Python nicht. Wie schreibt es das?",
)
ASSIGNS_TO_CALL = _SYNTAX_ERROR.lesson(
    "This line assigns to a call, which only gives an answer.",
    "Diese Zeile weist einem Aufruf etwas zu, aber der gibt nur eine Antwort.",
    "Which method is there to change what this one asks for?",
    "Welche Methode ist dazu da, das zu ändern, wonach diese fragt?",
)

_TYPOGRAPHY = dict(zip("“”„‘’‚´–—−×·≤≥≠", [*'"""', *"''''---**", "<=", ">=", "!="], strict=True))
_TYPE = (
    r"(?:(?:public|private|protected|static|final) +)*(?:void|int|long|boolean|[A-Z]\w*)(?:\[\])?"
)
_BLOCK = r"(?:if|elif|else|while|for|def|class|try|except|finally)\b"
_WORDS = rf"(?![ \t]*(?:print|{'|'.join(keyword.kwlist)})\b)"
_SENTENCE = r"[^\w\s]* ?[^\W\d]\w*[!?:,.]?(?: +(?!\w+\()[^\s=]+)+|[^\W\d]\w*[!?:]"
_PROSE = rf"[ \t]*(?:```.*|{_WORDS}(?:{_SENTENCE})|[-=*]{{3,}}) *"
_HEADER = rf"[ \t]*{_BLOCK}(?:[^:\n]*|.*\)(?: *->[^:\n]*)?)(?<![\s;,(\\])"


def _method(found: re.Match[str]) -> str:
    names = [part.split()[-1] for part in found[3].split(",") if part.strip()]
    name = "__init__" if found[2][0].isupper() else found[2]
    return f"{found[1]}def {name}({', '.join(['self'] * bool(found[1]) + names)}):"


_Rule = tuple[str, str | Callable[[re.Match[str]], str]]
_HABITS: Sequence[tuple[Lesson, Sequence[_Rule]]] = (
    (JAVA_COMMENT, [(r"(^[ \t]*|[;:{] *|(?<=\S)  +)//", r"\1#"), (r"/\*+|\*/", '"""')]),
    (JAVA_NEW, [(r"\bnew +(?=\w)", "")]),
    (
        JAVA_DECLARATION,
        [
            (r"\b(?:public|private|protected) +(?=class|def|self\b|\w+ *=)", ""),
            (rf"^([ \t]*)(?:{_TYPE}|public) +(\w+) *\((.*)\)(?: *throws \w+)? *[:{{]?", _method),
            (rf"^([ \t]*){_TYPE} +(?=\w+ *=)", r"\1"),
            (rf"^([ \t]*){_TYPE} +\w+ *;? *$", r"\1pass"),
            (r"(?<=[(,])( *)(?:int|[A-Z]\w*) +(?=\w+ *[,)])", r"\1"),
        ],
    ),
    (
        JAVA_KEYWORD,
        [
            (r"\bthrows? +(?:new +)?", "raise "),
            (r"\belse +if\b|\belseif\b|\belse(?= +[^ :{\n][^:\n]*: *$)", "elif"),
            (r"\bcatch\b.*?(?= *[:{])", "except Exception"),
            (r" +extends +(\w+)", r"(\1)"),
        ],
    ),
    (
        JAVA_OPERATOR,
        [
            (" *&& *", " and "),
            (r" *\|\| *", " or "),
            ("!(?!=) *", "not "),
            (r"([-+])\1(?=;? *$)", r" \1= 1"),
            (r"(?:(?<=[^=!<>]= )|(?<=return ))([^?\n]+) \? (.+) : (.*\S)", r"\2 if \1 else \3"),
        ],
    ),
    (JAVA_BRACES, [(r"^([ \t]*)\};? *", r"\1"), (r":?\s*\{ *$", ":")]),
    (OLD_PRINT, [(r"\bprint +(?=[^(\s=])", "pass  # print ")]),
    (SINGLE_EQUALS, [(r"^([ \t]*(?:if|elif|while|return)\b.*?[^=!<>])=(?![=<>])", r"\1==")]),
    (OPERATOR, [("=<", "<="), ("=>", ">="), ("<>|=!", "!="), ("===", "==")]),
    (OPERATOR, [(r"\b(\d+)(?=[a-z(])", r"\1 * "), (r" mod ", " % ")]),
    (NO_COLON, [(rf"^({_HEADER})(?: *;| then)?(?= *$)", r"\1:")]),
    (
        ASSIGNS_TO_CALL,
        [
            (
                r"\.(?:gib|(g)et)(\w+)\(\) *= *(.*\S)",
                lambda m: f".{'set' if m[1] else 'setze'}{m[2]}({m[3]})",
            )
        ],
    ),
    (ASSIGNS_TO_CALL, [(r"\(\)(?= *[-+]?=[^=])", "")]),
    (
        SYNTAX,
        [
            (r"^([ \t]*)(?=\w+\(.*\):)(?!(?:if|elif|while)\b)", r"\1def "),
            (r"^([ \t]*)Class ", r"\1class "),
        ],
    ),
    (
        SYNTAX,
        [(r"\b(?:If|Else|Elif|While|For|Def|Return|Raise)\b", lambda found: found[0].lower())],
    ),
)


def _error_line(attempt: Attempt) -> tuple[int, list[str], list[int]]:
    """The index of the line that Python names, all lines, and where each starts."""
    lines = attempt.source.split("\n")
    number = (attempt.syntax_error and attempt.syntax_error.lineno) or 1
    return min(number, len(lines)) - 1, lines, [0, *accumulate(len(line) + 1 for line in lines)]


def _habit(rules: Sequence[_Rule]) -> Callable[[Attempt], Iterator[Edit]]:
    def undo(attempt: Attempt) -> Iterator[Edit]:
        index, _, starts = _error_line(attempt)
        code, found, end = masked(attempt.source), [], 0
        matches = [(m, new) for old, new in rules for m in re.finditer(old, code, re.MULTILINE)]
        for match, new in sorted(matches, key=lambda pair: pair[0].start()):
            if match.start() >= end:
                end = match.end()
                found.append(_replaced(match, new))
        near = [edit for edit in found if starts[max(index - 1, 0)] <= edit.at < starts[index + 1]]
        for edit in near[::-1]:
            yield from (*together([edit, *found]), edit)

    return undo


def _replaced(match: re.Match[str], new: str | Callable[[re.Match[str]], str]) -> Edit:
    """Only what differs is changed, since the match does not show what is in a string."""
    old, text = match[0], match.expand(new) if isinstance(new, str) else new(match)
    head = _common_start(old, text)
    tail = _common_start(old[head:][::-1], text[head:][::-1])
    edit = change(match.start() + head, match.end() - tail, text[head : len(text) - tail])
    return edit.about("", match[0].strip())


def _common_start(one: str, other: str) -> int:
    return sum(takewhile(bool, map(operator.eq, one, other)))


def _without_prose(attempt: Attempt) -> Iterator[Edit]:
    index, lines, starts = _error_line(attempt)
    fences = [number for number, line in enumerate(lines) if line.lstrip().startswith("```")]
    code = {
        n for top, end in zip(fences[::2], fences[1::2], strict=False) for n in range(top + 1, end)
    }
    for text in (masked(attempt.source), attempt.source):
        prose = [n for n, line in enumerate(text.split("\n")) if re.fullmatch(_PROSE, line)]
        at_margin = [n for n in prose if not lines[n].startswith(" ")]
        for numbers in (
            sorted({*range(len(lines))} - code) if code else [],
            at_margin,
            prose,
            [index],
        ):
            if index in numbers and (index in prose or code):
                yield from together(change(starts[n], starts[n], "# ") for n in numbers if lines[n])


def _without_prompts(attempt: Attempt) -> Iterator[Edit]:
    _, lines, starts = _error_line(attempt)
    if re.search(r"(?m)^>>> \w", attempt.source):
        yield from together(
            change(start, start + len(line[:4]), "")
            if line[:3] in (">>>", "...")
            else change(start, start, "# ")
            for line, start in zip(lines, starts, strict=False)
            if line
        )


def _plain_characters(attempt: Attempt) -> list[Edit]:
    odd = re.finditer(f"[{''.join(_TYPOGRAPHY)}]", masked(attempt.source))
    return together(change(*it.span(), _TYPOGRAPHY[it[0]]).about("", it[0]) for it in odd)


def _indentations(attempt: Attempt) -> Iterator[Edit]:
    """Move the line, the one before it or a run of lines to another depth."""
    error = attempt.syntax_error
    if not (isinstance(error, IndentationError) or (error and "outside" in error.msg)):
        return
    index, lines, starts = _error_line(attempt)
    written = [n for n, line in enumerate(masked(attempt.source).split("\n")) if line.strip()]

    def moved(numbers: Sequence[int], by: int = 0, tab: int = 4) -> list[Edit]:
        spans = (
            (starts[n], starts[n] + len(margin(lines[n])), width(n, tab) + by) for n in numbers
        )
        return together(change(start, end, " " * max(width, 0)) for start, end, width in spans)

    def width(number: int, tab: int = 4) -> int:
        return len(margin(lines[number]).expandtabs(tab))

    tabbed = sorted((n for n in written if "\t" in margin(lines[n])), key=lambda n: abs(n - index))
    for tab in (4, 8):
        yield from moved(tabbed, tab=tab)
    before, after = [n for n in written if n < index], [n for n in written if n >= index]
    if not (before and after):
        before, after = written[-1:] if before else [0], after or written[-1:]
    last, first = before[-1], after[0]
    run = [*takewhile(lambda n: width(n) >= width(first) and not _opens_function(lines[n]), after)]
    depths = {width(last) + len(STEP), *(width(n) for n in before[-12:])}
    for depth in sorted(depths, key=lambda depth: abs(depth - width(first))):
        for numbers in (
            run,
            [first],
            [*takewhile(lambda n: n == first or width(n) > width(first), after)],
        ):
            yield from moved(numbers, depth - width(first))
    yield from moved([last], width(first) - width(last))
    end = starts[last + 1] - 1
    yield change(end, end, f"\n{margin(lines[last])}{STEP}pass")


def _opens_function(line: str) -> bool:
    return line.lstrip().startswith(("def ", "class ", "if __name__"))


def _punctuation(attempt: Attempt) -> Iterator[Edit]:
    """Close what is open, drop what is too much, or put a comma in."""
    index, lines, starts = _error_line(attempt)
    for number in (index, max(index - 1, 0)):
        code, start = masked(lines[number]).rstrip(), starts[number]
        end = start + len(code.removesuffix(":"))
        for place in (end, *(start + it.start() for it in re.finditer(r"[)\]]| [-+*/<>=]", code))):
            yield from (change(place, place, mark) for mark in ")]\"'")
        for it in re.finditer(r"[()\[\].,;:]", code):
            yield change(start + it.start(), start + it.end(), "," * (it[0] == ";"))
        yield from (
            change(start + it.start(), start + it.start(), ",")
            for it in re.finditer(r"\b +\b", code)
        )


def _without_the_line(attempt: Attempt) -> Iterator[Edit]:
    """So that the rest of the file can still be looked at."""
    index, lines, starts = _error_line(attempt)
    start = starts[index] + len(margin(lines[index]))
    yield from (change(start, start, text) for text in ("pass  # ", "if True:  # "))


def _crash(attempt: Attempt) -> Crash | None:
    return next((t.crash for t in attempt.outcome.troubles if t.crash.kind == "syntax"), None)


UNREADABLE = Mistake(SYNTAX, symptom=_crash)
MISTAKES = (
    Mistake(SHELL, _without_prompts),
    Mistake(TYPOGRAPHY, _plain_characters),
    *(Mistake(lesson, _habit(rules)) for lesson, rules in _HABITS),
    Mistake(INDENTATION, _indentations),
    Mistake(PROSE, _without_prose),
    Mistake(SYNTAX, _punctuation, reach=Reach.LIKELY),
    Mistake(SYNTAX, _without_the_line, reach=Reach.ANY),
    UNREADABLE,
)
