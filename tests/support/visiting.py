"""Opening a page as a reader does, who lets it load before touching it."""


def visit(page, url):
    """Returns once our script has run, and the theme has what instant navigation needs."""
    with page.expect_request_finished(lambda request: request.url.endswith("/sitemap.xml")):
        page.goto(url)
    page.locator("#tj-preview").wait_for(state="attached")
