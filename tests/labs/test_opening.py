"""The live picture of the first page and of the root page."""

import re

import numpy as np
import pytest

from bendbook.exhibits import labs

# Which points lie in the shaded region of each panel, as the browser fills it.
SHADED = """([kind, points]) => [...document.querySelectorAll(`path.${kind}`)].map(
  (path) => points.map(([x, y]) => path.isPointInFill(new DOMPoint(x, y))))"""

# Each frame seems to come a tenth of a second after the last, so each trains one epoch.
HURRY = """let now = 0;
const onFrame = requestAnimationFrame;
requestAnimationFrame = (callback) => onFrame(() => callback((now += 100)));"""


def shares_in_picture(page, kind):
    data = labs.opening()
    training = data["training"]
    places = data["size"] / 2 * (1 + np.array(training["points"]) * [1, -1] / training["reach"])
    shaded = page.evaluate(SHADED, [kind, places.tolist()])
    return np.mean(np.array(shaded) == training["labels"], axis=1)


def shares_in_words(page):
    return [int(each) / 100 for each in re.findall(r"(\d+)%", page.inner_text(".opening"))]


def outline(page):
    return page.locator("path.live").last.get_attribute("d")


def stays_put(page):
    page.wait_for_timeout(200)
    before = outline(page)
    page.wait_for_timeout(400)
    return outline(page) == before


def test_only_the_bent_network_learns_and_then_the_picture_rests(page, lab_site):
    page.add_init_script(HURRY)
    page.goto((lab_site.parent / "index.html").as_uri())
    page.get_by_role("button", name="Ripeti").wait_for(timeout=90_000)
    straight, bent = shares_in_words(page)
    assert straight < 0.8 and bent > 0.95 and stays_put(page)
    assert shares_in_picture(page, "live") == pytest.approx([straight, bent], abs=0.02)
    page.get_by_role("button", name="Ripeti").click()
    assert shares_in_words(page)[1] < 0.9


def test_it_rests_when_paused_and_when_out_of_view(page, lab_site):
    page.goto((lab_site / "index.html").as_uri())
    page.get_by_role("button", name="Pausa").click()
    assert stays_put(page)
    paused = outline(page)
    page.get_by_role("button", name="Avvia").click()
    page.locator(f'path.live[d="{paused}"]').wait_for(state="detached")
    page.evaluate("document.body.style.paddingTop = '200vh'; scrollTo(0, 0)")
    assert stays_put(page) and page.locator(".opening button").inner_text() == "Pausa"


@pytest.mark.parametrize("reason", ["reduced motion", "print", "no scripts", "scripts lost"])
def test_a_finished_still_stands_in(browser, lab_site, reason):
    motion = "reduce" if reason == "reduced motion" else "no-preference"
    with browser.new_page(
        java_script_enabled=reason != "no scripts", reduced_motion=motion
    ) as page:
        page.emulate_media(media="print" if reason == "print" else "screen")
        if reason == "scripts lost":
            page.route("**/labs/*", lambda route: route.abort())
        page.goto((lab_site / "index.html").as_uri())
        page.locator("path.still").last.wait_for()
        page.wait_for_timeout(300)
        assert not page.locator("path.live").last.is_visible()
        assert page.locator(".opening button").is_visible() == (reason == "reduced motion")
        straight, bent = shares_in_words(page)
        assert straight < 0.8 and bent > 0.95
        assert shares_in_picture(page, "still") == pytest.approx([straight, bent], abs=0.02)
