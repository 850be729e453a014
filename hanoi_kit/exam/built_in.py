"""The questions on the built-in tasks. The kit's own code works out the answers."""

from itertools import combinations, permutations
from typing import Any

from hanoi_kit import Element, Turm
from hanoi_kit.drawing import Box, draw_chains, draw_stages, draw_tree
from hanoi_kit.exam import (
    ABOUT_ELEMENT,
    ABOUT_GAME,
    ABOUT_TURM,
    METHOD_TITLE,
    TREE_TITLE,
    Group,
    Question,
    code_block,
)
from hanoi_kit.messages import Text, tr
from hanoi_kit.puzzle import best_splits, move_count, state_after, step_of
from hanoi_kit.puzzle.transfers import Transfer, moves_of, tower_transfer
from hanoi_kit.rules import ADJACENT, Rule
from hanoi_kit.turm import werte

OBJECTS_TITLE = Text("Objects and references")
DRAW_OBJECTS = Text("""\
{calls}

a) Draw all objects after these lines, with their attributes and an arrow for each reference.

b) The next line, `{last}`, fails. Give the reason, and state which discs each
tower holds afterwards.
""")
OBJECTS_KEY = Text("""\
![](objects)

a) The two towers and four elements (1), the values in their order (1), the arrows and `None` (1).

b) Disc {disc} is not smaller than disc {top} (1). It has been taken off by then, so `{source}` is
empty, and `{target}` is unchanged (1).
""")
WRITE_METHOD = Text("""\
Write the method `{name}(self, grenze)` for `Turm`. It returns {what} of all discs whose value is
{which} `grenze`, and leaves the tower as it is. For the discs {sizes}, `{name}({limit})` gives
{result}.
""")
METHOD_KEY = Text(
    "Start at the top, with a variable of its own (1); loop until `None` (1); step on (1); the "
    "condition (1); the result starts at 0 and grows (1); `return` after the loop (1)."
)
COMPLETE_TREE = Text("""\
`hanoi(n, quelle, ziel, hilfe)` moves n discs from the peg `quelle` to `ziel` by recursion, with
`hilfe` as the spare. Each box shows one call, and the move that this call makes itself. The earlier
call is on the left, and the tree ends at n = 1.

![](blank)

a) Complete the tree.

b) State the seven moves in the order in which they are made.
""")
TREE_KEY = Text("""\
![](tree)

a) In the middle row, the left box (1) and the right (1). Below, the left pair (1) and the right
(1).

b) {moves} (2)
""")
LIST_MOVES = Text("""\
{rule} A tower is to go from peg {source} to peg {target} in the fewest moves.

a) State the moves for two discs.

b) Determine the number of moves for three discs, and give the reason.
""")
MOVES_KEY = Text("""\
a) {moves} (2)

b) The largest disc moves twice, and the two smaller ones travel before, between and after (1):
{terms} = {total} (1).
""")
POSITION_TITLE = Text("The position after k moves")
FIND_POSITION = Text("""\
A tower of {n} discs goes from peg 1 to **peg 2** in the fewest moves.

a) Draw the position after {k} moves. Give the reason for the place of the largest disc.

b) Determine after how many moves this position is reached.

![](given)
""")
POSITION_KEY = Text("""\
![](wanted)

| Disc | Moves in its game, against the middle | Peg |
|---|---|---|
{reasons}

a) {k} = {terms}. The position (3), and the reason from the first row (1).

b) Each disc that lies on the target of its own game adds half of that game (1): {others} = {other}
(1).
""")
CONTINUE_TABLE = Text("""\
D(n) is the least number of moves for n discs on three pegs, and V(n) that on four. On four pegs, a
shortest way parks the k smallest discs on a spare peg, moves the others, and then fetches the
parked ones. Here k is at most {most}.

{table}

a) Determine V({n}).

b) State a best k for n = {n}, and show your calculation.
""")
TABLE_KEY = Text("""\
a) V(n) is the least 2 · V(k) + D(n − k) (1), so V({n}) = {count} (1).

b) A best k (1) with its calculation (1). The full list: {sums}.
""")

_CALLS = """\
{source} = Turm()
{target} = Turm()
{source}.lege_drauf(Element({sizes[3]}))
{target}.lege_drauf(Element({sizes[2]}))
{source}.lege_drauf(Element({sizes[1]}))
{target}.lege_drauf({source}.nimm_herunter())
{target}.lege_drauf(Element({sizes[0]}))"""
_REFUSED = "{target}.lege_drauf({source}.nimm_herunter())"
_METHOD = """\
def {name}(self, grenze):
    ergebnis = 0
    element = self._oben
    while element is not None:
        if element.gib_wert() {sign} grenze:
            ergebnis = ergebnis + {gain}
        element = element.gib_naechstes()
    return ergebnis"""
_METHODS = [
    (f"{verb}_{relation}", sign, gain, what, which)
    for verb, gain, what in (
        ("anzahl", "1", Text("the number")),
        ("summe", "element.gib_wert()", Text("the sum of the values")),
    )
    for relation, sign, which in (
        ("ueber", ">", Text("greater than")),
        ("unter", "<", Text("less than")),
        ("ab", ">=", Text("at least")),
        ("bis", "<=", Text("at most")),
    )
]
_SIZES = [*combinations(range(1, 10), 4)]
_TOWER_NOTES = (ABOUT_ELEMENT, ABOUT_TURM)

_DISCS = 5
# The two lists of move numbers share none, so no paper shows a position that another asks for.
# The numbers in a list have equally many ones in binary, which makes them equally hard.
_MOVES_TO_DRAW = [k for k in range(2**_DISCS) if k.bit_count() == 3]
_MOVES_TO_COUNT = [k for k in range(6, 2**_DISCS) if k.bit_count() == 2]
# The table shows enough discs to work out every best split for the numbers that are asked.
_DISCS_IN_TABLE = range(1, 11)
_DISCS_TO_ASK = range(12, 16)


def draw_the_objects(group: Group) -> Question:
    source, target = group.pick("names", (("a", "b"), ("b", "a")))
    calls = _CALLS.format(source=source, target=target, sizes=group.pick("sizes", _SIZES))
    names: dict[str, Any] = {"Turm": Turm, "Element": Element}
    exec(calls, names)
    last = _REFUSED.format(source=source, target=target)
    text = DRAW_OBJECTS(calls=code_block(calls), last=last)
    disc, top = werte(names[source])[-1], werte(names[target])[-1]
    key = OBJECTS_KEY(disc=disc, top=top, source=source, target=target)
    rows = [("", [_chain(name, names[name])]) for name in ("a", "b")]
    pictures = {"objects": draw_chains(OBJECTS_TITLE(), rows)}
    return Question(OBJECTS_TITLE, 5, text, key, room_cm=5, notes=_TOWER_NOTES, pictures=pictures)


def _chain(name: str, tower: Turm) -> list[Box]:
    discs = (Box("Element", [f"_wert = {size}", "_naechstes"]) for size in werte(tower)[::-1])
    return [Box(f"{name}: Turm", ["_oben"]), *discs]


def write_a_method(group: Group) -> Question:
    name, sign, gain, what, which = group.pick("method", _METHODS)
    code = _METHOD.format(name=name, sign=sign, gain=gain)
    names: dict[str, Any] = {}
    exec(code, names)
    sizes = group.pick("tower", _SIZES)
    tower = Turm()
    for size in reversed(sizes):
        tower.lege_drauf(Element(size))
    limit = sizes[2] if "<" in sign else sizes[1]
    text = WRITE_METHOD(
        name=name,
        what=what(),
        which=which(),
        sizes=", ".join(map(str, sizes)),
        limit=limit,
        result=names[name](tower, limit),
    )
    key = f"{code_block(code)}\n\n{METHOD_KEY()}"
    return Question(METHOD_TITLE, 6, text, key, room_cm=5, notes=_TOWER_NOTES)


def complete_the_tree(group: Group) -> Question:
    source, target, _ = group.pick("roles", [*permutations((1, 2, 3))])
    calls = [tower_transfer(3, 3, source, target)]
    for parent in range(3):  # The root and its two children make two calls each.
        before, _, after = calls[parent].parts()
        calls += [before, after]
    boxes = [_box(call) for call in calls]
    blank = Box("hanoi(__, __, __, __)", [tr("disc __: __ → __")])
    given = [boxes[0], *[blank] * 6]  # Any lower box would be an answer in some tree.
    pictures = {"blank": draw_tree(TREE_TITLE(), given), "tree": draw_tree(TREE_TITLE(), boxes)}
    key = TREE_KEY(moves=_arrows(calls[0]))
    return Question(
        TREE_TITLE, 6, COMPLETE_TREE(), key, room_cm=2, notes=[ABOUT_GAME], pictures=pictures
    )


def _box(transfer: Transfer) -> Box:
    discs, source, target, (spare,), _ = transfer
    move = tr("disc {disc}: {source} → {target}", disc=discs, source=source, target=target)
    return Box(f"hanoi({discs}, {source}, {target}, {spare})", [move])


def _arrows(transfer: Transfer) -> str:
    return ", ".join(f"{source}→{target}" for source, target in moves_of([transfer]))


def position_and_moves(group: Group) -> Question:
    k, other = group.pick("draw", _MOVES_TO_DRAW), group.pick("count", _MOVES_TO_COUNT)
    wanted, given = state_after(_DISCS, k), state_after(_DISCS, other)
    pictures = {
        "given": draw_stages(POSITION_TITLE(), [("b)", given)]),
        "wanted": draw_stages(POSITION_TITLE(), [("a)", wanted)]),
    }
    key = POSITION_KEY(
        k=k,
        terms=_as_powers_of_two(k),
        reasons=_reason_rows(k),
        other=step_of(given),
        others=_as_powers_of_two(other),
    )
    text = FIND_POSITION(n=_DISCS, k=k)
    return Question(POSITION_TITLE, 6, text, key, room_cm=5, notes=[ABOUT_GAME], pictures=pictures)


def _as_powers_of_two(k: int) -> str:
    return " + ".join(str(2**bit) for bit in reversed(range(_DISCS)) if k >> bit & 1)


def _reason_rows(k: int) -> str:
    rows = []
    for disc, peg in reversed([*enumerate(state_after(_DISCS, k), 1)]):
        left, middle = k % 2**disc, 2 ** (disc - 1)
        rows.append(f"| {disc} | {left} {'<' if left < middle else '≥'} {middle} | {peg} |")
    return "\n".join(rows)


def continue_the_table(group: Group) -> Question:
    n = group.pick("row", _DISCS_TO_ASK)
    rows: list[list[object]] = [
        ["n", *_DISCS_IN_TABLE, "…", n],
        ["D(n)", *map(move_count, _DISCS_IN_TABLE), "…", move_count(n)],
        ["V(n)", *(move_count(discs, 4) for discs in _DISCS_IN_TABLE), "…", ""],
    ]
    rows.insert(1, ["--:"] * len(rows[0]))
    table = "\n".join(f"| {' | '.join(map(str, row))} |" for row in rows)
    sums = (f"k = {k} (2 · {move_count(k, 4)} + {move_count(n - k)})" for k in best_splits(n))
    text = CONTINUE_TABLE(table=table, n=n, most=_DISCS_IN_TABLE[-1])
    key = TABLE_KEY(n=n, count=move_count(n, 4), sums=", ".join(sums))
    return Question(Text("Four pegs"), 4, text, key, room_cm=3, notes=[ABOUT_GAME])


def list_the_moves(group: Group, rule: Rule) -> Question:
    pairs = [(1, 3), (3, 1)] if rule is ADJACENT else [(1, 3), (2, 1), (3, 2)]
    source, target = group.pick("ends", pairs)
    two, three = (tower_transfer(n, 3, source, target, rule) for n in (2, 3))
    text = LIST_MOVES(rule=rule.in_words(), source=source, target=target)
    terms = " + ".join(str(part.length()) for part in three.parts())
    key = MOVES_KEY(moves=_arrows(two), terms=terms, total=three.length())
    return Question(Text("Another rule"), 4, text, key, room_cm=4, notes=[ABOUT_GAME])
