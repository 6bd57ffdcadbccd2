"""Rankings of sites, as the Chrome UX Report and the Majestic Million publish them."""

import heapq
import re
from pathlib import Path

from uidiff.core.errors import InputError
from uidiff.core.seeds import Seed, fraction_for
from uidiff.corpus.crawl.addresses import BadUrl, authority_of, parse_url
from uidiff.corpus.crawl.tables import Table, cell

_SITE_NAMES = ("origin", "domain", "site", "host", "website", "url")
_RANK_NAMES = ("globalrank", "rank", "ranking", "position")
_SITE = re.compile(r"(https?://)?([^\s/:@,;|\"]+\.[^\s/:@,;|\"]+|localhost|\[[\da-f:]+\])(:\d{1,5})?/?", re.IGNORECASE)
_GROUPED = re.compile(r"\d{1,3}([,.'’\s]\d{2,3})*[,.'’\s]\d{3}")
_WHOLE = re.compile(r"\+?(\d{1,15}([.,]0{1,9})?|\d([.,]\d+)?[eE]\+?\d{1,2})")


def top_sites(path: Path, top: int, seed: Seed) -> list[str]:
    """Origins, or bare domains. The Chrome UX Report ranks in bands, so the seed orders sites of equal rank."""
    table = Table(path, _SITE_NAMES)
    site_column, rank_column = table.column(_SITE_NAMES), table.column(_RANK_NAMES)
    if table.header and rank_column is None and sum(map(bool, table.header)) > 1:
        raise InputError(f"{path} has no column of ranks; head one with rank or GlobalRank")
    best: dict[str, tuple[int, int]] = {}
    for line, cells in table.rows():
        if site_column is None:
            rank_column = next((index for index, each in enumerate(cells) if _rank(each) is not None), None)
            site_column = next((i for i, each in enumerate(cells) if i != rank_column and _SITE.fullmatch(each)), 0)
        site = cell(cells, site_column)
        if not _SITE.fullmatch(site):
            raise table.error(line, "the site is missing or not valid", "write example.org or https://example.org")
        rank = line if rank_column is None else _rank(cell(cells, rank_column))
        if rank is None:
            raise table.error(line, f"the rank of {site} is not a whole number", "mend or remove the row")
        site = site.lower().removesuffix("/")
        if site not in best or rank < best[site][0]:
            best[site] = rank, line
    cut_off = max(heapq.nsmallest(top, (rank for rank, _ in best.values())), default=0)
    order = sorted(
        (rank, fraction_for(seed, "site", site), site) for site, (rank, _) in best.items() if rank <= cut_off
    )
    return [_checked(site, table, best[site][1]) for *_, site in order[:top]]


def _rank(text: str) -> int | None:
    if text.isdecimal() and len(text) < 20:
        return int(text)
    if _WHOLE.fullmatch(text) and not _GROUPED.fullmatch(text):
        return round(float(text.replace(",", ".")))
    whole = re.sub(r"[.,]00?$", "", text)
    return int(re.sub(r"\D", "", whole)) if len(whole) < 20 and _GROUPED.fullmatch(whole) else None


def _checked(site: str, table: Table, line: int) -> str:
    """Parsing in full is slow, so it is left for the few rows that are chosen."""
    try:
        return str(parse_url(site)) if "://" in site else authority_of(parse_url(f"https://{site}"))
    except BadUrl as error:
        raise table.error(line, f"not a usable site: {error}", "mend or remove the row") from None
