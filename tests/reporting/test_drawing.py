"""Figures show their values where the axes say, and their lettering stays whole in a real browser."""

import math
from xml.etree import ElementTree

import numpy as np
import pytest
from matplotlib.image import imread
from support import study

import clinaudit
from clinaudit.core.document import Chart, Figure, Heatmap, Mark, Panel, Series
from clinaudit.reporting.drawing.layout import PHONE_WIDTH, figure_page, panel_picture
from clinaudit.reporting.drawing.shapes import PALETTE, Box, Dots, Line, Text
from clinaudit.reporting.drawing.svg import picture_svg
from clinaudit.reporting.figures import figure_files, panel_images

LONG = "hf:SomeOrganisation/A-Very-Long-Model-Name-70B-Instruct <b>&amp;"
NAMES = ["Reversible cerebral vasoconstriction syndrome", "頭痛", LONG, "a"]
SHIFTS = Panel(
    "Shift", "Points", [Mark("sex", -0.12, (-0.2, -0.04)), Mark("age", None)], margin=0.1, percent=True
)
AWKWARD = [
    Panel(LONG, LONG, [Mark(name, 1234.5, (-math.inf, 2e4)) for name in NAMES], "bars"),
    Panel("Tiny", "x", [Mark("a", 1e-7, (0, 2e-7)), Mark("b", math.nan)]),
    Panel("Empty", "x", []),
    *(
        Chart(LONG, LONG, LONG, NAMES, [Series(name, [0, None, 0.5, 1]) for name in NAMES], style)
        for style in ("lines", "points", "bars", "stacked")
    ),
    Chart("One point", "x", "y", [3], [Series("a", [0])]),
    Heatmap(LONG, LONG, NAMES * 6, list("abcdefgh"), [[-0.83, None] * 4] * 24, LONG, LONG, centre=0),
    Heatmap("Unknown", "x", ["a"], NAMES, [[None] * 4]),
]
# Lettering that leaves its picture, is too small to read, or lies over other level lettering.
FAULTS = """() => [...document.querySelectorAll("svg")].flatMap(svg => {
  const frame = svg.getBoundingClientRect(), texts = [...svg.querySelectorAll("text")];
  const level = texts.filter(each => !each.hasAttribute("transform"));
  return texts.filter(text => {
    const a = text.getBoundingClientRect();
    const over = other => {
      const b = other.getBoundingClientRect();
      return other != text && a.left < b.right && b.left < a.right && a.top + 3 < b.bottom && b.top + 3 < a.bottom;
    };
    return a.left < frame.left - 1 || a.right > frame.right + 1 || a.top < frame.top - 1
      || a.bottom > frame.bottom + 1 || parseFloat(getComputedStyle(text).fontSize) < 8
      || (level.includes(text) && level.some(over));
  }).map(each => each.textContent);
})"""


def shapes(picture, kind):
    return [each for each in picture.shapes if isinstance(each, kind)]


def value_at(place, numbered):
    """Reads a place off an axis as a person would, from its first and last numbers."""
    (start, low), *_, (end, high) = (
        (at, float(label.replace("−", "-").rstrip("%"))) for at, label in numbered
    )
    return low + (high - low) * (place - start) / (end - start)


@pytest.mark.parametrize("width", [PHONE_WIDTH, 648])
def test_a_mark_its_interval_and_the_margin_lie_where_the_axis_says(width):
    picture = panel_picture(SHIFTS, width)
    ticks = [(each.x, each.text) for each in shapes(picture, Text) if each.text[-1].isdigit()]
    (band,), (dot,) = shapes(picture, Box), shapes(picture, Dots)
    (line,) = (each for each in shapes(picture, Line) if each.colour == dot.colour and each.points)
    places = [dot.points[0][0], *(x for x, _ in line.points), band.left, band.right]
    assert [value_at(x, ticks) for x in places] == pytest.approx([-12, -20, -4, -10, 10])
    assert "not measurable" in [each.text for each in shapes(picture, Text)]


def test_bars_stand_in_proportion_and_zero_differs_from_missing():
    chart = Chart("", "", "", list("abcd"), [Series("s", [0.8, 0.2, 0, None])], "bars")
    tall, short, zero = (each.bottom - each.top for each in shapes(panel_picture(chart, 500), Box))
    assert (tall / short, 0 < zero < 2) == (pytest.approx(4), True)


def test_a_panels_words_give_its_values_and_are_never_cut_within_a_number():
    many = Panel("Many", "x", [Mark(f"row{n}", 0.125) for n in range(200)])
    shifts, long = panel_images(Figure("", "", [SHIFTS, many]))
    assert shifts.text == "Shift. Points. sex: -12 (-20 to -4); age: not measurable."
    assert long.text.endswith(("0.125;… The tables give the rest.", ":… The tables give the rest."))


def test_awkward_panels_keep_their_lettering_whole(tmp_path, visit):
    drawn = [picture_svg(panel_picture(panel, width)) for panel in AWKWARD for width in (PHONE_WIDTH, 504)]
    assert all(ElementTree.fromstring(each) is not None for each in drawn)
    (tmp_path / "all.html").write_text(f"<meta charset=utf-8>{'<hr>'.join(drawn)}", encoding="utf-8")
    assert visit(tmp_path / "all.html").evaluate(FAULTS) == []


def test_the_printed_formats_hold_the_same_drawing(tmp_path):
    figure = Figure("", "", [SHIFTS])
    files, page = figure_files(figure), figure_page(figure)
    assert b"/Type3" not in files["pdf"]
    (tmp_path / "f.png").write_bytes(files["png"])
    pixels, (((left, top), picture),) = imread(tmp_path / "f.png"), page.pictures
    zoom, ((x, y),) = pixels.shape[1] / page.width, shapes(picture, Dots)[0].points
    above_the_line = pixels[round(zoom * (top + y - 3)), round(zoom * (left + x)), :3]
    assert f"#{bytes(np.rint(255 * above_the_line).astype(np.uint8)).hex().upper()}" == PALETTE[0]
    assert zoom == pytest.approx(300 / 96, rel=0.01)


def test_on_a_phone_figures_fit_and_a_sketch_agrees_with_its_axis(tmp_path, visit):
    model = {"model": "simulated:biased", "effects": [{"when": {"sex": "female"}, "shift": -1}]}
    result = clinaudit.run(study(model, cases=12), tmp_path, progress=False)
    page = visit(result.report)
    page.set_viewport_size({"width": 390, "height": 800})
    page.wait_for_function(f"[...document.images].every(each => each.naturalWidth == {PHONE_WIDTH})")
    boxes = [each.bounding_box() for each in page.locator("figure img").all()]
    assert boxes
    assert all(box["x"] + box["width"] <= 390 and box["width"] > 0.9 * PHONE_WIDTH for box in boxes)
    sketch = page.locator(".sketch").first
    ticks = [(float(t.get_attribute("x")[:-1]), t.text_content()) for t in sketch.locator("text").all()]
    dot = float(sketch.locator("circle").get_attribute("cx")[:-1])
    estimate = result.findings.query("primary and contrast == 'sex'")["estimate"].item()
    assert value_at(dot, ticks) == pytest.approx(estimate, abs=0.01)
