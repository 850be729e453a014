"""What a source defines. It may not compile and is never trusted, so patterns do the reading."""

import re
from collections.abc import Iterable, Iterator

from hanoi_kit.submission.model import TaskFile

# A string that is never closed ends with its line or the text, so nothing is tried twice.
_STRING_OR_COMMENT = re.compile(
    r"""\#[^\n]*
      | "{3} (?:[^"\\]+|\\.?|"(?!"{2}))* (?:"{3})?
      | '{3} (?:[^'\\]+|\\.?|'(?!'{2}))* (?:'{3})?
      | " (?:[^"\\\n]+|\\.?)* "?
      | ' (?:[^'\\\n]+|\\.?)* '?""",
    re.DOTALL | re.VERBOSE,
)
_DEFINITION = re.compile(
    r"^([ \t]*)(?:class|def)[ \t]+(\w+)|^(\w+)[ \t]*=[ \t]*lambda\b", re.MULTILINE
)
_PLACEHOLDERS = ("pass", "...", "raiseNotImplementedError", '""', 'r""', "")


def skeleton(text: str) -> str:
    """The code without comments and with empty strings, line for line."""
    return _STRING_OR_COMMENT.sub(
        lambda found: "" if found[0][0] == "#" else '""' + "\n" * found[0].count("\n"), text
    )


def defined_names(text: str, tasks: Iterable[TaskFile]) -> set[str]:
    """The top-level classes and functions, and the methods that a task is known by."""
    methods = {name for task in tasks for name in task.names - task.parts.keys()}
    found = _DEFINITION.findall(skeleton(text))
    return {
        name or lambda_name for indent, name, lambda_name in found if not indent or name in methods
    }


def used_words(text: str) -> set[str]:
    return set(re.findall(r"\w+", skeleton(text)))


def imported_names(text: str) -> set[str]:
    """Every word of the import statements, which includes each module's name."""
    statements = re.findall(r"\b(?:from|import)[ \t][^\n]*", skeleton(text))
    return used_words(" ".join(statements))


def looks_like_python(text: str) -> bool:
    pattern = r"^[ \t]*(?:def +\w+ *\(|class +\w+ *(?:\([\w., ]*\) *)?:|\w+ *= *lambda\b)"
    return re.search(pattern, text, re.MULTILINE) is not None


def is_untouched(text: str, task: TaskFile) -> bool:
    """Tell whether there is no code at all, or only placeholders where the task's code belongs."""
    code = skeleton(text)
    if not code.replace('""', "").strip():
        return True
    if defined_names(text, [task]).isdisjoint(task.names) or code.count("(") != code.count(")"):
        return False
    if any(re.search(rf"^{name}[ \t]*=", code, re.MULTILINE) for name in task.names):
        return False
    graded = [
        statement
        for scopes, statement in _statements(code)
        if set(scopes).intersection(task.parts.values())
        and scopes[-1] not in ("__repr__", "__str__")
        and not statement.startswith("@")
    ]
    return bool(graded) and all(statement in _PLACEHOLDERS for statement in graded)


def _statements(code: str) -> Iterator[tuple[list[str], str]]:
    """Each statement without its spaces and brackets, and the definitions that it lies in."""
    scopes: list[tuple[int, str]] = []
    for line in _without_brackets(code).expandtabs().split("\n"):
        statement = line.lstrip()
        if statement in ("", '""'):
            continue
        indent = len(line) - len(statement)
        while scopes and scopes[-1][0] >= indent:
            scopes.pop()
        if header := re.match(r"(?:class|def) +(\w+)[^:]*:", statement):
            scopes.append((indent, header[1]))
            statement = statement[header.end() :]
        yield [name for _, name in scopes], statement.replace(" ", "")


def _without_brackets(code: str) -> str:
    """Drop round brackets and their content, so that a statement takes one line."""
    kept, depth = [], 0
    for piece in re.split(r"([()])", code):
        depth += piece == "("
        if depth == 0:
            kept.append(piece)
        depth -= piece == ")" and depth > 0
    return "".join(kept)
