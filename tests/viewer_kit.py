"""What each track's test of the viewer checks."""

PHONE = {"width": 390, "height": 844}
_CUT_OFF = """() => [...document.querySelectorAll('#item *')].filter((each) => {
  let box = each.parentElement;
  while (getComputedStyle(box).overflowX === 'visible') box = box.parentElement;
  return box.id === 'item' && each.checkVisibility() && each.getBoundingClientRect().right > innerWidth;
}).map((each) => each.tagName + '.' + each.className)"""


def assert_fits_a_phone(page):
    """Nothing of the open item is cut off, and the wheel brings each table's last column into sight."""
    page.set_viewport_size(PHONE)
    for summary in page.locator("#item details:not([open]) > summary").element_handles():
        summary.click()
    assert page.evaluate(_CUT_OFF) == []
    for table in page.locator("#item table").all():
        table.locator("th").first.hover()
        page.mouse.wheel(2000, 0)
        last = table.locator("th").last.element_handle()
        page.wait_for_function("(cell) => cell.getBoundingClientRect().right <= innerWidth", arg=last)
