from uidiff.core.paths import shipped
from uidiff.spec.reference import with_names


def test_the_table_of_names_is_current():
    page = (shipped("docs") / "operators.md").read_text(encoding="utf-8")
    assert page == with_names(page), "run `make schemas`"
