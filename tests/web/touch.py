"""Real touches on the map of a battle."""


def middle(box):
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def view_of(page):
    return [float(each) for each in page.locator("#map").get_attribute("viewBox").split()]


def gesture(page, *moments):
    """Each moment has the place of each finger."""
    touch = page.context.new_cdp_session(page)
    for index, fingers in enumerate(moments):
        points = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(fingers)]
        touch.send("Input.dispatchTouchEvent", {"type": "touchMove" if index else "touchStart", "touchPoints": points})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    page.evaluate("new Promise(requestAnimationFrame).then(() => queue)")
