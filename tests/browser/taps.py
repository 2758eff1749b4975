"""Taps as thumbs make them. Playwright's own `click` and `tap` wait until a tap would count."""


def double_tap(locator, gap=0.05):
    """Touch a spot twice, whatever is there by then. The page's context needs `has_touch`."""
    locator.tap(trial=True)
    box, page = locator.bounding_box(), locator.page
    spot = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    page.touchscreen.tap(**spot)
    page.wait_for_timeout(gap * 1000)
    page.touchscreen.tap(spot["x"] + 3, spot["y"] - 3)
