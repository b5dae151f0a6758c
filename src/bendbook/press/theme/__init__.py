"""The site's theme: its templates, styles and scripts, and the markup that they expect."""

from pathlib import Path

FOLDER = Path(__file__).parent
