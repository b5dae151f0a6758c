"""One file an edition, so that the editions are audited side by side."""

from site_pages import audit, every_page


@every_page("en")
def test_the_page_keeps_every_budget(browser, site_url, name):
    audit(browser, site_url, name)
