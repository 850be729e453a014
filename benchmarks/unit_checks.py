"""How strong the checks of examples/unit are: every mutant that passes them must be right too.

python benchmarks/unit_checks.py [en | de | TASK]...

It mutates the model answers and the further answers, except their given code. Each mutant that the
checks let through meets the hidden checks of other seeds, and an oracle: Python's own lists and
numbers, on all small inputs and some large ones. It is printed if it fails there.
"""

import ast
import re
import sys
from collections import Counter
from contextlib import contextmanager
from dataclasses import replace
from itertools import permutations, product
from pathlib import Path
from types import SimpleNamespace

from checks import mutants

from hanoi_kit.config import load_settings, with_seed
from hanoi_kit.exercises.own import given_code
from hanoi_kit.grading.judging import examples_of
from hanoi_kit.grading.runner import Runner
from hanoi_kit.sandbox.child.protocol import Job
from hanoi_kit.sandbox.child.rules import fingerprint
from hanoi_kit.sandbox.process.supervisor import ProcessSandbox

UNIT = Path(__file__).parents[1] / "examples" / "unit"
COURSES = {"en": UNIT / "en/course.toml", "de": UNIT / "de/kurs.toml"}
OTHER_SEEDS = (1, 2, 3)
STEPS, DEPTH, ORACLE_CALLS_AND_LINES = 2_000, 120, 5_000_000
CAUGHT, ONLY_HIDDEN, RIGHT, WRONG = COLUMNS = (
    "caught",
    "of these, only by hidden checks",
    "passed and right",
    "passed but wrong",
)
# The oracles know the English names, so German work is translated for them.
ENGLISH = {
    "Abschluss": "End",
    "Datenknoten": "DataNode",
    "Knoten": "Node",
    "Suchbaum": "SearchTree",
    "VerketteteListe": "LinkedList",
    "Warteschlange": "Queue",
    "bediene": "dequeue",
    "entferne": "remove",
    "enthaelt": "contains",
    "erster": "first",
    "fuege_ein": "insert",
    "gib_geordnet": "in_order",
    "gib_wert": "value_at",
    "haenge_an": "add_last",
    "hoehe": "height",
    "ist_palindrom": "is_palindrome",
    "laenge": "length",
    "links": "left",
    "loesche": "delete",
    "mache_flach": "flatten",
    "naechster": "next",
    "potenz": "power",
    "rechts": "right",
    "stelle_an": "enqueue",
    "wert": "value",
    "wurzel": "root",
    "zur_basis": "to_base",
}
LONG = tuple(n * 37 % 101 - 20 for n in range(40))


def sequences(alphabet, longest):
    return [it for size in range(longest + 1) for it in product(alphabet, repeat=size)]


def attempt(method, *arguments):
    try:
        return method(*arguments)
    except IndexError:
        return IndexError


def chain(node):
    return [] if node is None else [node.value, *chain(node.next)]


def without(values, value):
    index = values.index(value) if value in values else len(values)
    return [*values[:index], *values[index + 1 :]]


# Each oracle yields pairs of what the work gives and what is right.


def queue_oracle(work):
    for steps in [*sequences((0, 1, None), 6), (*LONG, *[None] * 42, *LONG)]:
        queue, values = work.Queue(), []
        for step in steps:
            if step is None:
                yield attempt(queue.dequeue), attempt(values.pop, 0)
            else:
                yield queue.enqueue(step), values.append(step)
            yield (queue.length(), chain(queue.first)), (len(values), values)


def list_oracle(work):
    def after(values, method, *arguments):
        numbers = work.LinkedList()
        for value in reversed(values):
            numbers.first = work.Node(value, numbers.first)
        return attempt(getattr(numbers, method), *arguments), chain(numbers.first)

    for values in map(list, [*sequences((0, 1, 2), 4), LONG]):
        for i in range(-3, len(values) + 4):
            found = values[i] if 0 <= i < len(values) else IndexError
            yield after(values, "value_at", i), (found, values)
            longer = None, [*values[:i], 1, *values[i:]]
            right = longer if 0 <= i <= len(values) else (IndexError, values)
            yield after(values, "insert", i, 1), right
        for value in {-1, 0, 1, 2, 3, *values}:
            yield after(values, "remove", value), (value in values, without(values, value))


def tree_oracle(work):
    def places(node, path=""):
        if node is None:
            return {}
        return {path: node.value} | places(node.left, path + "<") | places(node.right, path + ">")

    for values in [*permutations(range(-2, 3)), LONG, sorted(LONG), sorted(LONG)[::-1]]:
        tree, right = work.SearchTree(), {}
        yield (tree.height(), tree.in_order()), (0, [])
        for value in [*values, *values[:5]]:
            for near in (value - 1, value, value + 1):
                yield tree.contains(near), near in right.values()
            path = ""
            while right.setdefault(path, value) != value:
                path += "<" if value < right[path] else ">"
            yield tree.insert(value), None
            yield tree.height(), 1 + max(map(len, right))
            yield tree.in_order(), sorted(right.values())
            yield sorted(places(tree.root).items()), sorted(right.items())


def composite_oracle(work):
    def built(values):
        return work.DataNode(values[0], built(values[1:])) if values else work.End()

    def read(element):
        return [] if type(element) is work.End else [element.value, *read(element.rest)]

    for values in [*sequences((0, 1, 2), 4), LONG, (1,) * 10, (1,) * 20]:
        for value in {-1, 0, 1, 2, 3, *values}:
            numbers = built(values)
            yield (numbers.length(), numbers.contains(value)), (len(values), value in values)
            yield read(numbers), [*values]
            yield read(built(values).add_last(value)), [*values, value]
            yield read(built(values).delete(value)), without(values, value)


def recursion_oracle(work):
    for base, exponent in product(range(-4, 13), range(45)):
        yield work.power(base, exponent), base**exponent
    changed = ("a" * i + "b" + "a" * (size - i) for size in range(48) for i in range(size + 1))
    for text in [*map("".join, sequences("abc", 6)), *changed]:
        yield work.is_palindrome(text), text == text[::-1]
    for base, number in product(range(2, 17), [*range(300), 2**40, 3**25]):
        digits = work.to_base(number, base)
        yield (int(digits, base), digits), (number, digits.upper().lstrip("0") or "0")
    for items in map(list, [*sequences((0, 7, [], [1], [[2], 3], [4, [[], 5]]), 4), LONG]):
        before = repr(items)
        yield work.flatten(items), [*map(int, re.findall(r"-?\d+", before))]
        yield repr(items), before


ORACLES = (queue_oracle, list_oracle, tree_oracle, composite_oracle, recursion_oracle)
"""In the order of each course's tasks."""


@contextmanager
def limited(events):
    """End a mutant that runs away, on any system."""

    def count(frame, *_):
        nonlocal events
        if frame.f_code.co_filename != "<string>":
            return None
        if (events := events - 1) < 0:
            raise TimeoutError
        return count

    sys.settrace(count)
    try:
        yield
    finally:
        sys.settrace(None)


def satisfies(oracle, source):
    names = {}
    try:
        with limited(ORACLE_CALLS_AND_LINES):
            exec(re.sub(r"\w+", lambda word: ENGLISH.get(word[0], word[0]), source), names)
            # By their repr, True is not 1 and 1.0 is not 1.
            return all(repr(got) == repr(right) for got, right in oracle(SimpleNamespace(**names)))
    except Exception:
        return False


def without_docstrings(source):
    """Mutants that only lack a docstring would swell the count of right ones."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef) and ast.get_docstring(node) and node.body[1:]:
            del node.body[0]
    return ast.unparse(tree)


def measure(sandbox, task, redrawn, oracle):
    """Count the mutants of a task's answers, and print those that pass but are wrong."""

    def fails(source, examples):
        job = Job(task.id, f"{task.id}.py", [source], steps=STEPS, depth=DEPTH)
        outcome = Runner(sandbox, job).run(examples)
        return bool(outcome.failures or outcome.troubles)

    visible = [it for it in examples_of(task, 0) if not it.is_hidden]
    hidden = [it for it in examples_of(task, 0) if it.is_hidden]
    further = [it for other in redrawn for it in examples_of(other, 0) if it.is_hidden]
    given, counts = given_code(task.own.template), Counter()
    for number, original in enumerate(map(without_docstrings, task.answers)):
        if fails(original, visible + hidden + further) or not satisfies(oracle, original):
            sys.exit(
                f"{task.id}: answer {number} fails as it is, so its mutants would tell nothing"
            )
        for source in mutants(original, is_spared=lambda it: fingerprint(it) in given):
            # Most mutants fail on the sheet's examples, which saves the others' time.
            if fails(source, visible[:4]) or fails(source, visible):
                counts[CAUGHT] += 1
            elif fails(source, hidden):
                counts.update([CAUGHT, ONLY_HIDDEN])
            elif not fails(source, further) and satisfies(oracle, source):
                counts[RIGHT] += 1
            else:
                counts[WRONG] += 1
                added = Counter(source.split("\n")) - Counter(original.split("\n"))
                print(f"{task.id}, answer {number}:", *map(str.strip, added), file=sys.stderr)
    return counts


def main():
    wanted, total = set(sys.argv[1:]) or set(COURSES), Counter()

    def row(title, cells):
        aligned = (f"{cells[column]:>{len(column)}}" for column in COLUMNS)
        print(f"{title:18}", *aligned, sep="  ", flush=True)

    row("task", {column: column for column in COLUMNS})
    with ProcessSandbox() as sandbox:
        for language, path in COURSES.items():
            course = load_settings(path)
            for name, oracle in zip(course.tasks, ORACLES, strict=True):
                if wanted & {language, name}:
                    settings = replace(course, tasks=(name,))
                    redrawn = [with_seed(settings, seed).catalogue[name] for seed in OTHER_SEEDS]
                    counts = measure(sandbox, settings.catalogue[name], redrawn, oracle)
                    row(name, counts)
                    total += counts
    row("all", total)
    return 1 if total[WRONG] else 0


if __name__ == "__main__":
    sys.exit(main())
