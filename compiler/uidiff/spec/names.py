"""The names that expressions may use, in each place where a spec has one."""

from uidiff.spec.expr import Name, Scope, Type

_NUMBER, _TEXT, _BOOL = Type.NUMBER, Type.TEXT, Type.BOOL

TARGET: Scope = {
    "target.tag": Name(_TEXT, "the tag name, in lower case"),
    "target.kind": Name(_TEXT, "what a person would call it: heading, paragraph, text, link, button, field, box, ..."),
    "target.region": Name(_TEXT, "the ninth of the screen that holds its centre, from `top left` to `bottom right`"),
    "target.text": Name(_TEXT, "its visible text, children included"),
    "target.words": Name(_NUMBER, "words in its own text; 0 if only its children have text"),
    "target.letters": Name(_NUMBER, "letters and digits in its own text"),
    "target.own_share": Name(_NUMBER, "the share of its letters that are its own and not its children's, from 0 to 1"),
    "target.lines": Name(_NUMBER, "lines that its text takes; 0 if only its children have text"),
    "target.script": Name(_TEXT, "`joined` (such as Arabic), `cjk` or `plain`, by its own text"),
    "target.children": Name(_NUMBER, "visible child elements"),
    "target.items": Name(_NUMBER, "items that it lays out as a flex or grid container; 0 if any of them is unseen"),
    "target.warped": Name(_BOOL, "it is rotated, scaled, mirrored or written vertically, so its left may not be ours"),
    "target.filtered": Name(_BOOL, "a filter or blend mode stands between its colours and the screen"),
    "target.x": Name(_NUMBER, "left edge of its border box, in CSS pixels"),
    "target.y": Name(_NUMBER, "top edge of its border box"),
    "target.width": Name(_NUMBER, "width of its border box"),
    "target.height": Name(_NUMBER, "height of its border box"),
    "target.filled": Name(_BOOL, "it has a background colour and no background image"),
    "target.border": Name(_NUMBER, "width of its border, if that stands out and is alike on all four sides; else 0"),
    "target.corners": Name(_BOOL, "its corners show: it is an image, has a border, or stands out from its backdrop"),
    "target.truncated": Name(_BOOL, "some of its text is cut off"),
    "target.straddles": Name(_NUMBER, "the largest share of it that lies over a box or image whose edge it crosses"),
    "style.*": Name(_TEXT, "a computed CSS value, with _ for -: `style.flex_direction`"),
}

EDIT: Scope = {
    "target.matches": Name(_NUMBER, "elements that its selector matches"),
    "edit.old": Name(_TEXT, "the computed value before"),
    "edit.new": Name(_TEXT, "the computed value after"),
    "edit.old_number": Name(_NUMBER, "the first number in the computed value before; 0 if it has none"),
    "edit.new_number": Name(_NUMBER, "the first number in the computed value after"),
    "edit.shift": Name(_NUMBER, "the furthest that the target or one of its children moved, in CSS pixels"),
    "edit.gap": Name(_NUMBER, "for a move, the distance to the nearest parallel edge of another box or text"),
    "edit.amount": Name(_NUMBER, "the size that the tier asked for, in steps, shades, units or characters"),
    "edit.lines": Name(_NUMBER, "lines that its text takes afterwards"),
    "edit.border": Name(_NUMBER, "`target.border` afterwards"),
    "edit.contrast": Name(_NUMBER, "the lowest WCAG contrast of its text afterwards, from 1 to 21"),
    "edit.displaces": Name(
        _NUMBER, "other boxes and texts on the screen that it moves or resizes; 0 if its form `moves`"
    ),
    "edit.moved": Name(_NUMBER, "the same count, whether or not its form `moves`"),
    "edit.overlap": Name(_NUMBER, "how deep it now reaches into text that it did not touch, in CSS pixels"),
    "edit.alike": Name(_BOOL, "for `element: swap`, the two elements have the same tag and kind"),
    "edit.truncates": Name(_BOOL, "it cuts off text that was whole, or pushes text out of its box"),
    "edit.collides": Name(_BOOL, "it makes the target overlap something that it did not touch before"),
    "edit.overflows": Name(_BOOL, "it pushes the target off the screen or out of its box, or widens the page"),
    "screen.missing_glyphs": Name(_NUMBER, "characters on the screen that no font can render"),
    "box.width": Name(_NUMBER, "width of the gate's box, in image pixels"),
    "box.height": Name(_NUMBER, "height of the gate's box"),
    "box.share": Name(_NUMBER, "the box's share of the image, from 0 to 1"),
}

DIFF: Scope = {
    "diff.inside": Name(_NUMBER, "changed pixels inside the box"),
    "diff.outside": Name(_NUMBER, "changed pixels in the rest of the image, apart from what its form `moves`"),
    "diff.delta_e": Name(_NUMBER, "the CIEDE2000 colour distance that at least 16 changed pixels reach"),
    "diff.delta_e_at_half": Name(_NUMBER, "the same in images of half the width and height, as a model may get them"),
}

WHERE: Scope = TARGET
ENSURE: Scope = {**TARGET, **EDIT}
"""For `ensure`, and for the tiers of a `swap`."""
GATES: Scope = {**TARGET, **EDIT, **DIFF}

EVIDENCE: Scope = {
    "evidence.peers": Name(_NUMBER, "undamaged elements in the same role that show the right value, or the same build"),
    "evidence.dissent": Name(_NUMBER, "elements in that role that show another"),
    "evidence.told": Name(_BOOL, "the instruction alone gives the right answer"),
    "evidence.quoted": Name(_NUMBER, "characters of missing or changed text that the instruction must quote"),
}
_ONLY_OF_PAIRS = ("diff.outside", "diff.delta_e_at_half")
REPAIR_GATES: Scope = {name: each for name, each in {**GATES, **EVIDENCE}.items() if name not in _ONLY_OF_PAIRS}
