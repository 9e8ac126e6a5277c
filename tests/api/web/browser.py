"""Drives the pages in Debian's headless Chromium as a player does: by sight, pointer and keys."""

import contextlib
import os
import shutil
import tempfile
import time

import pytest
from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.action_chains import ActionChains
from selenium.webdriver.common.by import By

PATIENCE = 30
FLAGS = """--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking
    --disable-component-update --disable-sync --no-proxy-server --disable-dev-shm-usage""".split()
# The manual's example host is this machine, and no other name leads anywhere.
SITE = "games.example.org"
LOOPBACK_ONLY = f"--host-resolver-rules=MAP {SITE} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"


@contextlib.contextmanager
def chromium(downloads):
    binary = shutil.which("chromium") or shutil.which("google-chrome")
    if not (binary and shutil.which("chromedriver")):
        pytest.skip("needs chromium or google-chrome, and chromedriver")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        options = webdriver.ChromeOptions()
        options.binary_location = binary
        options.accept_insecure_certs = True  # The proxy's is made on the spot
        options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
        options.add_experimental_option("prefs", {"download.default_directory": str(downloads)})
        for flag in [*FLAGS, LOOPBACK_ONLY, f"--user-data-dir={home}/profile"]:
            options.add_argument(flag)
        if os.geteuid() == 0:
            options.add_argument("--no-sandbox")
        service = Service(shutil.which("chromedriver"), env={"PATH": os.defpath, "HOME": home})
        with webdriver.Chrome(service=service, options=options) as driver:
            driver.set_page_load_timeout(PATIENCE)
            driver.downloads, driver.page = downloads, None
            yield driver


class Page:
    """A tab of its own. What it stores is forgotten when it closes."""

    def __init__(self, driver, size=(1100, 760), language="en", dark=False, script=""):
        self._driver = driver
        self.home = driver.window_handles[0]
        driver.switch_to.new_window("tab")
        self.handle, driver.page = driver.current_window_handle, self
        self.command("Emulation.setUserAgentOverride", userAgent="test", acceptLanguage=language)
        self.set_theme(dark)
        self.command("Page.addScriptToEvaluateOnNewDocument", source=script)
        self.resize(*size)

    @property
    def driver(self):
        if self._driver.page is not self:
            self._driver.switch_to.window(self.handle)
            self._driver.page = self
        return self._driver

    def command(self, name, **parameters):
        return self.driver.execute_cdp_cmd(name, parameters)

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def set_theme(self, dark, contrast="no-preference"):
        scheme = {"name": "prefers-color-scheme", "value": "dark" if dark else "light"}
        features = [scheme, {"name": "prefers-contrast", "value": contrast}]
        self.command("Emulation.setEmulatedMedia", features=features)

    def resize(self, width, height):
        """A narrow window is a phone."""
        self.width = width
        is_phone = min(width, height) < 500
        metrics = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": is_phone}
        self.command("Emulation.setDeviceMetricsOverride", **metrics)
        self.command("Emulation.setTouchEmulationEnabled", enabled=is_phone)

    def open(self, url):
        self.driver.get(url)
        self.find("main[class]")
        return self

    def reload(self):
        self.driver.refresh()
        self.find("main[class]")

    def block(self, *patterns):
        """Requests for these addresses fail, and no others."""
        self.command("Network.enable")
        self.command("Network.setBlockedURLs", urls=patterns)

    def close(self):
        """A script's error or a breach of the Content-Security-Policy fails the test here."""
        log = self.driver.get_log("browser")
        self.run("if (location.port) localStorage.clear()")
        self.driver.close()
        self._driver.switch_to.window(self.home)
        self._driver.page = None
        faults = [entry for entry in log if entry["level"] == "SEVERE"]
        assert [fault for fault in faults if fault["source"] != "network"] == []

    def wait(self, probe, what):
        deadline = time.monotonic() + PATIENCE
        while True:
            with contextlib.suppress(StaleElementReferenceException):
                if answer := probe():
                    return answer
            assert time.monotonic() < deadline, f"no {what} in: {self.text()}"
            time.sleep(0.03)

    def texts(self, selector):
        script = "return [...document.querySelectorAll(arguments[0])].map((e) => e.innerText)"
        return self.run(script, selector)

    def text(self, selector="body"):
        return "\n".join(self.texts(selector))

    def see(self, text, selector="body"):
        self.wait(lambda: text in self.text(selector), repr(text))

    def lose_sight_of(self, text):
        self.wait(lambda: text not in self.text(), f"end of {text!r}")

    def all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def find(self, selector):
        return self.wait(lambda: self.all(selector), selector)[0]

    def button(self, label):
        """The button with this label, once it is ready; in the topmost dialog, if one is open."""
        script = """const scope = [...document.querySelectorAll("dialog[open]")].pop() ?? document;
            return [...scope.querySelectorAll("button:not([aria-disabled=true])")].find(
              (button) => button.textContent === arguments[0] && button.checkVisibility())"""
        return self.wait(lambda: self.run(script, label), f"button {label!r}")

    def press(self, label):
        self.wait(lambda: self.button(label).click() or True, f"press on {label!r}")

    def tap(self, selector):
        """Finds and clicks in one step, since a page may redraw a list at any moment."""
        script = """const target = document.querySelector(arguments[0]);
            if (!target) return false;
            target.scrollIntoView({block: "nearest"});
            const {x, y, width, height} = target.getClientRects()[0] ?? {};
            const over = width && document.elementFromPoint(x + width / 2, y + height / 2);
            if (!over || !target.contains(over)) return false;
            target.focus();
            target.click();
            return true"""
        self.wait(lambda: self.run(script, selector), f"uncovered {selector}")

    def hold(self, label):
        self.held = self.middle(self.button(label))
        self.mouse("mousePressed", self.held)

    def release(self):
        self.mouse("mouseReleased", self.held)

    def tap_twice(self, label, then):
        """The second tap comes the moment that the button `then` appears, however slow we are."""
        script = """const [first, label, done] = arguments;
            const observer = new MutationObserver(() => {
              const next = [...document.querySelectorAll(".panel button")].find(
                (button) => button.textContent === label);
              if (!next) return;
              observer.disconnect();
              next.click();
              done();
            });
            observer.observe(document.body, {subtree: true, childList: true});
            first.click()"""
        self.driver.execute_async_script(script, self.button(label), then)
        self.button(then)

    def focused(self):
        return self.run("return document.activeElement.textContent")

    def is_in_view(self, element):
        """Whether all of it is on screen, with nothing over its middle."""
        script = """const {left, top, right, bottom} = arguments[0].getBoundingClientRect();
            const over = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
            return top >= 0 && bottom <= innerHeight && arguments[0].contains(over)"""
        return self.run(script, element)

    def fill(self, name, text):
        field = self.find(f"input[name={name}]")
        field.clear()
        field.send_keys(text)

    def choose(self, selector, label):
        script = "return [...arguments[0].options].find(({text}) => text === arguments[1])"

        def pick():
            option = self.run(script, self.find(selector), label)
            return option and (option.click() or True)

        self.wait(pick, f"option {label!r}")

    def options(self, selector):
        return self.wait(lambda: self.texts(f"{selector} option"), f"options of {selector}")

    def keys(self, *keys):
        ActionChains(self.driver).send_keys(*keys).perform()

    def point(self, name):
        return self.find(f"[aria-label^='{name}, ']")

    def label(self, point):
        return self.point(point).get_attribute("aria-label")

    def centre(self, point):
        return self.middle(self.point(point))

    def middle(self, element):
        script = """const box = arguments[0].getBoundingClientRect();
            return {x: box.x + box.width / 2, y: box.y + box.height / 2}"""
        return self.run(script, element)

    def mouse(self, event, coords, button="left"):
        self.command("Input.dispatchMouseEvent", type=event, button=button, clickCount=1, **coords)

    def click(self, *points):
        for coords in map(self.centre, points):
            self.mouse("mousePressed", coords)
            self.mouse("mouseReleased", coords)

    def drag(self, start, end, button="left"):
        self.mouse("mousePressed", self.centre(start), button)
        self.mouse("mouseMoved", self.centre(end), button)
        self.mouse("mouseReleased", self.centre(end), button)

    def touch(self, first, *others):
        """A finger comes down on the first point or element, and slides over the others."""
        start = self.centre(first) if isinstance(first, str) else self.middle(first)
        self.command("Input.dispatchTouchEvent", type="touchStart", touchPoints=[start])
        for coords in map(self.centre, others):
            self.command("Input.dispatchTouchEvent", type="touchMove", touchPoints=[coords])
        self.command("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])

    def pieces(self):
        """The board as {"b2": "white piece", …}, without its empty points."""
        labels = self.run("return [...document.querySelectorAll('.point')].map((e) => e.ariaLabel)")
        parts = (label.split(", ") for label in labels)
        return {part[0]: part[1] for part in parts if part[1] not in ("empty", "kosong")}

    def moves(self):
        return [move.replace("×", "x") for move in self.texts(".moves li button")]

    def see_moves(self, moves):
        self.wait(lambda: self.moves() == list(moves), f"moves {moves}")

    def download(self, name):
        """The bytes of a file that the page has saved."""
        file = self.driver.downloads / name
        content = self.wait(lambda: file.exists() and file.read_bytes(), name)
        file.unlink()
        return content

    def faint(self):
        """The visible texts with less than WCAG's contrast of 4.5:1, disabled buttons aside."""
        return self.run(
            """const parse = (colour) => colour.match(/[\\d.]+/g).map(Number);
            const over = ([r, g, b, alpha = 1], under) =>
              [r, g, b].map((value, i) => value * alpha + under[i] * (1 - alpha));
            const ground = (e) => e
              ? over(parse(getComputedStyle(e).backgroundColor), ground(e.parentElement))
              : [255, 255, 255];
            const linear = (c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4);
            const light = (rgb) => [0.2126, 0.7152, 0.0722].reduce(
              (sum, weight, i) => sum + weight * linear(rgb[i] / 255), 0.05);
            return [...document.querySelectorAll("body *")].filter((e) => {
              const hasText = [...e.childNodes].some((node) => node.data?.trim());
              if (!hasText || !e.checkVisibility() || e.closest("[aria-disabled=true]")) return;
              const ink = over(parse(getComputedStyle(e).color), ground(e));
              const ratio = light(ink) / light(ground(e));
              return Math.max(ratio, 1 / ratio) < 4.5;
            }).map((e) => e.outerHTML.slice(0, 80))"""
        )

    def overflowing(self):
        """Whatever reaches beyond the screen's sides, and buttons too small for their words."""
        return self.run(
            """return [...document.querySelectorAll("body *")].filter((e) => {
              const box = e.getBoundingClientRect();
              const isCut = e.matches("button:not(.link)") && e.scrollWidth > e.clientWidth;
              const isScrolled = e.closest(".standings:has(.cross) table");
              return box.width > 1 && !isScrolled &&
                (box.left < 0 || box.right > arguments[0] + 0.5 || isCut);
            }).map((e) => e.outerHTML.slice(0, 80))""",
            self.width,
        )
