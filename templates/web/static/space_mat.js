// Shows the space mat in dark mode. It is slow to paint, so it lies behind the map as a layer that only slides. It builds on map.js.
"use strict";

{
  const mat = byId("space-mat");
  const darkMode = matchMedia("(prefers-color-scheme: dark)");
  let paintedScale;

  /** During a pinch it is stretched, and it is painted afresh when the fingers lift. */
  function place() {
    if (!mat.firstChild) return;
    if (!pointers.size || !paintedScale) paintedScale = view.scale;
    const { x, y } = map.viewBox.baseVal;
    mat.style.width = `${numbersIn(map.dataset.size)[0] / paintedScale}px`;
    mat.style.transform = `translate(${-x / view.scale}px, ${-y / view.scale}px) scale(${paintedScale / view.scale})`;
  }

  /** Until it has come, or if it never does, the plain mat stands in. */
  async function fetchIfDark() {
    if (!darkMode.matches || mat.firstChild) return;
    const picture = await fetch(mat.dataset.address)
      .then((response) => (response.ok ? response.text() : ""))
      .catch(() => "");
    mat.innerHTML = picture;
    place();
  }

  map.addEventListener("map-moved", place);
  darkMode.addEventListener("change", fetchIfDark);
  fetchIfDark();
}
