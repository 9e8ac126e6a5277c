"""Caddy and the server, set up as the manual's "On the internet" says."""

import contextlib
import os
import re
import shlex
import shutil
import subprocess
from pathlib import Path

from api.harness import Server, eventually
from e2e.guests import free_port

DATA = Path(__file__).parents[2] / "data"
MANUAL = (DATA / "docs/hosting.md").read_text()
SITE = "games.example.org"


def caddyfile(port, target, sites, address, http2):
    """The manual's, with only what keeps Caddy on this machine added."""
    [text] = re.findall(r"```caddyfile\n(.*?)```", MANUAL, re.S)
    local = ["admin off", "local_certs", "skip_install_trust", f"default_bind {address}"]
    ports = [f"https_port {port}", f"http_port {free_port()}"]
    for written, actual in {
        "{\n": "\n".join(["{", *local, *ports, ""]),
        SITE: ", ".join(sites),
        "127.0.0.1:7872": f"127.0.0.1:{target}",
        "protocols h1": "protocols h1 h2" if http2 else "protocols h1",
    }.items():
        assert written in text
        text = text.replace(written, actual, 1)
    return text


@contextlib.contextmanager
def caddy(folder, port, target, sites=("127.0.0.1",), address="127.0.0.1", prefix=(), http2=False):
    """Serves HTTPS at `address` and `port` for the `target` port. Gives its root certificate.

    `prefix` is the words that run a program in a network namespace. It logs to caddy.log.
    """
    file, log = folder / "Caddyfile", folder / "caddy.log"
    file.write_text(caddyfile(port, target, sites, address, http2))
    environment = {"PATH": os.defpath, "HOME": folder, "XDG_DATA_HOME": folder}
    command = [*prefix, "caddy", "run", "--config", file]
    root = folder / "caddy/pki/authorities/local/root.crt"

    def answers(site):
        assert process.poll() is None, log.read_text()
        options = ["--cacert", root, "--connect-to", f"::{address}:{port}", f"https://{site}/"]
        curl = [*prefix, "curl", "--head", *options]
        return subprocess.run(curl, env=environment, capture_output=True).returncode == 0

    with log.open("w") as output:
        process = subprocess.Popen(command, env=environment, stderr=output)
    try:
        eventually(lambda: all(map(answers, sites)))
        yield shutil.copy(root, folder / "certificate.pem")
    finally:
        process.kill()  # It would wait for the event streams to end
        process.wait()


class Service(Server):
    """The systemd unit with the manual's options, for `url`. `folder` stands for /var/lib."""

    def __init__(self, program, folder, url, prefix=()):
        [override] = re.findall(r"```ini\n(.*?)```", MANUAL, re.S)
        unit = (DATA / "surakarta-server.service.in").read_text() + override
        unit = unit.replace("%S", str(folder)).replace(f"https://{SITE}", url)

        def setting(name):
            return shlex.split(" ".join(re.findall(rf"^{name}=(.*)", unit, re.M)))

        variables = dict(each.split("=", 1) for each in setting("Environment"))
        words = " ".join(setting("ExecStart")[1:]).replace("$OPTIONS", variables["OPTIONS"])
        limit = ["prlimit", f"--nofile={setting('LimitNOFILE')[0]}"]
        self.command = [*prefix, *limit, program, *words.split()]
        self.popen = {"env": variables, "stdout": subprocess.PIPE, "text": True}
        self.port, self.log = 0, folder / "service.log"
        self.start()
        [key_file] = re.findall(r"`sudo cat /var/lib/(.*?)`", MANUAL)
        self.key = (folder / key_file).read_text().strip()


@contextlib.contextmanager
def hosted(build, folder, site=SITE, address="127.0.0.1", prefix=()):
    """Gives the server, with its `public_url` and Caddy's root `certificate`.

    `site` is a name or an IP address. In a namespace, the server can be stopped and started from
    here, but only reached from there.
    """
    port = free_port()
    url = f"https://{site}:{port}"
    server = Service(build / "app/cli/surakarta-cli", folder, url, prefix)
    try:
        with caddy(folder, port, server.port, [site], address, prefix) as certificate:
            server.public_url, server.certificate = url, certificate
            yield server
    finally:
        if server.process.returncode is None:
            server.stop()
