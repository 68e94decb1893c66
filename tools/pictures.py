"""Take the manual's pictures again: python tools/pictures.py TUTORIAL [RUN]

TUTORIAL is the folder of a finished tutorial, and RUN that of examples/smollm3.yaml, which the README shows.
"""

import io
import shutil
import sys
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page, sync_playwright

PICTURES = Path(__file__).resolve().parents[1] / "docs" / "pictures"
OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--host-resolver-rules=MAP * ~NOTFOUND",
]


def save(name: str, picture: bytes) -> None:
    # Few colours keep the repository small.
    Image.open(io.BytesIO(picture)).convert("RGB").quantize(256).save(PICTURES / name, optimize=True)


def first_screen(page: Page, run: Path, name: str) -> None:
    page.goto((run / "report.html").as_uri())
    contents = page.locator("nav").first.bounding_box()
    assert contents
    save(name, page.screenshot(clip={"x": 0, "y": 0, "width": 1000, "height": contents["y"]}))


def take(page: Page, folder: Path, real_run: Path | None = None) -> None:
    if real_run:
        first_screen(page, real_run, "smollm3.png")
    first_screen(page, folder / "old", "report.png")
    save("verdicts.png", page.locator("table.glance").screenshot())
    page.locator("#finding-0 a[data-finding]").click()
    case = page.locator(".case:visible").first
    if case.get_attribute("open") is None:
        case.locator("summary").first.click()
    save("case.png", case.screenshot())
    page.set_viewport_size({"width": 780, "height": 820})
    page.goto((folder / "new/pack/decision-sheet.html").as_uri())
    save("decision.png", page.screenshot(full_page=True))


if __name__ == "__main__":
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=OFFLINE)
        take(
            browser.new_page(viewport={"width": 1000, "height": 900}),
            *(Path(each).resolve() for each in sys.argv[1:]),
        )
