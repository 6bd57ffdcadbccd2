"""What a Harbor task's test.sh runs. A fault of the machine raises and writes no reward, so Harbor reports an error."""

import json
import os
import shutil
from pathlib import Path

from uidiff.api.scorer import Scorer
from uidiff.core.errors import MachineError
from uidiff.evaluate.sandbox import bubblewrap
from uidiff.evaluate.sandbox.config import BUBBLEWRAP, NOBODY, WORK
from uidiff.publish.imports.harbor import FACTS

TESTS, LOGS = Path("/tests"), Path("/logs/verifier")


def _sandbox() -> str:
    """An answer's start.sh must neither read the targets nor write the reward. Few containers allow bubblewrap."""
    try:
        bubblewrap.launcher()
    except MachineError:
        for folder in (TESTS, LOGS.parent, Path.home()):
            folder.chmod(0o700)
        return NOBODY
    return BUBBLEWRAP


def main() -> None:
    shutil.copyfile(TESTS / FACTS, LOGS / FACTS)
    facts, turn = json.loads((TESTS / FACTS).read_bytes()), int(os.environ["UIDIFF_TURN"])
    mode = facts["settings"].get("mode")
    with Scorer(TESTS / "build", mode=mode, workers=1, sandbox=_sandbox(), network=True) as scorer:
        scored = scorer.score(facts["item"], WORK, turn=turn)
    print(scored.feedback)
    (LOGS / "reward.json").write_text(json.dumps({"reward": scored.reward}), encoding="utf-8")


if __name__ == "__main__":
    main()
