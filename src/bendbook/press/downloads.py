"""The names of the files in the site's downloads/ folder."""

PDF_LEVELS = ("both", "elementary", "advanced")
ZIP_NAME = "bendbook-site.zip"
ZIP_ITEM = '<li class="site-zip">'
"""Opens each link to the archive, which the archive's own pages leave out."""


def pdf_name(language: str, level: str) -> str:
    return f"bendbook-{language}.pdf" if level == "both" else f"bendbook-{language}-{level}.pdf"


def worksheets_name(language: str) -> str:
    return f"worksheets-{language}.pdf"


def all_pdf_names(language: str) -> list[str]:
    return [*(pdf_name(language, level) for level in PDF_LEVELS), worksheets_name(language)]
