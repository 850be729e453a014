import json
import shutil
from pathlib import Path

import pytest

from hanoi_kit import grading

SAMPLES = Path(__file__).parents[1] / "samples"


class Course:
    """A class of two, graded on `hanoi`: Anna's is right, and Jörg has swapped two arguments."""

    def __init__(self, folder, kit):
        self.folder, self.source, self.out = folder, folder / "class", folder / "out"
        self._kit = kit
        self.hand_in("Anna", "hanoi/base-one")
        self.hand_in("Jörg", "hanoi/second-call-textbook-order")

    def hand_in(self, name, sample):
        shutil.copytree(SAMPLES / sample, self.source / name, dirs_exist_ok=True)

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8")
        return path

    def overrides(self, *rows):
        path = self.write("overrides.csv", "\n".join(["id,task,points,comment", *rows]))
        return "--overrides", path

    def grade(self, *options, status=0, tasks=("hanoi",)):
        chosen = [word for task in tasks for word in ("--task", task)]
        run = self._kit("grade", self.source, "--out", self.out, *chosen, *options)
        assert run.status == status, run.err
        return run

    def read(self, name):
        return (self.out / name).read_text("utf-8")

    def results(self):
        return json.loads(self.read("results.json"))

    def student(self, student_id):
        return next(entry for entry in self.results()["students"] if entry["id"] == student_id)

    def snapshot(self):
        return {path: path.is_file() and path.read_bytes() for path in self.folder.rglob("*")}


@pytest.fixture
def course(tmp_path, kit):
    return Course(tmp_path, kit)


@pytest.fixture
def broken_kit(monkeypatch):
    """Make every task end in a fault of the kit."""

    def fail(*_):
        raise RuntimeError("made-up fault")

    monkeypatch.setattr(grading, "trials_of", fail)
