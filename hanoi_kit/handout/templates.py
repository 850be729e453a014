"""The file that a student starts a task with."""

import re
import textwrap
from collections.abc import Iterable

from hanoi_kit.grader.exercise import Exercise, Specification
from hanoi_kit.handout import words
from hanoi_kit.handout.kit_copy import KIT
from hanoi_kit.handout.launchers import string_literals
from hanoi_kit.messages import language

GUARD = 'if __name__ == "__main__":'
INDENT = "    "


def template(task: Exercise) -> str:
    """In the language that is in use."""
    if task.own:
        return _own_template(task, task.own)
    # A wheel has the templates inside the package, and a checkout has them beside it.
    english = KIT / "templates" if (KIT / "templates").is_dir() else KIT.with_name("templates")
    folder = english if language() == "en" else english / language()
    return (folder / f"{task.id}.py").read_text(encoding="utf-8")


def _own_template(task: Exercise, own: Specification) -> str:
    placeholder = r"(?m)^( +)(?=raise NotImplementedError$)"
    text = re.sub(placeholder, rf"\1# {words.TODO()}\n\1", own.template)
    from_kit = r"(?m)^from hanoi_kit import (\([^)]*\)|.*)"
    text, uses_kit = re.subn(from_kit, lambda found: explain_failure(found[0]), text)
    script = (
        own.try_out
        and "\n\n"
        + script_part(textwrap.indent(own.try_out, INDENT), task.parts, bool(uses_kit))
        + "\n"
    )
    return text + script


def explain_failure(kit_imports: str) -> str:
    return kit_imports and "\n".join(
        [
            "try:",
            textwrap.indent(kit_imports, INDENT),
            "except ImportError:",
            "    raise SystemExit(",
            string_literals(words.NO_KIT(), INDENT * 2),
            "    ) from None",
        ]
    )


def script_part(body: str, parts: Iterable[str], uses_kit: bool) -> str:
    speak = ["    from hanoi_kit.messages import use_language", ""]
    speak.append(f'    use_language("{language()}")')
    return "\n".join(
        [
            GUARD,
            *(speak if uses_kit else []),
            "    try:",
            textwrap.indent(body, INDENT),
            "    except NotImplementedError:",
            "        print(",
            string_literals(words.LEFT_TO_DO(parts=words.OR().join(parts)), INDENT * 3),
            "        )",
        ]
    )
