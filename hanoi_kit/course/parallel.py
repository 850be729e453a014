"""Grade several submissions at a time."""

from collections import deque
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from itertools import islice

from hanoi_kit.grader.grading import Grader
from hanoi_kit.grader.settings import Settings
from hanoi_kit.report import Report
from hanoi_kit.sandbox.process.supervisor import ProcessSandbox
from hanoi_kit.submission.model import Submission

_WAITING_PER_JOB = 16


def grade_all(
    loaders: Sequence[Callable[[], Submission]], settings: Settings, seed: int, jobs: int
) -> Generator[tuple[Submission, Report], None, None]:
    """Grade `jobs` submissions at a time, and yield them in order. Closing this stops the work."""

    def grade_one(load: Callable[[], Submission]) -> tuple[Submission, Report]:
        submission, sandbox = load(), idle.pop()
        try:
            return submission, Grader(sandbox, settings, seed).grade(submission)
        finally:
            idle.append(sandbox)

    with ExitStack() as cleanup:
        sandboxes = [
            cleanup.enter_context(ProcessSandbox()) for _ in range(min(jobs, len(loaders)))
        ]
        idle = list(sandboxes)
        pool = ThreadPoolExecutor(jobs)
        cleanup.callback(pool.shutdown, cancel_futures=True)
        for sandbox in sandboxes:
            cleanup.callback(sandbox.cancel)
        futures = (pool.submit(grade_one, load) for load in loaders)
        waiting = deque(islice(futures, _WAITING_PER_JOB * jobs))
        while waiting:
            waiting += islice(futures, 1)
            yield waiting.popleft().result()
