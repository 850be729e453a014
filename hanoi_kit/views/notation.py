"""Small things that several views write the same way."""

from hanoi_kit.messages import language


def number(points: float | None) -> str:
    """Points as the reader's language writes them; a question mark where there are none yet."""
    if points is None:
        return "?"
    return f"{round(points, 2):g}".replace(".", "," if language() == "de" else ".")
