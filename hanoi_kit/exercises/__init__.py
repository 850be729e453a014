"""The kit's exercises, one folder each. Only the commands import this, and hand it round."""

from hanoi_kit.exercises import element, hanoi, turm, vier, zustand
from hanoi_kit.grader.exercise import Catalogue

BUILT_IN: Catalogue = {
    module.EXERCISE.id: module.EXERCISE for module in (element, turm, hanoi, zustand, vier)
}
