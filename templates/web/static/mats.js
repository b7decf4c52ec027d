// Shows the mat of the right turn, since terrain may drift, and the space mat in dark mode. It builds on map.js.
// The space mat is slow to paint, so it lies behind the map as a layer that only slides.
"use strict";

{
  const [space, plain] = [byId("space-mat"), map.querySelector(".mat")];
  const darkMode = matchMedia("(prefers-color-scheme: dark)");
  const turnNow = () => Number(byId("view").dataset.matTurn);
  const pictures = new Map([[`${plain.dataset.address} ${turnNow()}`, plain.innerHTML]]);
  let turnPlayedBack;
  let paintedScale;

  /** During a pinch it is stretched, and it is painted afresh when the fingers lift. */
  function place() {
    if (!space.firstChild) return;
    if (!pointers.size || !paintedScale) paintedScale = view.scale;
    const { x, y } = map.viewBox.baseVal;
    space.style.width = `${numbersIn(map.dataset.size)[0] / paintedScale}px`;
    space.style.transform = `translate(${-x / view.scale}px, ${-y / view.scale}px) scale(${paintedScale / view.scale})`;
  }

  /** Gives nothing if it does not come, and then asks again the next time. */
  function pictureOf(mat, turn) {
    const [key, address] = [`${mat.dataset.address} ${turn}`, new URL(mat.dataset.address, location.href)];
    address.searchParams.set("turn", turn);
    if (!pictures.has(key)) {
      const picture = fetch(address).then((response) => (response.ok ? response.text() : Promise.reject()));
      pictures.set(key, picture.catch(() => void pictures.delete(key)));
    }
    return pictures.get(key);
  }

  const turnWanted = () => Math.min(turnPlayedBack ?? Infinity, turnNow());

  /** Until the space mat has come, or if it never does, the plain mat stands in. */
  async function show(mat) {
    pictureOf(mat, turnNow()); // so that it is at hand when a playback gets there
    const turn = turnWanted();
    const picture = await pictureOf(mat, turn);
    if (turn !== turnWanted() || Number(mat.dataset.turn) === turn) return;
    if (picture) {
      mat.innerHTML = picture;
      mat.dataset.turn = turn;
      place();
    } else if (mat === space) {
      mat.replaceChildren();
      delete mat.dataset.turn;
    }
  }

  const showMats = () => (darkMode.matches ? [plain, space] : [plain]).forEach(show);

  plain.dataset.turn = turnNow();
  map.addEventListener("map-moved", place);
  map.addEventListener("turn-played-back", ({ detail }) => {
    turnPlayedBack = detail;
    showMats();
  });
  darkMode.addEventListener("change", showMats);
  document.addEventListener("battle-shown", showMats);
  showMats();
}
