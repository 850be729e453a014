"""From an instructor's file to its exercise. The model answer runs only in the sandbox."""

import ast
import re
from collections.abc import Mapping, Sequence
from doctest import Example
from random import Random

from hanoi_kit.errors import InputError, input_error
from hanoi_kit.exercises.own import conditions_for, drafts, given_code, own_exercise
from hanoi_kit.exercises.own.annotations import Annotated, StatedRule, at_line
from hanoi_kit.exercises.own.dividing import Division
from hanoi_kit.exercises.own.docstrings import as_written, definitions_in
from hanoi_kit.exercises.own.drafts import Draft, DraftedCheck
from hanoi_kit.exercises.own.stripping import defined_in, escaped
from hanoi_kit.grading.examples import Failure
from hanoi_kit.grading.exercise import (
    EXAMPLES,
    RULES,
    CaseLine,
    Cases,
    Exercise,
    Rule,
    Specification,
)
from hanoi_kit.grading.explanations import in_words, side_by_side
from hanoi_kit.grading.rules import depth_line
from hanoi_kit.grading.runner import Outcome, Runner
from hanoi_kit.grading.transcripts import Shows, Transcript, as_typed, input_of
from hanoi_kit.messages import Text, tr
from hanoi_kit.messages import language as language_in_use
from hanoi_kit.sandbox.child.protocol import LONGEST_OUTPUT, Command, Job, Observation, Script
from hanoi_kit.sandbox.interface import Sandbox
from hanoi_kit.submission.code import name_of, parse, syntax_error_in, used_names
from hanoi_kit.submission.outline import used_words

ANY_OBJECT_PASSES = Text(
    "This example ends with {shown}, so any such object would pass. Ask for its attributes, or "
    "for list(...) of it."
)

_SAYS_ONLY_ITS_CLASS = re.compile(r"<\w+ object\b.*>")
_OTHER_CHANCE = "\n__import__('random').seed(1)\n"
_MOST_EXAMPLES_OF_RECURSION = 4
_DEPTH_THAT_ALLOWS_FOR_WRAPPERS = 8
"""Where the model gets so deep, even a recursion that halves its problem opens three calls."""


class Model:
    """Each method raises `InputError` with the line and the cause of a mistake in the file."""

    def __init__(self, task_id: str, source: str, sandbox: Sandbox, language: str | None) -> None:
        if error := syntax_error_in(source):
            raise at_line(error.lineno or 1, f"{type(error).__name__}: {error.msg}")
        self._id, self._source, self._sandbox, self._language = task_id, source, sandbox, language
        self._job = Job(task_id, f"{task_id}.py", [source], language=language_in_use())
        self.file = Annotated(source)
        running = drafts.from_running(self._job, sandbox, self.file.checks, seed=0)
        visible = [it for it in running if it.cases.on_sheet and not it.cases.is_hidden]
        documented = drafts.in_docstrings(parse(self.file.plain()))
        self._division = self._divided([documented, *visible], [documented, *running])
        self._template, self._answer = self._division.template(), self._division.answer()
        # Only the examples of those docstrings count that the template keeps.
        kept = [it.sources for it in drafts.in_docstrings(parse(self._template)).drafts]
        documented = documented._replace(
            drafts=[it for it in documented.drafts if it.sources in kept]
        )
        self._checks = [it for it in (documented, *running) if it.drafts]

    def exercise(self, further: Mapping[str, str], pictures: Mapping[str, str]) -> Exercise:
        """`further` has other right answers, by the names of their files."""
        checks = self._with_results(self._checks)
        if self.file.rules and any(check.id == RULES for check in checks):
            raise input_error("The name {name!r} is taken. Rename the check.", name=RULES)
        answers = {name: self._without_checks(name, text) for name, text in further.items()}
        own = Specification(
            self._template,
            checks,
            [self._rule(stated, checks) for stated in self.file.rules],
            self._try_out(checks),
            pictures,
            [self._answer, *answers.values()],
            self._source if any(check.is_hidden for check in checks) else "",
        )
        exercise = own_exercise(self._id, own, self._language)
        self._refuse_unsteady_model(exercise)
        self._refuse_free_points(exercise)
        if self.file.uses_authoring:
            self._refuse_untested_work(exercise, checks)
        for name, text in answers.items():
            if failures := self._examine(exercise, text).failures:
                problem = tr("The further answer {name} fails:", name=name)
                raise InputError(f"{problem}\n{_told(failures[0])}")
        return exercise

    def hidden_checks(self, seed: int) -> dict[str, Cases]:
        running = drafts.from_running(self._job, self._sandbox, self.file.checks, seed)
        return {
            it.id: it for it in self._with_results([it for it in running if it.cases.is_hidden])
        }

    def _divided(self, visible: Sequence[DraftedCheck], every: Sequence[DraftedCheck]) -> Division:
        shown = [draft.trees() for it in visible for draft in it.drafts]
        others = [draft.trees() for it in every if it not in visible for draft in it.drafts]
        runs = [d for it in every for d in it.drafts if input_of(d.sources[0]) is not None]
        if runs and "__main__" not in self._source:
            raise at_line(runs[0].line, tr('run needs a program below if __name__ == "__main__":'))
        return Division(self.file, shown, others, bool(runs))

    def _with_results(self, checks: Sequence[DraftedCheck]) -> list[Cases]:
        """The hidden examples run apart from the others, as they will for a student."""
        done = {}
        for is_hidden in (False, True):
            chosen = [it for it in checks if it.cases.is_hidden == is_hidden]
            setups = [self._division.setup(map(Draft.trees, it.drafts)) for it in chosen]
            conditions = conditions_for(self._template, self._language)
            scripts = [
                Script(conditions._replace(setup=setup), [*map(_as_command, draft.sources)])
                for check, setup in zip(chosen, setups, strict=True)
                for draft in check.drafts
            ]
            seen = iter(self._observe(scripts) if scripts else ())
            for check, setup in zip(chosen, setups, strict=True):
                examples = [_lines(check, draft, next(seen, ())) for draft in check.drafts]
                done[check.cases.id] = check.cases._replace(examples=examples, setup=setup)
        return [done[check.cases.id] for check in checks]

    def _observe(self, scripts: Sequence[Script]) -> Sequence[Sequence[Observation]]:
        run = self._sandbox.run(self._job._replace(sources=[self._answer], scripts=scripts))[0]
        if run.troubles:
            raise at_line(run.troubles[0].line, in_words(run.troubles[0].crash))
        return run.observations

    def _rule(self, stated: StatedRule, checks: Sequence[Cases]) -> Rule:
        """A student's copy has to see the recursion too, so it is sought in visible examples."""
        rule = Rule(stated.target, stated.forbidden)
        if stated.target.partition(".")[0] not in defined_in(self._template):
            raise at_line(stated.line, tr("A rule needs a name that students write, without _."))
        if not stated.needs_recursion:
            return rule
        visible = [check for check in checks if not check.is_hidden]
        setup = "\n".join(dict.fromkeys(check.setup for check in visible))
        examples = [[it.source for it in lines] for check in visible for lines in check.examples]
        given = given_code(self._template)
        conditions = conditions_for(self._template, self._language)._replace(setup=setup)
        commands = [Command(depth_line(stated.target, given, [lines])) for lines in examples]
        depths = [
            it.value[0] if it.value else 0
            for it in self._observe([Script(conditions, commands)])[0]
        ]
        ranked = sorted(zip(depths, examples, strict=False), key=lambda pair: -pair[0])
        if not ranked or ranked[0][0] < 2:
            problem = tr(
                "{name} must use recursion, but the model answer does not in any visible example.",
                name=stated.target,
            )
            raise at_line(stated.line, problem)
        return rule._replace(
            least_depth=3 if ranked[0][0] >= _DEPTH_THAT_ALLOWS_FOR_WRAPPERS else 2,
            examples=[lines for depth, lines in ranked[:_MOST_EXAMPLES_OF_RECURSION] if depth > 1],
            setup=setup,
        )

    def _without_checks(self, name: str, text: str) -> str:
        """A further answer is often a changed copy of the whole file."""
        if error := syntax_error_in(text):
            raise InputError(f"{name}: {at_line(error.lineno or 1, error.msg)}")
        if not (file := Annotated(text)).uses_authoring:
            return text
        sessions = [draft.trees() for check in self._checks for draft in check.drafts]
        return Division(file, [], sessions, has_runs=True).answer()

    def _examine(self, exercise: Exercise, source: str) -> Outcome:
        runner = Runner(self._sandbox, self._job._replace(sources=[source]))
        return runner.run_for_grading(exercise.examples(Random(0)))

    def _refuse_unsteady_model(self, exercise: Exercise) -> None:
        for failure in self._examine(exercise, self._answer + _OTHER_CHANCE).failures[:1]:
            if not isinstance(failure.example, Transcript):
                line = next(it.line for it in self.file.rules if it.target.startswith(failure.part))
                problem = tr(
                    "The model answer breaks its own rule: {reason}", reason=failure.explain()
                )
                raise at_line(failure.expected or line, problem)
            check = next(it for it in self._checks if it.cases.id == failure.group)
            problem = tr("The model answer gives different results from run to run:")
            raise at_line(check.line, f"{problem}\n{_told(failure)}")

    def _refuse_free_points(self, exercise: Exercise) -> None:
        empty = self._examine(exercise, self._template)
        if empty.troubles:
            raise input_error(
                "The template would not load, as it has only the public names: {reason}",
                reason=in_words(empty.troubles[0].crash),
            )
        lines = {it.cases.id: it.line for it in self._checks}
        for check in exercise.checks:
            if not check.first_failure(empty.failures):
                problem = tr(
                    "The empty template passes the check {check!r}, so it would earn a point.",
                    check=check.id,
                )
                raise at_line(lines.get(check.id) or self.file.rules[0].line, problem)

    def _refuse_untested_work(self, exercise: Exercise, checks: Sequence[Cases]) -> None:
        """Python itself calls methods such as `__len__`, so no name tells of their use."""
        sources = [line.source for check in checks for lines in check.examples for line in lines]
        texts = [*sources, *(check.setup for check in checks)]
        used = {word for text in texts for word in used_words(text)}
        tree = parse(self._answer)
        for statement in (it for top in tree.body for it in _members_of(top)):
            used |= {*map(name_of, ast.walk(statement))} - {getattr(statement, "name", "")}
        lines = {it.name: it.lineno for _, it in definitions_in(parse(self._source).body)}
        for name in (member.name for member in exercise.interface):
            if name in lines and name not in used and not name.startswith("__"):
                problem = tr("No example uses {name}, so students could leave it out.", name=name)
                raise at_line(lines[name], problem)

    def _try_out(self, checks: Sequence[Cases]) -> str:
        """A program's template has no room for these statements."""
        if "__main__" in self._template or not checks or checks[0].id != EXAMPLES:
            return ""
        unknown = defined_in(checks[0].setup) - defined_in(self._template)
        pairs = zip(self._checks[0].drafts, checks[0].examples, strict=True)
        return "".join(
            _as_statement(written, line)
            for draft, lines in pairs
            if not used_names(draft.trees()) & unknown
            for written, line in zip(draft.written, lines, strict=True)
            if not written.exc_msg
        ).rstrip()


def _members_of(statement: ast.stmt) -> Sequence[ast.stmt]:
    return statement.body if isinstance(statement, ast.ClassDef) else [statement]


def _as_command(source: str) -> Command:
    return Command(source, "model", in_shell=True, keeps_output=True)


def _lines(
    check: DraftedCheck, draft: Draft, observations: Sequence[Observation]
) -> list[CaseLine]:
    lines = []
    for index, source in enumerate(draft.sources):
        seen = observations[min(index, len(observations) - 1)]
        written = as_written(draft.written[index], seen.printed) if draft.written else None
        if written and (difference := Shows(written).compare(seen)):
            problem = tr("The model answer fails its check {check!r}:", check=check.cases.id)
            comparison = side_by_side(in_words(difference.expected), in_words(difference.actual))
            raise at_line(draft.line, "\n".join([problem, *as_typed(source), *comparison]))
        if not seen.result or (not written and _is_accident(seen)):
            problem = tr("The model answer fails its check {check!r}:", check=check.cases.id)
            line = seen.crash.line if seen.crash and seen.crash.line else draft.line
            raise at_line(line, "\n".join([problem, *as_typed(source), in_words(seen.crash)]))
        if max(len(seen.result.shown), len(seen.result.output)) >= LONGEST_OUTPUT:
            problem = tr("A result has more than {most} characters.", most=LONGEST_OUTPUT)
            raise at_line(draft.line, problem)
        prints = seen.printed or input_of(source) is not None
        # A written example may name a base of the exception, and then that is enough.
        errors = written.result.errors if written else seen.result.errors[:1]
        lines.append(CaseLine(source, seen.result._replace(errors=errors, before_reads=()), prints))
        if written and written.flags:
            lines[-1] = lines[-1]._replace(written=written.written, flags=written.flags)
    if not draft.written and _SAYS_ONLY_ITS_CLASS.fullmatch(lines[-1].result.shown):
        raise at_line(draft.line, ANY_OBJECT_PASSES(shown=lines[-1].result.shown))
    return lines


def _is_accident(seen: Observation) -> bool:
    """An exception is expected of students too, unless it shows a slip of the author's."""
    if (crash := seen.crash) is None:
        return False
    if crash.kind == "missing":
        return not crash.text.startswith("_")  # An example may show that an attribute is private.
    is_wrong_call = crash.error == "TypeError" and "argument" in crash.text and not crash.line
    is_slip = crash.error in ("NameError", "UnboundLocalError", "NotImplementedError")
    return is_wrong_call or is_slip or crash.kind not in ("exception", "refusal", "exit")


def _told(failure: Failure) -> str:
    return str(failure.example.explain_openly(failure))


def _as_statement(written: Example, line: CaseLine) -> str:
    """It prints what the shell would show."""
    source, want, tree = line.source.rstrip(), written.want.rstrip(), parse(line.source)
    if line.result.shown and len(tree.body) == 1 and isinstance(tree.body[0], ast.Expr):
        source = f"print({ast.unparse(tree)})"
    comment = f"  # {escaped(want)}" if want and "\n" not in want + source else ""
    return f"{source}{comment}\n"
