"""How a result compares with the best that is known. The search itself never sees this."""

from hanoi_kit.puzzle import move_count
from hanoi_kit.puzzle.search import Search
from hanoi_kit.views.game import words


def compare(length: int, known: int, proved: bool) -> str:
    if length == known:
        return words.IS_MINIMUM() if proved else words.IS_BEST_KNOWN()
    if proved:
        return words.ABOVE_MINIMUM(known=known, gap=length - known)
    return words.NOT_BEST_KNOWN(known=known)


def search_result(search: Search) -> str:
    if search.best is None:
        return words.NOTHING_FOUND(playouts=search.playouts)
    discs, pegs = search.tower
    length = search.best.length
    verdict = compare(length, move_count(discs, pegs), proved=pegs <= 4 or discs < pegs)
    return f"{words.RESULT(length=length, playouts=search.playouts)} {verdict}"
