"""Each policy on the practice traces, by their own scorer."""

import json
import runpy
import subprocess
from statistics import mean

from tests.bench.shared import SHARED, table
from tests.e2e.running import TACTFUL

TRACES = SHARED / "traces"


def scores(policy):
    scorer = runpy.run_path(str(TRACES / "score.py"))
    found = {}
    for trace in sorted(TRACES.glob("*.trace.jsonl.gz")):
        printed = subprocess.run([TACTFUL, "replay", trace, "--policy", policy], capture_output=True, check=True).stdout
        truth = scorer["read"](str(trace).replace(".trace.", ".truth."))
        output = [json.loads(line) for line in printed.splitlines()]
        found[trace.name.partition(".")[0]] = scorer["score"](scorer["read"](trace), truth, output)
    return found


def row(policy, found):
    people = found.values()
    return (
        policy,
        f"{mean(one['net_share'] for one in people):.3f}",
        f"{mean(one['nudges_per_day'] for one in people):.1f}",
        *(f"{mean(one[name] for one in people):.2f}" for name in ("precision", "recall")),
        f"{sum(one['emergencies_in_a_minute'] for one in people)}/{sum(one['emergencies'] for one in people)}",
        sum(one["violations"] for one in people),
        *(f"{one['net_share']:.2f}" for one in people),
    )


def main():
    if not TRACES.exists():
        print(f"The policies are not compared, since there are no traces in {TRACES}.")
        return
    found = {policy: scores(policy) for policy in ("all", "rules", "score", "tactful")}
    heading = ("policy", "net share", "nudges a day", "precision", "recall", "emergencies", "violations", *found["all"])
    table(heading, *(row(policy, figures) for policy, figures in found.items()))


if __name__ == "__main__":
    main()
