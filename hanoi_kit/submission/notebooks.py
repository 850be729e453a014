"""The code of a Jupyter notebook as one Python source."""

import json
import re

from hanoi_kit.submission import limits, words
from hanoi_kit.submission.cleaning import clean
from hanoi_kit.submission.entries import Unreadable
from hanoi_kit.submission.outline import skeleton

_OTHER_LANGUAGE = re.compile(r"\s*%%(?!time|capture|writefile|file|prun|python)")
_IPYTHON_LINE = re.compile(r"[%!?]|\w+ *= *[%!]|[\w.]+\?+ *$|(?:pip|conda) install ")


def notebook_code(text: str) -> str:
    """Join the code cells, with what only IPython understands turned into comments."""
    try:
        cells = json.loads(clean(text))["cells"]
        sources = ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]
    except (ValueError, LookupError, TypeError, RecursionError) as error:
        raise Unreadable("broken-notebook", words.BROKEN_NOTEBOOK()) from error
    if sum(len(source) + 2 for source in sources) > limits.SOURCE_BYTES:
        raise Unreadable.too_large(limits.SOURCE_BYTES)
    code = "\n\n".join(_cell_code(clean(source).rstrip()) for source in sources) + "\n"
    return code.encode("utf-8", "replace").decode()  # JSON can spell half a character.


def _cell_code(source: str) -> str:
    lines = source.split("\n")
    if _OTHER_LANGUAGE.match(source):
        return "\n".join(f"# {line}" for line in lines)
    open_brackets = 0
    for number, bare in enumerate(skeleton(source).split("\n")):
        continues = open_brackets > 0 or lines[number - 1].endswith("\\")
        if not continues and _IPYTHON_LINE.match(bare.lstrip()):
            command = lines[number].lstrip()
            indent = lines[number].removesuffix(command)
            lines[number] = f"{indent}pass  # {command}" if indent else f"# {command}"
        else:
            open_brackets += sum(map(bare.count, "([{")) - sum(map(bare.count, ")]}"))
    return "\n".join(lines)
