"""Choose the file that answers a task. docs/platforms.md states the rule."""

from collections.abc import Sequence
from typing import NamedTuple

from hanoi_kit.report import Finding, Flag
from hanoi_kit.submission import filenames, outline, words
from hanoi_kit.submission.model import SourceFile, Submission, TaskFile, Tasks, Work


class _Rank(NamedTuple):
    """How badly a file fits. The earlier field decides, and the lowest rank wins."""

    holds_no_work: bool
    misnamed: bool
    names_missing: int
    task_not_mentioned: bool
    depth: int
    not_exact: bool
    age: int
    path: str


def find_work(submission: Submission, task_id: str, tasks: Tasks) -> Work | None:
    """Choose the file for one of the `tasks`."""
    task = tasks[task_id]
    candidates = [source for source in submission.sources if _fits(source, task, tasks)]
    if not candidates:
        return None
    chosen, flags = (candidates[0], ()) if len(candidates) == 1 else _best(candidates, task, tasks)
    warnings = []
    if filenames.base_name(chosen.path) != f"{task_id}.py":
        summary = words.OTHER_NAME(path=chosen.path)
        advice = words.OTHER_NAME_ADVICE(expected=f"{task_id}.py")
        warnings.append(Finding("file-name", summary, "warning", chosen.path, advice=advice))
    helpers = _helpers(chosen, submission.sources + submission.neighbours, tasks)
    return Work(chosen, helpers, tuple(warnings), flags)


def _fits(source: SourceFile, task: TaskFile, tasks: Tasks) -> bool:
    named = filenames.task_named(source.path, tasks)
    if named == task.id:
        return True
    mentioned = filenames.tasks_mentioned(source.path, tasks)
    defined = outline.defined_names(source.text, tasks.values())
    answered = {other.id for other in tasks.values() if defined & other.names}
    if task.id not in answered:
        is_test = "test" in filenames.stem(source.path).lower()
        return mentioned == {task.id} and not is_test and answered <= set(task.builds_on)
    # The file of a task that builds on this one holds it as a helper, unless it holds others too.
    builders = {other.id for other in tasks.values() if task.id in other.builds_on}
    if defined.isdisjoint(task.parts):
        return builders.isdisjoint(answered | mentioned)
    return named not in builders or bool(answered - builders - {task.id})


def _best(
    candidates: Sequence[SourceFile], task: TaskFile, tasks: Tasks
) -> tuple[SourceFile, tuple[Flag, ...]]:
    ranks = {source: _rank(source, task, tasks) for source in candidates}
    chosen, *others = sorted(ranks, key=ranks.__getitem__)

    def is_rival(source: SourceFile) -> bool:
        rank = ranks[source]
        if rank.holds_no_work or source.text.strip() == chosen.text.strip():
            return False
        # A class Element in turm.py serves that file, as long as there is an element.py.
        serves_other_task = rank.misnamed and filenames.task_named(source.path, tasks)
        return (
            not serves_other_task
            or ranks[chosen].names_missing == len(task.names)
            or ranks[chosen].misnamed
        )

    rivals = filenames.listing([source.path for source in others if is_rival(source)])
    message = words.SEVERAL_FILES(task=task.id, chosen=chosen.path, others=rivals)
    return chosen, (Flag("several-files", message),) if rivals else ()


def _rank(source: SourceFile, task: TaskFile, tasks: Tasks) -> _Rank:
    misnamed = filenames.task_named(source.path, tasks) != task.id
    names_missing = len(task.names - outline.defined_names(source.text, [task]))
    is_guess = misnamed and names_missing == len(task.names)
    return _Rank(
        holds_no_work=is_guess or outline.is_untouched(source.text, task),
        misnamed=misnamed,
        names_missing=names_missing,
        task_not_mentioned=not filenames.tasks_mentioned(source.path, [task.id]),
        depth=source.path.count("/"),
        not_exact=filenames.base_name(source.path) != f"{task.id}.py",
        age=-filenames.original_stem(source.path)[1],
        path=source.path,
    )


def _helpers(
    chosen: SourceFile, sources: Sequence[SourceFile], tasks: Tasks
) -> dict[str, SourceFile]:
    """The modules in and under the file's folder, also by the names they had before renaming."""
    folder = chosen.path.removesuffix(filenames.base_name(chosen.path))
    exact: dict[str, SourceFile] = {}
    renamed: dict[str, SourceFile] = {}
    for source in sources:
        if source is chosen or not source.path.startswith(folder):
            continue
        *packages, name = source.path.removeprefix(folder).split("/")
        if name.endswith(".py") and name[:-3].isidentifier():
            exact[".".join(packages if name == "__init__.py" else [*packages, name[:-3]])] = source
        else:
            renamed[".".join([*packages, filenames.original_stem(name)[0]])] = source
        if len(mentioned := filenames.tasks_mentioned(name, tasks)) == 1 and not packages:
            renamed.setdefault(min(mentioned), source)
    return {
        module: source
        for module, source in (renamed | exact).items()
        if all(part.isidentifier() for part in module.split("."))
        and module.partition(".")[0] != "hanoi_kit"
        and f"{folder}{module}.py" != chosen.path
    }
