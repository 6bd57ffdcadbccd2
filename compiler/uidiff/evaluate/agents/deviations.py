"""How a run differs from a paper's, as far as all tracks with agents say it alike."""

from collections.abc import Iterator, Mapping
from typing import Any

from uidiff.evaluate.subsets import EVERYTHING


def of_run(settings: Mapping[str, Any], papers_agent: str) -> Iterator[str]:
    if settings.get("selection", EVERYTHING) != EVERYTHING:
        yield f"Items: only a part of the build ({settings['selection']})."
    if "baseline" in settings:
        yield f"Answers: the {settings['baseline']} baseline's, with no agent and no brief."
    elif "agent" in settings or "model" in settings:
        who = "the user's command" if "agent" in settings else "uidiff's built-in one"
        yield f"Agent: {who}, with a brief that is not the paper's. The paper's is {papers_agent}."
        if settings.get("render") is False:
            yield "Rendering: withheld from the agent."
    else:
        yield "Agent: unknown, as are its settings, since the answers come from a folder."
