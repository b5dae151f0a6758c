"""The names of the files in the site's downloads/ folder."""

PDF_LEVELS = ("both", "elementary", "advanced")
HANDOUTS = ("worksheets", "exercises")
ZIP_NAME = "bendbook-site.zip"
ZIP_ITEM = '<li class="site-zip">'
"""Opens each link to the archive, which the archive's own pages leave out."""


def pdf_name(language: str, level: str) -> str:
    return f"bendbook-{language}.pdf" if level == "both" else f"bendbook-{language}-{level}.pdf"


def handout_name(language: str, handout: str) -> str:
    return f"{handout}-{language}.pdf"


def all_pdf_names(language: str) -> list[str]:
    books = [pdf_name(language, level) for level in PDF_LEVELS]
    return books + [handout_name(language, each) for each in HANDOUTS]
