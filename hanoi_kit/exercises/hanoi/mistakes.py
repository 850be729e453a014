"""Mistakes in the recursion that moves the discs."""

import ast
from itertools import product

from hanoi_kit.exercises.hanoi import words
from hanoi_kit.report import Finding
from hanoi_kit.trials.moves import MovesTrial
from hanoi_kit.tutor import repairs
from hanoi_kit.tutor.code import body_of, first_line, inside, name_of, parameters
from hanoi_kit.tutor.moves import MovesCase, first_wrong_move, moves_rule
from hanoi_kit.tutor.names import TOWERS
from hanoi_kit.tutor.recursion import DOES_NOT_SHRINK, NO_STOP, endless_recursion


@moves_rule
def not_recursive(moving: MovesCase) -> Finding | None:
    if moving.first.aspect != "recursion" or moving.first.crash:
        return None
    start = body_of(moving.method) if moving.method else []
    return moving.finding(words.NOT_RECURSIVE, first_line(moving.recursion.loops, start))


@moves_rule
def no_base_case(moving: MovesCase) -> Finding | None:
    case, recursion = moving.case, moving.recursion
    overflows = [miss for miss in case.mismatches if miss.crash_kind == "recursion"]
    if overflows:
        sizes = {miss.trial.moves.n for miss in overflows if isinstance(miss.trial, MovesTrial)}
        lesson = words.MISSES_ONE_DISC if sizes == {1} else NO_STOP
        return endless_recursion(case, recursion, overflows[0], lesson)
    # An illegal move can end an endless recursion before the stack is full.
    if recursion.functions and not recursion.stops:
        return moving.finding(NO_STOP, recursion.stop_line)
    edit = case.fix(recursion.smaller_calls())
    return moving.finding(DOES_NOT_SHRINK, edit.line) if edit else None


@moves_rule
def no_moves(moving: MovesCase) -> Finding | None:
    recursion = moving.recursion
    if moving.case.crashes or any(r.moves or r.breach for _, r in moving.replays.values()):
        return None
    if recursion.moves:
        edit = moving.case.fix(recursion.other_stops())
        guarded = any(move in inside(recursion.functions, ast.Call) for move in recursion.moves)
        guess = recursion.stop_line if guarded else first_line(recursion.moves)
        return moving.finding(words.NEVER_REACHED, edit.line if edit else guess)
    calls = inside(recursion.all_functions, ast.Call)
    notes = [call for call in reversed(calls) if name_of(call) == "print"]
    if not notes and moving.method and moving.method not in recursion.functions:
        return moving.finding(
            words.NO_MOVES, moving.method.end_lineno
        )  # It plans, but never plays.
    notes += [call for call in reversed(calls) if name_of(call) == "append"]
    return moving.finding(words.NO_MOVES, first_line(notes) or recursion.gap_line)


@moves_rule
def wrong_base_case(moving: MovesCase) -> Finding | None:
    edit = moving.case.fix(moving.recursion.other_stops()) if moving.trial.is_plain else None
    return moving.finding(words.WRONG_BASE, edit.line) if edit else None


@moves_rule
def ignores_parameters(moving: MovesCase) -> Finding | None:
    functions, game = moving.recursion.all_functions, moving.trial.moves
    calls = inside(functions, ast.Call)
    printed = inside([call for call in calls if name_of(call) == "print"], ast.Attribute)
    attributes = [node for node in inside(functions, ast.Attribute) if node not in printed]
    # A list of all the towers serves to look one up, and fixes no role.
    lists = [
        n for n in inside(functions, ast.expr) if isinstance(n, ast.List | ast.Tuple | ast.Set)
    ]
    other_roles = moving.first.group == "roles"
    listed = [] if other_roles else inside(lists, ast.Attribute)
    fixed = [node for node in attributes if node.attr in TOWERS and node not in listed]
    heights = [call for call in calls if name_of(call) == "hoehe" and call.func not in printed]
    if other_roles and game.height > game.n:
        return moving.finding(words.IGNORES_HEIGHT, first_line(heights, moving.recursion.stops))
    if other_roles or (fixed and moving.moves_go_astray):
        return moving.finding(words.IGNORES_TOWERS, first_line(fixed))
    edits = [repairs.rewrite(moving.code, call, moving.recursion.size_at(call)) for call in heights]
    edit = moving.case.fix([*edits, *repairs.together(edits)])
    return moving.finding(words.IGNORES_HEIGHT, edit.line) if edit else None


@moves_rule
def parameter_order(moving: MovesCase) -> Finding | None:
    """The method would be right if it were given its arguments in another order."""
    if not moving.method:
        return None
    stated = moving.case.members[0].parameters
    own = tuple(parameters(moving.method)[1 : len(stated) + 1])
    if not (own != stated and sorted(own) == sorted(stated)) and not _ends_on_a_spare(moving):
        return None
    # A method that only hands the work to a helper may mix the towers up on the way.
    handing_over = [] if moving.method in moving.recursion.functions else [moving.method]
    edit = moving.case.fix(
        edit
        for call in inside(handing_over, ast.Call)
        for edit in repairs.reordered_arguments(moving.code, call)
    )
    if edit:
        return moving.finding(words.SWAPPED, edit.line)
    return moving.finding(words.PARAMETER_ORDER, moving.method.lineno)


def _ends_on_a_spare(moving: MovesCase) -> bool:
    """Whether the small games are all perfect, except that they end on the same wrong peg."""
    ends = set()
    for trial, replay in (moving.replays[n] for n in (1, 2, 3) if n in moving.replays):
        stacks = trial.stacks_after(replay.moves)
        if len(replay.moves) != trial.minimum or replay.refused or sum(map(bool, stacks)) != 1:
            return False
        ends.add(replay.moves[-1].target)
    return len(ends) == 1 and moving.trial.moves.n == 1 and moving.first.aspect == "incomplete"


@moves_rule
def steps_out_of_order(moving: MovesCase) -> Finding | None:
    edit = moving.case.fix(moving.recursion.other_steps()) if moving.moves_go_astray else None
    return moving.finding(words.STEPS_OUT_OF_ORDER, edit.line) if edit else None


def reorderings(moving: MovesCase) -> list[list[repairs.Edit]]:
    """For each call with towers, the other orders of its arguments."""
    calls = moving.recursion.calls_with_towers
    return [list(repairs.reordered_arguments(moving.code, call)) for call in calls]


@moves_rule
def swapped_arguments(moving: MovesCase) -> Finding | None:
    code, options = moving.code, reorderings(moving)
    edit = moving.case.fix(edit for edits in options for edit in edits)
    if not edit and len(options) <= 4 and moving.trial.only_solution:
        # Several calls at once: each stays as it is, or takes another order.
        choices = product(*([None, *edits[:5]] for edits in options))
        edit = moving.case.fix(
            edit for chosen in choices for edit in repairs.together([*filter(None, chosen)])
        )
    edit = edit or moving.case.fix(repairs.other_pairs(code, moving.recursion.all_functions))
    return moving.finding(words.SWAPPED, edit.line) if edit else None


@moves_rule
def step_missing(moving: MovesCase) -> Finding | None:
    if moving.moves_go_astray and moving.recursion.lacks_a_step:
        return moving.finding(words.STEP_MISSING, moving.recursion.gap_line)
    return None


@moves_rule
def one_disc_goes_wrong(moving: MovesCase) -> Finding | None:
    """No repair was found, but the steps are all there and already n = 1 miscounts."""
    if moving.trial.moves.n > 1 or not moving.moves_go_astray or not moving.recursion.stops:
        return None
    moves = moving.trial.replay(moving.first.seen).moves
    if len(moves) == 1 and not moving.first.crash:
        return None
    return moving.finding(words.WRONG_BASE, moving.recursion.stop_line)


@moves_rule
def too_many_moves(moving: MovesCase) -> Finding | None:
    if moving.first.aspect != "detour":
        return None
    recursion = moving.recursion
    wrapper = [moving.method] if moving.method and moving.method not in recursion.functions else []
    transfers = [call for call in recursion.calls_with_towers if call in inside(wrapper, ast.Call)]
    place = (
        first_line(transfers) if len(transfers) > 1 else first_wrong_move(moving.case, moving.first)
    )
    return moving.finding(words.TOO_MANY_MOVES, place or recursion.middle_line)


RECURSION_RULES = (
    not_recursive,
    no_base_case,
    no_moves,
    wrong_base_case,
    ignores_parameters,
    parameter_order,
    steps_out_of_order,
)
STEP_RULES = (swapped_arguments, step_missing, one_disc_goes_wrong)
