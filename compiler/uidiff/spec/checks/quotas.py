"""Whether the cells, domains and languages that a spec names exist."""

import os
import re
from collections.abc import Collection
from functools import cache
from pathlib import Path

from uidiff.core.paths import PACKAGE
from uidiff.spec.diagnostics import Keys, quoted, suggest
from uidiff.spec.document import Document, dotted
from uidiff.spec.layers import path_from
from uidiff.spec.nodes import Entries, Items, Null, Scalar

# The synthesiser is slow to import, so its domains and languages are read from the names of its files.
_COPY = PACKAGE / "corpus" / "synth" / "data" / "copy"


@cache
def built_in_names() -> dict[str, list[str]]:
    return _names_in(_COPY)


def _names_in(copy: Path) -> dict[str, list[str]]:
    files = list(copy.glob("*/[!_]*.yaml"))
    return {"domain": sorted({path.stem for path in files}), "language": sorted({path.parent.name for path in files})}


@cache
def default_domains() -> list[str]:
    return re.findall(r"^(\w+):", _COPY.with_name("domains.yaml").read_text(encoding="utf-8"), re.MULTILINE)


def check_quotas(document: Document) -> None:
    _check_cells(document)
    offers = [_offer(document, keys) for keys in _sources(document)]
    for keys, _ in document.texts(("splits",)):
        if not re.fullmatch(r"\w{1,40}", str(keys[-1]), re.ASCII):  # exports name files after them
            remedy = "use up to 40 letters, digits and _, as in validation"
            document.error(document.key_at(keys), "bad-value", f"a split cannot be named {quoted(keys[-1])}", remedy)
    if not document.has_damage(("corpus", "sources")):
        _check_shares(document, "domain", [domains for domains, _ in offers])
        _check_shares(document, "language", [languages for _, languages in offers])


def _check_cells(document: Document) -> None:
    families = document.node(("operators",))
    if not isinstance(families, Entries) or document.has_damage(("operators",)) or document.has_damage(("tiers",)):
        return
    operators = [name for family in families.values for _, name in document.texts(("operators", family))]
    tiers = [tier for _, tier in document.texts(("tiers",))]
    known = [*operators, *(f"{operator}/{tier}" for operator in operators for tier in tiers)]
    listed_at = max(document.rank(document.value_at((key,))) for key in ("operators", "tiers"))
    for keys, _ in document.texts(("quota", "cells")):
        name, at = str(keys[-1]), document.key_at(keys)
        # A variant may drop an operator or a tier for which its parent has a quota.
        if name not in known and document.rank(at) >= listed_at:
            remedy = "write it as quota.no_diff" if name == "no_diff" else suggest(name, known)
            document.error(at, "unknown-cell", f"there is no cell or operator {quoted(name)} in this spec", remedy)


def _sources(document: Document) -> list[Keys]:
    sources = document.node(("corpus", "sources"))
    return [("corpus", "sources", index) for index in range(len(sources.items) if isinstance(sources, Items) else 1)]


def _offer(document: Document, source: Keys) -> tuple[list[str], list[str] | None]:
    """A source's domains and languages. The languages of real pages are not known until they are read."""
    if document.node(source) is not None and isinstance(document.node((*source, "synthetic")), Null | None):
        domain = document.node((*source, "domain"))
        return [domain.text.strip() if isinstance(domain, Scalar) else "other"], None
    domains = [
        (keys, name, document.value_at(keys)) for keys, name in document.texts((*source, "synthetic", "domains"))
    ]
    shares = document.texts((*source, "synthetic", "languages"))
    languages = [(keys, str(keys[-1]), document.key_at(keys)) for keys, _ in shares]
    added: dict[str, list[str]] = {"domain": [], "language": []}
    if isinstance(folder := document.node((*source, "synthetic", "folder")), Scalar):
        if os.path.isdir(path := path_from(folder.position.folder, folder.text)):  # noqa: PTH112 (a name may be too long)
            added = _names_in(path / "copy")
        else:  # the spec is checked without its folder, which may hold any of these
            quotas = {kind: [str(keys[-1]) for keys, _ in document.texts(("quota", f"{kind}s"))] for kind in added}
            added = {kind: [*quotas[kind], *(name for _, name, _ in (*domains, *languages))] for kind in added}
    known = {kind: list(dict.fromkeys([*names, *added[kind]])) for kind, names in built_in_names().items()}
    new_domains = [name for name in added["domain"] if name not in built_in_names()["domain"]]
    for kind, asked in (("domain", domains), ("language", languages)):
        for keys, name, at in asked:
            if name not in known[kind]:
                cause, remedy = f"built-in pages have no {kind} {quoted(name)}", suggest(name, known[kind])
                document.error(at, f"unknown-{kind}", cause, remedy)
                document.mark_damaged(keys)
    return (
        [name for _, name, _ in domains] or [*default_domains(), *new_domains],
        [str(keys[-1]) for keys, share in shares if not _is_zero(share)] or known["language"],
    )


def _check_shares(document: Document, kind: str, offers: Collection[list[str] | None]) -> None:
    known = list(dict.fromkeys(name for offer in offers for name in offer or ()))
    for keys, share in document.texts(("quota", f"{kind}s")):
        name, at = str(keys[-1]), document.key_at(keys)
        if name in known or _is_zero(share):
            continue
        if None not in offers:
            cause = f"{dotted(keys[:-1])} asks for {quoted(name)}, which no source in corpus.sources has"
            document.error(at, f"unknown-{kind}", cause, suggest(name, known))
        elif not re.fullmatch("[a-z]{2,3}", name):
            remedy = "write a lower-case code with no region, such as en or zh"
            document.error(at, "unknown-language", f"{quoted(name)} is not a language code", remedy)


def _is_zero(number: str) -> bool:
    return not number.strip("0.+")
