"""Runs exact steps on a live page, with real input events."""

import base64
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import Any
from urllib.parse import urljoin, urlsplit

from playwright.sync_api import Error as PlaywrightError

from uidiff.browser.gateway import ORIGIN
from uidiff.browser.live import Visit
from uidiff.core.viewport import Viewport
from uidiff.evaluate.steps.driver import Driver, StepFailed, take_control
from uidiff.evaluate.steps.wording import UPLOAD_IMAGE_SIZE, fixture, sentence
from uidiff.spec.steps import WINDOWS, Step

_REMEMBERED = re.compile(r"\$\{([^{}]+)\}")
_REFUSALS = re.compile(r"(cancel|no|keep|取消)(?![a-z])", re.IGNORECASE)
_KEYS = {"esc": "Escape", "ctrl": "Control", "cmd": "Meta", "return": "Enter", "pageup": "PageUp"}
_KEYS |= {"pagedown": "PageDown"} | {
    f"{prefix}{way}": f"Arrow{way.title()}" for way in ("up", "down", "left", "right") for prefix in ("", "arrow")
}
_ON_THE_TAB = {"open", "back", "reload", "new_visitor", "resize", "media"}
_CHOOSER_MILLISECONDS = 10_000


@dataclass(frozen=True)
class Result:
    passed: bool
    reason: str
    failed_at: int | None = None


def run_steps(
    visit: Visit, steps: Sequence[Step], state: dict[str, str], after: Callable[[int], None] | None = None
) -> Result:
    """Stop at the first step that fails. `state` holds what `remember` steps read.

    `after` is called with the index of each step that held, once the page is quiet again.
    """
    driver, held = take_control(visit), 0
    for index, step in enumerate(steps):
        visit.accepts_dialogs = not _is_refused_next(steps[index + 1 :])
        try:
            if index >= held and not after:
                held = index + _count_held(visit, driver, steps[index:])
            if index >= held:
                step = _filled_in(step, state)
                _run(visit, driver, step, state)
            if after or (step.do and index == len(steps) - 1):
                driver.call("wait", 0)
        except StepFailed as failure:
            return Result(False, f"Step {index + 1}, {sentence(step).removesuffix('.')}: {failure}.", index)
        if after:
            after(index)
    return Result(True, "Every step held.")


def _count_held(visit: Visit, driver: Driver, steps: Sequence[Step]) -> int:
    """Tries a run of expectations in one call. One that does not hold at once is left to be waited for alone."""

    def is_plain(step: Step) -> bool:
        return step.expect not in (None, "picture") and "${" not in repr(step)

    plain = [step.model_dump(mode="json", exclude_none=True) for step in takewhile(is_plain, steps)]
    if len(plain) < 2 or visit.dialogs[driver.dialogs_before :]:
        return 0
    count: int = driver.call("held", plain)["count"]
    return 0 if visit.dialogs[driver.dialogs_before :] else count


def _is_refused_next(later: Sequence[Step]) -> bool:
    """The browser's own confirm() has to be answered before the step that answers it is reached."""
    step = next((each for each in later if each.do), None)
    if step is None:
        return False
    return step.do == "dismiss" or (step.do == "click" and bool(_REFUSALS.fullmatch(step.name or step.text or "")))


def _filled_in(step: Step, state: dict[str, str]) -> Step:
    def recalled(name: re.Match[str]) -> str:
        if name[1] not in state:
            raise StepFailed(f"no earlier step remembered {name[1]}")
        return state[name[1]]

    texts = {key: getattr(step, key) for key in ("name", "label", "text", "near", "value")}
    filled: dict[str, object] = {key: _REMEMBERED.sub(recalled, text) for key, text in texts.items() if text}
    return step.model_copy(update=filled | {"values": tuple(_REMEMBERED.sub(recalled, each) for each in step.values)})


def _run(visit: Visit, driver: Driver, step: Step, state: dict[str, str]) -> None:
    if step.do in ("wait", "look"):
        span = float(step.value or 0) if step.do == "wait" else 0
        driver.call("wait", span)
        if driver.is_late and span:
            visit.page.wait_for_timeout(span)
    elif step.do in _ON_THE_TAB:
        if visit.page.url != "about:blank":
            driver.call("wait", 0)
        driver.dialogs_before = len(visit.dialogs)
        _on_the_tab(visit, driver, step.kind, step.value or "")
    else:
        request = step.model_dump(mode="json", exclude_none=True)
        if step.do == "upload":
            name, media_type, content = fixture(step.value or "")
            request["file"] = {"name": name, "type": media_type, "base64": base64.b64encode(content).decode()}
        if step.expect == "picture" and step.value:
            request["shape"] = UPLOAD_IMAGE_SIZE[0] / UPLOAD_IMAGE_SIZE[1]
        outcome = _in_the_page(visit, driver, request)
        if step.do == "remember":
            state[str(step.value)] = outcome["read"]


def _in_the_page(visit: Visit, driver: Driver, request: dict[str, Any]) -> dict[str, Any]:
    # A dialog may open while the page settles, so what it said is known only afterwards.
    for _ in range(2):
        alerts = visit.dialogs[driver.dialogs_before :]
        was_asked = bool(alerts) and visit.last_dialog != "alert"
        asked = {"alerts": alerts, "wasAsked": was_asked, "wasAccepted": visit.accepted_last}
        outcome = driver.call("step", request | asked)
        if "failure" not in outcome or alerts == visit.dialogs[driver.dialogs_before :]:
            break
    if "failure" in outcome:
        raise StepFailed(outcome["failure"])
    if point := outcome.get("unveil"):
        visit.page.mouse.move(**point)
        return _in_the_page(visit, driver, request | {"hasHovered": True})
    if request.get("do") not in (None, "remember"):
        driver.dialogs_before = len(visit.dialogs)
        _send_input(visit, outcome, request.get("value", ""))
    if outcome.get("choose"):
        return _in_the_page(visit, driver, {"do": "option", "name": request["value"]})
    return outcome


def _send_input(visit: Visit, outcome: dict[str, Any], value: str) -> None:
    mouse, keyboard = visit.page.mouse, visit.page.keyboard
    match outcome:
        case {"click": point}:
            mouse.click(**point)
        case {"hover": point}:
            mouse.move(**point)
        case {"type": text}:
            keyboard.insert_text(text)
        case {"key": keys}:
            named = (_KEYS.get(key.lower(), key[:1].upper() + key[1:] if key[1:] else key) for key in keys.split("+"))
            _attempt(lambda: keyboard.press("+".join(named)), "Unknown key", "there is no such key")
        case {"drag": [start, end]}:
            mouse.move(**start)
            mouse.down()
            mouse.move(**end, steps=6)
            mouse.up()
        case {"chooser": point}:
            try:
                _attempt(lambda: _choose_file(visit, point, value), "Timeout", "it does not ask for a file")
            except StepFailed:
                visit.give_up("a file chooser", _CHOOSER_MILLISECONDS / 1000)
                raise


def _choose_file(visit: Visit, point: dict[str, Any], value: str) -> None:
    with visit.page.expect_file_chooser(timeout=_CHOOSER_MILLISECONDS) as opened:
        visit.page.mouse.click(**point)
    name, media_type, content = fixture(value)
    opened.value.set_files({"name": name, "mimeType": media_type, "buffer": content})


def _on_the_tab(visit: Visit, driver: Driver, kind: str, value: str) -> None:
    page = visit.page
    if kind == "resize":
        visit.resize(Viewport.parse(WINDOWS.get(value, value)))
    elif kind == "media" and value in ("dark", "light"):
        page.emulate_media(color_scheme="dark" if value == "dark" else "light")
    elif kind == "media":
        page.emulate_media(media="print" if value == "print" else "screen")
    elif kind == "back":
        _navigate(page.go_back)
    elif kind == "reload":
        _navigate(page.reload)
    elif kind == "new_visitor":
        visit.session.send("Runtime.evaluate", {"expression": "sessionStorage.clear()"})
        page.goto("about:blank")  # or the page could save its state again as it leaves
        visit.clear_storage()
        _navigate(visit.open)
    else:
        if urlsplit(urljoin(f"{ORIGIN}/", value))[:2] != urlsplit(ORIGIN)[:2]:
            raise StepFailed("only pages of the site itself can be opened")
        _navigate(lambda: visit.open(value))
    driver.call("stir", kind in ("resize", "media"))


def _navigate(go: Callable[[], object]) -> None:
    try:
        _attempt(go, r"net::ERR_\w+|Download is starting", "the page did not load ({})")
    except PlaywrightError as error:
        if "interrupted by another navigation" not in error.message:
            raise


def _attempt(action: Callable[[], object], expected: str, reason: str) -> None:
    """Any other error is the browser's, and is for the visit to report."""
    try:
        action()
    except PlaywrightError as error:
        if not (said := re.search(expected, error.message)):
            raise
        raise StepFailed(reason.format(said[0])) from None
