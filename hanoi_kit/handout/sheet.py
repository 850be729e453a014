"""The task sheet for a course's tasks and points, in Markdown and as a page to print."""

import re
from base64 import b64encode
from collections import defaultdict
from collections.abc import Collection, Mapping
from math import ceil
from pathlib import Path
from string import Template
from urllib.parse import unquote

from markdown_it import MarkdownIt

from hanoi_kit.drawing import draw_svg
from hanoi_kit.grading.exercise import Exercise
from hanoi_kit.grading.marks import digits_for
from hanoi_kit.grading.settings import Settings
from hanoi_kit.handout.saving import seal
from hanoi_kit.handout.templates import can_play
from hanoi_kit.messages import Text, language, points_text, tr
from hanoi_kit.report import RUBRIC, tidy
from hanoi_kit.sandbox.child.protocol import RECURSION_LIMIT
from hanoi_kit.sandbox.child.surroundings import LONGEST_PAUSE_SECONDS
from hanoi_kit.submission.outline import PROGRAM

FILE_STEM = Text("task-sheet")
GAME = Text("""\
The classic game has three pegs. A tower of discs stands on the first. Bring it to the last.

![Four discs on the first peg](pictures/start.svg)

- Move one disc at a time, and always the top one of a peg.
- A disc may go only on an empty peg or on a larger disc.

The discs are numbered by size: disc 1 is the smallest.

## Warm-up

Play with three or four coins before you program. These questions carry no points.

1. Can the tower always be moved, however many discs it has? Why?
2. How few moves are enough for 1, 2, 3 and 4 discs? And for n?
3. How often does each disc move in the shortest solution?
""")
WORKING = Text("""\
## How to work

1. Open the task's file, and write your code where it says `TODO`.
2. Save the file and run it. The part at its bottom tries your code out.
3. {check} That shows what works already, and explains the first mistake.
""")
LAST_STEP = Text("""\
## Last step: play on your own classes

So far the game has run on the kit's `Element` and `Turm`. Run `spielen.py`, and your `hanoi` moves
your own discs between your own towers. Read the file too: how does it swap the classes, although
not a line of `Simulation` changes? This step is not graded.
""")


RESET_BY_COMMAND = Text(
    "To start again, `hanoi-kit reset {task}` brings the template back and keeps your file."
)
BY_BUTTON = {
    "tipp.py": Text("If you are stuck, run `tipp.py`."),
    "ablauf.py": Text("`ablauf.py` shows your code at work, step by step."),
    "zuruecksetzen.py": Text(
        "To start again, `zuruecksetzen.py` brings a template back and keeps your file."
    ),
}
TOTAL = Text("Total", context="task sheet")
BY_RUBRIC = Text(
    "A task gets full points if it passes all its checks. Otherwise you earn the points for what "
    "you have written, less a part for each mistake: little for a slip, and much for missing the "
    "point of the task. The same slip costs only once."
)
RULES = Text("""\
## The fine print

These rules hold for all tasks, and breaking one costs points.

- Keep the names of the classes, methods and functions, and the order of their parameters. Python
  must be able to load your file.
- Hand results back with `return`, unless the task is to print them. Whole numbers stay whole: `1`,
  never `1.0`.
- Solve the task in general. It is checked on other inputs than the examples, and more than once:
  no object or call may be disturbed by what an earlier one left behind.
- Write it yourself. Do not hand a task to the kit's own version of the class that you are asked
  for, or to its mathematics. Import only from `hanoi_kit` as the template does, from Python's
  standard library, and from your own files.
- Unless a task asks for a program, graded code does not wait for `input()` or end the program. It
  sleeps no longer than {pause} seconds, starts no threads or programs, and keeps away from other
  files and the network.
- Each call has a generous budget of steps, time, memory and output, and of about {depth} nested
  calls. Endless loops and endless recursion use it up.

You may print, and add helper functions. Try things out below `if __name__ == "__main__":`, which
is not graded. Each task is graded on the kit's classes, so a mistake costs only once. Hand in your
task files under their names.
""")

_GRADES_IN_A_ROW = 8

HEADING = re.compile(r"<h1>(.*?)</h1>")
_IMAGE_TYPES = {".svg": "svg+xml", ".jpg": "jpeg"}


def as_markdown(settings: Settings, scripts: Collection[str] = ()) -> str:
    """`scripts` are those in the student's folder."""
    tasks, java = settings.exercises, Path(__file__).with_name(f"java.{language()}.md")
    parts = [
        f"# {_as_text(title_of(settings))}",
        GAME() if _has_game(settings) else "",
        _how_to_work(settings, scripts),
        _overview(tasks, settings),
        *(_section(task, settings) for task in tasks),
        LAST_STEP() if can_play(settings) else "",
        java.read_text("utf-8") if _has_game(settings) else "",
        RULES(pause=LONGEST_PAUSE_SECONDS, depth=RECURSION_LIMIT),
    ]
    return "\n\n".join(part.strip() for part in parts if part) + "\n"


def pictures(settings: Settings) -> dict[str, str | bytes]:
    """Each by the path that the Markdown gives it."""
    found: dict[str, str | bytes] = {}
    if _has_game(settings):
        found["pictures/start.svg"] = draw_svg((1, 1, 1, 1)) + "\n"
    for task in settings.exercises:
        found |= pictures_of(task)
    return found


def pictures_of(task: Exercise) -> dict[str, str | bytes]:
    """The kit's own are known by their bare names."""
    return {it if task.own else f"pictures/{it}.svg": draw() for it, draw in task.pictures.items()}


def title_of(settings: Settings) -> str:
    usual = tr("The Towers of Hanoi") if _has_game(settings) else tr("Programming tasks")
    return settings.title or usual


def _has_game(settings: Settings) -> bool:
    return not all(task.own for task in settings.exercises)


def _how_to_work(settings: Settings, scripts: Collection[str]) -> str:
    if "pruefen.py" in scripts:
        offered = {name for name in scripts if settings.hints or name != "tipp.py"}
        check = tr("Open `pruefen.py` and run it (F5 in Thonny and IDLE).")
        more = [sentence() for name, sentence in BY_BUTTON.items() if name in offered]
    else:
        check = tr("Run `hanoi-kit check` in this folder.")
        more = [tr("If you are stuck, `hanoi-kit hint` gives a hint.")] if settings.hints else []
        more.append(RESET_BY_COMMAND(task=settings.tasks[0]))
    return f"{WORKING(check=check)}\n{' '.join(more)}"


def _overview(tasks: list[Exercise], settings: Settings) -> str:
    lines = [tr("| Task | File | Points |"), "|---|---|--:|"]
    for task in tasks:
        sign = "+" if task.id in settings.bonus else ""
        points = sign + _exactly(settings.points_of(task.id))
        lines.append(f"| {_heading(task, settings)} | `{task.id}.py` | {points} |")
    lines += [f"| **{TOTAL()}** | | **{_exactly(settings.full_marks)}** |", ""]
    if any(_is_extra(task, settings) for task in tasks):
        lines.append(tr("The extras go beyond the basic exercise, so do them last."))
    if settings.bonus:
        lines.append(tr("Bonus points come on top of the total."))
    if settings.pass_mark is not None:
        least, exact = _least(settings.pass_mark, settings), _exactly(settings.pass_mark)
        points = (
            least
            if least == exact
            else tr("{points} (exactly: {exact})", points=least, exact=exact)
        )
        lines.append(tr("Points needed to pass: {points}.", points=points))
    if settings.marking == RUBRIC:
        lines += ["", BY_RUBRIC()]
    if settings.scale:
        lines += ["", *_scale(settings)]
    return "\n".join(lines)


def _scale(settings: Settings) -> list[str]:
    """The table leads with the shares: they decide, and the points only illustrate them."""
    columns = [
        (
            _as_text(grade),
            "--:",
            tr("{number}%", number=_exactly(100 * share)),
            _least(share * settings.full_marks, settings),
        )
        for grade, share in settings.scale.items()
    ]
    lines = [
        tr("Your share of the total decides your grade."),
        tr("The points are rounded up to tenths.") if _counts_in_tenths(settings) else "",
    ]
    heads = (tr("Grade"), "---", tr("Share from"), tr("Points from"))
    for first in range(0, len(columns), _GRADES_IN_A_ROW):
        rows = zip(heads, *columns[first : first + _GRADES_IN_A_ROW], strict=True)
        lines += ["", *(f"| {' | '.join(row)} |" for row in rows)]
    return lines


def _least(threshold: float, settings: Settings) -> str:
    """The fewest points that reach it, in tenths if the kit gives no finer marks."""
    next_tenth = ceil(tidy(10 * tidy(threshold))) / 10
    return _exactly(next_tenth if _counts_in_tenths(settings) else threshold)


def _counts_in_tenths(settings: Settings) -> bool:
    steps = []
    for task in settings.exercises:
        worth = settings.points_of(task.id)
        if settings.marking == RUBRIC:
            steps += [worth, 10 ** -digits_for(worth)]
        else:
            steps += [check.points * worth / task.points for check in task.checks]
    return all(tidy(10 * step) % 1 == 0 for step in steps)


def _exactly(number: float) -> str:
    """With all the digits that count for a grade, where `points_text` has two."""
    return str(tidy(number)).replace(".", "," if language() == "de" else ".")


def _as_text(text: str) -> str:
    return re.sub(r"([\\`*_<>&#|\[\]])", r"\\\1", text)


def _heading(task: Exercise, settings: Settings) -> str:
    heading = f"{settings.tasks.index(task.id) + 1}. {task.title()}".replace("|", "\\|")
    if task.id in settings.bonus:
        return f"{heading} ({tr('bonus')})"
    return f"{heading} ({tr('extra')})" if _is_extra(task, settings) else heading


def _is_extra(task: Exercise, settings: Settings) -> bool:
    """A task counts as an extra only if the course also has one that is not."""
    required = [other for other in settings.exercises if other.id not in settings.bonus]
    return task.extra and task in required and not all(other.extra for other in required)


def _section(task: Exercise, settings: Settings) -> str:
    scale = settings.points_of(task.id) / task.points
    points: defaultdict[str, float] = defaultdict(float)
    for check in task.checks:
        points[check.title() if check.on_sheet else tr("Further cases")] += check.points
    about = [f"## {_heading(task, settings)}", "", task.sheet()]
    to_write = [tr("In `{file}` you write:", file=f"{task.id}.py"), "", *_contracts(task), ""]
    if settings.marking == RUBRIC:
        rows = [f"- {title}" for title in points]
        return "\n".join([*about, *to_write, tr("For full points:"), "", *rows])
    rows = [f"| {title} | {points_text(worth * scale)} |" for title, worth in points.items()]
    return "\n".join([*about, *to_write, tr("| What is checked | Points |"), "|---|--:|", *rows])


def _contracts(task: Exercise) -> list[str]:
    """A list of what to write, with the methods of each class below it, and then what is given."""
    lines, listed = [], {""}
    for member in task.interface:
        key = f"{member.owner}.{member.name}".lstrip(".")
        if member.owner not in listed:
            lines.append(f"- `class {member.owner}`: {task.contracts[member.owner]()}")
        listed |= {member.owner, key}
        if member.name == PROGRAM:
            lines.append(f"- {tr('The whole program')}")
        elif member.is_value:
            lines.append(f"- `{key}`")
        else:
            bullet = "  -" if member.owner else "-"
            lines.append(f"{bullet} `{member.name}({member.signature})`: {task.contracts[key]()}")
    if others := [
        f"- `{key}`: {about()}"
        for key, about in task.contracts.items()
        if key not in listed and ("." not in key or about())
    ]:
        lines += ["", tr("The file also has:"), "", *others] * bool(task.own)
    return [line.removesuffix(": ") for line in lines]


def title_in(html: str) -> str:
    heading = HEADING.search(html)
    return re.sub("<.*?>", "", heading[1]) if heading else tr("The Towers of Hanoi")


def as_html(markdown: str, pictures: Mapping[str, str | bytes]) -> str:
    """The pictures become part of the page. A user's stays an image, in which no script runs."""

    def embedded(image: re.Match[str]) -> str:
        path = unquote(image[1])
        picture = pictures.get(path, image[0])
        if isinstance(picture, str):
            return picture
        kind = _IMAGE_TYPES.get(Path(path).suffix, Path(path).suffix[1:])
        return image[0].replace(
            image[1], f"data:image/{kind};base64,{b64encode(picture).decode()}", 1
        )

    html = MarkdownIt("commonmark", {"html": False}).enable("table").render(markdown)
    return re.sub(r'<img src="([^"]*)"[^>]*>', embedded, html)


def scrollable(html: str) -> str:
    """On a narrow screen a listing scrolls sideways, and the keyboard has to reach it."""
    return html.replace("<pre>", '<pre tabindex="0">')


def as_page(markdown: str, pictures: Mapping[str, str | bytes]) -> str:
    body = scrollable(as_html(markdown, pictures))
    page = Template(Path(__file__).with_name("sheet.html").read_text("utf-8")).substitute(
        language=language(),
        title=title_in(body),
        name=tr("Name"),
        date=tr("Date"),
        body=body,
    )
    return page + seal(page.encode()).decode()
