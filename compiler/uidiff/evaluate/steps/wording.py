"""A step as a sentence, and the files that an `upload` step can name."""

import io
from functools import cache
from pathlib import PurePosixPath
from typing import NamedTuple

from uidiff.spec.steps import Step

UPLOAD_IMAGE_SIZE = (230, 130)
"""An unusual shape, by which the image is known again even after a site has scaled it."""
_NAMES = {"png": "picture.png", "picture": "picture.png", "receipt_png": "receipt.png", "text": "notes.txt"}

_SENTENCES = {
    "open": "Open {value}",
    "click": "Click {target}",
    "hover": "Move the pointer over {target}",
    "fill": "Type {value} into {target}",
    "select": "Choose {value} in {target}",
    "check": "Tick {target}",
    "uncheck": "Untick {target}",
    "press": "Press {plain}",
    "upload": "Upload the file {file} with {target}",
    "slide": "Move {target} to {plain} of its range",
    "drag": "Drag {target} to {values}",
    "scroll": "Scroll by {plain} pixels",
    "wait": "Wait {plain} ms",
    "resize": "Resize the window to {plain}",
    "media": "Switch to {plain} styles",
    "back": "Go back",
    "reload": "Reload the page",
    "remember": "Remember what {target} says, as {plain}",
    "new_visitor": "Open the home page as a new visitor, with no cookies or stored data",
    "look": "Look at the page",
    "confirm": "Confirm, if the page asks",
    "dismiss": "Decline when the page asks",
    "visible": "{target} is visible",
    "absent": "{target} is not shown",
    "value": "{target} holds {value}",
    "checked": "{target} is selected",
    "unchecked": "{target} is not selected",
    "enabled": "{target} is enabled",
    "disabled": "{target} is disabled",
    "invalid": "{target} is rejected as invalid",
    "count": "{target} is shown {plain} times",
    "order": "These come in order: {values}",
    "picture": "An image is shown",
}
_ROLES = {"menuitem": "menu item", "listitem": "list item", "img": "image", "textbox": "field", "combobox": "list"}


class Fixture(NamedTuple):
    name: str
    media_type: str
    content: bytes


@cache
def fixture(value: str) -> Fixture:
    """`png`, `text`, or the name that the file is to have: a PNG if it ends in .png, and otherwise text."""
    name = _NAMES.get(value, value)
    if PurePosixPath(name).suffix.lower() != ".png":
        return Fixture(name, "text/plain", b"Notes for the upload test.\n")
    from PIL import Image, ImageDraw  # specs import this module, and have to load quickly

    image, stream = Image.new("RGB", UPLOAD_IMAGE_SIZE, "#1d6f8a"), io.BytesIO()
    ImageDraw.Draw(image).ellipse((75, 25, 155, 105), fill="#f4b942")
    image.save(stream, "PNG")
    return Fixture(name, "image/png", stream.getvalue())


def sentence(step: Step) -> str:
    form, target = _SENTENCES[step.kind], _target(step)
    if step.do == "fill" and not step.value:
        form = "Clear {target}"
    elif step.do == "scroll" and step.value in ("top", "bottom"):
        form = "Scroll to the {plain}"
    elif step.do == "press" and target:
        form += " in {target}"
    elif step.do == "drag" and len(step.values) == 4:
        form = "Drag within {target}, from and to these shares of its width and height: {values}"
    elif step.expect == "invalid" and step.value:
        form += ", with {value} or the browser's own message"
    elif step.expect == "picture":
        form = ("The uploaded image is shown" if step.value else form) + (" for {target}" if target else "")
    near = f' beside "{step.near}"' if step.near else ""
    text = (form if "{target}" in form else form + "{near}").format(
        target=target + near,
        near=near,
        value=f'"{step.value}"',
        plain=step.value,
        values=", ".join(f'"{each}"' for each in step.values),
        file=fixture(step.value or "").name if step.do == "upload" else "",
    )
    return f"{text[0].upper()}{text[1:]}."


def _target(step: Step) -> str:
    words = step.label or step.name or step.text
    kind = _ROLES.get(step.role, step.role) if step.role else "field" if step.label else ""
    if step.selector:
        return f"the element {step.selector}"
    if not words:
        return kind and f"the {kind}"
    return f'the "{words}" {kind}' if kind else f'the text "{words}"' if step.expect else f'"{words}"'
