"""How a spec lies over its parent."""

from uidiff.spec.nodes import Entries, Node, Null

# A variant that lists families means those alone.
_REPLACED_WHOLE = frozenset({"operators"})


def merge(parent: Entries, child: Entries, replaced_whole: frozenset[str] = _REPLACED_WHOLE) -> Entries:
    """Mappings merge, `null` removes, and anything else replaces. Inherited keys keep their order."""
    merged = Entries(child.position, dict(parent.values), dict(parent.key_positions))
    for key, value in child.values.items():
        inherited = parent.values.get(key)
        if isinstance(inherited, Null):
            del merged.values[key]
        merged.put(key, child.key_positions[key], _laid_over(inherited, value, key in replaced_whole))
    return merged


def _laid_over(inherited: Node | None, value: Node, is_replaced: bool) -> Node:
    if isinstance(value, Null) and inherited is not None:
        return Null(value.position, inherited.has_removed if isinstance(inherited, Null) else True)
    if isinstance(value, Entries) and isinstance(inherited, Entries) and not is_replaced:
        return merge(inherited, value, frozenset())
    return value
