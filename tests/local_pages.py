"""Small sources for the tests of listing and curation."""

from uidiff.core.errors import PageSkipped
from uidiff.core.viewport import Viewport
from uidiff.corpus.listing import list_pages
from uidiff.spec.corpus import Corpus

VIEWPORT = Viewport(800, 600)
PROSE = "<h1>Harbour swimming club</h1><p>We meet by the old lighthouse every morning, whatever the weather may be.</p>"
STYLE = "<style>body { margin: 40px; font: 18px sans-serif; background: #eef3f8 }</style>"


def document(body=PROSE, head=STYLE, lang="en"):
    return f'<!doctype html><html lang="{lang}"><head>{head}</head><body>{body}</body></html>'


def write_files(root, files):
    for name, content in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return root


def listed(*sources, **settings):
    """A source is a mapping, or the path of a folder."""
    sources = [each if isinstance(each, dict) else {"folder": str(each)} for each in sources]
    return list_pages(Corpus(sources=sources, **settings), seed=0).finite


def outcome(ref, worker):
    """The page, or the skip."""
    try:
        return ref.prepare(worker, VIEWPORT)
    except PageSkipped as skip:
        return skip


def everything_in(page, worker):
    return b"".join(map(worker.blobs.get, page.blobs)).decode(errors="replace")
