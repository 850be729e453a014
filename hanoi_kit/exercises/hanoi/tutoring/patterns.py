"""Ways to write it that are right, for the tutor to draw edits from. They give the task away."""

_STEPS = (
    "self.hanoi(m - 1, a, c, b)",
    "self.verschiebe_scheibe(a, b)",
    "self.hanoi(m - 1, c, b, a)",
)
_FORMS = (
    ("if m == 0:", "    return", *_STEPS),
    ("if m > 0:", *(f"    {step}" for step in _STEPS)),
    ("if m == 1:", f"    {_STEPS[1]}", "    return", *_STEPS),
    ("if m == 1:", f"    {_STEPS[1]}", "else:", *(f"    {step}" for step in _STEPS)),
)
METHODS = "".join(
    "\n        ".join(["\n    def hanoi(self, m, a, b, c):", *form]) for form in _FORMS
)
PATTERNS = (f"class Hanoi(Simulation):{METHODS}",)
