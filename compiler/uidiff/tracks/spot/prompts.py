"""What a model and its judge are asked. The templates are in the spec; ours are in specs/diffspot.yaml."""

from collections.abc import Mapping
from typing import Any

from uidiff.core.errors import InputError
from uidiff.evaluate import templates
from uidiff.spec.diagnostics import quoted, suggest
from uidiff.spec.models import Spec
from uidiff.tracks.spot.vocabulary import PROPERTIES, names_of

OPEN, STRUCTURED, JUDGE = "open", "structured", "judge"
MODES = (OPEN, STRUCTURED)

AnySpec = Spec | Mapping[str, Any]
"""A loaded spec, or a manifest's."""


def prompt_text(spec: AnySpec, mode: str, item: Mapping[str, Any], template: str | None = None) -> str:
    """The text that follows the two images. Of the item, only the images' size is read."""
    template = template_of(spec, known_mode(mode)) if template is None else template
    return templates.render(mode, template, width=item["width"], height=item["height"], properties=_properties(spec))


def known_mode(mode: str) -> str:
    if mode not in MODES:
        raise InputError(f"There is no mode {quoted(mode)}; {suggest(mode, MODES)}")
    return mode


def template_of(spec: AnySpec, name: str) -> str:
    return str(_part(spec, "prompts").get(name, shipped_prompts()[name]))


def shipped_prompts() -> Mapping[str, str]:
    return templates.shipped_prompts("diffspot")


def _properties(spec: AnySpec) -> dict[str, str]:
    """Ours, and those of the spec's own operators. The list is the same for every item."""
    properties = dict(PROPERTIES)
    for name, operator in _part(spec, "define").items():
        shared = operator if isinstance(operator, Mapping) else operator.model_dump()
        for own in (shared.get("forms") or {"main": {}}).values():
            form = {**shared, **{key: value for key, value in own.items() if value is not None}}
            (own_name, *_) = names_of(name, "text" if form.get("text") else form.get("property"))
            properties.setdefault(own_name, _directions(form))
    return properties


def _directions(form: Mapping[str, Any]) -> str:
    if form.get("swap"):
        return "null"
    if form.get("shade") or form.get("offset") == "lightness":
        return "darker or lighter"
    says = form.get("says") or {}  # without its wording, nobody could tell which way "more" turns a rotation
    return " or ".join(
        f"{way} (it {says[way]})" if says.get(way) and "{" not in says[way] else way for way in ("more", "less")
    )


def _part(spec: AnySpec, name: str) -> Mapping[str, Any]:
    return (spec.get(name) if isinstance(spec, Mapping) else getattr(spec, name)) or {}
