"""Fill the templates in this folder."""

from functools import cache

import jinja2
from markupsafe import Markup

from hanoi_kit import __version__
from hanoi_kit.messages import language, points_text
from hanoi_kit.views.class_summary import outcome
from hanoi_kit.views.frame import PAGES, framed, without_unfit
from hanoi_kit.views.pages import words


def fill(template: str, **values: object) -> str:
    page = _environment().get_template(template).render(language=language(), **values)
    return without_unfit(page)


@cache
def _environment() -> jinja2.Environment:
    frame = framed(
        language="{{ language }}",
        title="{% block title %}{% endblock %}",
        style='{{ inline("page.css") }}\n{% block style %}{% endblock %}',
        header="{% block header %}{% endblock %}",
        main="{% block main %}{% endblock %}",
        end="<footer>{{ words.FOOTER(version=version, seed=seed) }}</footer>\n"
        "{% block script %}{% endblock %}",
    )
    loaders = jinja2.DictLoader({"page.html": frame}), jinja2.FileSystemLoader(PAGES)
    environment = jinja2.Environment(
        loader=jinja2.ChoiceLoader(loaders),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        auto_reload=False,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(number=points_text, outcome=outcome)
    environment.globals.update(words=words, version=__version__, inline=_inline)
    return environment


@cache
def _inline(name: str) -> Markup:
    return Markup((PAGES / name).read_text("utf-8"))
