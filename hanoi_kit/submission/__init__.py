"""Find a student's work in whatever they handed in."""

from hanoi_kit.submission.choosing import find_work
from hanoi_kit.submission.model import Member, SourceFile, Submission, TaskFile, Tasks, Work
from hanoi_kit.submission.reading import read_submission

__all__ = [
    "Member",
    "SourceFile",
    "Submission",
    "TaskFile",
    "Tasks",
    "Work",
    "find_work",
    "read_submission",
]
