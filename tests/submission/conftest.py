import pytest

from hanoi_kit.exercises import BUILT_IN
from hanoi_kit.submission import read_submission
from tests.submission.making import write_folder


@pytest.fixture
def hand_in(tmp_path):
    """Read a folder that holds these files."""
    return lambda files: read_submission(write_folder(tmp_path / "abgabe", files), BUILT_IN)
