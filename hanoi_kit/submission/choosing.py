"""Choose the file that answers a task, and the modules that its imports mean."""

import re
import sys
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from hanoi_kit.messages import Text, tr
from hanoi_kit.report import Finding, Flag
from hanoi_kit.submission import filenames, notebooks, outline
from hanoi_kit.submission.model import SourceFile, Submission, TaskFile, Tasks, Work

SEVERAL_FILES = Text("Different files fit the task {task}. Graded: {chosen}. Not graded: {others}.")

MOST_RIVALS = 5

ROOT_PACKAGE = "_submission"
"""This made-up package holds the whole submission, so that relative imports work."""

_Name = tuple[str, ...]
_Modules = Mapping[_Name, SourceFile]
"""The key is a module's folders, followed by its name."""

_IMPORT = re.compile(r"\b(?:from[ \t]+([\w.]+)[ \t]+)?import[ \t]*(\([^()]*\)|[^\n;]*)")
_MOST_IMPORTS = 200


class _Rank(NamedTuple):
    """How badly a file fits. The fields are compared in order, and the lowest rank wins."""

    holds_no_work: bool
    superseded: bool
    misnamed: bool
    names_missing: int
    task_not_mentioned: bool
    tasks_missing: int
    depth: int
    not_exact: bool
    age: int
    path: str


def find_work(submission: Submission, task_id: str, tasks: Tasks) -> Work | None:
    """Choose the file for one of the `tasks`."""
    task = tasks[task_id]
    sources = [notebooks.for_task(source, task) for source in submission.sources]
    candidates = [source for source in sources if _fits(source, task, tasks)]
    if work := _only_in_text_cell(sources, candidates, task):
        return work
    if not candidates:
        return None
    if len(candidates) == 1:
        return _work_in(candidates[0], submission, task, tasks)
    ranks = _ranks(candidates, task, tasks)
    chosen, *others = sorted(ranks, key=ranks.__getitem__)
    others = [other for other in others if _is_rival(other, chosen, ranks, task, tasks)]
    rivals = [other for other in others if not ranks[other].superseded][:MOST_RIVALS]

    def as_graded(file: SourceFile) -> Work:
        paths = filenames.listing([it.path for it in (chosen, *others) if it is not file])
        message = SEVERAL_FILES(task=task.id, chosen=file.path, others=paths)
        flags = (Flag("several-files", message),) if others else ()
        return replace(_work_in(file, submission, task, tasks), flags=flags)

    return replace(as_graded(chosen), rivals=tuple(map(as_graded, rivals)))


def _work_in(file: SourceFile, submission: Submission, task: TaskFile, tasks: Tasks) -> Work:
    warnings = []
    meant = filenames.as_uploaded(file.path) if file.upload else file.path
    if filenames.base_name(meant) != f"{task.id}.py":
        summary = tr("Your work on this task was found in {path}.", path=file.path)
        advice = tr(
            "That costs nothing, but the task's file is meant to be called {expected}.",
            expected=f"{task.id}.py",
        )
        warnings.append(Finding("file-name", summary, "warning", file.path, advice=advice))
    helpers = helpers_of(file, submission.sources + submission.neighbours, tasks)
    return Work(file, helpers, tuple(warnings))


def _only_in_text_cell(
    sources: Sequence[SourceFile], candidates: Sequence[SourceFile], task: TaskFile
) -> Work | None:
    for source in sources:
        if finding := notebooks.in_text_cell(source, task):
            others = (other for other in candidates if other is not source)
            if all(outline.is_untouched(other.text, task) for other in others):
                return Work(source, {}, (), (Flag(finding.id, finding.summary),), finding)
    return None


def _fits(source: SourceFile, task: TaskFile, tasks: Tasks) -> bool:
    named = filenames.task_named(source.path, tasks)
    if named == task.id:
        return True
    mentioned = filenames.tasks_mentioned(source.path, tasks)
    defined = outline.defined_names(source.text, tasks.values())
    if named:  # Two exercises may both have a class such as Node.
        defined -= {*tasks[named].given, *tasks[named].names & task.names}
    answered = {other.id for other in tasks.values() if defined & other.names}
    if task.id not in answered:
        is_test = "test" in filenames.stem(source.path).lower()
        return mentioned == {task.id} and not is_test and answered <= set(task.builds_on)
    # The file of a task that builds on this one holds it as a helper, unless it holds others too.
    builders = {other.id for other in tasks.values() if task.id in other.builds_on}
    if defined.isdisjoint(task.parts):
        return builders.isdisjoint(answered | mentioned)
    return named not in builders or bool(answered - builders - {task.id})


def _ranks(
    candidates: Sequence[SourceFile], task: TaskFile, tasks: Tasks
) -> dict[SourceFile, _Rank]:
    ranks = {source: _rank(source, task, tasks) for source in candidates}
    latest: dict[str, int] = {}
    for source in sorted(candidates, key=lambda source: -source.upload):
        if not ranks[source].holds_no_work:
            upload = latest.setdefault(filenames.as_uploaded(source.path), source.upload)
            ranks[source] = ranks[source]._replace(superseded=source.upload < upload)
    return ranks


def _is_rival(
    source: SourceFile,
    chosen: SourceFile,
    ranks: Mapping[SourceFile, _Rank],
    task: TaskFile,
    tasks: Tasks,
) -> bool:
    if ranks[source].holds_no_work or source.text.strip() == chosen.text.strip():
        return False
    # A class Element in turm.py serves that file, as long as there is an element.py.
    serves_other_task = ranks[source].misnamed and filenames.task_named(source.path, tasks)
    return (
        not serves_other_task
        or ranks[chosen].names_missing == len(task.names)
        or ranks[chosen].misnamed
    )


def _rank(source: SourceFile, task: TaskFile, tasks: Tasks) -> _Rank:
    misnamed = filenames.task_named(source.path, tasks) != task.id
    defined = outline.defined_names(source.text, tasks.values())
    names_missing = len(task.names - defined)
    written = [
        other
        for other in tasks.values()
        if misnamed and defined & other.names and not outline.is_untouched(source.text, other)
    ]
    is_guess = misnamed and names_missing == len(task.names)
    return _Rank(
        holds_no_work=is_guess or outline.is_untouched(source.text, task),
        superseded=False,
        misnamed=misnamed,
        names_missing=names_missing,
        task_not_mentioned=not filenames.tasks_mentioned(source.path, [task.id]),
        tasks_missing=len(tasks) - len(written),
        depth=source.path.count("/"),
        not_exact=filenames.base_name(source.path) != f"{task.id}.py",
        age=-filenames.original_stem(source.path)[1],
        path=source.path,
    )


def helpers_of(
    chosen: SourceFile, sources: Sequence[SourceFile], tasks: Tasks
) -> dict[str, SourceFile]:
    """The modules in and under the file's folder, and those that it imports from elsewhere."""
    modules, folder = _modules(chosen, sources, tasks), _folder(chosen)
    helpers = _mounted(modules, folder, ())
    waiting = [chosen]
    tried: set[_Name] = set()
    for source in waiting:
        for name in _imports(source.text):
            if name in tried or len(tried) == _MOST_IMPORTS:
                continue
            tried.add(name)
            if not name[0]:
                found = _mounted(modules, (), (ROOT_PACKAGE,))
                waiting += [module for key, module in found.items() if key[-1] in name]
                helpers |= found
            elif name[0] not in sys.stdlib_module_names and name not in helpers:
                helpers = _found_elsewhere(name, modules, folder) | helpers
            if name in helpers:
                waiting.append(helpers[name])
    return {
        ".".join(name): source
        for name, source in helpers.items()
        if name[0] == ROOT_PACKAGE or (all(map(str.isidentifier, name)) and name[0] != "hanoi_kit")
    }


def package_of(chosen: SourceFile) -> str:
    """The package that the file's relative imports start from, if there are any."""
    is_used = any(not name[0] for name in _imports(chosen.text))
    return ".".join((ROOT_PACKAGE, *_folder(chosen))) if is_used else ""


def _modules(chosen: SourceFile, sources: Sequence[SourceFile], tasks: Tasks) -> _Modules:
    """A module also goes by the name that it had before it was renamed."""
    claims = []
    for source in sources:
        name, folder = filenames.base_name(source.path), _folder(source)
        is_exact = name.endswith(".py") and name[:-3].isidentifier()
        own = name[:-3] if is_exact else filenames.original_stem(name)[0]
        path = folder if own == "__init__" else (*folder, own)
        claims.append(((True, source.upload, is_exact), path, source))
        if len(mentioned := filenames.tasks_mentioned(name, tasks)) == 1:
            claims.append(((False, source.upload, False), (*folder, *mentioned), source))
    claims.sort(key=lambda claim: claim[0])  # The strongest claim to a name comes last, and wins.
    modules = {path: source for _, path, source in claims}
    return {path: source for path, source in modules.items() if source.path != chosen.path}


def _folder(source: SourceFile) -> _Name:
    return tuple(source.path.replace(".", "_").split("/")[:-1])


def _mounted(modules: _Modules, folder: _Name, package: _Name) -> dict[_Name, SourceFile]:
    """The modules under a folder, by their names if that folder is this package."""
    depth = len(folder)
    inside = {path[depth:]: module for path, module in modules.items() if path[:depth] == folder}
    return {package + name: module for name, module in inside.items() if package + name}


def _found_elsewhere(name: _Name, modules: _Modules, folder: _Name) -> dict[_Name, SourceFile]:
    """Python may have been started higher up, or the upload may have lost the outer folders."""
    for lost in range(len(name)):
        rest = name[lost:]
        roots = [path[: -len(rest)] for path in modules if path[-len(rest) :] == rest]
        if roots:
            root = max(roots, key=lambda root: (root == folder[: len(root)], len(root), root))
            found = _mounted(modules, root, name[:lost])
            return {key: module for key, module in found.items() if key[0] == name[0]}
    return {}


def _imports(text: str) -> Iterator[_Name]:
    """All that may be the name of an imported module. A relative one starts with ""."""
    for package, listed in _IMPORT.findall(outline.skeleton(text)):
        names = re.findall(r"[\w.]+", re.sub(r"\bas\s+\w+", "", listed))
        dotted = [package, *(f"{package}.{name}" for name in names)] if package else names
        yield from (tuple(name.split(".")) for name in dotted)
