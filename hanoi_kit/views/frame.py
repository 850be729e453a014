"""What all of the kit's pages share. It needs no Jinja, since a handout's trace has none."""

import re
from pathlib import Path
from string import Template

PAGES = Path(__file__).with_name("pages")

# Control characters, marks that reorder the text around them, and what UTF-8 cannot hold.
_UNFIT = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def framed(**parts: str) -> str:
    """Put the parts, which are HTML, in the places that page.html has for them."""
    return Template((PAGES / "page.html").read_text("utf-8")).substitute(parts)


def without_unfit(page: str) -> str:
    return _UNFIT.sub("\N{REPLACEMENT CHARACTER}", page)
