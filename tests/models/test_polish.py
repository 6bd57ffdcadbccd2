import pytest

from chat_server import ChatServer, completion
from uidiff.core.errors import InputError
from uidiff.models.polish import polish, says_the_same
from uidiff.spec.corpus import Endpoint

MOVED = "The 'Don't miss out' button at the top left has moved to the right."
BORDER = "The box that holds 'Top deals' in the centre has a dashed border, where it was solid."
TEXT = "The heading that begins 'Kids' shoes' across the top has 'sale' in place of 'sail'."
FADED = (
    "The image above 'Tours' at the bottom right (the second of 3 there, from the left) is more opaque (less faded)."
)


@pytest.mark.parametrize(
    ("original", "reworded"),
    [
        (MOVED, "At the upper left, the “Don't miss out” button has shifted right."),
        (BORDER, "In the center, the border of the box holding 'Top deals' went from solid to dashed."),
        (TEXT, """Across the top, the heading starting "Kids' shoes" now reads "sale" instead of "sail"."""),
        (FADED, "At the bottom right, the second of 3 images from the left, above 'Tours', looks more opaque."),
    ],
)
def test_a_faithful_rewording_passes(original, reworded):
    assert says_the_same(original, reworded)
    assert says_the_same(original, original)


@pytest.mark.parametrize(
    ("original", "reworded"),
    [
        (MOVED, "The button at the top left has moved to the right."),
        (MOVED, "The 'Do not miss out' button at the top left has moved to the right."),
        (MOVED, "The 'Don't miss out' button has moved to the right."),
        (MOVED, "The 'Don't miss out' button at the top left has moved."),
        (MOVED, "The 'Don't miss out' button at the top right has moved to the left."),
        (MOVED, "The 'Don't miss out' button at the top left hasn't moved to the right."),
        (MOVED, "The 'Don't miss out' button at the top left has moved down and to the right."),
        (MOVED, "The 'Don't miss out' button by 'Home' at the top left has moved to the right."),
        (BORDER, "In the centre, the border of the box holding 'Top deals' went from dashed to solid."),
        (BORDER, "In the centre, the border of the box holding 'Top deals' went from solid to dotted."),
        (TEXT, "The heading that begins 'Kids' shoes' across the top has 'sail' in place of 'sale'."),
        (TEXT, "The heading that begins 'Kids' boots' across the top has 'sale' in place of 'sail'."),
        (FADED, FADED.replace("more opaque (less faded)", "less opaque (more faded)")),
        (FADED, FADED.replace("second", "third")),
    ],
)
def test_a_rewording_that_loses_or_changes_a_fact_fails(original, reworded):
    assert not says_the_same(original, reworded)


def test_good_replies_are_used_and_all_are_pinned(pins):
    shifted = MOVED.replace("moved", "shifted")
    replies = {MOVED: shifted, BORDER: "A box has changed.", TEXT: completion(f"Now: {TEXT}", "length")}
    sentences = [MOVED, BORDER, TEXT, MOVED, ""]
    with ChatServer(lambda request: replies[request["messages"][-1]["content"]]) as server:
        endpoint = Endpoint(model="m", base_url=server.url)
        assert polish(sentences, endpoint) == [shifted, BORDER, TEXT, shifted, ""]
        assert len(server.requests) == 3
        polish([MOVED], Endpoint(model="another", base_url=server.url))
        assert len(server.requests) == 4
    assert polish(sentences, endpoint) == [shifted, BORDER, TEXT, shifted, ""]

    for pin in pins.rglob("*.json"):
        pin.write_text(pin.read_text().replace("shifted", "slipped"))
    with pytest.raises(InputError, match="is damaged"):
        polish(sentences, endpoint)
