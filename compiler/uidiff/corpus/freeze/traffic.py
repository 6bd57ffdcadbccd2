"""Holds a live page's requests, and answers them in an order that does not depend on timing."""

import base64
import re
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from playwright.sync_api import CDPSession
from playwright.sync_api import Error as PlaywrightError

from uidiff.corpus.freeze.files import Files
from uidiff.corpus.freeze.images import stilled
from uidiff.corpus.page import Refusal, Resource

Event = dict[str, Any]

_IMPATIENT_FONT = re.compile(rb"(font-display\s*:\s*)(?:optional|fallback)")
_TYPES = {"Stylesheet": "text/css", "Script": "text/javascript"}
_OTHER_SITE = Refusal("frame from another site", "It is left empty.")
_NOT_GET = Refusal("not a GET request", "A page may only read.")


def with_patient_fonts(source: bytes) -> bytes:
    """CSS whose fonts are used however late they come, so that a busy machine draws the same page."""
    return _IMPATIENT_FONT.sub(rb"\1block", source)


class _Turn(NamedTuple):
    rank: int
    alone: bool
    """Its answer runs the page's code at once, so two together would race."""


_BLOCKING_SCRIPT = _Turn(1, alone=False)


def _turn(event: Event) -> _Turn:
    kind, urgent = event["resourceType"], event["request"]["initialPriority"] not in ("Low", "VeryLow")
    if kind == "Stylesheet":
        return _Turn(0, alone=False)
    if kind == "Script":
        return _BLOCKING_SCRIPT if urgent else _Turn(2, alone=True)
    return {"Font": _Turn(3, alone=False), "Image": _Turn(5, alone=False)}.get(kind, _Turn(4, alone=True))


class Traffic:
    def __init__(self, session: CDPSession, files: Files, document: Resource, frame_id: str) -> None:
        self.left_for: str | None = None
        """Where the page tried to go."""
        self.under_way: set[str] = set()
        self._session = session
        self._files = files
        self._document = document
        self._frame_id = frame_id
        self._opened = False
        self._held: list[Event] = []
        self._urls: dict[str, str] = {}
        self._answered: set[str] = set()
        self._failure: Exception | None = None
        session.on("Fetch.requestPaused", self._on_paused)
        session.on("Network.requestWillBeSent", self._on_sent)
        session.on("Network.loadingFinished", self._on_ended)
        session.on("Network.loadingFailed", self._on_ended)
        session.send("Network.enable", {"maxTotalBufferSize": 1, "maxResourceBufferSize": 1})
        session.send("Fetch.enable")

    def quiet(self) -> bool:
        """Nothing is on its way that could change whose turn is next."""
        if self._failure:
            raise self._failure
        if any(_turn(event) <= _BLOCKING_SCRIPT for event in self._held):
            # The browser keeps lesser requests back until these are answered.
            return self.under_way.isdisjoint(self._answered)
        return self.under_way <= {event.get("networkId") for event in self._held}

    def forget_stragglers(self) -> None:
        self.under_way &= {event.get("networkId") for event in self._held}

    def release(self) -> bool:
        """Answer the requests whose turn it is. False if none were held."""
        if not self._held:
            return False
        turn = min(map(_turn, self._held))
        due = sorted((event for event in self._held if _turn(event) == turn), key=lambda each: each["request"]["url"])
        for event in due[:1] if turn.alone else due:
            self._held.remove(event)
            self._answer(event)
        return True

    def _on_sent(self, event: Event) -> None:
        self._urls[event["requestId"]] = event["request"]["url"]
        if event["request"]["url"].startswith("http") and event.get("type") not in ("Media", "Ping", "Preflight"):
            self.under_way.add(event["requestId"])

    def _on_ended(self, event: Event) -> None:
        self.under_way.discard(event["requestId"])
        if (url := self._urls.pop(event["requestId"], None)) and event.get("blockedReason") == "csp":
            self._files.block(url, event["type"])

    def _on_paused(self, event: Event) -> None:
        self._answered.discard(event.get("networkId", ""))  # a redirect keeps its id
        # These two stop the page from answering uidiff, so they cannot be held.
        if event["resourceType"] == "Document" and event["frameId"] == self._frame_id:
            self._at_once(self._navigate, event)
        elif event["resourceType"] == "XHR" and event["request"]["initialPriority"] == "VeryHigh":  # synchronous
            self._at_once(self._answer, event)
        else:
            self._held.append(event)

    def _at_once(self, answer: Callable[[Event], None], event: Event) -> None:
        try:
            answer(event)
        except Exception as failure:  # Playwright would lose it
            self._failure = self._failure or failure
            with suppress(PlaywrightError):
                self._refuse(event)

    def _navigate(self, event: Event) -> None:
        if not self._opened:
            self._opened = True
            self._fulfil(event, self._document)
            return
        self.left_for = self.left_for or event["request"]["url"]
        self._reply(event, 204, {})  # the browser stays where it is

    def _answer(self, event: Event) -> None:
        request, kind = event["request"], event["resourceType"]
        url, is_frame = request["url"], kind == "Document"
        if request["method"] == "OPTIONS":
            self._reply(event, 204, {"Access-Control-Allow-Headers": "*"})
            return
        if request["method"] != "GET":
            self._files.report(url, _NOT_GET)
        elif is_frame and urlsplit(url)[:2] != urlsplit(self._document.url)[:2]:
            self._files.report(url, _OTHER_SITE)
        elif isinstance(answer := self._files.need(url, kind), Resource) and not (is_frame and answer.status >= 400):
            if answer.url.partition("#")[0] == url or "redirectedRequestId" in event:
                self._fulfil(event, answer)
            else:
                self._reply(event, 302, {"Location": answer.url})
            return
        if is_frame:
            self._reply(event, 204, {})  # a failure would draw the browser's error page
        else:
            self._refuse(event)

    def _fulfil(self, event: Event, resource: Resource) -> None:
        resource = stilled(resource)
        body = (
            with_patient_fonts(resource.body) if event["resourceType"] in ("Document", "Stylesheet") else resource.body
        )
        headers = {"Content-Type": resource.content_type or _TYPES.get(event["resourceType"], "")}
        if resource.policy:
            headers["Content-Security-Policy"] = resource.policy
        self._reply(event, resource.status, headers, body)

    def _reply(self, event: Event, status: int, headers: dict[str, str], body: bytes = b"") -> None:
        # Fetchers keep no headers, and what a page may read is for them to decide.
        origin = event["request"]["headers"].get("Origin", "*")
        headers |= {"Access-Control-Allow-Origin": origin, "Access-Control-Allow-Credentials": "true"}
        headers |= {"Content-Length": str(len(body)), "Cache-Control": "max-age=31536000"}
        self._send(
            "Fetch.fulfillRequest",
            event,
            responseCode=status,
            responsePhrase="-",
            responseHeaders=[{"name": name, "value": value} for name, value in headers.items()],
            body=base64.b64encode(body).decode(),
        )

    def _refuse(self, event: Event) -> None:
        self._send("Fetch.failRequest", event, errorReason="Failed")

    def _send(self, method: str, event: Event, **values: object) -> None:
        self._answered.add(event.get("networkId", ""))
        try:
            self._session.send(method, {"requestId": event["requestId"], **values})
        except PlaywrightError as error:
            if "Invalid InterceptionId" not in error.message:  # the page has withdrawn the request
                raise
            self.under_way.discard(event.get("networkId", ""))
