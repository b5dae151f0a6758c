"""Break each activation and each network in turn: a claim or a cell of the book must object."""

import shutil

import pytest

from bendbook.maths import activations, xor
from books import REPOSITORY

# For each, a quick page that relies on it.
FUNCTIONS = {
    "identity": "xor",
    "step": "neuron",
    "square": "activations/nonlinearity",
    "sigmoid": "index",
    "tanh": "xor",
    "relu": "xor",
    "leaky_relu": "activations/relu",
    "elu": "beyond/smooth",
    "gelu": "beyond/smooth",
    "silu": "beyond/smooth",
    "softmax": "activations/softmax",
    "log_sum_exp": "beyond/floats",
    "sigmoid_slope": "beyond/floats",
    "tanh_slope": "activations/tanh",
    "relu_slope": "activations/relu",
    "elu_slope": "beyond/smooth",
    "gelu_slope": "beyond/smooth",
    "silu_slope": "beyond/smooth",
}
NETWORKS = {
    "OR": ("neuron", "OR = Neuron(1, 1, -0.5)", "OR = Neuron(1, 1, -1.25)"),
    "AND": ("neuron", "AND = Neuron(1, 1, -1.5)", "AND = Neuron(1, 1, -0.75)"),
    "CHAIN": ("xor", "Neuron(4, 0, -2)", "Neuron(5, 0, -2)"),
    "UNCUT": ("xor", "Neuron(1, -1, -0.5)", "Neuron(1, -2, -0.5)"),
    "GATES": ("xor", "UNCUT.using(STEP)", "UNCUT.using(TANH)"),
    "TEXTBOOK": ("xor", "Neuron(1, -2, 0)", "Neuron(1, -3, 0)"),
    "A": ("worksheets", '"A": TEXTBOOK', '"A": GATES'),
    "B": ("worksheets", "TEXTBOOK.using(IDENTITY)", "TEXTBOOK.using(TANH)"),
    "C": ("worksheets", "GATES.using(RELU)", "GATES.using(STEP)"),
    "D": ("worksheets", "GATES.using(TANH)", "GATES.using(STEP)"),
}


def assert_caught(book, module, page, old, new):
    path = f"src/bendbook/maths/{module}.py"
    book.edit(path, old, new)
    try:
        result = book.run("check", "--lang", "en", "--page", page)
    finally:
        shutil.copy(REPOSITORY / path, book.root / path)
    assert result.returncode == 1
    assert "the text says" in result.stdout or "AssertionError" in result.stdout, result.stdout


def test_no_activation_or_network_is_left_out():
    def names(module, kinds):
        return {name for name, value in vars(module).items() if isinstance(value, kinds)}

    assert {name.lower() for name in names(activations, activations.Activation)} <= set(FUNCTIONS)
    assert names(xor, (xor.Neuron, xor.Network)) | set(xor.SHEETS) == set(NETWORKS)


@pytest.mark.parametrize("name", FUNCTIONS)
def test_a_broken_function_is_caught(book_copy, name):
    definition = f"def {name}("
    broken = f"def {name}(*a, **k):\n    return 0.9 * sound(*a, **k) + 0.01\n\n\ndef sound("
    assert_caught(book_copy, "activations", FUNCTIONS[name], definition, broken)


@pytest.mark.parametrize("name", NETWORKS)
def test_a_broken_network_is_caught(book_copy, name):
    assert_caught(book_copy, "xor", *NETWORKS[name])
