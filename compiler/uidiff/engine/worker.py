"""A worker process: holds one browser, and answers tasks from the pool that started it."""

import gc
import os
import shutil
import sys
import threading
import traceback
from contextlib import suppress
from multiprocessing.connection import Connection

import psutil

from uidiff.core.errors import UidiffError
from uidiff.corpus.page import WorkerContext
from uidiff.store.cache import Cache


def kill_descendants(process: psutil.Process) -> None:
    with suppress(psutil.Error):
        for each in process.children(recursive=True):
            with suppress(psutil.Error):
                each.kill()


def _serve(connection: Connection) -> None:
    gc.disable()  # this imports the track's code, which is many objects and no garbage
    function, cache_root, environment = connection.recv()
    gc.freeze()
    gc.set_threshold(50_000)  # parsed pages and stylesheets are many objects too
    gc.enable()
    worker = WorkerContext(Cache(cache_root), environment)
    while True:
        task = connection.recv()
        reply: tuple[object, Exception | None]
        try:
            reply = (function(worker, task), None)
        except (UidiffError, OSError) as error:
            reply = (None, error)
        except Exception:
            reply = (None, RuntimeError(f"A worker failed on {task!r:.300}\n{traceback.format_exc()}"))
        connection.send(reply)


def _die_with_pool() -> None:
    """Standard input closes when the pool's process ends, however it ends."""
    while os.read(0, 1):
        pass
    kill_descendants(psutil.Process())
    shutil.rmtree(os.environ["TMPDIR"], ignore_errors=True)
    os._exit(0)


if __name__ == "__main__":
    watcher = threading.Thread(target=_die_with_pool, daemon=True)
    watcher.start()
    with suppress(EOFError, ConnectionError):
        _serve(Connection(int(sys.argv[1])))
    watcher.join()
