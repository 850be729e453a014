"""Grade one submission for Gradescope: autograde.py SUBMISSION RESULTS."""

import sys
from pathlib import Path

from hanoi_kit.config import load_settings
from hanoi_kit.errors import InputError
from hanoi_kit.exercises.tutoring import tutor
from hanoi_kit.grading.grader import Grader
from hanoi_kit.messages import use_language
from hanoi_kit.report import Flag
from hanoi_kit.sandbox.choice import new_sandbox
from hanoi_kit.submission import Submission, read_submission
from hanoi_kit.views.servers import as_gradescope


def main(source: Path, submission: Path, results: Path) -> None:
    settings = load_settings(folder=source)
    use_language(settings.language)
    seed = int((source / "seed.txt").read_text("utf-8"))
    try:
        handed_in = read_submission(submission, settings.catalogue)
    except InputError as problem:
        handed_in = Submission((), flags=(Flag("unreadable", str(problem)),))
    with new_sandbox() as sandbox:
        report = Grader(sandbox, settings, seed, tutor).grade(handed_in)
    results.write_text(as_gradescope(report), "utf-8")


if __name__ == "__main__":
    main(Path(__file__).parent, Path(sys.argv[1]), Path(sys.argv[2]))
