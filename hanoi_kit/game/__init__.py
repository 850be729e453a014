"""The game, and what it says about a move and a result in the terminal and in the workbench."""

from hanoi_kit.messages import Text, tr
from hanoi_kit.puzzle import move_count
from hanoi_kit.puzzle.game import Advice, Game
from hanoi_kit.puzzle.search import Search
from hanoi_kit.puzzle.transfers import Transfer

MOVES = Text("Moves {moves}")
SOLVED = Text("Solved! Moves: {moves}. {verdict}")
RECORDS = Text("Best {lengths}")
TRYING = Text("Playout {number}: length {length}")
RESULT = Text("Best length: {length}. Playouts: {playouts}.")
NOTHING_FOUND = Text("No solution found. Playouts: {playouts}. Let the search run for longer.")
MOVED = Text("Disc {disc} from peg {source} to peg {target}.")
SUPER_MOVED = Text(
    "Super-move: {discs} discs from peg {source} to peg {target}.\n"
    "With {pegs} pegs to use, that stands for {moves} single moves."
)
HINT = Text(
    "Hint: disc {disc} from peg {source} to peg {target}.\nFewest moves from here: {moves}."
)
UNPROVED_HINT = Text(
    "Hint: disc {disc} from peg {source} to peg {target}. Moves from here: {moves}.\n"
    "That is the best known way. The game is too large for the exact solver."
)


def about_move(transfer: Transfer, game: Game) -> str:
    """Describe a move that has just been made in this game."""
    discs, source, target, *_ = transfer
    if discs == 1:
        return MOVED(disc=game.pile(target)[0], source=source, target=target)
    return SUPER_MOVED(
        discs=discs, source=source, target=target, pegs=transfer.pegs, moves=transfer.length()
    )


def about_advice(advice: Advice, game: Game) -> str:
    source, target = advice.move
    hint = HINT if advice.proved else UNPROVED_HINT
    return hint(disc=game.pile(source)[0], source=source, target=target, moves=advice.remaining)


def compare(length: int, known: int, proved: bool) -> str:
    if length == known:
        return tr("That is the minimum.") if proved else tr("No shorter solution is known.")
    if proved:
        return tr("The minimum is {known}, which is {gap} less.", known=known, gap=length - known)
    return tr("The best known solution has length {known}.", known=known)


def search_result(search: Search) -> str:
    """Compare the best solution with the minimum, which the search itself never sees."""
    if search.best is None:
        return NOTHING_FOUND(playouts=search.playouts)
    discs, pegs = search.tower
    length = search.best.length
    verdict = compare(length, move_count(discs, pegs), proved=pegs <= 4 or discs < pegs)
    return f"{RESULT(length=length, playouts=search.playouts)} {verdict}"
