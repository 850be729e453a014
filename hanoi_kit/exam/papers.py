"""Choose the questions for a course, and set each group's paper and the key as HTML."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from html import escape
from pathlib import Path
from string import Template, ascii_uppercase

from hanoi_kit.exam import NOTES, Group, Question, built_in, own
from hanoi_kit.exam.mistakes import PROGRAMS, find_the_mistakes
from hanoi_kit.grading.settings import Settings
from hanoi_kit.handout.sheet import as_html, title_of
from hanoi_kit.messages import Text, language, tr
from hanoi_kit.rules import ADJACENT, CYCLIC
from hanoi_kit.sandbox.interface import Sandbox

KEY_TITLE = Text("Key")
ABOUT_KEY = Text("{total} points in all. Other right ways earn the same points. Seed: {seed}.")

# A question is asked if the course has one of its tasks. In this order they fill the pages well.
_QUESTIONS: dict[Callable[[Group], Question], set[str]] = {
    built_in.draw_the_objects: {"element", "turm"},
    built_in.write_a_method: {"turm"},
    built_in.complete_the_tree: {"hanoi"},
    partial(built_in.list_the_moves, rule=ADJACENT): {"nachbarn"},
    partial(built_in.list_the_moves, rule=CYCLIC): {"kreis"},
    built_in.position_and_moves: {"zustand"},
    built_in.continue_the_table: {"vier"},
}

# These heights follow from the style in paper.html.
_PAGE_CM = 26.5
_HEAD_CM = 1.5
_HEADING_CM = 1.0
_LINE_CM = 0.45
_GAP_CM = 0.15
_USERS_PICTURE_CM = 6  # The page allows it no more.
_PIXEL_CM = 2.54 / 96
_CHARACTERS_PER_LINE = 115  # This includes Markdown's own characters.


def file_names(groups: int) -> list[str]:
    return [*(f"{letter}.html" for letter in ascii_uppercase[:groups]), "key.html"]


def papers(settings: Settings, count: int, seed: int, sandbox: Sandbox) -> list[str]:
    """Make a paper for each group and then the key, in the order of `file_names`."""
    groups = [Group(seed, number) for number in range(count)]
    asked = [_questions(settings, group) for group in groups]
    if task_id := next((it for it in PROGRAMS if it in settings.tasks), None):
        mistakes = find_the_mistakes(task_id, groups, settings, sandbox)
        place = [question.title for question in asked[0]].index(PROGRAMS[task_id].follows) + 1
        for questions, mistake in zip(asked, mistakes, strict=True):
            questions.insert(place, mistake)

    title = title_of(settings)
    documents, keys = [], []
    for letter, questions in zip(ascii_uppercase, asked, strict=False):
        label = tr("Group {letter}", letter=letter)
        documents.append(_document(title, label, _paper(title, label, questions)))
        keys.append(_key(title, label, questions, seed))
    return [*documents, _document(title, KEY_TITLE(), "".join(keys))]


def _questions(settings: Settings, group: Group) -> list[Question]:
    fixed = [ask(group) for ask, tasks in _QUESTIONS.items() if tasks & set(settings.tasks)]
    return fixed + [own.write_a_part(group, task) for task in settings.exercises if task.own]


def _document(title: str, label: str, body: str) -> str:
    page = Template(Path(__file__).with_name("paper.html").read_text("utf-8"))
    return page.substitute(language=language(), title=escape(title), label=label, body=body)


def _paper(title: str, label: str, questions: Sequence[Question]) -> str:
    """A question that does not fit begins a new page. The rooms to write in take what is left."""
    total = sum(question.points for question in questions)
    blanks = (tr("Name"), tr("Date"), tr("Points:          / {total}", total=total))
    head = "".join(f"<span>{blank}</span>" for blank in blanks)
    needed = {note for question in questions for note in question.notes}
    notes = "\n\n".join(note() for note in NOTES if note in needed)
    pages = [f'<header>{_h1(title, label)}<p class="name">{head}</p>{as_html(notes, {})}</header>']
    free_cm = _PAGE_CM - _HEAD_CM - _height_cm(notes, {})
    for number, question in enumerate(questions, 1):
        height_cm = _HEADING_CM + _height_cm(question.text, question.pictures) + question.room_cm
        if height_cm > free_cm and number > 1:
            pages.append("")
            free_cm = _PAGE_CM
        room = f'<div class="room" style="--room: {question.room_cm}"></div>'
        pages[-1] += _section(number, question, question.text) + room
        free_cm -= height_cm
    return "".join(f'<div class="page">{page}</div>\n' for page in pages)


def _key(title: str, label: str, questions: Sequence[Question], seed: int) -> str:
    about = ABOUT_KEY(total=sum(question.points for question in questions), seed=seed)
    sections = (_section(number, it, it.answer) for number, it in enumerate(questions, 1))
    head = f"<header>{_h1(title, f'{KEY_TITLE()}: {label}')}<p>{about}</p></header>"
    return f'<div class="key">{head}{"".join(sections)}</div>\n'


def _h1(title: str, label: str) -> str:
    return f"<h1>{escape(title)} <b>{label}</b></h1>"


def _section(number: int, question: Question, markdown: str) -> str:
    heading = as_html(f"## {number}. {question.title()}", {})
    points = tr("{points} points", points=question.points)
    text = as_html(markdown, question.pictures)
    return f'<section><div class="heading">{heading}<small>{points}</small></div>{text}</section>\n'


def _height_cm(markdown: str, pictures: Mapping[str, str | bytes]) -> float:
    """This is an estimate. If the text takes more, the rooms to write in on its page shrink."""
    height = 0.0
    for line in markdown.strip().split("\n"):
        if not line:
            height += _GAP_CM
        elif not line.startswith(("```", "![")):
            height += _LINE_CM * (1 + len(line) // _CHARACTERS_PER_LINE)
    shown = (svg for name, svg in pictures.items() if f"]({name})" in markdown)
    return height + sum(map(_picture_cm, shown))


def _picture_cm(picture: str | bytes) -> float:
    if isinstance(picture, bytes):
        return _USERS_PICTURE_CM
    return _PIXEL_CM * int(re.findall(r'height="(\d+)"', picture)[0])
