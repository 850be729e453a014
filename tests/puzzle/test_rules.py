"""The two variants, against a breadth-first search."""

from itertools import permutations, product

import pytest

from hanoi_kit import Simulation, UngueltigerZug
from hanoi_kit.puzzle.game import Adviser, Game
from hanoi_kit.puzzle.paths import shortest_plan
from hanoi_kit.puzzle.transfers import moves_of
from hanoi_kit.rules import RULES

ALLOWED = {"adjacent": ["12", "21", "23", "32"], "cyclic": ["12", "23", "31"]}


def after(position, source, target):
    disc = position.index(source) if source in position else len(position)
    if disc < len(position) and target not in position[:disc]:
        return (*position[:disc], target, *position[disc + 1 :])
    return None


def distances_to(goal, rule):
    found, front = {goal: 0}, [goal]
    for position in front:
        for source, target in ALLOWED[rule]:
            earlier = after(position, int(target), int(source))
            if earlier and earlier not in found:
                found[earlier] = found[position] + 1
                front.append(earlier)
    return found


@pytest.mark.parametrize(("rule", "peg"), [*product(RULES, (1, 2, 3))])
def test_every_way_to_a_tower_is_allowed_and_shortest(rule, peg):
    goal = (peg,) * 4
    for start, distance in distances_to(goal, rule).items():
        plan, position = shortest_plan(start, goal, 3, RULES[rule]), start
        for source, target in (moves := [*moves_of(plan)]):
            assert f"{source}{target}" in ALLOWED[rule]
            position = after(position, source, target)
        assert (position, len(moves), sum(it.length() for it in plan)) == (goal, distance, distance)


@pytest.mark.parametrize(
    ("rule", "to", "counts"),
    [
        ("adjacent", 3, [2, 8, 26, 80, 242]),
        ("cyclic", 2, [1, 5, 15, 43, 119]),
        ("cyclic", 3, [2, 7, 21, 59, 163]),
    ],
)
def test_count_and_solve_agree_with_the_search(kit, rule, to, counts):
    options = ("--rule", rule, "--to", to)
    for n, count in enumerate(counts, 1):
        assert distances_to((to,) * n, rule)[(1,) * n] == count
        assert kit("count", n, *options).out == f"{count}\n"
        assert len(kit("solve", n, *options).out.splitlines()) == count
    table = kit("count", 5, "--table", *options).out.splitlines()[1:]
    assert [int(row.split()[to - 1]) for row in table] == counts
    per_disc = kit("count", 5, "--per-disc", *options).out.splitlines()[1:]
    assert sum(int(row.split()[1]) for row in per_disc) == counts[-1]


def test_large_games(kit):
    assert kit("count", 500, "--rule", "adjacent").out == f"{3**500 - 1}\n"
    assert kit("solve", 10, "--rule", "adjacent").out.count("\n") == 3**10 - 1


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        *(((command, 3, "--pegs", 4), "for 3 pegs") for command in ("solve", "count", "play")),
        (("solve", "--start", "1,1", "--goal", "1,2"), "on one peg"),
        (("count", 10_001), "10000"),
    ],
)
def test_what_does_not_fit_a_rule_is_refused(kit, arguments, cause):
    run = kit(*arguments, "--rule", "cyclic")
    assert (run.status, cause in run.err.replace(",", "")) == (2, True)


@pytest.mark.parametrize("rule", RULES)
def test_both_games_refuse_the_same_moves_and_say_why(rule):
    for source, target in permutations((1, 2, 3), 2):
        simulation = type("Variant", (Simulation,), {"regel": rule})(1)
        towers = [simulation.turm1, simulation.turm2, simulation.turm3]
        towers[source - 1].lege_drauf(towers[0].nimm_herunter())
        game = Game((source,), 3, target, RULES[rule])
        moves = [(game.move, source, target)]
        moves.append((simulation.verschiebe_scheibe, towers[source - 1], towers[target - 1]))
        for move, *ends in moves:
            if f"{source}{target}" in ALLOWED[rule]:
                move(*ends)
            else:
                with pytest.raises(UngueltigerZug, match="A disc moves only"):
                    move(*ends)
        assert (
            game.solved
            == (towers[target - 1].hoehe() == 1)
            == (f"{source}{target}" in ALLOWED[rule])
        )


def test_hints_and_super_moves_keep_to_the_rule():
    game = Game.of_tower(3, 3, rule=RULES["adjacent"])
    assert Adviser(3, 3, game.rule).advise(game.position)[:2] == ((1, 2), 26)
    assert game.move(1, 3, discs=2).length() == game.moves == 8
