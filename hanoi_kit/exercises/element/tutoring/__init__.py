"""What helps with this exercise. A handout for a test leaves it out."""

from hanoi_kit.exercises.element.tutoring import mistakes, patterns, teachings, words
from hanoi_kit.grader.exercise import Tutoring

TUTORING = Tutoring(words.HINTS, teachings.TEACHINGS, mistakes.MISTAKES, patterns.PATTERNS)
