"""Drives the real window as a player does: by sight, pointer and keys.

Sight is the accessibility tree, so what a test can find, a screen reader can too.
"""

import contextlib
import functools
import os
import re
import signal
import subprocess
import time
from pathlib import Path

import gi

gi.require_version("Atspi", "2.0")
from gi.repository import Atspi, GLib  # noqa: E402

TIMEOUT = 30
# Under the sanitizers, opening a dialog can take longer than the usual 0.8 s for a reply.
Atspi.set_timeout(1000 * TIMEOUT, 1000 * TIMEOUT)
FOCUSED = Atspi.StateType.FOCUSED
POINT_NAME = re.compile(r"^[a-h][1-8], ")
BUTTONS = {"push button", "toggle button", "page tab", "check box", "radio button", "menu item"}


def wait_for(probe, what, timeout=TIMEOUT):
    """Returns the first true result of probe. The tree can change while it is being read."""
    deadline = time.monotonic() + timeout
    while True:
        try:
            if result := probe():
                return result
        except GLib.Error:
            pass
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.05)


def children(node):
    return filter(None, map(node.get_child_at_index, range(node.get_child_count())))


def descendants(node):
    yield node
    for child in children(node):
        yield from descendants(child)


def is_pressed(node):
    return any(
        map(node.get_state_set().contains, (Atspi.StateType.PRESSED, Atspi.StateType.CHECKED))
    )


def write_settings(environment, settings):
    """Values are written as in the key file: 'quoted' text, true, 12. "new-game/KEY" nests."""
    groups = {}
    for path, value in settings.items():
        group, _, key = path.rpartition("/")
        groups.setdefault(group or "surakarta", []).append(f"{key}={value}\n")
    file = Path(environment["HOME"], ".config/surakarta/settings.ini")
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text("".join(f"[{name}]\n{''.join(keys)}" for name, keys in groups.items()))


class Window:
    def __init__(self, command, environment, log):
        self.environment = environment
        self.log = log
        self.killed = False
        with open(log, "w") as output:
            self.process = subprocess.Popen(command, env=environment, stdout=output, stderr=output)
        self.application = wait_for(self._find_application, "the application")
        self.id = self.focus()

    def _find_application(self):
        assert self.process.poll() is None, self.log.read_text()
        desktop = Atspi.get_desktop(0)
        for index in range(desktop.get_child_count()):
            application = desktop.get_child_at_index(index)
            if application and application.get_process_id() == self.process.pid:
                return application if application.get_child_count() else None

    def xdotool(self, *arguments, check=True):
        command = ["xdotool", *map(str, arguments)]
        done = subprocess.run(command, env=self.environment, capture_output=True, check=check)
        return done.stdout.decode()

    def focus(self, title="^Surakarta$"):
        """Gives the keyboard to a window or dialog, as a window manager would."""
        search = "search", "--all", "--onlyvisible", "--pid", self.process.pid, "--name", title

        def give():
            # What is found may be a popover, which has the title too and is about to close.
            with contextlib.suppress(subprocess.CalledProcessError):
                found = self.xdotool(*search).split()[-1]
                self.xdotool("windowfocus", "--sync", found)
                return found

        return wait_for(give, f"window {title}")

    def nodes(self):
        assert self.process.poll() is None, self.log.read_text()
        # The newest window first, since that is the one that takes input.
        for window in reversed(list(children(self.application))):
            yield from descendants(window)

    def names(self):
        return wait_for(lambda: [node.get_name() for node in self.nodes()], "the tree")

    def find(self, pattern, roles=None):
        """Waits for something whose name matches the regular expression."""

        def probe():
            for node in self.nodes():
                if re.search(pattern, node.get_name() or ""):
                    if roles is None or node.get_role_name() in roles:
                        return node

        try:
            return wait_for(probe, repr(pattern))
        except AssertionError as failure:
            seen = [name for name in self.names() if not re.match(r"Gtk|Adw|$|.., ", name)]
            raise AssertionError(f"{failure}; saw {list(dict.fromkeys(seen))}") from None

    def shows(self, pattern):
        return any(re.search(pattern, name or "") for name in self.names())

    def wait_gone(self, pattern):
        wait_for(lambda: not self.shows(pattern), f"{pattern!r} to go")

    def press(self, label):
        """Activates the button with this label, once it is enabled."""
        # GTK 4.8 names a button that takes mnemonics twice over: "Re_sign Resign".
        button = self.find(f"^(_?{'_?'.join(map(re.escape, label))} )?{re.escape(label)}$", BUTTONS)
        wait_for(lambda: button.get_state_set().contains(Atspi.StateType.SENSITIVE), label)
        button.do_action(0)

    def actions(self):
        """The enabled actions of the window and its content, each ready to call, by name."""
        found = {}
        nodes = [self.application]
        for _ in range(4):
            nodes = [child for node in nodes for child in children(node)]
            for node in filter(Atspi.Accessible.get_action_iface, nodes):
                for index in range(node.get_n_actions()):
                    found[node.get_action_name(index)] = functools.partial(node.do_action, index)
        return found

    def act(self, action):
        """Runs an action, such as "win.preferences", as its menu item would."""
        wait_for(lambda: self.actions().get(action), action)()

    def dismiss_dialogs(self):
        search = "search", "--all", "--onlyvisible", "--pid", self.process.pid, "--name", ""
        others = set(self.xdotool(*search, check=False).split()) - {self.id}
        for other in others:
            self.xdotool("windowfocus", other, "key", "Escape", check=False)
        if others:
            self.xdotool("windowfocus", self.id)

    def choose_language(self, code):
        """Sends what the main menu's item sends."""
        command = "gdbus call --session --dest games.surakarta.Surakarta".split()
        command += ["--object-path", "/games/surakarta/Surakarta"]
        command += ["--method", "org.gtk.Actions.Activate", "language", f"[<'{code}'>]", "{}"]
        subprocess.run(command, env=self.environment, capture_output=True, check=True)
        self.find({"en": "^Main Menu$", "id": "^Menu Utama$"}[code])

    def centre_if_placed(self, node):
        """In the X window, which reaches 5 px beyond what GTK counts."""
        box = node.get_extents(Atspi.CoordType.WINDOW)
        if box.width > 0:
            return box.x + box.width // 2 + 5, box.y + box.height // 2 + 5
        return None

    def centre(self, node):
        return wait_for(lambda: self.centre_if_placed(node), "a layout")

    def click_if_placed(self, node, dialog):
        """For a node that may go at any moment."""
        if centre := self.centre_if_placed(node):
            self.xdotool("mousemove", "--window", dialog, *centre, "click", 1)

    def point(self, name):
        return self.find(f"^{name}, ", BUTTONS)

    def click(self, *targets, dialog=None):
        """Clicks points by name, or nodes, with the real pointer."""
        for target in targets:
            node = self.point(target) if isinstance(target, str) else target
            self.xdotool("mousemove", "--window", dialog or self.id, *self.centre(node), "click", 1)

    def drag(self, start, end):
        (x, y), (to_x, to_y) = self.centre(self.point(start)), self.centre(self.point(end))
        move = "mousemove", "--window", self.id
        self.xdotool(*move, x, y, "mousedown", 1, "sleep", 0.05, *move, x + 12, y, "sleep", 0.05)
        self.xdotool(*move, to_x, to_y, "sleep", 0.05, "mouseup", 1)

    def keys(self, *keys):
        self.xdotool("key", "--delay", 30, *keys)

    def type_move(self, move):
        self.xdotool("type", "--delay", 15, move)
        self.keys("Return")

    def pieces(self):
        """The board as {"b2": "white piece", …}, without its empty points."""
        parts = (name.split(", ") for name in self.names() if POINT_NAME.match(name or ""))
        return {part[0]: part[1] for part in parts if part[1] not in ("empty", "kosong")}

    def spoken(self):
        """What a screen reader was last given to say: the focused widget's description."""
        for node in self.nodes():
            if node.get_state_set().contains(FOCUSED) and node.get_description():
                return node.get_description()
        return ""

    def set_clipboard(self, text):
        command = ["xclip", "-selection", "clipboard"]
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        subprocess.run(command, input=text.encode(), env=self.environment, check=True, **quiet)
        wait_for(lambda: self.clipboard() == text, "the clipboard")

    def clipboard(self):
        command = ["xclip", "-selection", "clipboard", "-out"]
        return subprocess.run(command, env=self.environment, capture_output=True).stdout.decode()

    def resize(self, width, height):
        self.xdotool("windowsize", self.id, width, height)

    def screenshot(self, path, window=None):
        """Needs ImageMagick. No test does: it is for looking at one's work."""
        command = ["import", "-window", window or self.id, os.fspath(path)]
        subprocess.run(command, env=self.environment, check=True, timeout=10)

    def kill(self):
        self.killed = True
        self.process.kill()
        self.process.wait()

    def close(self):
        """Ends it with SIGTERM. A GTK warning or a sanitizer's report fails the test here."""
        if self.process.poll() is None:
            self.process.send_signal(signal.SIGTERM)
        try:
            status = self.process.wait(TIMEOUT)
        finally:
            self.process.kill()
        assert self.killed or status == 0, self.log.read_text()
