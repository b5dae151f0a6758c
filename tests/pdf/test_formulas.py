"""Formulas, compiled by Typst with the book's design and read back."""

import io
import unicodedata
from importlib.resources import files

import pytest
import typst

from bendbook.press.pdf.maths import to_typst
from pdfs import Pdf, squeezed


@pytest.fixture(scope="module")
def printed():
    design = str(files("bendbook.press.pdf") / "design")
    compiler = typst.Compiler(root=design, ignore_system_fonts=True, sys_inputs={"words": "{}"})

    def text(tex):
        source = f'#import "/book.typ": *\n$ {to_typst(tex, True)} $'
        data, warnings = compiler.compile_with_warnings(source.encode())
        assert not warnings
        return Pdf(io.BytesIO(data)).text

    return text


@pytest.mark.parametrize(
    ("tex", "signs"),
    [
        (r"a \odot b \cdot c \times d \cap e \otimes f", "a⊙b⋅c×d∩e⊗f"),
        (r"\lVert x \rVert + |y| + \langle u, v \rangle", "‖x‖+|y|+⟨u,v⟩"),
        (r"[0, 1) ; a/b \% \# \& \_", "[0,1);a/b%#&_"),
        (r"\frac{0{,}5}{a, b; c}", "0,5a,b;c"),
        (r"\begin{pmatrix} 0{,}5 & \\ a, b & -1 \end{pmatrix}", "(0,5a,b−1)"),
        (r"\left\{ a \middle| b \right. \left. c \right]", "{a|bc]"),
        (r"\sqrt[3]{x} \binom{n}{k} {}^2 \phantom{z} \boxed{q}", "3√x(nk)2q"),
        (r"\text{a \textbf{b} c} \mathrm{d} \quad \! pi", "abcdpi"),
        (r"\overset{a}{=} \overline{uv} \underline{w} \xrightarrow{f}", "a=uvw→f"),
    ],
)
def test_every_sign_is_printed_and_no_other(printed, tex, signs):
    plain = unicodedata.normalize("NFKC", squeezed(printed(tex)))
    assert sorted(plain) == sorted(signs)


@pytest.mark.parametrize("frame", ["{}", r"\begin{{aligned}} a &= {} \end{{aligned}}"])
def test_a_function_name_is_upright_and_a_variable_italic(printed, frame):
    assert "GELU(𝑥)+tanh𝑦" in squeezed(printed(frame.format(r"\operatorname{GELU}(x) + \tanh y")))


def test_a_decimal_comma_is_tight_and_a_list_comma_is_not(printed):
    assert printed(r"(0{,}25, 1)") == "(0,25, 1)"


@pytest.mark.parametrize(
    "tex",
    [
        r"\nosuch x",
        r"\frac{a}",
        r"a \\ b",
        r"\color{red} x",
        r"\begin{array}{l|r} a & b \end{array}",
    ],
)
def test_what_cannot_be_set_is_refused(tex):
    with pytest.raises(ValueError, match=r"\w+"):
        to_typst(tex, True)
