"""Changes to a student's text, and how to tell their kind without telling what to write."""

import ast
import re
import textwrap
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

from hanoi_kit.messages import Text
from hanoi_kit.submission.code import (
    Code,
    Placed,
    blocks,
    body_of,
    inside,
    name_of,
    syntax_error_in,
)

INDENT = "    "

_WORDS = {
    "rewrite": Text("Several lines have to change, from this one on."),
    "indent": Text("Only the indentation has to change."),
    "swap": Text("Within this line, values have to trade places."),
    "move": Text("This line is needed, but at another place."),
    "add": Text("This line can stay. A statement has to be added."),
    "insert": Text("Something has to be added in this line."),
    "remove": Text("This has to go: {old}"),
    "replace": Text("This part has to change: {old}"),
}
_TOKEN = re.compile(r"\w+|[^\w\s(),:.\[\]]+|\S")
_LONGEST_QUOTE = 60


class Change(NamedTuple):
    """The characters from `start` up to `end` are replaced by `text`."""

    start: int
    end: int
    text: str

    @property
    def span(self) -> tuple[int, int]:
        return self.start, self.end

    @property
    def growth(self) -> int:
        """How many characters longer the source becomes."""
        return len(self.text) - (self.end - self.start)

    def overlaps(self, other: "Change") -> bool:
        return self.start < other.end and other.start < self.end


class Edit(NamedTuple):
    """Changes that are made at once. They do not overlap."""

    changes: tuple[Change, ...]
    at: int
    """The place in the text that is to blame."""
    name: str = ""
    found: str = ""
    """`name` and `found` fill the gaps of those names in the mistake's words."""
    parts: tuple["Edit", ...] = ()
    """An edit may bundle smaller ones, each of which mends a mistake of its own."""
    places: tuple["Edit", ...] = ()
    """If it mends one mistake in several places, the edit for each."""
    is_from_pattern: bool = False
    """The new text comes from a right file, and is not made of the student's own."""

    def apply(self, source: str) -> str:
        in_order = sorted(self.changes, key=lambda change: change.span)
        for start, end, text in reversed(in_order):
            source = source[:start] + text + source[end:]
        return source

    def about(self, name: str, found: str = "") -> "Edit":
        return self._replace(name=name, found=found)

    def blaming(self, code: Code, node: Placed) -> "Edit":
        return self._replace(at=code.span(node)[0])


def line_at(source: str, position: int) -> int:
    return source.count("\n", 0, position) + 1


def change(start: int, end: int, text: str) -> Edit:
    return Edit((Change(start, end, text),), start)


def together(edits: Iterable[Edit]) -> list[Edit]:
    """Join the edits for a mistake that is made in several places. No edits give an empty list."""
    edits = list(edits)
    changes = tuple(dict.fromkeys(change for edit in edits for change in edit.changes))
    return [edits[0]._replace(changes=changes, places=tuple(edits))] if edits else []


def all_then_each(edits: Iterable[Edit]) -> list[Edit]:
    edits = list(edits)
    return [*together(edits), *edits]


def rewrite(code: Code, node: Placed, text: str) -> Edit:
    """Put other text in a node's place, in brackets or at the depth that it needs there."""
    if isinstance(node, ast.stmt):
        if code.text(node).startswith("elif"):
            text = "else:\n" + textwrap.indent(text, INDENT)
        text = text.replace("\n", "\n" + code.indent(node))
    elif _needs_brackets(code.parents[node], node, text):
        text = f"({text})"
    return change(*code.span(node), text)


def _needs_brackets(parent: ast.AST, node: ast.AST, text: str) -> bool:
    outermost = re.sub(r"[(\[].*[)\]]", "", text)
    if isinstance(parent, ast.Compare | ast.BoolOp):
        return bool(re.search(r"\b(?:or|if)\b", outermost))
    if " " not in outermost or isinstance(parent, ast.stmt | ast.keyword):
        return False
    return isinstance(parent, ast.BinOp | ast.UnaryOp) or getattr(parent, "value", None) is node


def rearrange(code: Code, nodes: Sequence[Placed], texts: Iterable[str]) -> Edit:
    changes = (Change(*code.span(node), text) for node, text in zip(nodes, texts, strict=True))
    return Edit(tuple(changes), code.span(nodes[0])[0])


def with_arguments(code: Code, call: ast.Call, texts: Iterable[str]) -> Edit:
    return change(code.span(call.func)[1], code.span(call)[1], f"({', '.join(texts)})")


def with_operator(
    code: Code, node: ast.BinOp | ast.AugAssign | ast.Compare | ast.BoolOp, sign: str
) -> Edit:
    """The operator lies between the first two operands, among their brackets."""
    left, right, *_ = (child for child in ast.iter_child_nodes(node) if isinstance(child, ast.expr))
    start, end = code.span(left)[1], code.span(right)[0]
    gap = code.source[start:end]
    start += len(gap) - len(gap.lstrip(") \n"))
    end -= len(gap) - len(gap.rstrip("( \n"))
    if isinstance(node, ast.AugAssign):
        sign += "="
    return change(start, end, f" {sign} " if sign[0].isalpha() and " " not in gap else sign)


def remove(code: Code, statement: ast.stmt) -> Edit:
    """A `pass` takes its place, so that no block becomes empty."""
    return rewrite(code, statement, "pass")


def remove_decorator(code: Code, decorator: ast.expr) -> Edit:
    start, end = code.span(decorator)
    return change(start - len("@"), end, "")


def insert_before(code: Code, statement: ast.stmt, text: str) -> Edit:
    start = code.span(statement)[0]
    return change(start, start, f"{text}\n".replace("\n", "\n" + code.indent(statement)))


def insert_after(code: Code, statement: ast.stmt, text: str) -> Edit:
    end = code.line_starts[statement.end_lineno or 0] - 1
    return change(end, end, f"\n{text}".replace("\n", "\n" + code.indent(statement)))


def insertions(code: Code, block: Sequence[ast.stmt], text: str) -> Iterator[Edit]:
    """Insert the text at each place in a block, the last place first."""
    if not isinstance(block[-1], ast.Return | ast.Raise):
        yield insert_after(code, block[-1], text)
    yield from (insert_before(code, statement, text) for statement in reversed(block))


def start_with(code: Code, function: ast.FunctionDef, text: str) -> Edit:
    if body := body_of(function):
        return insert_before(code, body[0], text)
    return insert_after(code, function.body[0], text).blaming(code, function)


def shift(code: Code, first: int, last: int, columns: int) -> Edit:
    """Indent these lines further, or less."""
    written = [index for index in range(first - 1, last) if code.lines[index].strip()]
    starts = [code.line_starts[index] for index in written]
    changes = (Change(start, start + max(-columns, 0), " " * columns) for start in starts)
    return Edit(tuple(changes), starts[0])


def block_text(code: Code, statements: Sequence[ast.stmt]) -> str:
    """Return these statements as they would stand at the margin."""
    start, end = code.span(statements[0])[0], code.span(statements[-1])[1]
    return textwrap.dedent(code.indent(statements[0]) + code.source[start:end])


def rename(code: Code, nodes: Iterable[Placed], new: str) -> list[Edit]:
    """Give names, attributes and definitions another name, all in one edit."""
    edits = []
    for node in nodes:
        (start, end), old = code.span(node), name_of(node)
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            start = code.source.index(old, code.source.index(" ", start))
        else:
            start = end - len(old)
        edits.append(change(start, start + len(old), new).about(new, old))
    return together(edits)


def uses_of(code: Code, name: str) -> list[Placed]:
    """Find where the file defines a name, and then where it mentions it."""
    kinds = (ast.Name, ast.Attribute, ast.FunctionDef, ast.ClassDef)
    nodes = inside([code.tree], ast.AST)
    found = [node for node in nodes if isinstance(node, kinds) and name_of(node) == name]
    return sorted(found, key=lambda node: isinstance(node, ast.expr))


def add_import(code: Code, statement: str) -> Edit:
    first = next(it for it in code.tree.body if getattr(it, "module", "") != "__future__")
    is_docstring = ast.get_docstring(code.tree) is not None and first is code.tree.body[0]
    if is_docstring:
        return insert_after(code, first, statement)
    line = min(node.lineno for node in (first, *getattr(first, "decorator_list", ())))
    start = code.line_starts[line - 1]
    return change(start, start, statement + "\n")


def tidied(source: str) -> str:
    """Drop each line with a `pass` that its block does not need, such as `remove` leaves."""
    code = Code(source, "")
    spare_lines = set()
    for block in blocks([code.tree]):
        has_only_pass = all(isinstance(statement, ast.Pass) for statement in block)
        for statement in block[1:] if has_only_pass else block:
            if code.lines[statement.lineno - 1].split("#")[0].strip() == "pass":
                spare_lines.add(statement.lineno)
    text = "\n".join(line for number, line in enumerate(code.lines, 1) if number not in spare_lines)
    return source if syntax_error_in(text) else text


class Difference(NamedTuple):
    kind: str
    old: str = ""
    """The text that has to go or to change."""
    lines: Collection[tuple[str, ...]] = ()
    """The tokens of the lines that are added or removed."""

    def __str__(self) -> str:
        old = self.old.strip()
        return _WORDS[self.kind](old=old[:_LONGEST_QUOTE] + " ..." * (len(old) > _LONGEST_QUOTE))


def difference(old: str, new: str, line: int = 0) -> Difference:
    """If several lines change, the quote comes from the one that is nearest to `line`."""
    places = _places(old)
    before, after = ([it[0] for it in found] for found in (places, _places(new)))
    if before == after:
        return Difference("indent")
    if sorted(before) == sorted(after):
        return Difference("move" if sorted(_lines(old)) == sorted(_lines(new)) else "swap")
    start = common_start(before, after)
    end = common_start(before[start:][::-1], after[start:][::-1])
    went, came = (tokens[start : len(tokens) - end] for tokens in (before, after))
    steps = SequenceMatcher(None, went, came, autojunk=False).get_opcodes()
    kinds = {step[0] for step in steps} - {"equal"}
    old_lines, new_lines = Counter(_lines(old)), Counter(_lines(new))
    if kinds == {"insert"} and old_lines <= new_lines:
        return Difference("add", lines={*(new_lines - old_lines)})
    if kinds == {"insert"}:
        return Difference("insert")
    gone = [
        place
        for kind, first, last, _, _ in steps
        if kind != "equal"
        for place in places[start + first : start + last]
    ]
    rows = [old.count("\n", 0, place.start()) + 1 for place in gone]
    nearest = min(rows, key=lambda row: abs(row - line))
    own = [place for place, row in zip(gone, rows, strict=True) if row == nearest]
    quote = old[own[0].start() : own[-1].end()]
    whole = old.split("\n")[nearest - 1].partition("#")[0]
    if kinds == {"delete"} and new_lines <= old_lines:
        return Difference("remove", whole, {*(old_lines - new_lines)})
    if kinds == {"delete"}:
        return Difference("remove", quote)
    is_all = _is_balanced(quote) and "insert" not in kinds
    return Difference("replace", quote if is_all else whole)


def kind_of_worked(diff: str) -> str:
    """The kind of change in a worked example, whose lines start with "- ", "+ " or two spaces."""
    lines = diff.strip("\n").split("\n")
    old, new = ("\n".join(it[2:] for it in lines if it[0] != sign) for sign in "+-")
    return difference(old, new).kind


def common_start(one: Sequence[str], other: Sequence[str]) -> int:
    """For how many items the two agree."""
    differing = (index for index, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(differing, min(len(one), len(other)))


def _places(source: str) -> list[re.Match[str]]:
    """`pass` does not count, because an edit leaves it where it takes a statement away."""
    return [found for found in _TOKEN.finditer(source) if found[0] != "pass"]


def _lines(source: str) -> list[tuple[str, ...]]:
    return [*filter(None, (tuple(it[0] for it in _places(line)) for line in source.split("\n")))]


def _is_balanced(text: str) -> bool:
    return all(text.count(opening) == text.count(closing) for opening, closing in ("()", "[]"))
