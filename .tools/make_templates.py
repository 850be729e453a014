"""Generate templates/ from solutions/ and the exercises' messages.

A template has what its task's interface names, with each body replaced by the contract. It ends
with the exercise's examples, and keeps the imports and helpers that are still used.
"""

import ast
import re
import textwrap
from collections.abc import Iterable
from pathlib import Path

from hanoi_kit.config import load_settings
from hanoi_kit.exercises import CATALOGUE
from hanoi_kit.grader.exercise import Exercise
from hanoi_kit.handout import sheet, words
from hanoi_kit.handout.sheet_words import FILE_STEM
from hanoi_kit.handout.templates import INDENT, script_part
from hanoi_kit.messages import LANGUAGES, use_language

ROOT = Path(__file__).parents[1]
WIDTH = 79


def generate() -> dict[Path, str]:
    """The text of every file in templates/."""
    solutions = {path.stem: path.read_text("utf-8") for path in ROOT.glob("solutions/*.py")}
    files = {}
    for code in LANGUAGES:
        use_language(code)
        folder = ROOT / "templates" / ("" if code == "en" else code)
        for task in CATALOGUE.values():
            files[folder / f"{task.id}.py"] = template(task, solutions[task.id])
        files[folder / f"{FILE_STEM()}.md"] = sheet.as_markdown(load_settings())
        files |= {folder / name: svg for name, svg in sheet.pictures(load_settings()).items()}
    return files


def template(task: Exercise, solution: str) -> str:
    lines = solution.splitlines()
    statements = [node for node in ast.parse(solution).body if not isinstance(node, ast.If)]
    parts = list(task.parts)
    if missing := set(parts).difference(*map(_defines, statements)):
        raise SystemExit(f"solutions/{task.id}.py does not define {', '.join(sorted(missing))}")

    # From the bottom up, because a statement is kept if one below it uses its name.
    blocks: list[str] = []
    used = _names(ast.parse(task.try_out()))
    for node in reversed(statements):
        if isinstance(node, ast.ClassDef | ast.FunctionDef) and node.name in parts:
            blocks.insert(0, _stub(task, node, lines))
        elif not isinstance(node, ast.Import | ast.ImportFrom) and _defines(node) & used:
            blocks.insert(0, "\n".join(lines[node.lineno - 1 : node.end_lineno]))
        else:
            continue
        used |= _names(ast.parse(blocks[0]))

    python_imports, kit_imports = _imports(statements, used)
    about = _docstring([task.title() + "."], "")
    head = "\n\n".join(filter(None, [about, python_imports, kit_imports]))
    return "\n\n\n".join([head, *blocks, script_part(task.try_out())]) + "\n"


def _stub(
    task: Exercise, node: ast.ClassDef | ast.FunctionDef, lines: list[str], owner: str = ""
) -> str:
    indent = " " * node.col_offset + INDENT
    header = "\n".join(lines[node.lineno - 1 : node.body[0].lineno - 1])
    contract = task.contracts.get(f"{owner}.{node.name}".lstrip("."))
    if contract is None:
        raise SystemExit(f"CONTRACTS in exercises/{task.id}/words.py lacks {node.name!r}")
    opening = f"{header}\n{_docstring([contract()], indent)}"
    if isinstance(node, ast.FunctionDef):
        return f"{opening}\n{indent}# {words.TODO()}\n{indent}raise NotImplementedError"
    graded = {member.name for member in task.interface if member.owner == node.name}
    methods = [m for m in node.body if isinstance(m, ast.FunctionDef) and m.name in graded]
    rules = [lines[it.lineno - 1] for it in node.body if isinstance(it, ast.Assign)]
    return "\n\n".join(
        [opening, *rules, *(_stub(task, method, lines, node.name) for method in methods)]
    )


def _docstring(paragraphs: list[str], indent: str) -> str:
    text = '"""' + "\n\n".join(paragraphs)
    if len(f'{indent}{text}"""') <= WIDTH:
        return f'{indent}{text}"""'
    wrapper = textwrap.TextWrapper(WIDTH, initial_indent=indent, subsequent_indent=indent)
    # A no-break space keeps a comparison on one line.
    text = re.sub(r" ([<>]=?) ", "\xa0\\1\xa0", text)
    filled = "\n\n".join(map(wrapper.fill, text.split("\n\n"))).replace("\xa0", " ")
    return f'{filled}\n{indent}"""' if "\n" in filled else f'{filled}"""'


def _imports(statements: Iterable[ast.stmt], used: set[str]) -> tuple[str, str]:
    """The imports from the standard library that are still used, and all those from the kit."""
    python, kit = [], []
    for node in statements:
        if isinstance(node, ast.ImportFrom) and node.module == "hanoi_kit":
            kit.append(ast.unparse(node))
        elif isinstance(node, ast.Import | ast.ImportFrom):
            node.names = [alias for alias in node.names if (alias.asname or alias.name) in used]
            python += [ast.unparse(node)] if node.names else []
    return "\n".join(python), "\n".join(kit)


def _defines(node: ast.stmt) -> set[str]:
    if isinstance(node, ast.ClassDef | ast.FunctionDef):
        return {node.name}
    return _names(node, ast.Store)


def _names(tree: ast.AST, context: type[ast.expr_context] = ast.Load) -> set[str]:
    names = (node for node in ast.walk(tree) if isinstance(node, ast.Name))
    return {name.id for name in names if isinstance(name.ctx, context)}


if __name__ == "__main__":
    for path, content in generate().items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(content, encoding="utf-8", newline="\n")
