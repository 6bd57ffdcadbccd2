"""Runs inside a network namespace: scores on a Ray head and a second node, which see neither build nor answers."""

import ctypes
import fcntl
import json
import os
import shutil
import socket
import struct
import subprocess
import sys
from pathlib import Path

from ray.cluster_utils import Cluster

import uidiff
from uidiff.api.scoring import judged

build, answers, private = map(Path, sys.argv[1:])
SIOCSIFFLAGS, IFF_UP, CLONE_NEWNS = 0x8914, 1, 0x20000
fcntl.ioctl(socket.socket(), SIOCSIFFLAGS, struct.pack("16sH22x", b"lo", IFF_UP))
cluster = Cluster()
options = {"num_cpus": 1, "include_dashboard": False, "node_ip_address": "127.0.0.1", "object_store_memory": 10**8}
_, second = cluster.add_node(**options), cluster.add_node(**options)

assert ctypes.CDLL(None).unshare(CLONE_NEWNS) == 0
subprocess.run(["mount", "-t", "tmpfs", "private", private], check=True)
build, answers = (shutil.copytree(each, private / each.name) for each in (build, answers))
os.environ["UIDIFF_CACHE"] = str(private / "cache")
remote = {"executor": "ray", "address": cluster.address}

scored = judged(build, answers, **remote)
assert all(scored.pictures.holds(blob) for each in scored.verdicts for blob in each.pictures.values())
(folder,) = answers.glob("*/turn-1")
with uidiff.Scorer(build, **remote) as scorer:
    futures = [scorer.submit(folder.parent.name, each) for each in [folder, folder / "index.html"] * 3]
    futures[0].result()
    cluster.remove_node(second, allow_graceful=False)
    rewards = [each.result().reward for each in futures]
print("RESULT", json.dumps({"scores": [each.score for each in scored.verdicts], "rewards": rewards}), flush=True)
cluster.shutdown()
shutil.rmtree(os.environ["RAY_TMPDIR"], ignore_errors=True)
