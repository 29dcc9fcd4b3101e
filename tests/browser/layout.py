"""Checks on how a page is laid out."""

from itertools import combinations
from math import atan2, tau
from pathlib import Path

SIZES = [(375, 553), (390, 844), (844, 390), (1366, 650), (1920, 1080)]

_BOXES = """all => all.map(each => each.getBoundingClientRect().toJSON())"""
_PARTS = ".plate, .zone-badge, .zone-counters, :is(.board, .dock) .fan:not(:empty)"
_FAULTS = Path(__file__).with_name("layout_faults.js").read_text(encoding="utf-8")
_SETTLED = """async () => {
    const images = [...document.images].filter((image) => image.loading !== "lazy");
    await Promise.allSettled(images.map((image) => image.decode()));
    await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
}"""


def faults_at(page, width, height):
    """What overprints, is covered, is off the screen or is too small, at this size."""
    page.set_viewport_size({"width": width, "height": height})
    page.evaluate(_SETTLED)
    return page.evaluate(_FAULTS)


def overlap(one, other):
    across = min(one["right"], other["right"]) - max(one["left"], other["left"])
    down = min(one["bottom"], other["bottom"]) - max(one["top"], other["top"])
    return min(across, down) > 1


def assert_laid_out(page, called):
    """Each name can be read in full, nothing covers anything else, and play goes anticlockwise."""
    headings = page.locator(".plate h2")
    assert sorted(headings.all_inner_texts()) == sorted(called)
    assert headings.evaluate_all("all => all.every(each => each.scrollWidth <= each.clientWidth)")
    boxes = page.locator(_PARTS).evaluate_all(_BOXES)
    assert all(box["left"] >= 0 and box["right"] <= page.viewport_size["width"] for box in boxes)
    assert [pair for pair in combinations(boxes, 2) if overlap(*pair)] == []

    plates = [page.locator(f'.seat[aria-label="{name}"] .plate').bounding_box() for name in called]
    points = [(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2) for box in plates]
    middle_x, middle_y = (sum(axis) / len(axis) for axis in zip(*points, strict=True))
    angles = [atan2(middle_y - y, x - middle_x) for x, y in points]
    from_you = [(angle - angles[0]) % tau for angle in angles]
    assert from_you == sorted(from_you)
