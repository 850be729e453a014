"""The tutor finds mistakes by mending them in copies of the file, and keeps the answer back.

It never changes the points.
"""

from hanoi_kit.tutor.attempt import Attempt, Mistake, Reach
from hanoi_kit.tutor.case import Case
from hanoi_kit.tutor.diagnosis import diagnose, without_teaching
from hanoi_kit.tutor.mistakes.loading import missing_file

__all__ = ["Attempt", "Case", "Mistake", "Reach", "diagnose", "missing_file", "without_teaching"]
