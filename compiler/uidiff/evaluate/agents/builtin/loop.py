"""Ask, act, and report back, until the model is done or a budget is spent."""

import threading
import time
from collections.abc import Sequence
from concurrent.futures import Future
from contextlib import ExitStack, suppress
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import takewhile
from pathlib import Path
from typing import IO

from uidiff.evaluate.agents.builtin.conversation import LONGEST_SIDE, Conversation, Part, image_parts
from uidiff.evaluate.agents.builtin.tools import READ, SECONDS_FOR_A_COMMAND, Action, Tools, actions_in
from uidiff.evaluate.agents.contracts import AgentResult, Budget, Workspace
from uidiff.evaluate.agents.rendering import ToolError
from uidiff.evaluate.answers import TOKENS
from uidiff.evaluate.sandbox.config import SandboxConfig
from uidiff.evaluate.templates import render
from uidiff.evaluate.verdicts import Failure
from uidiff.models.chat import Chat, Message, Reply, why_cut_off
from uidiff.models.errors import ChatError, PromptTooLong
from uidiff.spec.corpus import Endpoint

INSTRUCTIONS = Path(__file__).with_name("instructions.md").read_text(encoding="utf-8")
_IDLE_REPLIES, _MOST_ACTIONS, _SLICES = 3, 30, 4
_CHANGES = ("write", "edit", "done")
_NO_ACTION = "That reply held no action. Write one of the tags, or <done/> if you have finished."
_CUT_OFF = "The reply was cut off at its limit. Write less at a time: several small files, or several edits."


@dataclass(frozen=True)
class BuiltInAgent:
    endpoint: Endpoint
    sandbox_config: SandboxConfig
    budget: Budget
    detail: str | None = None
    image_size: int | None = None

    def work(self, workspace: Workspace) -> AgentResult:
        replies: list[Reply] = []
        with ExitStack() as stack:
            log = stack.enter_context(workspace.log.open("w", encoding="utf-8", errors="replace", buffering=1))
            tools = Tools(workspace, self.sandbox_config, self.budget, self.image_size or LONGEST_SIDE, stack)
            conversation = Conversation(cache(partial(self._opening, workspace)), self.detail)
            _log(log, "task", conversation.opening(conversation.task_images))
            chat = stack.enter_context(Chat(self.endpoint, in_worker=True))
            try:
                result = self._converse(chat, conversation, tools, replies, log)
            except ChatError as error:
                result = AgentResult(Failure.REQUEST_FAILED, str(error))
            except TimeoutError:
                result = self.budget.timed_out
            _log(log, "end", [result.reason])
        return replace(result, tokens=_tokens(replies), temperature_refused=chat.temperature_refused)

    def _converse(
        self, chat: Chat, conversation: Conversation, tools: Tools, replies: list[Reply], log: IO[str]
    ) -> AgentResult:
        """However it ends without a failure, the folder is the answer."""
        idle, has_acted, cut_off = 0, False, None
        for step in range(1, self.budget.steps + 1):
            replies.append(reply := _next_reply(chat, conversation, tools.deadline))
            _log(
                log, f"reply {step}", [f"[Thinking]\n{reply.reasoning}\n[Reply]"] * bool(reply.reasoning) + [reply.text]
            )
            actions = actions_in(reply.text)
            if why := why_cut_off(reply.finish_reason, reply.raw):
                cut_off = AgentResult(Failure.CUT_OFF, why)
                if reply.is_filtered:
                    return cut_off
                actions = list(takewhile(lambda action: action.is_closed, actions))
            elif any(action.name != "done" for action in actions):
                cut_off = None  # the model has recovered from it
            has_acted |= any(action.name != "done" for action in actions)
            results, is_done = _run_actions(actions, tools, is_cut_off=bool(why))
            _log(log, f"results {step}", results)
            if is_done:
                return cut_off if cut_off and not has_acted else AgentResult(reason="The model is done.")
            if (idle := 0 if actions else idle + 1) == _IDLE_REPLIES:
                return cut_off or AgentResult(reason=f"{idle} replies in a row held no action.")
            conversation.add(reply.text, [*results, f"Replies left: {self.budget.steps - step}."])
        return cut_off or AgentResult(reason="The steps are used up.")

    def _opening(self, workspace: Workspace, most_images: int) -> list[Part]:
        task, budget = workspace.task, self.budget
        shell = SECONDS_FOR_A_COMMAND if task.needs_shell else 0
        renders = workspace.task.renders(budget.renders)
        rules = render("agent's", INSTRUCTIONS, read=READ, renders=renders, shell=shell, steps=budget.steps)
        parts: list[Part] = [rules, task.brief]
        slices = min(max(most_images // max(len(task.pictures), 1), 1), _SLICES)
        for name in task.pictures[:most_images]:
            with suppress(ToolError):
                parts += image_parts(name, task.files[name], slices, self.image_size or LONGEST_SIDE)
        if unshown := task.pictures[most_images:]:
            parts.append(f"Look at the other images yourself: {', '.join(unshown)}.")
        return parts


def _run_actions(actions: Sequence[Action], tools: Tools, *, is_cut_off: bool) -> tuple[list[Part], bool]:
    """The results, and whether the model is done. It is not while there is a result that it should see."""
    results: list[Part] = []
    has_news = is_cut_off or len(actions) > _MOST_ACTIONS or any(each.name not in _CHANGES for each in actions)
    for action in actions[:_MOST_ACTIONS]:
        if time.monotonic() > tools.deadline:
            raise TimeoutError
        if action.name == "done":
            continue
        results.append(f"[{action.name} {action.path[:200]}".strip() + "]")
        try:
            results += tools.carry_out(action)
        except ToolError as error:
            results, has_news = [*results, f"Error: {error}"], True
    says_done = any(action.name == "done" for action in actions)
    remarks = {
        _CUT_OFF: is_cut_off,
        _NO_ACTION: not actions and not is_cut_off,
        f"Only the first {_MOST_ACTIONS} actions were carried out.": len(actions) > _MOST_ACTIONS,
        "If these results are as you expect, write <done/> alone.": says_done and has_news,
    }
    results += [remark for remark, applies in remarks.items() if applies]
    sendable = [part.encode(errors="replace").decode() if isinstance(part, str) else part for part in results]
    return sendable, says_done and not has_news


def _next_reply(chat: Chat, conversation: Conversation, deadline: float) -> Reply:
    while True:
        try:
            reply = _ask_before(chat, conversation.messages(), deadline)
        except ChatError as error:
            # Servers also limit the images in a request, and have no one way to say so.
            is_about_images = "image" in str(error).partition("(")[2] and type(error) is ChatError
            if not ((isinstance(error, PromptTooLong) or is_about_images) and conversation.shrink()):
                raise
        else:
            return replace(reply, text=reply.text.encode(errors="replace").decode())


def _ask_before(chat: Chat, messages: Sequence[Message], deadline: float) -> Reply:
    """A request's retries know nothing of the turn's time limit, so it waits in a thread that can be left behind."""
    reply: Future[Reply] = Future()

    def ask() -> None:
        try:
            reply.set_result(chat.ask(messages))
        except Exception as error:
            reply.set_exception(error)

    if (seconds := deadline - time.monotonic()) <= 0:
        raise TimeoutError
    threading.Thread(target=ask, daemon=True).start()
    return reply.result(seconds)


def _tokens(replies: Sequence[Reply]) -> dict[str, int | None]:
    """A total is unknown unless the server counted every reply."""
    if not replies or any(each.prompt_tokens is None and each.completion_tokens is None for each in replies):
        return {}
    return {name: sum(getattr(each, name) or 0 for each in replies) for name in TOKENS}


def _log(log: IO[str], heading: str, parts: Sequence[Part]) -> None:
    text = "\n".join(part if isinstance(part, str) else "[image]" for part in parts)
    log.write(f"===== {heading} =====\n{text}\n\n")
