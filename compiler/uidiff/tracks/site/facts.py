"""What the gates of a `site` spec can ask about."""

from uidiff.spec.expr import Name, Scope, Type

LAYOUT: Scope = {
    "page.overflow": Name(Type.NUMBER, "the most by which the page is wider than a device's window, in pixels"),
    "page.clipped": Name(Type.NUMBER, "the share of its text that lies past the edge of the narrowest window"),
    "page.cramped": Name(Type.NUMBER, "the share of its text that the narrowest window squeezes to a word a line"),
    "page.reflow": Name(Type.NUMBER, "the share of its text that moves, wraps or hides between widest and narrowest"),
    "page.height": Name(Type.NUMBER, "its greatest height on any device, in pixels"),
    "page.words": Name(Type.NUMBER, "the fewest words that it shows on any device"),
}
"""Of a `webpage`, before it is photographed."""
TASK: Scope = {
    "task.level": Name(Type.TEXT, "`webpage`, `frontend` or `website`"),
    "task.prototypes": Name(Type.NUMBER, "its prototypes"),
    "task.cases": Name(Type.NUMBER, "its scored test cases"),
    "task.unshown": Name(Type.NUMBER, "texts that a step names, and that neither the brief nor a prototype shows"),
    "task.selectors": Name(Type.NUMBER, "steps that name their target by a CSS selector"),
}
"""Of a task whose solution has passed every node."""
