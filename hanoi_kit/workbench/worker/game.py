"""The kit's own game and search. The page keeps the moves, and sends them with each request."""

from functools import cache, lru_cache
from itertools import islice

from hanoi_kit.errors import UngueltigerZug
from hanoi_kit.game import (
    MOVES,
    RECORDS,
    SOLVED,
    TRYING,
    about_advice,
    about_move,
    compare,
    search_result,
)
from hanoi_kit.messages import tr
from hanoi_kit.puzzle import move_count
from hanoi_kit.puzzle.game import Adviser, Game
from hanoi_kit.puzzle.search import Search
from hanoi_kit.puzzle.transfers import moves_of, tower_transfer
from hanoi_kit.rules import RULES
from hanoi_kit.workbench.worker import Answer, Request

_PLAYOUTS, _RECORDS_SHOWN = 150, 6
# How many moves fly: of a super-move, of a record, and of a playout that was given up.
_MOST_FLIGHTS, _MOST_OF_A_RECORD, _MOST_OF_A_TRY = 31, 4000, 12

_adviser = cache(Adviser)
_search = lru_cache(maxsize=1)(Search)


def answer(request: Request) -> Answer:
    asked = request.asked
    discs, pegs = asked["discs"], asked["pegs"]
    if "seed" in asked:
        return _search_on(_search(discs, pegs, asked["seed"]))
    rule = RULES.get(asked["rule"])
    game, said, flights = Game.of_tower(discs, pegs, rule=rule), "", []
    for move in asked["moves"]:
        game.move(*move)
    if "move" in asked:
        try:
            transfer = game.move(*asked["move"])
        except UngueltigerZug as refusal:
            return {"refusal": str(refusal)}
        said = about_move(transfer, game)
        flights = [*moves_of([transfer])] if transfer.length() <= _MOST_FLIGHTS else []
    least = tower_transfer(discs, pegs, rule=rule).length()
    if game.solved:
        said = SOLVED(moves=game.moves, verdict=compare(game.moves, least, proved=True))
    elif "hint" in asked and (advice := _adviser(pegs, game.target, rule).advise(game.position)):
        said = about_advice(advice, game)
    return {
        "stacks": game.stacks,
        "flights": flights,
        "said": said,
        "solved": game.solved,
        "tally": MOVES(moves=game.moves),
    }


def _search_on(search: Search) -> Answer:
    """Some more playouts, and one of them to watch: a record, or else the start of the last."""
    watched, tried = None, 0
    while tried < _PLAYOUTS and not (watched and watched.arrived):
        playout = search.play_out()
        if playout.tower == search.tower:
            watched, tried = playout, tried + 1
    assert watched
    is_done = watched.arrived and watched.length <= move_count(*search.tower)
    ending = tr(", a record!") if watched.arrived else tr(", given up")
    trying = TRYING(number=search.playouts, length=watched.length) + ending
    lengths = (str(record.length) for record in search.records[-_RECORDS_SHOWN:])
    return {
        "flights": [
            *islice(watched.moves(), _MOST_OF_A_RECORD if watched.arrived else _MOST_OF_A_TRY)
        ],
        "said": search_result(search) if is_done else trying,
        "tally": RECORDS(lengths=" → ".join(lengths)),
        "solved": is_done,
    }
