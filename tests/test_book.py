"""The real book: its results hold on other machines."""

import platform

from numpy._core._multiarray_umath import __cpu_dispatch__


def test_the_editions_hold_with_other_arithmetic(book_copy):
    oldest_kernel = {"x86_64": "Nehalem", "aarch64": "ARMV8"}.get(platform.machine(), "")
    result = book_copy.run(
        "check",
        OPENBLAS_CORETYPE=oldest_kernel,
        OPENBLAS_NUM_THREADS="2",
        # Idle threads otherwise spin, and starve the pages that run beside theirs.
        OPENBLAS_THREAD_TIMEOUT="4",
        NPY_DISABLE_CPU_FEATURES=" ".join(__cpu_dispatch__),
    )
    assert result.returncode == 0, result.stdout
    assert "All hold." in result.stdout, result.stdout
