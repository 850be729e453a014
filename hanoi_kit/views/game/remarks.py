"""What the game says about a move and a result, in the terminal and in the workbench."""

from hanoi_kit.puzzle import move_count
from hanoi_kit.puzzle.game import Advice, Game
from hanoi_kit.puzzle.search import Search
from hanoi_kit.puzzle.transfers import Transfer
from hanoi_kit.views.game import words


def about_move(transfer: Transfer, game: Game) -> str:
    """The game is as the move has left it."""
    discs, source, target, *_ = transfer
    if discs == 1:
        return words.MOVED(disc=game.pile(target)[0], source=source, target=target)
    return words.SUPER_MOVED(
        discs=discs, source=source, target=target, pegs=transfer.pegs, moves=transfer.length()
    )


def about_advice(advice: Advice, game: Game) -> str:
    source, target = advice.move
    hint = words.HINT if advice.proved else words.HINT_UNPROVED
    return hint(disc=game.pile(source)[0], source=source, target=target, moves=advice.remaining)


def compare(length: int, known: int, proved: bool) -> str:
    if length == known:
        return words.IS_MINIMUM() if proved else words.IS_BEST_KNOWN()
    if proved:
        return words.ABOVE_MINIMUM(known=known, gap=length - known)
    return words.NOT_BEST_KNOWN(known=known)


def search_result(search: Search) -> str:
    """Only here does the minimum come in. The search itself never sees it."""
    if search.best is None:
        return words.NOTHING_FOUND(playouts=search.playouts)
    discs, pegs = search.tower
    length = search.best.length
    verdict = compare(length, move_count(discs, pegs), proved=pegs <= 4 or discs < pegs)
    return f"{words.RESULT(length=length, playouts=search.playouts)} {verdict}"
