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
