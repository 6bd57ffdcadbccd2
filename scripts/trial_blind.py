"""Runs the agents of blind_agent.py on builds of `repair` or `rebuild`. It fails if one of them pays."""

import argparse
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from blind_agent import AGENTS

import uidiff

LIMIT = 10
"""Percent of the gap between `nothing` and `oracle`."""


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("builds", nargs="+", type=Path)
    parser.add_argument("--agents", nargs="+", choices=list(AGENTS), default=list(AGENTS))
    parser.add_argument("--limit", type=int, help="tasks to take from each build")
    parser.add_argument("--mode", choices=("independent", "chained"), default="independent")
    parser.add_argument("--sandbox", help="as for `uidiff run`")
    options = parser.parse_args()
    has_paid = False
    print("| Build | Agent | Turns | Gap closed | Fixed |\n| --- | --- | --- | --- | --- |")
    with TemporaryDirectory() as scratch:
        tools = Path(scratch, "tools")
        tools.mkdir()
        script = shutil.copy(Path(__file__).with_name("blind_agent.py"), tools)  # agents cannot see the checkout
        for number, build in enumerate(options.builds):
            for name in options.agents:
                out = Path(scratch, f"{number}-{name}")
                settings = {"limit": options.limit, "mode": options.mode, "sandbox": options.sandbox, "mounts": [tools]}
                uidiff.run(build, out=out, agent=f"python3 {script} {name}", render=False, **settings)
                score = uidiff.score(build, out)
                if any(score.failures.values()):
                    sys.exit(f"The agent {name} failed on {build}, so its score would mean nothing: {score.failures}")
                gap, fixed = score.measures["gap"], score.measures.get("fixed")
                print(f"| {build.name} | `{name}` | {gap.n} | {gap} | {fixed or ''} |", flush=True)
                has_paid |= gap.value >= LIMIT
    return int(has_paid)


if __name__ == "__main__":
    sys.exit(main())
