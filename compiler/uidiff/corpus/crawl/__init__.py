"""Listing and fetching pages from the web, politely and once: every answer is pinned."""

from uidiff.corpus.crawl.fetcher import CrawlFetcher
from uidiff.corpus.crawl.listing import list_urls
from uidiff.corpus.crawl.pins import DamagedPin

__all__ = ["CrawlFetcher", "DamagedPin", "list_urls"]
