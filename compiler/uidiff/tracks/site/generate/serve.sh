#!/bin/bash
# Serves this folder. Text that is UTF-8 is said to be, since a page may not say so itself.
cd "$(dirname "$0")"
exec python3 -I - "${PORT:-3000}" <<'PYTHON'
import http.server, pathlib, sys


class Handler(http.server.SimpleHTTPRequestHandler):
    def guess_type(self, path):
        kind = super().guess_type(path)
        try:
            pathlib.Path(path).read_bytes().decode()
        except (OSError, UnicodeDecodeError):
            return kind
        return kind + ";charset=utf-8" if kind.startswith("text/") or kind.endswith("javascript") else kind


http.server.ThreadingHTTPServer(("127.0.0.1", int(sys.argv[1])), Handler).serve_forever()
PYTHON
