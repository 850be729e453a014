"""The labelled samples of the tests."""

import json
from pathlib import Path

SAMPLES = Path(__file__).parents[1] / "tests" / "samples"


def samples() -> list[dict]:
    """Each label, with the sample's `task` and `folder`."""
    return [
        {**case, "task": labels.parent.name, "folder": labels.parent / case["case"]}
        for labels in sorted(SAMPLES.glob("*/cases.json"))
        for case in json.loads(labels.read_text("utf-8"))
    ]
