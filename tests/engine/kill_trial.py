"""Compiles over an old build again and again, killed one write later each time. Prints what is left each time."""

import os
import signal
import sys
from itertools import count

import pyarrow as pa

import uidiff
from uidiff.api.builds import compile, generator_for
from uidiff.corpus.listing import list_pages
from uidiff.engine.environment import current_environment
from uidiff.store.build import blob_problems, table_problems

out, overrides = sys.argv[1], sys.argv[2:]
WRITES = ("os.rename", "os.remove", "shutil.rmtree", "ctypes.dlsym")  # the last is the swap of the two folders


def die_at(point):
    writes, blobs = count(1), count()

    def watch(event, arguments):
        opened = event == "open" and "w" in str(arguments[1]) and ".uidiff-draft" in str(arguments[0])
        if opened and "blobs" in str(arguments[0]) and next(blobs) % 16:
            return
        if event == "os.remove" and arguments[1] != -1:  # one file of many in a tree
            return
        if (opened or (event in WRITES and (event != "ctypes.dlsym" or "rename" in arguments[1]))) and next(
            writes
        ) == point:
            os.kill(os.getpid(), signal.SIGKILL)

    sys.addaudithook(watch)


def in_a_child(work):
    if not (child := os.fork()):
        work()
        os._exit(0)
    return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])


def report():
    build = uidiff.open(out)
    print(build.hash, len([*table_problems(build), *blob_problems(build)]), flush=True)


# What every child would import, read or digest for itself.
spec = uidiff.check("diffspot", overrides=overrides).spec
generator_for(spec).listed(list_pages(spec.corpus, spec.seed, spec.track))
current_environment()
pa.array([0])

for point in count(1):
    status = in_a_child(lambda point=point: (die_at(point), compile("diffspot", overrides=overrides, out=out)))
    in_a_child(report)
    if status != -signal.SIGKILL:
        sys.exit(status)
