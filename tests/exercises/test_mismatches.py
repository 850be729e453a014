"""A mismatch is data, which is the same in every language."""

from random import Random

import pytest

from hanoi_kit.exercises import BUILT_IN
from hanoi_kit.messages import use_language
from hanoi_kit.probe.protocol import Job
from hanoi_kit.trials.examination import Examination

ALWAYS_SEVEN = "def zugzahl(n):\n    return 7"


@pytest.mark.parametrize("language", ["en", "de"])
def test_it_holds_the_expected_and_the_actual_value(sandbox, language):
    use_language(language)
    examination = Examination(sandbox, Job("vier", "vier.py", [ALWAYS_SEVEN]))
    mismatches = examination.run(BUILT_IN["vier"].trials(Random(0))).mismatches
    counts = [(miss.expected, miss.actual) for miss in mismatches if miss.called == "zugzahl"]
    assert {actual for _, actual in counts} == {7}
    assert counts[0] == (1, 7)
