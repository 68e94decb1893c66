import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


@pytest.fixture
def visit():
    """Opens a report in a real browser. Leaving the test checks that it logged no error and fetched nothing."""
    path = os.environ.get("CHROMIUM") or next(
        filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None
    )
    if not path:
        pytest.skip("no Chromium on PATH or in $CHROMIUM")
    trouble = []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=QUIET)

        def open_report(report):
            page = browser.new_page()
            page.on("console", lambda message: message.type == "error" and trouble.append(message.text))
            page.on("pageerror", lambda error: trouble.append(error))
            page.on(
                "request",
                lambda request: (
                    request.url.startswith((report.as_uri(), "data:")) or trouble.append(request.url)
                ),
            )
            page.goto(report.as_uri())
            return page

        yield open_report
        browser.close()
    assert not trouble
