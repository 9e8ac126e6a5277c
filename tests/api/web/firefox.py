"""Drives Debian's headless Firefox by its own Marionette protocol, as Debian has no geckodriver."""

import contextlib
import itertools
import json
import os
import socket
import subprocess
import time

from selenium.common.exceptions import StaleElementReferenceException

from api.web.browser import PATIENCE, Page

ELEMENT = "element-6066-11e4-a52e-4f735466cecf"  # WebDriver's mark of an element
PREFERENCES = {
    "marionette.port": 0,
    "intl.accept_languages": "en",
    # No name leads anywhere, and nothing is fetched in the background.
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "app.normandy.enabled": False,
    "browser.region.network.url": "",
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
}


class Element:
    def __init__(self, driver, reference):
        self.driver, self.reference = driver, reference

    def call(self, command, **parameters):
        return self.driver.call(command, id=self.reference, **parameters)

    def click(self):
        self.call("ElementClick")

    def clear(self):
        self.call("ElementClear")

    def send_keys(self, text):
        self.call("ElementSendKeys", text=text.replace("\n", "\ue007"))


class Marionette:
    """As much of Selenium's driver as a Page needs. A message is its length, a colon and JSON."""

    def __init__(self, stream):
        self.stream, self.numbers = stream, itertools.count()
        self.receive()
        self.call("NewSession")

    def receive(self):
        length = b""
        while (byte := self.stream.read(1)).isdigit():
            length += byte
        return json.loads(self.stream.read(int(length)), object_hook=self.revive)

    def revive(self, value):
        return Element(self, value[ELEMENT]) if ELEMENT in value else value

    def call(self, command, **parameters):
        message = [0, next(self.numbers), f"WebDriver:{command}", parameters]
        text = json.dumps(message, default=lambda element: {ELEMENT: element.reference}).encode()
        self.stream.write(b"%d:%s" % (len(text), text))
        self.stream.flush()
        _, _, error, result = self.receive()
        if error and error["error"] == "stale element reference":
            raise StaleElementReferenceException(error["message"])
        assert not error, error
        return result.get("value") if isinstance(result, dict) else result

    def get(self, url):
        self.call("Navigate", url=url)

    def refresh(self):
        self.call("Refresh")

    def execute_script(self, script, *arguments):
        return self.call("ExecuteScript", script=script, args=arguments)

    def find_elements(self, using, value):
        return self.call("FindElements", using=using, value=value)


class FirefoxPage(Page):
    def __init__(self, driver):
        self._driver = driver
        driver.page = self

    def texts(self, selector):
        """A script that a navigation cuts short gives null."""
        return super().texts(selector) or []

    @contextlib.contextmanager
    def second_window(self):
        """The first stays in view, and this page stands for the second meanwhile."""
        first = self.driver.call("GetWindowHandle")
        self.driver.call("NewWindow", type="window")
        [second] = set(self.driver.call("GetWindowHandles")) - {first}
        self.driver.call("SwitchToWindow", handle=second)
        try:
            yield
        finally:
            self.driver.call("CloseWindow")
            self.driver.call("SwitchToWindow", handle=first)

    def drag(self, start, end):
        def over(point):
            return {"type": "pointerMove", "origin": self.point(point), "x": 0, "y": 0}

        down, up = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
        mouse = {"type": "pointer", "id": "mouse", "actions": [over(start), down, over(end), up]}
        self.driver.call("PerformActions", actions=[mouse])

    def click(self, *points):
        for point in points:
            self.point(point).click()


def wait_for_port(file, process):
    deadline = time.monotonic() + 2 * PATIENCE
    while not (file.exists() and file.read_text()):
        assert process.poll() is None and time.monotonic() < deadline, "Firefox did not start"
        time.sleep(0.1)
    return int(file.read_text())


@contextlib.contextmanager
def firefox(home):
    """Its one tab."""
    lines = [f'user_pref("{name}", {json.dumps(value)});' for name, value in PREFERENCES.items()]
    (home / "user.js").write_text("\n".join(lines))
    command = ["firefox-esr", "--headless", "--marionette", "--no-remote", "--profile", home]
    environment = {"PATH": os.defpath, "HOME": home, "MOZ_DISABLE_NONLOCAL_CONNECTIONS": "1"}
    with subprocess.Popen(command, env=environment) as process:
        try:
            address = ("127.0.0.1", wait_for_port(home / "MarionetteActivePort", process))
            with socket.create_connection(address, 4 * PATIENCE) as connection:
                with connection.makefile("rwb") as stream:
                    yield FirefoxPage(Marionette(stream))
        finally:
            process.terminate()
