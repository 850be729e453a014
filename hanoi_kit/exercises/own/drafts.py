"""The examples of an instructor's file, before the model answer has given their results."""

import ast
import inspect
import json
import textwrap
from collections.abc import Mapping, Sequence
from doctest import Example
from typing import NamedTuple

from hanoi_kit.errors import InputError
from hanoi_kit.exercises.own.annotations import at_line
from hanoi_kit.exercises.own.docstrings import BAD_EXAMPLE, definitions_in, examples_in
from hanoi_kit.grading.causes import IMPORT_ERRORS
from hanoi_kit.grading.exercise import EXAMPLES, RULES, Cases
from hanoi_kit.grading.explanations import in_words
from hanoi_kit.grading.transcripts import run_line
from hanoi_kit.messages import tr
from hanoi_kit.sandbox.child.protocol import (
    MEGABYTE,
    Command,
    Conditions,
    Job,
    Observation,
    Script,
    Trouble,
)
from hanoi_kit.sandbox.interface import Sandbox
from hanoi_kit.submission.code import parse

MOST_EXAMPLES = 1000
"""One check may yield so many."""

_MOST_CHARACTERS = MEGABYTE
# As in doctest, a test is a text, or something that has one as its docstring.
_SHOW_TESTS = """print(__import__("json").dumps({
    name: test.__doc__ if callable(test) else test
    for name, test in globals().get("__test__", {}).items()
}))
"""


class Draft(NamedTuple):
    """One example."""

    line: int
    """Where it stands in the instructor's file."""
    sources: Sequence[str]
    written: Sequence[Example] = ()
    """For a `>>>` example, each line with the result that its author has written down."""

    def trees(self) -> list[ast.Module]:
        try:
            return [*map(parse, self.sources)]
        except SyntaxError as error:
            reason = f"{error.msg}: {error.text}".strip()
        except ValueError as error:  # A NUL or a lone surrogate.
            reason = str(error)
        raise at_line(self.line, BAD_EXAMPLE(reason=reason))


class DraftedCheck(NamedTuple):
    cases: Cases
    """It has no examples yet."""
    drafts: Sequence[Draft]
    line: int


def in_docstrings(tree: ast.Module) -> DraftedCheck:
    drafts = [
        _written(node.body[0].lineno, ast.get_docstring(node) or "")
        for node in (tree, *(node for _, node in definitions_in(tree.body)))
        if ast.get_docstring(node)
    ]
    drafts = [draft for draft in drafts if draft.sources]
    return DraftedCheck(Cases(EXAMPLES, "", ()), drafts, drafts[0].line if drafts else 1)


def from_running(
    job: Job, sandbox: Sandbox, checks: Mapping[str, int], seed: int
) -> list[DraftedCheck]:
    """Those of `__test__` and of the `checks`, which are given with their lines."""
    asking = [f"print(examples_as_json({name}, {seed}, {MOST_EXAMPLES}))\n" for name in checks]
    setup = "from hanoi_kit.authoring import examples_as_json"
    conditions = Conditions(["__test__", *checks], (), setup, True, _MOST_CHARACTERS)
    lines = [[_SHOW_TESTS], *([line] * 2 for line in asking)]
    scripts = [Script(conditions, [Command(it, in_shell=True) for it in own]) for own in lines]
    run = sandbox.run(job._replace(scripts=scripts))[0]
    if run.troubles:
        raise _does_not_load(run.troubles[0])
    (tests,), *yielded = run.observations
    line_of_tests = job.sources[0].partition("__test__")[0].count("\n") + 1
    found = _from_tests(tests, line_of_tests)
    docstrings = {
        it.name: ast.get_docstring(it) for _, it in definitions_in(parse(job.sources[0]).body)
    }
    for (name, line), twice in zip(checks.items(), yielded, strict=False):
        if name in (EXAMPLES, RULES, *(it.cases.id for it in found)):
            raise at_line(line, tr("The name {name!r} is taken. Rename the check.", name=name))
        title = " ".join((docstrings[name] or name).partition("\n\n")[0].split())
        found.append(_from_check(Cases(name, title, ()), line, twice))
    return found


def _does_not_load(trouble: Trouble) -> InputError:
    _, line, crash = trouble
    advice = ""
    if crash.error in IMPORT_ERRORS:
        advice = tr(
            "An exercise may import the standard library, hanoi_kit.authoring, and from hanoi_kit "
            "its four classes."
        )
    elif crash.kind == "input":
        advice = tr(
            'Put a program below if __name__ == "__main__": and give it a @check that yields '
            'run("its input").'
        )
    return at_line(line, f"{in_words(crash)}\n{advice}".strip())


def _from_tests(seen: Observation, line: int) -> list[DraftedCheck]:
    try:
        tests: dict[str, object] = json.loads(seen.result.output if seen.result else "")
    except ValueError:
        tests = {EXAMPLES: ""}
    drafts = {name: _written(line, str(text)) for name, text in tests.items()}
    if EXAMPLES in tests or not all(draft.sources for draft in drafts.values()):
        problem = tr(
            "__test__ must be a dictionary of names and texts with >>> examples. The name "
            "'examples' is taken."
        )
        raise at_line(line, problem)
    return [DraftedCheck(Cases(it, it, (), on_sheet=False), [drafts[it]], line) for it in drafts]


def _from_check(cases: Cases, line: int, twice: Sequence[Observation]) -> DraftedCheck:
    first, name = twice[0], cases.id
    if first.crash or not first.result:
        problem = tr("The check {name} fails: {reason}", name=name, reason=in_words(first.crash))
        raise at_line(first.crash.line or line if first.crash else line, problem)
    if len(first.result.output) >= _MOST_CHARACTERS:
        raise at_line(line, tr("The examples of {name} have more than 1 MB.", name=name))
    (points, hint, is_hidden), examples = json.loads(first.result.output)
    if not examples:
        raise at_line(line, tr("The check {name} yields no example.", name=name))
    if len(examples) > MOST_EXAMPLES:
        problem = tr(
            "The check {name} yields more than {most} examples.", name=name, most=MOST_EXAMPLES
        )
        raise at_line(line, problem)
    if not twice[-1].result or twice[-1].result.output != first.result.output:
        problem = tr(
            "The check {name} yields other examples on each run. For chance, give it the parameter "
            "random.",
            name=name,
        )
        raise at_line(line, problem)
    drafts = [_yielded(place or line, text, is_run) for place, text, is_run in examples]
    return DraftedCheck(cases._replace(points=points, hint=hint, is_hidden=is_hidden), drafts, line)


def _yielded(line: int, text: str, is_run: bool) -> Draft:
    """Each statement is a line of the example, and so are several that share a line."""
    if is_run:
        return Draft(line, [run_line(text)])
    # The first line may stand beside the quotes, and so be less indented than the others.
    is_block = text.partition("\n")[0].rstrip().endswith(":")
    is_indented = not is_block and text.partition("\n")[2].startswith((" ", "\t"))
    text = (inspect.cleandoc(text) if is_indented else textwrap.dedent(text)).strip()
    (tree,) = Draft(line, [text]).trees()
    if not tree.body:
        raise at_line(line, BAD_EXAMPLE(reason=tr("it is empty")))
    lines, starts = text.split("\n"), [0]
    for node in tree.body[:-1]:
        if not any(other.lineno == node.end_lineno for other in tree.body if other.col_offset):
            starts.append(node.end_lineno or 0)
    pieces = ("\n".join(lines[a:b]) for a, b in zip(starts, [*starts[1:], None], strict=True))
    return Draft(line, [piece.strip("\n") + "\n" for piece in pieces])


def _written(line: int, text: str) -> Draft:
    try:
        examples = examples_in(text)
    except InputError as error:
        raise at_line(line, str(error)) from None
    return Draft(line, [example.source for example in examples], examples)
