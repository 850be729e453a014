"""`solve` and `count`: the moves of a solution, and their number."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, chain, islice

import click

from hanoi_kit.cli.puzzle_options import (
    STDIN,
    note_if_unproved,
    pegs_option,
    puzzle_command,
    read_discs,
    read_position,
    rule_option,
    to_last_peg_option,
    write_blocks,
)
from hanoi_kit.errors import input_error
from hanoi_kit.messages import Text, tr
from hanoi_kit.picture import draw_pegs
from hanoi_kit.puzzle import Move, Position, best_splits, move_count, moves_per_disc, stacks
from hanoi_kit.puzzle.paths import shortest_plan
from hanoi_kit.puzzle.positions import brief, notations, numeral
from hanoi_kit.puzzle.transfers import moves_by_rule, moves_of, text_of, tower_transfer
from hanoi_kit.rules import Rule
from hanoi_kit.terminal import print_lines

SOLVE_HELP = Text(
    "Print the moves of a solution, one 'from to' a line.\n\n"
    "A tower of N discs goes from peg 1 to the last peg. With --start and --goal in place of N, "
    "you get a shortest path between two positions."
)
MOVE = Text("Move {number}: disc {disc} from peg {source} to peg {target}")

# A number with more digits sticks out of its column, so that it does not pad all rows above it.
WIDEST_COLUMN = 20


@puzzle_command("solve", SOLVE_HELP(), "[N]", takes_positions=True)
@pegs_option
@rule_option
@to_last_peg_option
@click.option("--start", metavar=tr("POSITION"), help=tr("Where the discs lie at first."))
@click.option("--goal", metavar=tr("POSITION"), help=tr("Where they are to lie in the end."))
@click.option("--show", is_flag=True, help=tr("Draw the pegs after every move."))
def solve_command(
    operands: Sequence[str],
    pegs: int,
    rule: Rule | None,
    to: int | None,
    start: str | None,
    goal: str | None,
    show: bool,
) -> None:
    if start is None and goal is None:
        tower = tower_transfer(read_discs(operands), pegs, target=to, rule=rule)
        note_if_unproved(pegs)
        first = (tower.source,) * tower.discs
        plan = [tower]
        caption = tr("Start: the tower goes from peg 1 to peg {target}", target=tower.target)
    elif operands or to is not None:
        raise input_error(
            "--start and --goal take the place of N and --to: leave those out, and put a position "
            "that has spaces in quotes."
        )
    else:
        first, last = _read_ends(start, goal, pegs)
        plan = shortest_plan(first, last, pegs, rule)
        caption = tr("Start: the goal is {goal}", goal=brief(notations(last)[0]))

    if show:
        print_lines(_snapshots(caption, stacks(first, pegs), moves_of(plan)))
    else:
        write_blocks(text_of(plan))


def _read_ends(start: str | None, goal: str | None, pegs: int) -> tuple[Position, Position]:
    if start is None or goal is None:
        raise input_error("--start and --goal go together: give both.")
    if start == goal == STDIN:
        raise input_error("Only one of --start and --goal can come from stdin.")
    return read_position([start], pegs), read_position([goal], pegs)


def _snapshots(caption: str, discs_on: list[list[int]], moves: Iterable[Move]) -> Iterator[str]:
    yield caption
    yield draw_pegs(discs_on)
    for number, (source, target) in enumerate(moves, 1):
        disc = discs_on[source - 1].pop()
        discs_on[target - 1].append(disc)
        yield ""
        yield MOVE(number=number, disc=disc, source=source, target=target)
        yield draw_pegs(discs_on)


@puzzle_command(
    "count",
    tr(
        "Count the moves for a tower of N discs.\n\n"
        "The count is proved minimal on 3 and 4 pegs, and presumed to be on more."
    ),
    "N",
)
@pegs_option
@rule_option
@to_last_peg_option
@click.option("--per-disc", is_flag=True, help=tr("Tell how often each disc moves."))
@click.option(
    "--table",
    is_flag=True,
    help=tr(
        "List n up to N with D(n) for 3 pegs, V(n) for 4, the differences and all best splits."
    ),
)
def count_command(
    operands: Sequence[str],
    pegs: int,
    rule: Rule | None,
    to: int | None,
    per_disc: bool,
    table: bool,
) -> None:
    n = read_discs(operands)
    tower = tower_transfer(n, pegs, target=to, rule=rule) if rule or to is not None else None
    total = tower.length() if tower else move_count(n, pegs)
    note_if_unproved(pegs)
    if table:
        print_lines(_rule_table(n, rule) if rule else _course_table(n, max(pegs, 4)))
    if table and per_disc:
        print_lines([""])
    if per_disc:
        counts = reversed([*moves_by_rule(tower)]) if tower and rule else moves_per_disc(n, pegs)
        print_lines(_disc_table(n, iter(counts)))
    if not (table or per_disc):
        print_lines([numeral(total)])


def _disc_table(n: int, counts: Iterator[int]) -> Iterator[str]:
    titles = [tr("disc"), tr("moves")]
    first = list(islice(counts, 1))  # Disc 1 moves most often, so its count sets the width.
    widths = _widths(titles, [n, sum(first)])
    yield _row(titles, widths)
    for numbers in enumerate(chain(first, counts), 1):
        yield _row(map(numeral, numbers), widths)


def _rule_table(last: int, rule: Rule) -> Iterator[str]:
    titles = ["n", tr("to {peg}", peg=2), tr("to {peg}", peg=3)]
    totals = (accumulate(moves_by_rule(tower_transfer(last, 3, 1, to, rule))) for to in (2, 3))
    rows = [*zip(range(1, last + 1), *totals, strict=True)]
    widths = _widths(titles, rows[-1] if rows else (0, 0, 0))
    yield _row(titles, widths)
    yield from (_row(map(numeral, numbers), widths) for numbers in rows)


def _course_table(last: int, pegs: int) -> Iterator[str]:
    """Beyond four pegs the table also has the two counts that the recursion for them needs."""
    columns = sorted({3, 4, pegs - 1, pegs})
    own, fewer = _letter(pegs), _letter(pegs - 1)

    def numbers(n: int) -> list[int]:
        counts = [move_count(n, column) for column in columns]
        return [n, *counts, counts[-1] - move_count(max(n - 1, 0), pegs)]

    titles = ["n", *(f"{_letter(column)}(n)" for column in columns), tr("diff")]
    widths = _widths(titles, numbers(last))
    rest = f"2*{fewer}(m) + 1" if pegs == 4 else f"{fewer}(m)"
    last_title = tr("best (k, m) in {formula}", formula=f"2*{own}(k) + {rest}")
    yield f"{_row(titles, widths)}  {last_title}"
    for n in range(1, last + 1):
        # On four pegs the course counts the largest disc apart: D(m + 1) = 2*D(m) + 1.
        shared = n - 1 if pegs == 4 else n
        splits = " ".join(f"({k}, {shared - k})" for k in best_splits(n, pegs))
        yield f"{_row(map(numeral, numbers(n)), widths)}  {splits}"


def _letter(pegs: int) -> str:
    return {3: "D", 4: "V"}.get(pegs, f"M{pegs}")


def _widths(titles: Sequence[str], largest: Sequence[int]) -> list[int]:
    return [
        max(len(title), min(len(numeral(number)), WIDEST_COLUMN))
        for title, number in zip(titles, largest, strict=True)
    ]


def _row(cells: Iterable[str], widths: Sequence[int]) -> str:
    return "  ".join(map(str.rjust, cells, widths))
