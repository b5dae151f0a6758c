import pytest

from bendbook.exhibits import Table, display, show
from bendbook.exhibits.style import canvas


def small_figure():
    figure, panel = canvas(1)
    panel.plot([0, 1], [0, 1], "o-")
    panel.set_xlabel("ağırlık")
    return figure


@pytest.fixture
def shown(monkeypatch):
    outputs = []
    monkeypatch.setattr(display, "display", lambda data, **rest: outputs.append((data, rest)))
    return outputs


def test_the_same_figure_gives_the_same_svg_with_real_text():
    svg = display.to_svg(small_figure())
    assert svg == display.to_svg(small_figure())
    assert ">ağırlık</text>" in svg


def test_plain_jupyter_sees_each_kind_of_exhibit(shown, monkeypatch):
    monkeypatch.delenv("BENDBOOK_BUILD", raising=False)
    for exhibit in (small_figure(), Table(["x"], [[1]]), {"x": 1}):
        show("key", exhibit)
    kinds = [mime for data, _ in shown for mime in data]
    assert kinds == ["image/svg+xml", "text/markdown", "application/vnd.bendbook.lab+json"]


def test_a_build_gets_the_exhibit_hidden_under_its_key(shown, monkeypatch):
    monkeypatch.setenv("BENDBOOK_BUILD", "1")
    show("lab-xor", {"x": 1})
    [(data, rest)] = shown
    assert data == {"application/papermill.record/application/vnd.bendbook.lab+json": {"x": 1}}
    assert rest["metadata"]["scrapbook"]["name"] == "lab-xor"
