"""The small site again, in the engines other than Chromium."""

from web.conftest import site  # noqa: F401
