"""What `edits.amount` counts."""

from uidiff.spec.models import EditSpec


def unit_of(spec: EditSpec, operator: str, form: str) -> str:
    """The unit of an edit's amount, such as `steps`, `em` or `px`, from its `operator` and `form` columns.

    It is empty where amounts have no scale, as for a swap, and where the spec has no such form.
    """
    forms = spec.define[operator].resolved_forms() if operator in spec.define else {}
    return forms[form].amount_unit() if form in forms else ""
