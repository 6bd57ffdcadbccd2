"""The fine traits of a page at rest, read from parts that are found by their words."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from uidiff.browser.live import Visit
from uidiff.tracks.reference.traits.appearance import Observation, as_hex
from uidiff.tracks.reference.traits.paint import SCRIPTS, Rect, Rgb

Texts = Mapping[str, str]
"""The words of each part, by its name."""
FACES = ("Inter", "Montserrat", "Outfit", "Nunito", "Bitter", "Fraunces", "Noto Serif", "Geist Mono")
"""Installed families that are easy to tell apart."""
CARDS, QUESTIONS, LINKS = 6, 3, 4
INSET = "_inset"
"""After a gap's name: how much wider the gap is between the letters than between their line boxes."""

_SCRIPT = Path(__file__).with_suffix(".js")
_ROLES = {name: name for name in ("headline", "lead", "eyebrow", "subheading", "intro", "label", "footer", "secondary")}
_ROLES |= {"menu": "link1", "current": "link0", "button": "primary", "question": "question1"}
_ROLES |= {f"card_{name}": f"card0_{name}" for name in ("title", "text", "price", "tag", "link")}
"""The part from which each role's type and colours are read."""
_LEGIBLE, _MARKED, _IN_LINE = 40, 24, 12
_MENU_ZONE = 220


@dataclass(frozen=True)
class Part:
    lines: Sequence[Rect]
    """Line boxes, in the page's coordinates."""
    above: float = 0
    below: float = 0
    """From the line boxes' edges to the capitals' top, and to the baseline."""
    colour: Sequence[float] = ()
    type: Mapping[str, Any] | None = None
    box: Mapping[str, Any] | None = None
    """The painted box that it has to itself, if any."""

    @cached_property
    def rect(self) -> Rect:
        return Rect.round(self.lines)

    @property
    def outer(self) -> "Part":
        return Part([Rect(*self.box["edges"])], box=self.box) if self.box else self


class Parts(dict[str, Part]):
    """What a page shows just now. A part that it lacks, or hides, is left out."""

    def __init__(self, visit: Visit, texts: Texts, only: Sequence[str] = ()) -> None:
        """`only` has the beginnings of the names that are wanted; by default, all are."""
        visit.install(*SCRIPTS, _SCRIPT)
        found = visit.call("parts", texts, FACES, only or [""])
        self.scrolled, self.height, self.width = found["scrolled"], found["height"], visit.viewport.width
        for name, part in found["parts"].items():
            lines = [Rect(*line) for line in part["lines"]]
            # With the menu folded, its words may still stand on a card or in the footer.
            if not name.startswith("link") or lines[0].y < self.scrolled + _MENU_ZONE:
                self[name] = Part(**part | {"lines": lines})
        self.update({name: Part([Rect(*box["edges"])], box=box) for name, box in found["boxes"].items() if box})

    def drop_unpainted(self, pixels: Rgb) -> None:
        """Text that is covered, or in the colour behind it, shows nothing."""
        for name, part in list(self.items()):
            ink = _within(pixels, part.lines[0])
            if part.type and (part.colour[3] < 0.3 or not ink.size or np.abs(ink - commonest(ink)).max() < _LEGIBLE):
                del self[name]

    def together(self, *names: str) -> Part | None:
        """As one part, if any of them shows."""
        if not (found := [self[name].outer for name in names if name in self]):
            return None
        top, bottom = min(found, key=lambda each: each.rect.y), max(found, key=lambda each: each.rect.bottom)
        return Part([each.rect for each in found], top.above, bottom.below)

    @property
    def cards(self) -> list[Rect]:
        return [self[f"card{n}"].rect for n in range(CARDS) if f"card{n}" in self]


def _within(pixels: Rgb, rect: Rect) -> NDArray[np.int16]:
    left, top, right, bottom = (max(round(each), 0) for each in (rect.x, rect.y, rect.right, rect.bottom))
    return pixels[top:bottom, left:right].astype(np.int16)


def commonest(pixels: NDArray[Any]) -> NDArray[np.int16]:
    listed = pixels.reshape(-1, 3).astype(np.int32)
    _, first, counts = np.unique(listed @ np.array([65536, 256, 1]), return_index=True, return_counts=True)
    return listed[first[counts.argmax()]].astype(np.int16)  # type: ignore[no-any-return]


def _behind(pixels: Rgb, part: Part) -> NDArray[np.int16]:
    """Heavy letters may cover most of a tight line, so their own colour is left out."""
    area = _within(pixels, part.lines[0]).reshape(-1, 3)
    others = area[np.abs(area - np.array(part.colour[:3])).max(axis=1) > _IN_LINE]
    return commonest(others if others.size else area)


def over(colour: Sequence[float], behind: NDArray[Any] | Sequence[int]) -> str:
    return as_hex(np.array(colour[:3]) * colour[3] + np.array(behind) * (1 - colour[3]))


def is_underlined(pixels: Rgb, part: Part, reach: float, origin: tuple[float, float] = (0, 0)) -> bool:
    """Whether a line runs under most of its first line. `origin` is that of `pixels`."""
    line = part.lines[0]
    strip = Rect(line.x - origin[0], line.bottom - part.below + 1 - origin[1], line.width, reach)
    if not (area := _within(pixels, strip)).size:
        return False
    is_inked = (np.abs(area - commonest(area)).max(axis=2) >= _MARKED).mean(axis=1)
    return bool((is_inked >= 0.6).any())


def at_rest(parts: Parts, pixels: Rgb) -> Iterator[Observation]:
    """Of a page in the desktop window. `pixels` show all of it."""
    yield from _type(parts)
    yield from _colours(parts, pixels)
    yield from _layout(parts)
    yield from _spacing(parts)
    yield from _components(parts, pixels)


def when_narrow(parts: Parts, device: str) -> Iterator[Observation]:
    for trait, reading, share in (*_type(parts), *_layout(parts), *_spacing(parts)):
        yield Observation(f"{device}_{trait}", reading, share)


def _type(parts: Parts) -> Iterator[Observation]:
    for role, name in _ROLES.items():
        if part := parts.get(name):
            is_wrapped = part.rect.height > 1.5 * part.lines[0].height
            for key, value in (part.type or {}).items():
                reading = value if isinstance(value, str) else round(value, 3)
                yield Observation(f"{role}_{key}", reading, key != "leading" or is_wrapped)


def _colours(parts: Parts, pixels: Rgb) -> Iterator[Observation]:
    for role, name in (_ROLES | {"questions": "questions", "signup": "signup"}).items():
        if part := parts.get(name):
            behind = _behind(pixels, part)
            yield Observation(f"{role}_fill", as_hex(behind))
            yield Observation(f"{role}_colour", over(part.colour, behind))
    if (field := parts.get("field")) and field.box and (inside := _within(pixels, field.rect)).size:
        yield Observation("field_fill", as_hex(commonest(inside)))
        if line := field.box["bottom"]:
            yield Observation("field_line_colour", over(line["colour"], commonest(inside)))


def _layout(parts: Parts) -> Iterator[Observation]:
    def place(inner: Rect, outer: Rect, names: Sequence[str]) -> str:
        """`names` are for left, middle and right."""
        left, right = inner.x - outer.x, outer.right - inner.right
        return names[1] if abs(left - right) < 0.25 * (left + right) else names[2 * (left > right)]

    page, cards = Rect(0, 0, parts.width, 0), parts.cards
    width = Rect.round(cards).width if cards else None
    if width:
        yield Observation("content_width", round(width))
        yield Observation("card_columns", sum(abs(card.y - cards[0].y) < 8 for card in cards))
    menu = parts.together(*(f"link{n}" for n in range(LINKS)))
    if "brand" in parts:
        yield Observation("menu_state", "shown" if menu else "folded")
    if menu and (brand := parts.get("brand")) and (last := parts.together("help")):
        between = Rect(brand.rect.right, 0, last.rect.x - brand.rect.right, 0)
        is_central = abs(menu.rect.middle - page.middle) < 30
        yield Observation(
            "menu_place", "centre" if is_central else place(menu.rect, between, ("left", "centre", "right"))
        )
    if words := parts.together("headline", "lead"):
        picture, text = parts.get("picture"), words.rect
        if picture is None:
            yield Observation("picture_place", "hidden")
        else:
            rect = picture.rect
            is_beside = rect.y < text.bottom and text.y < rect.bottom
            sides = ("left", "right")[rect.x > text.x] if is_beside else ("above", "below")[rect.y > text.y]
            yield Observation("picture_place", sides)
            yield Observation("picture_ratio", round(rect.width / rect.height, 2))
            yield from [Observation("picture_share", round(rect.width / width, 3))] if width else ()
    if (heading := parts.get("subheading")) and cards:
        is_centred = place(heading.lines[0], Rect.round(cards), "lcr") == "c" and heading.rect.x > cards[0].x + 8
        yield Observation("subheading_align", "centre" if is_centred else "left")
    inside = {name: parts.get(f"card0_{name}") for name in ("tag", "title", "text", "price", "link")}
    if (
        "card0" in parts
        and (rects := {name: each.outer.rect for name, each in inside.items() if each}).keys() == inside.keys()
    ):
        yield Observation("card_order", _reading_order(rects))
    if (heading := parts.get("questions")) and (first := parts.get("question0")):
        yield Observation("questions_place", "beside" if first.rect.y < heading.rect.bottom else "below")
    if (field := parts.get("field")) and (button := parts.together("submit")):
        yield Observation("field_width", round(field.rect.width))
        yield Observation("submit_place", "beside" if button.rect.middle_y < field.rect.bottom else "below")
        yield Observation("form_align", "left" if field.rect.x < (cards[0].x if cards else 0) + 40 else "centre")
    if button := parts.together("primary"):
        yield Observation("button_span", "full" if button.rect.width > 0.76 * parts.width else "natural")


def _reading_order(rects: Mapping[str, Rect]) -> str:
    """As in `tag / title / text / price link`, with a stroke between rows."""
    rows: list[list[str]] = []
    for name in sorted(rects, key=lambda name: rects[name].middle_y):
        if rows and rects[name].y < rects[rows[-1][0]].middle_y:
            rows[-1].append(name)
        else:
            rows.append([name])
    return " / ".join(" ".join(sorted(row, key=lambda name: rects[name].x)) for row in rows)


def _spacing(parts: Parts) -> Iterator[Observation]:
    def between(name: str, upper: Part | None, lower: Part | None) -> Iterator[Observation]:
        if upper and lower:
            yield Observation(f"{name}_gap", round(lower.rect.y - upper.rect.bottom, 1))
            yield Observation(f"{name}_gap{INSET}", round(upper.below + lower.above, 1))

    get, cards = parts.get, parts.cards
    hero = parts.together("eyebrow", "headline", "lead", "primary", "secondary", "picture")
    grid = parts.together(*(f"card{n}" for n in range(CARDS)))
    if last := parts.together("help"):
        header = Part([Rect(0, 0, parts.width, 2 * last.rect.middle_y)])
        yield Observation("header_height", round(header.rect.height))
        yield from between("hero_top", header, hero)
    yield from between("eyebrow", get("eyebrow"), get("headline"))
    yield from between("headline", get("headline"), get("lead"))
    yield from between("lead", get("lead"), parts.together("primary"))
    yield from between("hero_bottom", hero, get("subheading"))
    yield from between("subheading", get("subheading"), get("intro"))
    yield from between("intro", get("intro"), grid)
    yield from between("section", grid, get("questions"))
    yield from between("card_title", get("card0_title"), get("card0_text"))
    yield from between("question", get("question1"), get("question2"))
    yield from between("label", get("label"), get("field"))
    for name, pair in {
        "button": ("primary", "secondary"),
        "menu": ("link1", "link2"),
        "column": ("card0", "card1"),
    }.items():
        left, right = map(parts.together, pair)
        if left and right and right.rect.x >= left.rect.right:
            yield Observation(f"{name}_gap", round(right.rect.x - left.rect.right))
    if below := [card.y for card in cards if card.y >= cards[0].bottom]:
        yield Observation("row_gap", round(min(below) - cards[0].bottom))
    if cards:
        yield Observation("margin_gap", round(cards[0].x))
    if (card := get("card0")) and (title := get("card0_title")):
        yield Observation("card_side_gap", round(title.rect.x - card.rect.x))


def _components(parts: Parts, pixels: Rgb) -> Iterator[Observation]:
    named = {"button": "primary", "secondary": "secondary", "tag": "card0_tag", "card": "card0"}
    for role, name in (named | {"field": "field", "picture": "picture"}).items():
        if (part := parts.get(name)) and (box := part.box):
            rect = part.outer.rect
            yield Observation(f"{role}_height", round(rect.height))
            yield Observation(f"{role}_padding", round(part.rect.x - rect.x))
            yield Observation(f"{role}_radius", round(box["radius"]))
            yield Observation(f"{role}_shadow", box["shadow"])
            yield Observation(f"{role}_sides", "all" if box["side"] else "bottom" if box["bottom"] else "none")
            yield Observation(f"{role}_border", (box["bottom" if role == "field" else "side"] or {"width": 0})["width"])
    if (card := parts.get("card0")) and (area := _within(pixels, card.rect)).size and min(area.shape[:2]) > 20:
        edges = {"top": area[3, area.shape[1] // 2], "bottom": area[-4, area.shape[1] // 2]}
        marked = [name for name, colour in edges.items() if np.abs(colour - commonest(area[::4, ::4])).max() >= _MARKED]
        yield Observation("card_stripe", " and ".join(marked) or "none")
    for role, reach in (("current", 16), ("card_link", 10)):
        if part := parts.get(_ROLES[role]):
            yield Observation(f"{role}_mark", "underlined" if is_underlined(pixels, part, reach) else "plain")
