import shutil
import socket
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from agent_kit import OFFLINE, PATIENCE, running, stray, wait_until
from uidiff.core.errors import MachineError
from uidiff.core.files import Folder
from uidiff.core.viewport import Viewport
from uidiff.evaluate.sandbox import hosting, ports
from uidiff.evaluate.sandbox.config import SandboxConfig
from uidiff.evaluate.sandbox.hosting import NotDeployed, deployed

ONLINE, BARE = SandboxConfig(), SandboxConfig("none")
EVERY_WAY = pytest.mark.parametrize("sandbox_config", [OFFLINE, ONLINE, BARE], ids=["offline", "online", "none"])
SERVER = b"""
import socket, sys
server = socket.create_server(("127.0.0.1", int(sys.argv[1])))
while True:
    with server.accept()[0] as client:
        client.recv(9999)
        client.sendall(b"HTTP/1.0 200 OK\\r\\nContent-Type: text/html\\r\\n\\r\\n" + open("index.html", "rb").read())
"""
SERVE = "python3 -S server.py $PORT"


@pytest.fixture(autouse=True)
def fixed_port(monkeypatch, tmp_path):
    """Another port stands in for 3000, which this machine may be using."""
    port = next(port for port in range(23_000, 24_000) if not ports.is_taken(port))
    monkeypatch.setattr(hosting, "PORT", port)
    monkeypatch.setattr(ports, "_LOCKS", tmp_path)
    return port


def site(script, sandbox_config=OFFLINE, page="Hello", **options):
    files = {"start.sh": script.encode(), "server.py": SERVER, "index.html": page.encode()}
    return deployed(files, sandbox_config, **{"seconds": PATIENCE, "memory_mb": 500, **options})


def front_page(deployment):
    with deployment.dial(hosting.PORT) as server:
        server.sendall(b"GET / HTTP/1.0\r\n\r\n")
        return server.makefile().read().rpartition("\n")[2]


def fault_of(*arguments, **options):
    with pytest.raises(NotDeployed) as caught, site(*arguments, **options):
        pass
    return caught.value.detail


@EVERY_WAY
def test_a_script_may_background_its_server_and_nothing_outlives_the_block(sandbox_config):
    child = stray()
    with site(f"(setsid {child} &); {SERVE} & echo started", sandbox_config) as deployment:
        assert front_page(deployment) == "Hello"
        assert deployment.log() == "started"
        wait_until(lambda: running(child))
    assert not running(child)


def test_a_browser_reaches_a_server_that_has_no_network(worker, monkeypatch):
    monkeypatch.undo()
    with site(SERVE) as deployment, worker.live.visit(deployment.dial, Viewport(400, 300), seconds=PATIENCE) as visit:
        assert (visit.open(), visit.page.inner_text("body")) == (200, "Hello")


@pytest.mark.parametrize("sandbox_config", [OFFLINE, BARE])
def test_a_crash_is_told_without_waiting_for_the_limit(sandbox_config):
    fault = fault_of("echo no such module; exit 3", sandbox_config, seconds=86_400)
    assert "status 3" in fault and fault.endswith("no such module")


@EVERY_WAY
def test_a_script_that_hangs_is_ended(sandbox_config):
    child = stray()
    assert "no HTTP reply" in fault_of(f"trap '' TERM; {child}", sandbox_config, seconds=0.5)
    assert not running(child)


def test_an_empty_reply_is_not_enough():
    assert "no HTTP reply" in fault_of(SERVE, page="", seconds=1)


def test_a_flood_leaves_the_site_up_and_the_log_short():
    with site(f"yes flood | head -c 20000000; echo last; {SERVE}") as deployment:
        assert front_page(deployment) == "Hello"
        wait_until(lambda: deployment.log().endswith("flood\nfllast"))
        assert 2**21 < len(deployment.log(10**9)) < 2**21 + 100


def test_memory_is_limited_for_all_processes_together():
    hog = """python3 -S -c 'import time; held = b"x" * 40 * 2**20; time.sleep(900)'"""
    assert "over 100 MB" in fault_of(f"{hog} & {hog} & {hog}", memory_mb=100)
    with site(f"{hog} & {SERVE}", memory_mb=100) as deployment:
        assert front_page(deployment) == "Hello"


@pytest.mark.skipif(not shutil.which("node", path="/usr/bin:/usr/local/bin"), reason="needs the system's Node")
def test_node_starts_within_a_small_limit_and_may_listen_on_localhost():
    server = "require('http').createServer((_, reply) => reply.end('Node')).listen(process.env.PORT, 'localhost')"
    with site(f'node -e "{server}"', memory_mb=200) as deployment:
        assert front_page(deployment) == "Node"


@pytest.mark.parametrize(
    ("sandbox_config", "is_fixed", "says_so"),
    [(OFFLINE, True, True), (ONLINE, False, False), (ONLINE, True, True), (ONLINE, True, False)],
)
def test_sites_side_by_side_each_get_their_own_server(fixed_port, sandbox_config, is_fixed, says_so):
    are_together = not (is_fixed and sandbox_config.network)
    script, meeting = SERVE.replace("$PORT", str(fixed_port)) if is_fixed else SERVE, threading.Barrier(2)

    def seen(name):
        with site(script, sandbox_config, name, fixed_port=says_so) as deployment:
            if are_together:
                meeting.wait(PATIENCE)
            return front_page(deployment)

    with ThreadPoolExecutor(2) as threads:
        assert list(threads.map(seen, ["one", "two"])) == ["one", "two"]


def test_a_strangers_server_is_never_scored(fixed_port):
    with socket.create_server(("127.0.0.1", fixed_port)) as stranger:
        for says_so in (True, False):
            script = SERVE.replace("$PORT", str(fixed_port))
            with pytest.raises(MachineError, match="another program"), site(script, ONLINE, fixed_port=says_so):
                pass
        with site(SERVE, OFFLINE, fixed_port=True) as deployment:
            assert front_page(deployment) == "Hello"
        stranger.setblocking(False)
        with pytest.raises(BlockingIOError):
            stranger.accept()


@EVERY_WAY
def test_a_page_cannot_reach_other_ports_of_this_machine(sandbox_config, monkeypatch):
    monkeypatch.setattr("uidiff.evaluate.sandbox.hosting._SECONDS_FOR_OTHER_PORTS", 1)
    with socket.create_server(("127.0.0.1", 0)) as other, site(SERVE, sandbox_config) as deployment:
        port = other.getsockname()[1]
        with pytest.raises(ConnectionRefusedError):
            deployment.dial(port)


def test_a_folder_is_copied_with_its_links_and_a_script_saved_on_windows_runs(tmp_path):
    (tmp_path / "site" / "bin").mkdir(parents=True)
    folder = tmp_path / "site"
    (folder / "server.py").write_bytes(SERVER)
    (folder / "bin" / "serve").symlink_to("../server.py")
    script = "#!/bin/sh\necho -n Made > index.html\npython3 -S bin/serve $PORT\n"
    (folder / "start.sh").write_text(script, encoding="utf-8-sig", newline="\r\n")
    with deployed(Folder(folder), OFFLINE, seconds=PATIENCE, memory_mb=500) as deployment:
        assert front_page(deployment) == "Made"
    assert not (folder / "index.html").exists()


def test_no_script_and_no_sandbox_are_told_apart(monkeypatch, tmp_path):
    with pytest.raises(NotDeployed, match="there is no start"), deployed({}, OFFLINE, seconds=1, memory_mb=1):
        pass
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(MachineError, match="--sandbox none"), site(SERVE):
        pass


def test_a_proxy_that_waits_for_its_back_end_is_not_up_yet():
    waiting = "sed 's/200 OK/502 Bad Gateway/' server.py > proxy.py; python3 -S proxy.py $PORT"
    assert "gave no HTTP reply" in fault_of(waiting, seconds=1)


def test_a_back_end_that_takes_its_port_late_is_reached_and_noticed(fixed_port, tmp_path):
    go = tmp_path / "go"
    script = f"{SERVE} & until [ -e {go} ]; do sleep 0.1; done; sleep 0.5; python3 -S server.py {fixed_port + 1}"
    with site(script, BARE) as deployment:
        assert not deployment.may_have_collided
        go.touch()
        with deployment.dial(fixed_port + 1):
            assert deployment.may_have_collided


@pytest.mark.long
def test_an_ended_servers_connections_do_not_cost_the_next_answer(fixed_port):
    plain = (
        "sed -i 's/^server = .*/server = socket.socket(); server.bind((\"127.0.0.1\", %d)); server.listen()/' server.py"
    )
    for script in (SERVE, f"{plain % fixed_port}; {SERVE}"):
        with site(script, ONLINE, fixed_port=True) as deployment:
            assert front_page(deployment) == "Hello"
