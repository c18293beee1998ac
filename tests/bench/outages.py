"""The gate on real outage logs, by their own scorer. More logs of the same form can be named as arguments."""

import json
import runpy
import sys
import tempfile

from tests.bench.shared import SHARED, table
from tests.e2e.running import TACTFUL
from tests.support.world import settings

LOGS = SHARED / "outages"
SETTINGS = {"learned wait": {}, "wait 5 minutes": {"settle_high": "5m"}, "wait 30 minutes": {"settle_high": "30m"}}
FIGURES = ("lasting", "lasting_in_an_hour", "median_delay_minutes", "rings", "rings_in_vain", "rings_at_night")


def main():
    if not LOGS.exists():
        print(f"Outages are not replayed, since there are no logs in {LOGS}.")
        return
    scorer = runpy.run_path(str(LOGS / "score.py"))
    logs = [scorer["read"](path) for path in sys.argv[1:] or sorted(LOGS.glob("*.csv"))]
    rows = []
    for name, gate in SETTINGS.items():
        figures = scorer["figures"]([(log, replayed(scorer, log, gate)) for log in logs])
        rows.append((name, *(figures[one] for one in FIGURES)))
    table(("policy", *(one.replace("_", " ") for one in FIGURES)), *rows)


def replayed(scorer, log, gate):
    with tempfile.NamedTemporaryFile("w", suffix=".yaml") as config:
        config.write(json.dumps(settings(gate=gate)))
        config.flush()
        # The scorer adds `replay` and the trace.
        return scorer["replayed"](log, f"""sh -c 'exec "$0" "$@" --config {config.name}' {TACTFUL}""")


if __name__ == "__main__":
    main()
