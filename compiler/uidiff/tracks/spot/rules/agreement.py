"""Whether one claim about the right element describes the edit."""

import colorsys
import re
from enum import Enum, auto

from uidiff.edits.rewording import changed_words
from uidiff.tracks.spot.rules.claims import ANY, OWN, Claim, sign
from uidiff.tracks.spot.rules.expected import Expected
from uidiff.tracks.spot.rules.reports import Mention
from uidiff.tracks.spot.rules.target import alike
from uidiff.tracks.spot.rules.tokens import plain
from uidiff.tracks.spot.rules.vocabulary import signed, table, words_of

_RGB = re.compile(r"rgba?\((\d+), (\d+), (\d+)")
_WIDEST_HUE_ERROR = 62
_SPREAD = ("between", "around", "evenly", "spread")


class Fit(Enum):
    RIGHT = auto()
    ALIKE = auto()
    """Right by its visual effect."""
    WRONG = auto()
    """The right property, in the wrong direction or with the wrong value."""
    UNLIKE = auto()
    """A visual effect in the wrong direction."""
    BESIDE = auto()
    OTHER = auto()


def fit_of(claim: Claim, element: Mention, expected: Expected) -> Fit:
    readings = claim.readings
    if expected.wording and (fit := _as_told(claim, expected)):
        return fit
    if expected.effect and (fit := _by_effect(claim, expected)):
        return fit
    if expected.aspect == "wording" and not readings.keys().isdisjoint(("wording", "presence")):
        return _wording(claim, element, expected)
    readings = _on_dark(claim, expected) or readings
    if expected.aspect == "align" and (fit := _arrangement(claim, expected)):
        return fit
    if "align" in readings and expected.aspect in ("x", "space_left") and (step := _step(claim, 0)):
        readings = {"x": step}
    if expected.aspect in readings:
        agrees = readings[expected.aspect] * expected.direction >= 0 and _values_agree(claim, expected)
        if next(iter(readings)) == expected.aspect or expected.aspect in ("font_size", "x", "y"):
            return Fit.RIGHT if agrees else Fit.WRONG
        return Fit.ALIKE if agrees else Fit.UNLIKE
    effects = table("effects")["aspects"].get(expected.aspect, {})
    counts = signed(effects.get("counts", ""))
    for aspect, direction in readings.items():
        if aspect in counts:
            if not direction and expected.aspect == "opacity":
                return Fit.BESIDE  # "another colour" is not yet "paler"
            agrees = direction * counts[aspect] * expected.direction >= 0 and _values_agree(claim, expected)
            return Fit.ALIKE if agrees else Fit.UNLIKE
    beside = ANY in readings or not readings.keys().isdisjoint(signed(effects.get("beside", "")))
    beside |= not readings.keys().isdisjoint(expected.looks["beside"])
    return Fit.BESIDE if beside or claim in expected.told else Fit.OTHER


def _by_effect(claim: Claim, expected: Expected) -> Fit | None:
    if expected.effect == "swapped" and expected.alias and claim.before and claim.after:
        targets = (expected.target, expected.alias)  # "the first link reads 'Help' instead of 'Blog'"
        if all(any(alike(said, text) for said in (claim.before, claim.after) for text in t.texts) for t in targets):
            return Fit.RIGHT
    for role, fits, misfits in (("is", Fit.RIGHT, Fit.WRONG), ("counts", Fit.ALIKE, Fit.UNLIKE)):
        for aspect, way in expected.looks[role].items():
            if aspect not in claim.readings:
                continue
            if aspect == "typeface":
                return fits if _is_typeface(claim, expected) else misfits
            said = claim.readings[aspect]
            if "grey" in (claim.before, claim.after) and claim.before != claim.after:
                said = -1 if claim.after == "grey" else 1  # whatever its lightness, the colour has gone out of it
            elif aspect == "wording" and claim.before and claim.after:
                said = sign(len(claim.after) - len(claim.before))
            if not way or said:
                return fits if said * way >= 0 else misfits
            return Fit.BESIDE
    return None


def _is_typeface(claim: Claim, expected: Expected) -> bool:
    generic = {"serif": "serif", "sans-serif": "sans", "monospace": "monospace"}
    real = generic.get(expected.after.rpartition(",")[2].strip())
    return not real or (claim.after == real if claim.after else claim.before != real)


def effects_of(claim: Claim) -> list[str]:
    """How else the text looks, if the claim is true and is of how it is set."""
    aspect, *others = claim.readings
    if others or aspect not in ("weight", "font_size", "tracking", "leading", "word_gap"):
        return []
    return [each for listed in table("effects")["aspects"][aspect].values() for each in signed(listed)]


def _as_told(claim: Claim, expected: Expected) -> Fit | None:
    """A spec's own sentence is right in any words, besides what is right for its property."""
    if expected.wording in claim.readings:
        return Fit.RIGHT if claim.readings[expected.wording] > 0 else Fit.WRONG
    for told in expected.told if expected.aspect != "wording" else ():
        aspect = next((each for each in claim.readings if each in told.readings and each != ANY), None)
        if aspect and (expected.aspect not in told.readings or OWN in (aspect, expected.aspect)):
            same_value = not (claim.after and told.after) or claim.after == told.after or aspect == "shade"
            return Fit.RIGHT if same_value and claim.readings[aspect] * told.readings[aspect] >= 0 else Fit.WRONG
    return None


def _on_dark(claim: Claim, expected: Expected) -> dict[str, int]:
    """Light text lies on a dark background, so it darkens as it fades."""
    if expected.aspect == "opacity" and "fill" not in claim.readings and claim.before != claim.after:
        return {"opacity": -1} if claim.before == "white" else {"opacity": 1} if claim.after == "white" else {}
    if expected.aspect != "ink" or next(iter(claim.readings)) != "opacity":
        return {}
    parts = [part for colour in _colours(expected) for part in colour]
    lightness = sum(parts) / max(len(parts), 1)
    # A middling grey is found on either.
    return {"opacity": -claim.readings["opacity"] * (lightness > 0.75)} if lightness > 0.6 else {}


def _colours(expected: Expected) -> list[tuple[float, ...]]:
    return [tuple(int(part) / 255 for part in rgb) for rgb in _RGB.findall(f"{expected.before} {expected.after}")]


def _values_agree(claim: Claim, expected: Expected) -> bool:
    if expected.aspect == "line":
        was, now = expected.before, expected.after
        # Thin dashes and dots look alike, so only a change between the two must tell them apart.
        alike_as = {"dotted": "dashed"} if "solid" in (was, now) else {}
        pairs = ((claim.before, was), (claim.after, now))
        return all(not said or not real or alike_as.get(said, said) == alike_as.get(real, real) for said, real in pairs)
    if expected.aspect == "flow":
        sides = {"x": ("left", "right"), "y": ("top", "bottom")}.get(claim.after, (claim.after,))
        return any(side in expected.after for side in sides)
    old, hue = map(table("meanings")["hues"].get, (claim.before, claim.after))
    if expected.aspect == "opacity" and old is not None and hue is not None:
        return _is_near(old, hue)  # fading keeps the hue
    colours = _colours(expected)
    return hue is None or not colours or any(_has_hue(colour, hue) for colour in colours)


def _has_hue(colour: tuple[float, ...], hue: float) -> bool:
    return max(colour) - min(colour) > 0.04 and _is_near(360 * colorsys.rgb_to_hsv(*colour)[0], hue)


def _is_near(hue: float, other: float) -> bool:
    return min(abs(hue - other), 360 - abs(hue - other)) <= _WIDEST_HUE_ERROR


def _step(change: Claim | Expected, measure: int) -> int:
    """Which way a row's middle moves (measure 0), or whether it spreads (measure 1)."""
    ways = table("effects")["arrangements"]
    old, new = (ways.get(_named(value), (0, 0))[measure] for value in (change.before, change.after))
    return sign(new - old)


def _named(value: str) -> str:
    return {"start": "left", "end": "right"}.get(value, value)


def _arrangement(claim: Claim, expected: Expected) -> Fit | None:
    readings = claim.readings
    if "align" in readings:
        old, new = _named(claim.before), _named(claim.after)
        if not _is_arranged(new, expected.after):
            # Items that draw in from the edges are often said to go to the middle.
            inward = new in ("centre", "packed") and expected.after in _SPREAD and _step(expected, 1) < 0
            return Fit.ALIKE if inward else Fit.WRONG
        backward = new == expected.before != "" or (old == expected.after != "" and old != new)
        return Fit.WRONG if backward else Fit.RIGHT
    for aspect, measure in (("x", 0), ("space", 1), ("space_left", 0), ("width", 1)):
        if aspect in readings:
            step = _step(expected, measure)
            if measure and readings[aspect] and not step and expected.before and expected.after:
                return Fit.BESIDE
            return Fit.ALIKE if readings[aspect] * step >= 0 else Fit.UNLIKE
    return None


def _is_arranged(said: str, real: str) -> bool:
    if not said or not real or said == real:
        return True
    return real not in _SPREAD if said == "packed" else said in _SPREAD and real in _SPREAD


def gives_both_texts(claim: Claim, expected: Expected) -> bool:
    """Whether it has the very words that changed, which is enough to tell the element."""
    old, new = plain(expected.before), plain(expected.after)
    lost, gained = changed_words(old, new)
    said_lost, said_gained = changed_words(claim.before, claim.after)
    return _same(said_lost, lost) and _same(said_gained, gained)


def _wording(claim: Claim, element: Mention, expected: Expected) -> Fit:
    old, new = plain(expected.before), plain(expected.after)
    if not old or not new:  # an imported sentence that does not quote both
        ways = [way for told in expected.told for aspect, way in told.readings.items() if aspect in claim.readings]
        opposed = any(way * said < 0 for way in ways for said in claim.readings.values())
        return (
            Fit.WRONG
            if opposed or (old and _same(claim.after, old)) or (new and _same(claim.before, new))
            else Fit.RIGHT
        )
    lost, gained = changed_words(old, new)
    direction = claim.readings.get("wording", claim.readings.get("presence", 0))
    if direction * (len(new) - len(old)) < 0 and not (lost and gained and "presence" in claim.readings):
        return Fit.WRONG
    if "presence" in claim.readings:
        return _presence(claim, element, old, new)
    if claim.after and not _shows(claim.after, new, old, gained):
        in_translation = expected.target.translates(claim.after, new)
        return Fit.ALIKE if in_translation else Fit.WRONG
    if claim.before and not _shows(claim.before, old, new, lost):
        is_close = alike(claim.before, old) or expected.target.translates(claim.before, old)
        return Fit.RIGHT if claim.after and is_close else Fit.WRONG
    return Fit.RIGHT


def _presence(claim: Claim, element: Mention, old: str, new: str) -> Fit:
    """Words that are said to be gone or new must be the ones that are, and not the whole element."""
    removed = claim.readings["presence"] < 0
    lost, gained = changed_words(old, new)
    part, other = (lost, new) if removed else (gained, old)
    names = [name for name in element.names if not _same(name, other)]
    if any(_within(name, part) or (name in part and len(name) <= 2) for name in names):
        return Fit.RIGHT
    if not removed or len(new) >= len(old):
        return Fit.BESIDE
    if any(_within(lost, name) and not _same(name, old) and not _within(name, new) for name in names):
        return Fit.ALIKE
    of_words = "wording" in claim.readings or (element.kinds[:1] == ["text"] and len(element.kinds) > 1)
    names_kept_words = any(_within(name, new) and "..." not in name for name in element.names[-1:])
    return Fit.ALIKE if of_words and not names_kept_words else Fit.BESIDE


def _shows(quote: str, text: str, other: str, part: str) -> bool:
    """Whether a quote is of this version of the text, and not of the other."""
    if _same(quote, part) or _same(quote, text) or (quote in part and len(quote) <= 2):
        return True
    if _same(quote, other):
        return False
    pieces = [piece for piece in quote.split("...") if words_of(piece)]
    if all(_within(piece, other) for piece in pieces):
        return len(text) < len(other) and all(_within(piece, text) for piece in pieces)
    return any(_within(piece, text) for piece in pieces) or (alike(quote, text) and (not part or _within(part, quote)))


def _same(one: str, other: str) -> bool:
    return bool(one) and words_of(one) == words_of(other)


def _within(part: str, whole: str) -> bool:
    return bool(words_of(part)) and f" {' '.join(words_of(part))} " in f" {' '.join(words_of(whole))} "
