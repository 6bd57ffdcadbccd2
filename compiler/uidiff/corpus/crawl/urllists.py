"""Lists of URLs: one a line, or a column of a table."""

from pathlib import Path

from uidiff.corpus.crawl.addresses import BadUrl, parse_url
from uidiff.corpus.crawl.tables import Table, cell

_URL_NAMES = ("url", "urls", "pageurl", "uri", "loc", "address", "link", "links", "href", "origin", "website", "page")


def read_url_list(path: Path) -> list[str]:
    table = Table(path, _URL_NAMES)
    column = table.column(_URL_NAMES)
    urls = []
    for line, cells in table.rows():
        if column is None:
            column = next((index for index, each in enumerate(cells) if "://" in each), 0)
        text = cell(cells, column)
        if not text:
            raise table.error(line, "the URL is missing", "fill it in or remove the row")
        try:
            urls.append(str(parse_url(text)))
        except BadUrl as error:
            raise table.error(line, f"not a usable URL: {error}", "mend or remove the row") from None
        if len(text.split()) > 1:
            raise table.error(line, "the URL holds a space", "write it as %20, or give a table a header that says url")
    return urls
