"""How close the rubric and the checks come to marks given by reading.

python benchmarks/rubric.py [--each]
"""

import statistics
import sys

from _samples import graded, samples


def describe(name, marks, labels):
    pairs = list(zip(marks, labels, strict=True))
    off = statistics.fmean(abs(mark - label) for mark, label in pairs)
    zeros = sum(mark == 0 and label >= 0.3 for mark, label in pairs)
    gifts = sum(mark - label > 0.3 for mark, label in pairs)
    print(
        f"{name}: off by {off:.2f}, correlation {statistics.correlation(marks, labels):.2f}, "
        f"{zeros} unfair zeros and {gifts} gifts in {len(pairs)}"
    )


if __name__ == "__main__":
    wrong = [case for case in samples() if "share" in case and case["verdict"] == "fail"]
    results = [result for _, result in graded(wrong)]
    labels = [case["share"] for case in wrong]
    describe("rubric", [it.suggested_points / it.max_points for it in results], labels)
    describe("checks", [it.check_points / it.max_points for it in results], labels)
    for case, result in zip(wrong, results, strict=True) if "--each" in sys.argv else ():
        share = result.suggested_points / result.max_points
        print(f"{share:.2f} for {case['share']:.2f}: {case['task']}/{case['case']}")
