"""From an instructor's model answer to its exercise. The model runs only in the sandbox."""

import ast
import builtins
import json
from collections.abc import Sequence
from doctest import Example
from random import Random

from hanoi_kit.errors import InputError
from hanoi_kit.exercises.own import words
from hanoi_kit.exercises.own.exercise import EXAMPLES, docstrings_in, examples_in, own_exercise
from hanoi_kit.exercises.own.stripping import Model
from hanoi_kit.grader.exercise import Exercise, Specification
from hanoi_kit.messages import language as language_in_use
from hanoi_kit.probe.doctests import LONGEST_OUTPUT
from hanoi_kit.probe.protocol import Doctest, Job
from hanoi_kit.sandbox.interface import Sandbox
from hanoi_kit.submission.outline import used_words
from hanoi_kit.trials.examination import Examination, Outcome
from hanoi_kit.trials.trial import in_words
from hanoi_kit.tutor.code import inside, name_of
from hanoi_kit.tutor.loading import IMPORT_ERRORS

# As in doctest, a test is a text, or something that has one as its docstring.
_SHOW_TESTS = """print(json.dumps({
    name: test if isinstance(test, str) else test.__doc__
    for name, test in globals().get("__test__", {}).items()
}, ensure_ascii=False))
"""


def read_model(task_id: str, source: str, sandbox: Sandbox, language: str | None) -> Exercise:
    """Raises `InputError` unless the model passes every check, and its template none."""
    job = Job(task_id, f"{task_id}.py", [source], language=language_in_use())

    def examine(text: str, own: Specification) -> Outcome:
        trials = own_exercise(task_id, own, language).trials(Random(0))
        return Examination(sandbox, job._replace(sources=[text])).run(trials)

    tests = _tests_of(job, sandbox)
    model = Model(source)
    template = model.template()
    docstrings = docstrings_in(ast.parse(template))
    texts = [*docstrings, *tests.values()]
    setup = model.setup(name for text in texts for name in _free_names(examples_in(text)))
    own = Specification(template, tests, setup, printing=[])
    for trial, observations in examine(source, own).observations.items():
        examples = zip(trial.experiment.examples, observations, strict=False)  # type: ignore[union-attr]
        own.printing.extend(text for (text, _), seen in examples if seen.printed)

    for mismatch in examine(source, own).mismatches:
        raise InputError(words.MODEL_FAILS(check=mismatch.group, example=mismatch.explain()))
    empty = examine(template, own)
    for trouble in empty.troubles:
        raise InputError(words.TEMPLATE_FAILS(reason=in_words(trouble.crash)))
    given = used_words(template) | set(dir(builtins))
    shown = [
        examples for examples in map(examples_in, docstrings) if _free_names(examples) <= given
    ]
    script = "".join(_as_statement(example, own) for examples in shown for example in examples)
    exercise = own_exercise(task_id, own._replace(try_out=script.rstrip()), language)
    for check in exercise.checks:
        if not any(map(check.fails_on, empty.mismatches)):
            raise InputError(words.TEMPLATE_PASSES(check=check.id))
    return exercise


def _tests_of(job: Job, sandbox: Sandbox) -> dict[str, str]:
    """Ask the running model, since it may put its `__test__` together in any way."""
    question = Doctest(["__test__"], "import json", [(_SHOW_TESTS, False)])
    run = sandbox.run(job._replace(experiments=[question]))[0]
    for _, line, crash in run.troubles:
        advice = words.IMPORTS() if crash.error in IMPORT_ERRORS else ""
        raise InputError(words.NOT_LOADED(line=line, reason=in_words(crash)) + advice)
    try:
        tests: dict[str, str] = json.loads(run.observations[0][0].value)
        if EXAMPLES not in tests and all(text and examples_in(text) for text in tests.values()):
            return tests
    except json.JSONDecodeError:
        pass
    raise InputError(words.BAD_TESTS(most=LONGEST_OUTPUT))


def _free_names(examples: Sequence[Example]) -> set[str]:
    try:
        names = inside([ast.parse(example.source) for example in examples], ast.Name)
    except SyntaxError as error:
        raise InputError(words.BAD_EXAMPLE(reason=f"{error.msg}: {error.text}".strip())) from None
    return {name.id for name in names} - {n.id for n in names if isinstance(n.ctx, ast.Store)}


def _as_statement(example: Example, own: Specification) -> str:
    """An example that prints what the shell would show. One that raises would end the script."""
    source, want = example.source.rstrip(), example.want.rstrip()
    statement = ast.parse(source).body[0]
    if want and isinstance(statement, ast.Expr) and example.source not in own.printing:
        source = (
            source if name_of(statement.value) == "print" else f"print({ast.unparse(statement)})"
        )
    comment = f"  # {want}" if want and "\n" not in want + source else ""
    return "" if example.exc_msg else f"{source}{comment}\n"
