import contextlib
import subprocess

import pytest

from api.web.browser import Page, chromium


@pytest.fixture(scope="session")
def browser(tmp_path_factory):
    with chromium(tmp_path_factory.mktemp("downloads")) as driver:
        yield driver


@pytest.fixture
def visit(browser):
    """Opens a URL as a new visitor."""

    def start(url, **options):
        page = Page(browser, **options)
        stack.callback(page.close)
        return page.open(url)

    with contextlib.ExitStack() as stack:
        yield start


@pytest.fixture
def module(build):
    """Gives a script that declares `module`, with the exports of one of the pages' modules."""

    def bundle(name):
        command = ["esbuild", "--bundle", "--global-name=module", build / "api/web/modules" / name]
        return subprocess.check_output(command, text=True)

    return bundle
