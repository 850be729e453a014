"""Ways to write it that are right, for the tutor to draw edits from. They give the task away."""

from collections.abc import Sequence

_STEPS = (
    "self.hanoi(m - 1, a, c, b)",
    "self.verschiebe_scheibe(a, b)",
    "self.hanoi(m - 1, c, b, a)",
)


def in_usual_forms(method: str, steps: Sequence[str]) -> str:
    """A recursion on m discs from a to b, with each of the usual base cases."""
    inner = [f"    {step}" for step in steps]
    moves = [step for step in inner if "verschiebe_scheibe" in step]
    forms = (
        ("if m == 0:", "    return", *steps),
        ("if m > 0:", *inner),
        ("if m == 1:", *moves, "    return", *steps),
        ("if m == 1:", *moves, "else:", *inner),
    )
    heading = f"\n    def {method}(self, m, a, b, c):"
    return "".join("\n        ".join([heading, *form]) for form in forms)


METHODS = in_usual_forms("hanoi", _STEPS)
PATTERNS = (f"class Hanoi(Simulation):{METHODS}",)
