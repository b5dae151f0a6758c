"""What the labs show, against bendbook.maths, and what a reader can do with them."""

import re

import numpy as np
import pytest

from bendbook.exhibits import labs
from bendbook.maths import activations, trained
from bendbook.maths.experiments import cubic, xor
from site_pages import AXE


def value(text):
    plain = text.translate(str.maketrans(",−⁻⁰¹²³⁴⁵⁶⁷⁸⁹", ".--0123456789")).replace("·10", "e")
    assert "." not in text, "Italian has a decimal comma"
    return float(plain.rstrip("%✓✗ "))


def readout(lab, name):
    return value(lab.locator(f"[data-name={name}]").inner_text())


def body_of(table):
    rows = table.locator("tbody tr").evaluate_all(
        "rows => rows.map((row) => [...row.querySelectorAll('td')].map((cell) => cell.innerText))"
    )
    return [[value(cell) for cell in row if cell] for row in rows]


def is_met(lab):
    return lab.locator(".lab-met").count() == 1


def press(lab, name):
    lab.get_by_role("button", name=name).click()


def centre(locator):
    locator.scroll_into_view_if_needed()
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def swipe(page, start, dx, dy):
    session = page.context.new_cdp_session(page)
    for step in range(6):
        point = {"x": start[0] + dx * step / 5, "y": start[1] + dy * step / 5}
        kind = "touchMove" if step else "touchStart"
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_activations_agree_with_python(open_lab, page):
    open_lab("saturation")
    x = np.linspace(-6, 6, 121)
    for activation in activations.IN_LAB:
        for part in ("value", "slope"):
            script = (
                f"x => x.map(labs.maths.activations({activations.LEAK}).{activation.name}.{part})"
            )
            expected = getattr(activation, part)(x)
            np.testing.assert_allclose(page.evaluate(script, x.tolist()), expected, rtol=1e-9)


def test_each_xor_preset_shows_its_networks_table(open_lab):
    lab = open_lab("xor")
    networks = [xor.CHAIN, xor.UNCUT, xor.GATES, *xor.SHEETS.values()]
    for index, network in enumerate(networks):
        lab.locator("select").first.select_option(index=index)
        shown = body_of(lab.locator("table").last)
        np.testing.assert_allclose(shown, network.trace[:, 2:], atol=0.005)
        assert is_met(lab) == (network.rows_right == 4)


def test_the_shaded_region_is_where_the_network_answers_one(open_lab):
    network = xor.SHEETS["D"]
    lab = open_lab("xor", activation="tanh", weights=network.weights)
    shaded = lab.locator(".lab-plot").first.evaluate(
        """plot => [...plot.querySelectorAll("circle")].map(({ cx, cy }) => plot
            .querySelector(".lab-region")
            .isPointInFill(new DOMPoint(cx.baseVal.value + 0.3, cy.baseVal.value + 0.3)))"""
    )
    assert shaded == [False, True, True, False]


def test_weights_are_typed_or_stepped(open_lab):
    lab = open_lab("xor", activation="relu")
    bias = lab.get_by_role("textbox", name="uscita, bias")
    bias.clear()
    bias.press_sequentially("−0,35")
    bias.press("ArrowUp")
    assert bias.input_value() == "−0,25"
    network = xor.Wiring(xor.OR, xor.AND, xor.Neuron(1, -1, -0.25), activations.RELU)
    np.testing.assert_allclose(body_of(lab.locator("table").last), network.trace[:, 2:])
    bias.fill("boh")
    assert bias.get_attribute("aria-invalid") == "true"
    bias.blur()
    assert bias.input_value() == "−0,25"


def test_what_is_typed_on_entering_a_box_replaces_its_number(open_lab, page):
    boxes = open_lab("xor").get_by_role("textbox").all()
    boxes[0].tap()
    for key in ("2", "Enter", "3", "Enter", "1", "Enter"):
        page.keyboard.press(key)
    assert [box.input_value() for box in boxes[:3]] == ["2", "3", "1"]
    boxes[2].tap(position={"x": 4, "y": 20})
    for key in "⌫0":
        page.locator(".lab-keypad").get_by_text(key).tap()
    assert boxes[2].input_value() == "0"


def test_saturation_multiplies_the_slope(open_lab):
    lab = open_lab("saturation", x=-5, layers=20)
    assert readout(lab, "left") == pytest.approx(activations.sigmoid_slope(-5) ** 20, 5e-3, 0)
    assert not is_met(lab)
    assert is_met(open_lab("saturation", activation="relu", x=2))


def test_the_point_follows_a_finger_and_the_keyboard(open_lab, page):
    lab = open_lab("saturation", x=0)
    slider = lab.get_by_role("slider", name="Punto")
    slider.press("ArrowRight")
    assert slider.input_value() == "0.1"
    swipe(page, centre(lab.locator(".lab-handle")), 60, 0)
    x = float(slider.input_value())
    assert x > 2
    assert readout(lab, "slope") == pytest.approx(activations.sigmoid_slope(x), 5e-3)


def test_a_finger_on_the_point_may_start_upwards(open_lab, page):
    lab = open_lab("saturation", activation="tanh", x=0)
    start, top = centre(lab.locator(".lab-handle")), page.evaluate("scrollY")
    swipe(page, start, 20, -60)
    assert float(lab.get_by_role("slider", name="Punto").input_value()) > 0.5
    assert page.evaluate("scrollY") == top


@pytest.mark.parametrize("activation", [activations.SQUARE, activations.RELU])
def test_the_walls_error_agrees_with_python(open_lab, activation):
    bends, strengths = np.array([-0.9, -0.2, 0.55]), np.array([1.2, -1.5, 2.25])
    state = {"bends": bends.tolist(), "strengths": strengths.tolist()}
    lab = open_lab("wall", activation=activation.name, **state)
    weights = np.concatenate([np.ones(3), -bends, strengths, [0]])
    misses = cubic.predict(activation, weights, cubic.GRID) - cubic.GRID**3
    assert readout(lab, "error") == pytest.approx(misses.std(), abs=5e-5)


def test_squares_stop_at_the_wall_and_relus_pass_it(open_lab):
    lab = open_lab("wall")
    for _ in range(4):
        press(lab, "Aggiungi")
    press(lab, "Trova")
    assert readout(lab, "error") == pytest.approx(cubic.grid_wall(), abs=1e-4)
    assert not is_met(lab)
    lab.get_by_label("Attivazione").select_option("relu")
    press(lab, "Trova")
    assert readout(lab, "error") < cubic.wall() / 2
    assert is_met(lab)


def test_relus_must_be_moved_to_pass_and_can_beat_the_broken_line(open_lab):
    lab = open_lab("wall", activation="relu")
    press(lab, "Trova")
    assert not is_met(lab)
    lab = open_lab("wall", activation="relu", bends=[-1, -0.55, 0.55], strengths=[0, 0, 0])
    press(lab, "Trova")
    assert "meglio della spezzata" in lab.get_by_role("status").inner_text()


def test_a_unit_follows_a_finger(open_lab, page):
    lab = open_lab("wall")
    lab.locator(".lab-fold summary").click()
    swipe(page, centre(lab.locator(".lab-pad .lab-ring")), -40, 50)
    assert lab.locator("select").last.input_value() == "1"
    bend, strength = (float(each.input_value()) for each in lab.get_by_role("slider").all())
    assert bend < 0 and strength < -1


def test_softmax_shows_each_step(open_lab):
    scores = np.array([2, -1.5, 0.3])
    lab = open_lab("softmax", scores=scores.tolist(), base=10)
    *rows, total = body_of(lab.locator("table"))
    shares = 100 * activations.softmax(scores * np.log(10))
    np.testing.assert_allclose(np.array(rows)[:, 1], 10**scores, rtol=5e-3)
    np.testing.assert_allclose(np.array(rows)[:, 2], shares, atol=0.05)
    assert total == pytest.approx([np.sum(10**scores), 100], 5e-3)
    assert is_met(lab)
    press(lab, "Alza")
    raised = np.array(body_of(lab.locator("table"))[:3])
    np.testing.assert_allclose(raised[:, 0], scores + 1)
    np.testing.assert_allclose(raised[:, 2], shares, atol=0.05)
    assert is_met(lab)


def test_softmax_offers_a_real_models_scores_and_keeps_them_in_the_address(open_lab, page):
    _, (_, gpt2, _) = trained.load()
    shares = np.array(gpt2.next["shares"][:3])
    lab = open_lab("softmax", scores=[2, -1.5, 0.3])
    lab.locator("select").select_option(label="GPT-2")
    press(lab, "Alza")
    page.reload()
    *rows, _ = body_of(lab.locator("table"))
    assert lab.locator("tbody th").first.inner_text() == gpt2.next["words"][0].strip()
    assert rows[2][0] == 1
    # The sliders move in tenths, which can shift a share by a point or two.
    np.testing.assert_allclose(np.array(rows)[:, 2], 100 * shares / shares.sum(), atol=2)


def test_the_score_to_go_back_to_is_on_the_slider(open_lab):
    lab = open_lab("softmax", scores=[-1, -6, -6], lift=-11)
    assert "Riportalo a −6 " in lab.get_by_role("status").inner_text()


def test_no_share_is_shown_as_nothing_or_everything(open_lab):
    shares = open_lab("softmax", scores=[6, -6, -6]).locator(".lab-share").all_inner_texts()
    assert shares[0] == ">99,9%"
    assert value(shares[2]) == pytest.approx(100 * activations.softmax([6, -6, -6])[2], 5e-3)


def test_a_name_stays_text(open_lab):
    assert open_lab("softmax").locator("tbody th").nth(2).inner_text() == '<b>"volpe"</b>'


def test_state_lives_in_the_address_until_a_reset(open_lab, page):
    open_lab("saturation")
    page.goto(f"{page.url}other=kept&level=advanced#lab-wall")
    lab = page.locator("#lab-saturation")
    layers = lab.get_by_role("slider", name="Strati")
    layers.fill("7")
    page.wait_for_url(re.compile(r"other=kept&level=advanced&.*lab-saturation.layers=7#lab-wall$"))
    page.reload()
    assert layers.input_value() == "7"
    press(lab, "Ricomincia")
    page.wait_for_url(lambda url: "layers" not in url)
    assert "other=kept&level=advanced" in page.url
    assert layers.input_value() == str(labs.saturation()["layers"])


@pytest.mark.parametrize(
    ("name", "state"),
    [
        ("saturation", {"activation": "constructor", "x": "NaN", "layers": 2.5}),
        ("xor", {"weights": [1, 2]}),
        ("wall", {"bends": [0, 0, 0]}),
        ("softmax", {"scores": [1000, 0, 0], "base": -1}),
    ],
)
def test_a_mangled_address_gives_the_starting_values(open_lab, name, state):
    assert open_lab(name, **state).inner_text() == open_lab(name).inner_text()


@pytest.mark.parametrize(("name", "labs_on_its_page"), [("xor", 6), ("a", 5), ("training", 1)])
def test_the_labs_fit_a_phone(open_lab, page, name, labs_on_its_page):
    open_lab(name)
    assert page.locator(".lab-ready").count() == labs_on_its_page
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    for bench in page.locator(".lab-bench").all():
        assert bench.evaluate("bench => bench.scrollWidth <= bench.clientWidth + 2")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_no_fault_in_the_labs(open_lab, page, scheme):
    page.emulate_media(color_scheme=scheme)
    for name, state in [("a", {"answers": [0, 1, "x", *[""] * 21]}), ("xor", {}), ("training", {})]:
        open_lab(name, **state)
        page.evaluate(AXE)
        found = page.evaluate("axe.run('.lab, .lab-sheet').then(result => result.violations)")
        assert [(each["id"], each["nodes"][0]["html"]) for each in found] == []


def neuron_weights(lab):
    return [value(each) for each in lab.locator(".lab-value").all_inner_texts()]


@pytest.mark.parametrize("weights", [[1, 1, -1.5], [-0.7, 1.2, -0.4], [0.1, 0.2, -0.3], [0, 0, 1]])
def test_the_neuron_shades_the_corners_that_it_answers_1(open_lab, weights):
    lab = open_lab("neuron", weights=weights)
    sums = xor.Neuron(*weights).sums().round(9)
    assert [row[0] for row in body_of(lab.locator("table"))] == pytest.approx(sums)
    shaded = lab.locator(".lab-plot > svg").evaluate(
        """(svg) => [...svg.querySelectorAll(".lab-ring, .lab-handle")]
          .map(({ cx, cy }) => new DOMPoint(cx.baseVal.value, cy.baseVal.value))
          .map((corner) => svg.querySelector(".lab-region").isPointInFill(corner))"""
    )
    assert (np.array(shaded) == (sums > 0))[sums != 0].all()
    assert is_met(lab) == ((sums > 0) == xor.AND.answers).all()


def test_a_finger_slides_the_neurons_line_and_turns_it(open_lab, page):
    lab = open_lab("neuron")
    x, y = centre(lab.locator(".lab-ring").first)
    right, top = centre(lab.locator(".lab-handle"))
    width, height = right - x, top - y
    # From the line, where it meets the left side of the square, to where AND's meets the right.
    swipe(page, (x, y + height / 2), width, 0)
    assert neuron_weights(lab) == pytest.approx([1, 1, -1.5], abs=0.03) and is_met(lab)
    lab.locator("select").select_option("second")
    assert not is_met(lab)
    swipe(page, centre(lab.locator(".lab-grip")), -0.6 * width, 0)
    assert neuron_weights(lab)[:2] == [-1, 1]


def test_the_keyboard_meets_the_neurons_target(open_lab, page):
    lab = open_lab("neuron")
    lab.get_by_role("slider", name="bias").focus()
    for _ in range(5):
        assert not is_met(lab)
        page.keyboard.press("ArrowLeft")
    assert is_met(lab) and "lab-neuron.weights=1_1_-1" in page.url


def test_the_steepest_point_is_a_target_only_where_the_slope_passes_1(open_lab):
    # GELU's second derivative is zero at √2.
    assert is_met(open_lab("smooth", x=1.4))
    assert not is_met(open_lab("smooth", x=1.5))
    assert not is_met(open_lab("smooth", x=1.4, activation="relu"))
