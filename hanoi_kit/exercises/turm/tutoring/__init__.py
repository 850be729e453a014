"""What helps with this exercise. A handout for a test leaves it out."""

from hanoi_kit.exercises.turm import playback
from hanoi_kit.exercises.turm.tutoring import mistakes, patterns, teachings, words
from hanoi_kit.grader.exercise import Tutoring
from hanoi_kit.tracing.playback import Tracing

TUTORING = Tutoring(
    words.HINTS,
    teachings.TEACHINGS,
    mistakes.MISTAKES,
    patterns.PATTERNS,
    Tracing(playback.trial, playback.play_back, usual_discs=3, most_discs=8),
)
