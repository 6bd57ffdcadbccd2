"""Where an SVG animation element comes to rest."""

from collections.abc import Mapping

ELEMENTS = frozenset({"animate", "set", "animateTransform", "animateMotion", "animateColor"})


def resting_value(tag: str, attributes: Mapping[str, str]) -> tuple[str, str] | None:
    """The attribute that can replace an animation: its last value if it keeps that, its first if it never ends."""
    name = attributes.get("attributeName", "")
    starts_by_itself = attributes.get("begin", "0").strip()[:1] in tuple("0123456789+-.")
    if not (starts_by_itself and name.replace("-", "").isalnum()) or name.startswith("on") or name == "href":
        return None
    values = [value.strip() for value in attributes.get("values", "").split(";") if value.strip()]
    if "indefinite" in (attributes.get("repeatCount"), attributes.get("repeatDur")):
        value = values[0] if values else attributes.get("from")
    elif attributes.get("fill") == "freeze" or (tag == "set" and "dur" not in attributes):
        value = values[-1] if values else attributes.get("to")
    else:
        return None
    if value is None or attributes.get("additive") == "sum":
        return None
    return name, f"{attributes.get('type', 'translate')}({value})" if tag == "animateTransform" else value
