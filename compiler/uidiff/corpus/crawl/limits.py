"""The crawler's limits. docs/reference.md lists them."""

MIB = 2**20

FILE_BYTES = 64 * MIB
"""One response or sitemap, packed or unpacked. The sitemap protocol allows 50 MiB."""
REDIRECTS = 20
URL_LENGTH = 16_384
ROBOTS_BYTES = MIB
"""Rules past this are ignored. RFC 9309 asks for at least 500 KiB."""
CRAWL_DELAY_SECONDS = 120
LIST_BYTES = 512 * MIB
LOGIN_BYTES = 64 * MIB
SITEMAP_FILES = 5_000
SITEMAP_URLS = 5_000_000
SITEMAP_FILES_PER_RANKED_SITE = 12
