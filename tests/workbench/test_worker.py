"""The worker's Python, without a browser."""

import json

from hanoi_kit.workbench.worker import Server
from tests.workbench.driving import RIGHT, SWAPPED, hanoi


def test_a_hint_builds_on_the_last_check_until_the_file_changes(tmp_path):
    pulses = []
    (tmp_path / "hanoi-kit.json").write_text('{"format": 1}')
    server = Server(str(tmp_path), lambda *pulse: pulses.append(pulse))

    def ask(kind, body):
        pulses.clear()
        request = {"kind": kind, "task": "hanoi", "files": {"hanoi.py": hanoi(body)}}
        return json.loads(server.answer(json.dumps(request)))

    ask("check", SWAPPED)
    jobs_of_a_check = len({job for job, _ in pulses})
    assert len(ask("hint", SWAPPED)["hints"]) == 4
    assert len({job for job, _ in pulses}) == 2 < jobs_of_a_check  # The shuffled lines are run.
    assert ask("hint", RIGHT)["passed"]
