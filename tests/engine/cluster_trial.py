"""Runs inside a network namespace: a Ray head and further nodes on loopback. Prints what came of each compile."""

import fcntl
import json
import os
import shutil
import socket
import struct
import subprocess
import sys
import time
from pathlib import Path

from ray.cluster_utils import Cluster

folder, compile_command = Path(sys.argv[1]), sys.argv[2:]
SIOCSIFFLAGS, IFF_UP = 0x8914, 1
fcntl.ioctl(socket.socket(), SIOCSIFFLAGS, struct.pack("16sH22x", b"lo", IFF_UP))
os.environ["UIDIFF_CACHE"] = str(folder / "never-used")
cluster = Cluster()


def add_node(**environment):
    os.environ.update(environment)
    node = cluster.add_node(num_cpus=1, include_dashboard=False, node_ip_address="127.0.0.1", object_store_memory=10**8)
    for name in environment:
        del os.environ[name]
    return node


def start(name):
    arguments = [*compile_command, "--executor", "ray", "--address", cluster.address, "--out", folder / name]
    environment = os.environ | {"UIDIFF_CACHE": str(folder / f"{name}-cache")}
    return subprocess.Popen(arguments, env=environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)


def report(process):
    output = process.communicate(timeout=400)[0]
    print("RESULT", json.dumps({"status": process.returncode, "output": output}), flush=True)


add_node()
second = add_node()
running = start("killed")
while running.poll() is None and len(list(folder.glob("killed-cache/entries/attempts/*/*"))) < 4:
    time.sleep(0.02)
assert running.poll() is None, running.communicate()
cluster.remove_node(second, allow_graceful=False)
report(running)

other = folder / "other-chromium"
other.write_text("#!/bin/sh\necho Chromium 1.0\n")
other.chmod(0o755)
add_node(UIDIFF_CHROMIUM=str(other))
report(start("refused"))
cluster.shutdown()

arguments = [*compile_command, "--executor", "ray", "--workers", "2", "--no-cache", "--out", folder / "own"]
report(subprocess.Popen(arguments, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True))
shutil.rmtree(os.environ["RAY_TMPDIR"], ignore_errors=True)
