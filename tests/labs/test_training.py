"""The training lab's controls and pictures."""

import pytest
from playwright.sync_api import expect

from bendbook.maths.experiments import playground


def epoch_of(lab):
    return int(lab.locator(".lab-epoch").inner_text().split()[-1])


def shown(lab):
    lab.locator(".lab-play").scroll_into_view_if_needed()
    return lab


def test_every_menu_item_has_a_name(open_lab):
    names = open_lab("training").locator("option").all_text_contents()
    assert len(names) > 100
    assert [name for name in names if name in ("", "undefined")] == []


def test_a_pause_is_in_the_address_and_a_reload_comes_back_to_it(open_lab, page):
    lab = shown(open_lab("training", preset="bend"))
    expect(lab.get_by_role("status")).to_contain_text("Fai la tua previsione")
    lab.get_by_role("button", name="Avvia").click()
    page.wait_for_function("document.querySelector('.lab-epoch').textContent.split(' ')[1] > 10")
    lab.get_by_role("button", name="Pausa").click()
    expect(lab.get_by_role("status")).to_contain_text("Rete B")
    epoch, verdict = epoch_of(lab), lab.get_by_role("status").inner_text()
    assert f"lab-training.epoch={epoch}" in page.url
    page.reload()
    expect(shown(lab).get_by_role("status")).to_have_text(verdict, use_inner_text=True)
    assert epoch_of(lab) == epoch


def test_it_rests_while_it_is_out_of_view(open_lab, page):
    lab = shown(open_lab("training", preset="bend"))
    lab.get_by_role("button", name="Avvia").click()
    page.wait_for_function("document.querySelector('.lab-epoch').textContent.split(' ')[1] > 2")
    page.evaluate("document.body.style.paddingTop = '200vh'; scrollTo(0, 0)")
    page.wait_for_timeout(300)
    epoch = epoch_of(lab)
    page.wait_for_timeout(500)
    assert epoch_of(lab) == epoch < playground.EPOCHS
    expect(shown(lab).locator(".lab-epoch")).not_to_have_text(f"Epoca {epoch}")


def test_divergence_is_called_by_its_name(open_lab):
    wild = {"a-activation": "square", "a-rate": 10, "a-scale": 10}
    lab = shown(open_lab("training", epoch=20, **wild))
    expect(lab.get_by_role("status")).to_contain_text("La rete A diverge all’epoca 1")
    assert "NaN" not in lab.inner_text()


def test_a_loss_off_the_scale_is_marked_and_said_to_fall(open_lab):
    settings = {"a-scale": 10, "a-optimiser": "adam", "a-rate": 0.001}
    lab = shown(open_lab("training", preset="start", sides="one", epoch=5, **settings))
    expect(lab.get_by_role("status")).to_contain_text("è scesa")
    expect(lab.locator(".lab-losses")).to_contain_text("A ▲")


@pytest.mark.parametrize(
    ("lesson", "blamed"), [("vanishing", "gradients"), ("start", "gradients"), ("dead", "units")]
)
def test_only_the_losers_fault_is_red(open_lab, lesson, blamed):
    lab = shown(open_lab("training", preset=lesson, epoch=playground.EPOCHS))
    expect(lab.get_by_role("status")).to_contain_text("Rete B", timeout=60_000)
    tables = lab.locator(".lab-layers table").all()
    assert [each.get_attribute("data-blamed") for each in tables] == [blamed, ""]


def test_the_pictures_come_first_with_play_and_the_lessons_setting(open_lab, page):
    lab = open_lab("training", preset="rescue")
    lab.locator(".lab-bench").evaluate("bench => bench.scrollIntoView()")
    menus = lab.locator("select:visible")
    assert [each.input_value() for each in menus.all()] == ["none", "residual", "rescue"]
    for each in (*lab.locator(".lab-map canvas").all(), lab.locator(".lab-play"), *menus.all()):
        expect(each).to_be_in_viewport(ratio=0.99)
    menus.first.focus()
    menus.first.select_option("layer_norm")
    expect(menus.first).to_be_focused()


def test_a_link_in_the_text_opens_its_lesson(page, lab_site):
    page.goto((lab_site / "index.html").as_uri())
    page.get_by_role("link", name="i neuroni morti").click()
    expect(page.locator(".lab-lesson select")).to_have_value("dead")


def test_a_link_on_the_labs_own_page_opens_its_lesson(open_lab, page):
    lab = open_lab("training", preset="bend")
    for _ in range(2):
        page.get_by_role("link", name="I pesi").click()
        expect(lab.locator(".lab-lesson select")).to_have_value("start")
        expect(lab.locator(".lab-play")).to_be_in_viewport()
        lab.locator(".lab-lesson select").select_option("dead")
