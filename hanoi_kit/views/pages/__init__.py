"""Self-contained HTML pages about a graded class: they load nothing, and escape everything."""

from functools import cache
from pathlib import Path

import jinja2
from markupsafe import Markup, escape
from pygments import highlight as colour
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from hanoi_kit import __version__
from hanoi_kit.messages import language, points_text, tr
from hanoi_kit.views import words
from hanoi_kit.views.class_summary import outcome
from hanoi_kit.views.web import framed, script, styles, without_unfit

LONGEST_LINE = 400
_FOLDER = Path(__file__).parent
_FORMATTER = HtmlFormatter(nowrap=True)


def fill(template: str, seed: int, **values: object) -> str:
    footer = tr("hanoi-kit {version} · seed {seed}", version=__version__, seed=seed)
    page = _environment().get_template(template)
    return without_unfit(page.render(language=language(), footer=footer, **values))


@cache
def _environment() -> jinja2.Environment:
    frame = framed(
        language="{{ language }}",
        title="{% block title %}{% endblock %}",
        style="{% block style %}{% endblock %}",
        header="{% block header %}{% endblock %}",
        main="{% block main %}{% endblock %}",
        end="<footer>{{ footer }}</footer>\n{% block script %}{% endblock %}",
    )
    loaders = jinja2.DictLoader({"page.html": frame}), jinja2.FileSystemLoader(_FOLDER)
    environment = jinja2.Environment(
        loader=jinja2.ChoiceLoader(loaders),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        auto_reload=False,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(number=points_text, outcome=outcome)
    environment.globals.update(tr=tr, words=words, styles=_styles, script=_script)
    return environment


@cache
def _styles(*names: str) -> Markup:
    return Markup(styles(*(_FOLDER / name for name in names)))


def _script(*names: str) -> Markup:
    return Markup(script(*(_FOLDER / name for name in names)))


def highlight(lines: list[str], coloured: bool = True) -> list[Markup]:
    """One piece of safe HTML for each line. Colours take longer than grading a right answer."""
    cut = [line if len(line) <= LONGEST_LINE else line[:LONGEST_LINE] + "…" for line in lines]
    if not coloured:
        return list(map(escape, cut))
    lexer = PythonLexer(stripnl=False)  # Making the first lexer is slow, so it waits until here.
    html = colour("\n".join(cut) + "\n", lexer, _FORMATTER)
    return [Markup(line) for line in html.split("\n")[: len(lines)]]
