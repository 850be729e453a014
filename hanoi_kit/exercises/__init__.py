"""The kit's exercises, one folder each. Only the commands import this, and hand it round."""

from hanoi_kit.exercises import element, hanoi, kreis, nachbarn, turm, vier, zustand
from hanoi_kit.grader.exercise import Catalogue

_FOLDERS = (element, turm, hanoi, nachbarn, kreis, zustand, vier)
CATALOGUE: Catalogue = {folder.EXERCISE.id: folder.EXERCISE for folder in _FOLDERS}
BUILT_IN: Catalogue = {id_: task for id_, task in CATALOGUE.items() if not task.on_request}
"""The default course."""
