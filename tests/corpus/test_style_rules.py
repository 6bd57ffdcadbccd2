"""A stylesheet is parsed in pieces, which must give the rules of the whole."""

import pytest
import tinycss2

from uidiff.corpus import style_rules


@pytest.mark.parametrize(
    "css",
    [
        ".a { top: 0 }\n.b { top: 1px }\n",
        "@media print {\n.a { top: 0 }\n.b { top: 1px }\n}\n.c { top: 0 }",
        ".a { top: 0 }\n/* }\n.b { top: 1px }\n.c */ .d { top: 0 }",
        '.a { content: "}\n.b { top: 1px }\n.c { top: 0 }',
        ".a { top: 0 }}\n.b { top: 1px }\n.c { top: 0 }",
        ".a { background: url(x}\ny) }\n.c { top: 0 }",
        "@end; /* }\n.b { top: 1px } */",
    ],
)
def test_pieces_give_the_rules_of_the_whole(css):
    assert style_rules.parse(css) == tuple(style_rules._rules(tinycss2.parse_stylesheet(css, True, True), ()))


def test_the_quick_way_to_tailwinds_rules_gives_those_of_a_whole_build(worker):
    names = "md:p-2 p-4 px-1 container hover:underline dark:md:mt-1 sm:-mt-2 animate-spin space-x-2 w-[3px] !top-0 none"
    ways = worker.tailwind.rules(sorted(names.split())), worker.tailwind.stylesheet(names.split())
    quick, whole = ([rule for rule in style_rules.parse(css) if rule.utilities or rule.animation] for css in ways)
    assert quick == whole
    assert len(quick) > 12
