"""The tutor finds mistakes by mending them in copies of the file, and keeps the answer back."""

from hanoi_kit.tutor.attempt import Attempt, Mistake, Reach
from hanoi_kit.tutor.diagnosis import diagnose
from hanoi_kit.tutor.mistakes import mistake_ids

__all__ = ["CAN_SEARCH", "Attempt", "Mistake", "Reach", "diagnose", "mistake_ids"]

CAN_SEARCH = True
"""A handout for a test has another version of this file."""
