"""Fill the templates in this folder."""

import re
from functools import cache
from pathlib import Path

import jinja2
from markupsafe import Markup

from hanoi_kit import __version__
from hanoi_kit.messages import language, points_text
from hanoi_kit.views.class_summary import outcome
from hanoi_kit.views.pages import words

FOLDER = Path(__file__).parent

# Control characters, marks that reorder the text around them, and what UTF-8 cannot hold.
_UNFIT = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def fill(template: str, **values: object) -> str:
    page = _environment().get_template(template).render(language=language(), **values)
    return _UNFIT.sub("\N{REPLACEMENT CHARACTER}", page)


@cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(FOLDER),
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
    return Markup((FOLDER / name).read_text("utf-8"))
