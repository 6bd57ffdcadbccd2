"""Looking at a build in a browser."""

import sys
import threading
import webbrowser
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from pathlib import Path

from uidiff.api.arguments import Reporter, as_build, as_path, silent
from uidiff.api.registry import track_of
from uidiff.core.errors import InputError
from uidiff.core.paths import Location
from uidiff.publish.viewer.columns import Extra
from uidiff.publish.viewer.files import ViewerFiles, write_site
from uidiff.publish.viewer.server import ViewerServer
from uidiff.store.build import Build


def _announce(url: str) -> None:
    print(url, flush=True)
    print("The viewer is at this address. Press Ctrl-C to stop it.", file=sys.stderr, flush=True)


def view(
    build: Location | Build,
    *,
    to: Location | None = None,
    port: int = 0,
    open_browser: bool = True,
    only: Iterable[str] | None = None,
    extra: Extra | None = None,
    blind: bool = False,
    ready: Callable[[str], None] = _announce,
    progress: Reporter = silent,
) -> Path | None:
    """Serve the viewer on loopback until Ctrl-C, telling `ready` its address, which holds a secret token.

    With `to`, write it as static files instead, open nothing, and return the path of its `index.html`, to which
    `#item=ID` may be added. `only` picks items, in its order. `extra` adds columns, as `{name: {item_id: value}}`.
    With `blind` there is the blind mode alone, and no label in any file.
    """
    if not 0 <= port <= 65_535:
        raise InputError(f"--port is {port}. Give a number from 1 to 65535, or leave it out.")
    if port and to is not None:
        raise InputError("--to writes files and serves nothing, so it takes no --port. Leave one of them out.")
    opened = as_build(build)
    site = ViewerFiles(opened, track_of(opened).item_view(), only=only, extra=extra, blind=blind)
    if to is not None:
        folder = as_path(to)
        write_site(site, folder, partial(progress, "Writing the viewer"))
        return folder / "index.html"
    with ViewerServer(site, port) as server, suppress(KeyboardInterrupt):
        ready(server.url)
        if open_browser:
            webbrowser.open(server.single_use_url())
        threading.Event().wait()
    return None
