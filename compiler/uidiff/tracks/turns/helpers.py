"""Models that may help to build a set. Their replies are pinned, so a rebuild is exact and asks nothing."""

from collections.abc import Sequence

from uidiff.evaluate.judges import fitted
from uidiff.evaluate.templates import render, template_of
from uidiff.models.chat import Chat, Reply, user_message
from uidiff.models.pins import pinned
from uidiff.models.replies import json_objects
from uidiff.pixels.image import decode, pixel_digest
from uidiff.spec.corpus import Endpoint
from uidiff.tracks.turns.contracts import Unfit
from uidiff.tracks.turns.spec import TurnSpec

_HAS_THE_PROMPTS = "mt-web2code-macro"
_LONGEST_CAPTION = 2_000


class Helpers:
    def __init__(self, spec: TurnSpec) -> None:
        self._spec = spec
        endpoints = {"difficulty": spec.difficulty and spec.difficulty.rater, "caption": spec.caption_model}
        self._endpoints = {job: endpoint for job, endpoint in endpoints.items() if endpoint}

    @property
    def names(self) -> list[str]:
        """For the column `helped_by`."""
        return [f"{job}: {endpoint.model}" for job, endpoint in self._endpoints.items()]

    def definition(self) -> object:
        asked = {job: [Chat(endpoint).settings, self._template(job)] for job, endpoint in self._endpoints.items()}
        return [asked, self._spec.difficulty and self._spec.difficulty.model_dump(exclude={"rater"})]

    def caption(self, crop: bytes) -> str | None:
        if "caption" not in self._endpoints:
            return None
        text = " ".join(self._ask("caption", [crop]).split())
        if not 0 < len(text) <= _LONGEST_CAPTION:
            raise Unfit("caption", f"the model's caption is empty, cut off or over {_LONGEST_CAPTION} characters")
        return text

    def check_difficulty(self, turns: Sequence[Sequence[str | bytes]]) -> None:
        """Each turn is its instruction and its pictures."""
        if (wanted := self._spec.difficulty) is None:
            return
        ratings = []
        for turn in turns:
            replies = json_objects(self._ask("difficulty", turn))
            rating = replies[-1].get("difficulty") if replies else None
            if isinstance(rating, bool) or not isinstance(rating, int | float) or not 1 <= rating <= 5:
                raise Unfit("difficulty", "the model's reply has no rating from 1 to 5")
            ratings.append(rating)
        if not wanted.least <= (mean := sum(ratings) / len(ratings)) <= wanted.most:
            raise Unfit("difficulty", f"its turns are rated {mean:.1f}, outside {wanted.least:g} to {wanted.most:g}")

    def _template(self, job: str) -> str:
        return template_of(self._spec, job, _HAS_THE_PROMPTS)

    def _ask(self, job: str, parts: Sequence[str | bytes]) -> str:
        endpoint: Endpoint = self._endpoints[job]
        prompt = render(job, self._template(job))
        question = [part if isinstance(part, str) else pixel_digest(decode(part)) for part in parts]
        with Chat(endpoint, in_worker=True) as chat:

            def ask() -> object:
                shown = [piece for part in parts for piece in ([part] if isinstance(part, str) else fitted(part))]
                return chat.ask_to_pin([user_message(prompt, *shown)])

            reply = Reply(**pinned(job, [chat.settings, prompt, question], ask))
        return "" if reply.is_cut_off else reply.text
