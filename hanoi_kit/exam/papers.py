"""Choose the questions for a course, and set each group's paper and the key."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from html import escape
from pathlib import Path
from string import Template, ascii_uppercase

from hanoi_kit.errors import InputError
from hanoi_kit.exam import objects, recursion, words
from hanoi_kit.exam.mistakes import PROGRAMS, find_the_mistakes
from hanoi_kit.exam.question import Group, Question, code_block
from hanoi_kit.grader.settings import Settings
from hanoi_kit.handout import sheet_words
from hanoi_kit.handout.sheet_page import as_html
from hanoi_kit.messages import language
from hanoi_kit.rules import ADJACENT, CYCLIC
from hanoi_kit.sandbox.interface import Sandbox

KEY = "key.html"

_QUESTIONS: dict[Callable[[Group], Question], set[str]] = {
    objects.draw_the_objects: {"element", "turm"},
    recursion.complete_the_tree: {"hanoi"},
    objects.write_a_method: {"turm"},
    partial(recursion.list_the_moves, rule=ADJACENT): {"nachbarn"},
    partial(recursion.list_the_moves, rule=CYCLIC): {"kreis"},
    recursion.position_and_moves: {"zustand"},
    recursion.continue_the_table: {"vier"},
}
"""Each is asked if the course has one of these tasks. In this order they fill three pages."""


def file_names(groups: int) -> list[str]:
    return [*(f"{letter}.html" for letter in ascii_uppercase[:groups]), KEY]


def papers(settings: Settings, count: int, seed: int, sandbox: Sandbox) -> list[str]:
    """In the order of their `file_names`."""
    groups = [Group(seed, number) for number in range(count)]
    asked = [[*_questions(settings, group)] for group in groups]
    if task_id := next((it for it in PROGRAMS if it in settings.tasks), None):
        mistakes = find_the_mistakes(task_id, groups, settings, sandbox)
        for questions, mistake in zip(asked, mistakes, strict=True):
            questions.insert(2, mistake)
    title = escape(settings.title or sheet_words.TITLE())
    named = dict(zip(ascii_uppercase, asked, strict=False))
    keys = "".join(_key(title, letter, questions, seed) for letter, questions in named.items())
    bodies = [*(_paper(title, letter, questions) for letter, questions in named.items()), keys]
    labels = [*(words.GROUP(letter=letter) for letter in named), words.KEY()]
    page = Template(Path(__file__).with_name("paper.html").read_text("utf-8"))
    return [
        page.substitute(language=language(), title=title, label=label, body=body)
        for label, body in zip(labels, bodies, strict=True)
    ]


def _questions(settings: Settings, group: Group) -> Iterator[Question]:
    yield from (ask(group) for ask, tasks in _QUESTIONS.items() if tasks & {*settings.tasks})
    for task in settings.exercises:
        if task.own:
            if not task.tutoring.patterns:
                raise InputError(words.NO_MODEL_ANSWER(task=task.id))
            text = f"{words.WRITE_OWN()}\n\n{code_block(task.own.template)}"
            yield Question(task.title, 6, text, code_block(task.tutoring.patterns[0]), 8)


def _paper(title: str, letter: str, questions: Sequence[Question]) -> str:
    total = sum(question.points for question in questions)
    lines = (sheet_words.NAME(), sheet_words.DATE(), words.POINTS_OF(total=total))
    head = f'<p class="name">{"".join(f"<span>{line}</span>" for line in lines)}</p>'
    sections = (
        _section(number, it, it.text, f'<div class="room" style="height: {it.room}cm"></div>')
        for number, it in enumerate(questions, 1)
    )
    return f"<h1>{title} <b>{words.GROUP(letter=letter)}</b></h1>{head}{''.join(sections)}"


def _key(title: str, letter: str, questions: Sequence[Question], seed: int) -> str:
    about = words.ABOUT_KEY(total=sum(question.points for question in questions), seed=seed)
    sections = (_section(number, it, it.answer) for number, it in enumerate(questions, 1))
    heading = f"<h1>{title} <b>{words.KEY()}: {words.GROUP(letter=letter)}</b></h1>"
    return f"{heading}<p>{about}</p>{''.join(sections)}"


def _section(number: int, question: Question, markdown: str, room: str = "") -> str:
    points = f"<small>{words.WORTH(points=question.points)}</small>"
    heading = f"<h2>{number}. {escape(question.title())} {points}</h2>"
    return f"<section>{heading}{as_html(markdown, question.pictures)}{room}</section>\n"
