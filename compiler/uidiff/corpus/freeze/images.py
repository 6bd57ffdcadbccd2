"""Images that do not move: the first frame of a bitmap, and SVG with its animations at rest."""

import base64
import io
import re
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from urllib.request import urlopen

from lxml import etree
from PIL import Image

from uidiff.corpus.page import Resource

_ANIMATION_TAGS = frozenset({"animate", "set", "animateTransform", "animateMotion", "animateColor"})

STILL_CSS = " ".join(Path(__file__).with_name("still.css").read_text(encoding="utf-8").split())
_SVG = "image/svg+xml"

_SIGNATURES = {
    "png": rb"\x89PNG",
    "jpg": rb"\xff\xd8\xff",
    "gif": rb"GIF8[79]a",
    "webp": rb"RIFF....WEBP",
    "avif": rb"....ftypavi[fs]",
    "ico": rb"\0\0[\1\2]\0",
    "bmp": rb"BM....\0\0\0\0",
}
_MAY_MOVE = ("png", "gif", "webp", "avif")
_ACTIVE_SVG = re.compile(rb"<(?:\w+:)?(?:animate|set\b|script)|@keyframes|\son[a-z]+\s*=")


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


def image_extension(resource: Resource) -> str | None:
    """The format that a browser would read a file as, if it is an image."""
    if resource.content_type.lower().startswith(_SVG):
        return "svg"
    return next((name for name, start in _SIGNATURES.items() if re.match(start, resource.body, re.DOTALL)), None)


def without_animation(resource: Resource) -> Resource:
    """The resource itself, unless it is an image that could move."""
    extension = image_extension(resource)
    if extension == "svg" and _ACTIVE_SVG.search(resource.body):
        return replace(resource, body=_still_svg(resource.body))
    if extension in _MAY_MOVE and (frame := _first_frame(resource.body)):
        return replace(resource, body=frame, content_type="image/png")
    return resource


def read_data_url(url: str) -> Resource | None:
    if not url.startswith("data:"):
        return None
    try:
        with urlopen(url) as reply:
            return Resource(url, reply.read(), reply.headers["Content-Type"])
    except ValueError:
        return None


def data_url(resource: Resource) -> str:
    return f"data:{resource.content_type};base64,{base64.b64encode(resource.body).decode()}"


def _first_frame(data: bytes) -> bytes | None:
    try:
        with Image.open(io.BytesIO(data)) as image:
            if not getattr(image, "is_animated", False):
                return None
            frame = io.BytesIO()
            image.convert("RGBA").save(frame, "PNG")
            return frame.getvalue()
    except (OSError, ValueError, SyntaxError, EOFError, IndexError, Image.DecompressionBombError):
        return None  # the browser makes of it what it can


def _still_svg(data: bytes) -> bytes:
    try:
        root = etree.fromstring(data, etree.XMLParser(resolve_entities=False, no_network=True))
    except etree.XMLSyntaxError:
        return b""  # a browser renders no image from it either
    for element in list(root.iter("{*}*")):
        tag, parent = etree.QName(element).localname, element.getparent()
        attributes = {str(name).rpartition("}")[2]: str(value) for name, value in element.attrib.items()}
        for handler in [name for name in element.attrib if str(name).startswith("on")]:
            del element.attrib[handler]
        if parent is None or not (tag == "script" or tag in _ANIMATION_TAGS):
            continue
        if resting := resting_value(tag, attributes):
            wanted = attributes.get("href", "").removeprefix("#")
            named = (each for each in root.iter("{*}*") if each.get("id") == wanted)
            (next(named, parent) if wanted else parent).set(*resting)
        element.tag = "{http://www.w3.org/2000/svg}metadata"  # removing it would shift :nth-child
        element.clear(keep_tail=True)  # type: ignore[call-arg]
    if b"@keyframes" in data:
        etree.SubElement(root, "{http://www.w3.org/2000/svg}style").text = STILL_CSS
    return etree.tostring(root.getroottree(), encoding="utf-8")
