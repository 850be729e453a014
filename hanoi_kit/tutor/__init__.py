"""The tutor names a mistake, shows where it is, and keeps the answer back.

A rule looks at a `Case` and gives a finding, or declines. Rules never change the points.
"""

from hanoi_kit.tutor.case import Case, Rule
from hanoi_kit.tutor.diagnosis import diagnose, missing_file

__all__ = ["Case", "Rule", "diagnose", "missing_file"]
