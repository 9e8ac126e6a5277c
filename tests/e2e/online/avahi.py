"""A system bus and a real Avahi for a machine of api.test_network, which touch nothing outside."""

import contextlib
import subprocess

from e2e.desktop import serving

BUS = """<busconfig>
  <listen>unix:path={folder}/bus</listen>
  <auth>ANONYMOUS</auth>
  <allow_anonymous/>
  <policy context="default">
    <allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/>
  </policy>
</busconfig>"""

# The daemon insists on a folder in /run that its own user owns, and the namespace has only root.
START = """mount -t tmpfs none /run && mount --bind passwd /etc/passwd &&
mount --bind group /etc/group && mount -t tmpfs none /etc/avahi &&
exec /usr/sbin/avahi-daemon --no-drop-root --no-chroot --no-rlimits --file "$PWD/avahi.conf"
"""


class Avahi(contextlib.ExitStack):
    """The bus runs from the start, and the daemon when it is started."""

    def __init__(self, machine, folder):
        super().__init__()
        self.machine, self.folder = machine, folder
        folder.mkdir()
        for name, text in {
            "bus.conf": BUS.format(folder=folder),
            "avahi.conf": f"[server]\nhost-name={folder.name}\nuse-ipv6=no\n",
            "passwd": "root:x:0:0::/:\navahi:x:0:0::/:\n",
            "group": "root:x:0:\navahi:x:0:\n",
        }.items():
            (folder / name).write_text(text)
        bus = [*machine, "dbus-daemon", "--config-file", folder / "bus.conf", "--print-address"]
        self.variables = {"DBUS_SYSTEM_BUS_ADDRESS": self.enter_context(serving(bus, None))}

    def start(self):
        command = [*self.machine, "unshare", "--mount", "sh", "-c", START]
        environment = self.variables | {"PATH": "/usr/bin:/bin"}
        daemon = self.enter_context(
            subprocess.Popen(
                command, cwd=self.folder, env=environment, stderr=subprocess.PIPE, text=True
            )
        )
        self.callback(daemon.terminate)
        said = ""
        while "startup complete" not in said:
            line = daemon.stderr.readline()
            assert line, said
            said += line
