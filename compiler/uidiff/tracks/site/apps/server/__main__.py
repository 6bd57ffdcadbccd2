"""Seeds a new database, and serves the application on $PORT."""

import json
import os
from http.server import ThreadingHTTPServer
from importlib import import_module
from pathlib import Path

from . import accounts, files, home, records
from .frame import App
from .store import Store
from .web import Handler


def main() -> None:
    about = json.loads(Path("app.json").read_text(encoding="utf-8"))
    app = App(about, Store(Path("data.sqlite3")))
    accounts.seed(app)
    records.seed(app)
    for kind, settings in about["flows"].items():
        app.flows.append(import_module(f".flows.{kind}", __package__).FLOW(app, settings))
    app.routes += [*home.ROUTES, *accounts.ROUTES, *records.ROUTES, *files.ROUTES]
    for flow in app.flows:
        flow.seed()
        app.routes += flow.routes()
    app.store.connection.commit()
    Handler.app = app
    ThreadingHTTPServer.request_queue_size = 64
    ThreadingHTTPServer(("127.0.0.1", int(os.environ.get("PORT") or 3000)), Handler).serve_forever()


if __name__ == "__main__":
    main()
