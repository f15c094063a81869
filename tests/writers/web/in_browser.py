"""Opening the site in a browser, and measuring what it shows."""

from contextlib import contextmanager

PHONE = {"width": 360, "height": 740}
TABLE_AND_PLAN = """document.fonts.ready.then(() => {
  const lines = (selector, words = /.+/s) => {
    const [text, range] = [document.querySelector(selector), new Range()];
    const node = document.createTreeWalker(text, NodeFilter.SHOW_TEXT).nextNode();
    const found = node.data.match(words);
    range.setStart(node, found.index);
    range.setEnd(node, found.index + found[0].trimEnd().length);
    return new Set([...range.getClientRects()].map((box) => box.top)).size;
  };
  return {
    range_lines: lines("td:nth-child(2)"),
    blast_lines: lines("td:nth-child(3)", /250.m/),
    damage_lines: lines("td:nth-child(4)"),
    plan_lines: lines("pre"),
    remarks_width: document.querySelector("td:last-child").offsetWidth,
  };
})"""
HIT_IS_IN_VIEW = """[...CSS.highlights.get("found") ?? []].map((range) => range.getBoundingClientRect())
  .some((box) => box.top > 60 && box.bottom < innerHeight && box.left >= 0 && box.right <= innerWidth)"""


@contextmanager
def reading(browser, folder, file="index.html", **options):
    """Open the site in a browser, and fail if it asks for anything but its own files or reports an error."""
    site, faults = (folder.output / "publish/web").as_uri() + "/", []
    with browser.new_context(base_url=site, offline=True, **options) as context:
        page = context.new_page()
        page.on("request", lambda asked: asked.url.startswith(("file:", "data:")) or faults.append(asked.url))
        page.on("console", lambda message: faults.append(message.text))
        page.on("pageerror", lambda error: faults.append(error))
        page.goto(file)
        yield page
    assert faults == []
