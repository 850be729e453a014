"""What helps with this exercise. A handout for a test leaves it out."""

from hanoi_kit.exercises.hanoi.tutoring.teachings import TEACHINGS
from hanoi_kit.exercises.vier.tutoring import mistakes, patterns, words
from hanoi_kit.grader.exercise import Tutoring
from hanoi_kit.tracing.moves import moves_tracing
from hanoi_kit.trials.moves import plain_roles
from hanoi_kit.tutor.teachings import TEACHINGS as GENERAL

_TEACHINGS = {**TEACHINGS, "blocked-peg": GENERAL["swapped-arguments"]}
TUTORING = Tutoring(
    words.HINTS,
    _TEACHINGS,
    mistakes.MISTAKES,
    patterns.PATTERNS,
    moves_tracing("Hanoi4", "hanoi4", plain_roles(4), usual_discs=4, preference=1),
)
