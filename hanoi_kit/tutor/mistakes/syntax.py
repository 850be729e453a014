"""What keeps Python from reading a file. With no syntax tree, regular expressions do the work."""

import keyword
import re
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate, takewhile

from hanoi_kit.grading import causes
from hanoi_kit.grading.findings import Price
from hanoi_kit.messages import Text
from hanoi_kit.submission.code import margin
from hanoi_kit.submission.outline import masked
from hanoi_kit.tutor.attempt import Attempt, Guess, Hints, Mistake
from hanoi_kit.tutor.edits import INDENT, Edit, change, common_start, together

_UNREADABLE = Mistake.of(
    causes.UNREADABLE,
    price=Price(0.1, is_habit=True),
    hints=Hints(
        Text(
            "Read this line and the one before it, sign by sign. What looks different from the "
            "lines in the template?"
        ),
        Text(
            "Python reads the whole file before it runs any of it, so one sign can stop "
            "everything. A line that opens a block ends with a colon, and the block stands four "
            "spaces further in."
        ),
        [
            """
  def wetter(wert):
-     if wert == 0
+     if wert == 0:
          return "Frost"
""",
            """
  def wetter(wert):
      if wert == 0:
-     return "Frost"
+         return "Frost"
""",
        ],
    ),
)

_TYPOGRAPHY = {
    **dict.fromkeys("“”„", '"'),
    **dict.fromkeys("‘’‚´", "'"),
    **dict.fromkeys("–—−", "-"),
    **dict.fromkeys("×·", "*"),
    "≤": "<=",
    "≥": ">=",
    "≠": "!=",
}
_USUAL_TAB_WIDTH = 4
_OLD_TAB_WIDTH = 8
_LINES_WITH_LIKELY_DEPTHS = 12  # Before the error.
_NO_KEYWORD = rf"(?![ \t]*(?:print|{'|'.join(keyword.kwlist)})\b)"
_SENTENCE = r"[^\w\s]* ?[^\W\d]\w*[!?:,.]?(?: +(?!\w+\()[^\s=]+)+|[^\W\d]\w*[!?:]"
_PROSE = rf"[ \t]*(?:```.*|{_NO_KEYWORD}(?:{_SENTENCE})|[-=*]{{3,}}) *"


def _error_line(attempt: Attempt) -> tuple[int, list[str], list[int]]:
    """Return the index of the line that Python names, all lines, and where each starts."""
    lines = attempt.source.split("\n")
    number = (attempt.syntax_error and attempt.syntax_error.lineno) or 1
    return min(number, len(lines)) - 1, lines, [0, *accumulate(len(line) + 1 for line in lines)]


def _without_prose(attempt: Attempt) -> Iterator[Edit]:
    """Comment out all but the fenced code, or the lines that look like sentences."""
    index, lines, starts = _error_line(attempt)
    fences = [row for row, line in enumerate(lines) if line.lstrip().startswith("```")]
    fenced: set[int] = set()
    for opening, closing in zip(fences[::2], fences[1::2], strict=False):
        fenced.update(range(opening + 1, closing))
    unfenced = [row for row in range(len(lines)) if row not in fenced] if fenced else []
    for text in (masked(attempt.source), attempt.source):
        prose = [row for row, line in enumerate(text.split("\n")) if re.fullmatch(_PROSE, line)]
        at_margin = [row for row in prose if not lines[row].startswith(" ")]
        for rows in (unfenced, at_margin, prose, [index]):
            if index in rows and (index in prose or fenced):
                places = [starts[row] for row in rows if lines[row]]
                yield from together(change(place, place, "# ") for place in places)


def _without_prompts(attempt: Attempt) -> list[Edit]:
    """Keep what was typed in a shell session, and comment out what the shell answered."""
    if not re.search(r"(?m)^>>> \w", attempt.source):
        return []
    _, lines, starts = _error_line(attempt)
    found = []
    for line, start in zip(lines, starts, strict=False):
        if prompt := re.match(r"(>>>|\.\.\.).?", line):
            found.append(change(start, start + prompt.end(), ""))
        elif line:
            found.append(change(start, start, "# "))
    return together(found)


def _plain_characters(attempt: Attempt) -> list[Edit]:
    odd = re.finditer(f"[{''.join(_TYPOGRAPHY)}]", masked(attempt.source))
    return together(change(*it.span(), _TYPOGRAPHY[it[0]]).about("", it[0]) for it in odd)


def _indentations(attempt: Attempt) -> Iterator[Edit]:
    """Move the line, the one before it or a run of lines to another depth."""
    error = attempt.syntax_error
    if not (isinstance(error, IndentationError) or (error and "outside" in error.msg)):
        return
    index, lines, starts = _error_line(attempt)
    written = [row for row, line in enumerate(masked(attempt.source).split("\n")) if line.strip()]

    def depth(row: int, tab_width: int = _USUAL_TAB_WIDTH) -> int:
        return len(margin(lines[row]).expandtabs(tab_width))

    def set_depth(row: int, columns: int) -> Edit:
        return change(starts[row], starts[row] + len(margin(lines[row])), " " * columns)

    tabbed = [row for row in written if "\t" in margin(lines[row])]
    tabbed.sort(key=lambda row: abs(row - index))
    for tab_width in (_USUAL_TAB_WIDTH, _OLD_TAB_WIDTH):
        yield from together(set_depth(row, depth(row, tab_width)) for row in tabbed)

    before = [row for row in written if row < index] or [0]
    after = [row for row in written if row >= index]
    if not after:  # The error lies at the very end of the file.
        before, after = before[-1:], written[-1:]
    previous, first = before[-1], after[0]
    run = list(
        takewhile(lambda row: depth(row) >= depth(first) and not _opens_function(lines[row]), after)
    )
    block = [first, *takewhile(lambda row: depth(row) > depth(first), after[1:])]
    targets = {depth(previous) + len(INDENT), *map(depth, before[-_LINES_WITH_LIKELY_DEPTHS:])}
    for target in sorted(targets, key=lambda target: abs(target - depth(first))):
        columns = target - depth(first)
        for rows in (run, [first], block):
            yield from together(set_depth(row, depth(row) + columns) for row in rows)
    yield set_depth(previous, depth(first))
    end = starts[previous + 1] - 1
    yield change(end, end, f"\n{margin(lines[previous])}{INDENT}pass")


def _opens_function(line: str) -> bool:
    return line.lstrip().startswith(("def ", "class ", "if __name__"))


def _punctuation(attempt: Attempt) -> Iterator[Edit]:
    """Close what is open, drop what is too much, or put a comma in."""
    index, lines, starts = _error_line(attempt)
    for row in (index, max(index - 1, 0)):
        code, start = masked(lines[row]).rstrip(), starts[row]
        line_end = len(code.removesuffix(":"))
        operand_ends = [it.start() for it in re.finditer(r"[)\]]| [-+*/<>=]", code)]
        for column in (line_end, *operand_ends):
            yield from (change(start + column, start + column, mark) for mark in ")]\"'")
        for mark in re.finditer(r"[()\[\].,;:]", code):
            yield change(start + mark.start(), start + mark.end(), "," if mark[0] == ";" else "")
        for gap in re.finditer(r"\b +\b", code):
            yield change(start + gap.start(), start + gap.start(), ",")


def _without_the_line(attempt: Attempt) -> Iterator[Edit]:
    """Comment the line out, so that the rest of the file can still be looked at."""
    index, lines, starts = _error_line(attempt)
    start = starts[index] + len(margin(lines[index]))
    yield from (change(start, start, text) for text in ("pass  # ", "if True:  # "))


# Habits from Java, Python 2 or mathematics. `_HABITS` has the rules that rewrite each.

_NO_COLON = _UNREADABLE.variant(
    causes.CANNOT_READ,
    Text("It opens a block. Which character does Python expect at the end of such a line?"),
)
_SINGLE_EQUALS = _UNREADABLE.variant(
    causes.CANNOT_READ,
    Text("One equals sign assigns. How do you compare?"),
)
_OLD_PRINT = _UNREADABLE.variant(
    causes.CANNOT_READ,
    Text("In Python 3 print is a function like any other. How do you call a function?"),
)
_JAVA = Text("This line is Java, and Python cannot read it.")
_JAVA_NEW = _UNREADABLE.variant(
    _JAVA,
    Text("Python has no new: calling the class makes the object."),
)
_JAVA_DECLARATION = _UNREADABLE.variant(
    _JAVA,
    Text(
        "Python puts no type and no public or private before a name. A method starts with def, "
        "and an attribute comes to be when you assign it."
    ),
)
_JAVA_KEYWORD = _UNREADABLE.variant(
    _JAVA,
    Text(
        "Python says raise for throw, except for catch and elif for else if, and puts the base "
        "class in brackets."
    ),
)
_JAVA_OPERATOR = _UNREADABLE.variant(
    _JAVA,
    Text("Python spells &&, || and ! as words, and counts with += and -=."),
)
_JAVA_COMMENT = _UNREADABLE.variant(
    _JAVA,
    Text("In Python a comment starts with #."),
)
_JAVA_BRACES = _UNREADABLE.variant(
    _JAVA,
    Text(
        "Python has no braces around blocks. A colon opens a block, and indentation shows how far "
        "it goes."
    ),
)
_OPERATOR = _UNREADABLE.variant(
    causes.CANNOT_READ,
    Text("Python does not know {found}. How does it write that?"),
)
_ASSIGNS_TO_CALL = _UNREADABLE.variant(
    Text("This line assigns to a call, which only gives an answer."),
    Text("Which method is there to change what this one asks for?"),
)
_JAVA_TYPE = (
    r"(?:(?:public|private|protected|static|final) +)*(?:void|int|long|boolean|[A-Z]\w*)(?:\[\])?"
)
_BLOCK_KEYWORD = r"(?:if|elif|else|while|for|def|class|try|except|finally)\b"
_HEADER_WITHOUT_COLON = rf"[ \t]*{_BLOCK_KEYWORD}(?:[^:\n]*|.*\)(?: *->[^:\n]*)?)(?<![\s;,(\\])"


def _python_heading(java: re.Match[str]) -> str:
    indent, name, declared = java.groups()
    names = [part.split()[-1] for part in declared.split(",") if part.strip()]
    if name[0].isupper():
        name = "__init__"
    return f"{indent}def {name}({', '.join(['self', *names] if indent else names)}):"


def _setter_call(assignment: re.Match[str]) -> str:
    is_english, name, value = assignment.groups()
    return f".{'set' if is_english else 'setze'}{name}({value})"


_Rule = tuple[str, str | Callable[[re.Match[str]], str]]
"""A regular expression, and what replaces each of its matches."""

_NOT_A_CLASS = _UNREADABLE.variant(
    Text("This line is meant to begin a class, but it starts with {found}."),
    Text("def begins a function. With which word, in small letters, does the template begin?"),
)
_HABITS: Sequence[tuple[Mistake, Sequence[_Rule]]] = (
    (_JAVA_COMMENT, [(r"(^[ \t]*|[;:{] *|(?<=\S)  +)//", r"\1#"), (r"/\*+|\*/", '"""')]),
    (_JAVA_NEW, [(r"\bnew +(?=\w)", "")]),
    (
        _JAVA_DECLARATION,
        [
            (r"\b(?:public|private|protected) +(?=class|def|self\b|\w+ *=)", ""),
            (
                rf"^([ \t]*)(?:{_JAVA_TYPE}|public) +(\w+) *\((.*)\)(?: *throws \w+)? *[:{{]?",
                _python_heading,
            ),
            (rf"^([ \t]*){_JAVA_TYPE} +(?=\w+ *=)", r"\1"),
            (rf"^([ \t]*){_JAVA_TYPE} +\w+ *;? *$", r"\1pass"),
            (r"(?<=[(,])( *)(?:int|[A-Z]\w*) +(?=\w+ *[,)])", r"\1"),
        ],
    ),
    (
        _JAVA_KEYWORD,
        [
            (r"\bthrows? +(?:new +)?", "raise "),
            (r"\belse +if\b|\belseif\b|\belse(?= +[^ :{\n][^:\n]*: *$)", "elif"),
            (r"\bcatch\b.*?(?= *[:{])", "except Exception"),
            (r" +extends +(\w+)", r"(\1)"),
        ],
    ),
    (
        _JAVA_OPERATOR,
        [
            (" *&& *", " and "),
            (r" *\|\| *", " or "),
            ("!(?!=) *", "not "),
            (r"([-+])\1(?=;? *$)", r" \1= 1"),
            (r"(?:(?<=[^=!<>]= )|(?<=return ))([^?\n]+) \? (.+) : (.*\S)", r"\2 if \1 else \3"),
        ],
    ),
    (_JAVA_BRACES, [(r"^([ \t]*)\};? *", r"\1"), (r":?\s*\{ *$", ":")]),
    (_OLD_PRINT, [(r"\bprint +(?=[^(\s=])", "pass  # print ")]),
    (_SINGLE_EQUALS, [(r"^([ \t]*(?:if|elif|while|return)\b.*?[^=!<>])=(?![=<>])", r"\1==")]),
    (_OPERATOR, [("=<", "<="), ("=>", ">="), ("<>|=!", "!="), ("===", "==")]),
    (_OPERATOR, [(r"\b(\d+)(?=[a-z(])", r"\1 * "), (r" mod ", " % ")]),
    (_NO_COLON, [(rf"^({_HEADER_WITHOUT_COLON})(?: *;| then)?(?= *$)", r"\1:")]),
    (
        _ASSIGNS_TO_CALL,
        [
            (
                r"\.(?:gib|(g)et)(\w+)\(\) *= *(.*\S)",
                _setter_call,
            )
        ],
    ),
    (_ASSIGNS_TO_CALL, [(r"\(\)(?= *[-+]?=[^=])", "")]),
    (
        _UNREADABLE,
        [
            (r"^([ \t]*)(?=\w+\(.*\):)(?!(?:if|elif|while)\b)", r"\1def "),
        ],
    ),
    (_NOT_A_CLASS, [(r"^(?:Class|def)(?= +[A-Z]\w*(?:\([A-Z]\w*\))? *:)", "class")]),
    (
        _UNREADABLE,
        [(r"\b(?:If|Else|Elif|While|For|Def|Return|Raise)\b", lambda found: found[0].lower())],
    ),
)


def _habit(rules: Sequence[_Rule]) -> Callable[[Attempt], Iterator[Edit]]:
    """Where a rule matches near the error, undo the habit everywhere, and then only there."""

    def undo(attempt: Attempt) -> Iterator[Edit]:
        index, _, starts = _error_line(attempt)
        code = masked(attempt.source)
        matches = [(it, new) for old, new in rules for it in re.finditer(old, code, re.MULTILINE)]
        found = []
        end = 0
        for match, new in sorted(matches, key=lambda pair: pair[0].start()):
            if match.start() >= end:
                end = match.end()
                found.append(_replaced(match, new))
        near = [edit for edit in found if starts[max(index - 1, 0)] <= edit.at < starts[index + 1]]
        for edit in reversed(near):
            yield from together([edit, *found])
            yield edit

    return undo


def _replaced(match: re.Match[str], new: str | Callable[[re.Match[str]], str]) -> Edit:
    """Only what differs is changed, since the match does not show what is in a string."""
    old = match[0]
    text = match.expand(new) if isinstance(new, str) else new(match)
    head = common_start(old, text)
    tail = common_start(old[head:][::-1], text[head:][::-1])
    edit = change(match.start() + head, match.end() - tail, text[head : len(text) - tail])
    return edit.about("", old.strip())


MISTAKES = (
    _UNREADABLE.variant(
        Text("This file is a saved shell session, and no program."),
        Text("Keep only what you typed, without >>> and ... in front of it."),
        edits=_without_prompts,
    ),
    _UNREADABLE.variant(
        Text("{found} is a word processor's character, which Python does not know."),
        Text("Type it again in your editor, wherever it stands."),
        edits=_plain_characters,
    ),
    *(mistake.variant(edits=_habit(rules)) for mistake, rules in _HABITS),
    _UNREADABLE.variant(
        Text("Python cannot tell which block this line belongs to."),
        Text(
            "Do all lines of the block start in the same column, with spaces only? Has every "
            "colon an indented line after it?"
        ),
        edits=_indentations,
    ),
    _UNREADABLE.variant(
        Text("This line is text for people, and Python reads it as code."),
        Text(
            "Keep only the code in the file, without ``` marks, or start each line of text with #."
        ),
        edits=_without_prose,
    ),
    _UNREADABLE.variant(edits=_punctuation, guess=Guess.LIKELY),
    _UNREADABLE.variant(edits=_without_the_line, guess=Guess.BLIND),
    _UNREADABLE,
)
