"""What helps with this exercise. A handout for a test leaves it out."""

from hanoi_kit.exercises.hanoi.tutoring import mistakes, patterns, teachings, words
from hanoi_kit.grader.exercise import Tutoring
from hanoi_kit.tracing.moves import moves_tracing
from hanoi_kit.trials.moves import plain_roles

TUTORING = Tutoring(
    words.HINTS,
    teachings.TEACHINGS,
    mistakes.MISTAKES,
    patterns.PATTERNS,
    moves_tracing("Hanoi", "hanoi", plain_roles(3), usual_discs=3, preference=2),
)
