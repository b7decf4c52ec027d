// Turns a tap on the map into the nearest link, or into a list if it could mean several. It builds on map.js.
"use strict";

{
  const REACH_PX = 26;
  const list = byId("crowd");

  const addressOf = (link) => link.getAttribute("href");
  const pieceLabelled = (label) => map.querySelector(`.piece[data-label="${CSS.escape(label)}"]`);

  function nearestHex(links, [x, y]) {
    const hexes = links.flatMap(centresOf).map((at) => ({ at, distance: Math.hypot(at[0] - x, at[1] - y) }));
    return hexes.reduce((best, each) => (each.distance < best.distance ? each : best), { distance: Infinity });
  }

  /** A marked hex speaks for a piece that is already selected, or whose link only picks a hex. */
  function linksIn(links, [x, y]) {
    const here = links.filter((link) => centresOf(link).some((at) => at[0] === x && at[1] === y));
    if (!here.some((link) => link.matches(".spot"))) return here;
    const ofHexes = new Set(links.filter((link) => link.matches(".spot")).map(addressOf));
    return here.filter((link) => link.matches(".spot") || !(link.matches(".selected") || ofHexes.has(addressOf(link))));
  }

  function linksOfLabelAt(x, y) {
    const isHit = ({ left, top, right, bottom }) => x >= left - 1 && x <= right + 1 && y >= top - 1 && y <= bottom + 1;
    const label = [...map.querySelectorAll(".map-label:not(.place, .unplaced)")].find((each) => isHit(each.querySelector(".plate").getBoundingClientRect()));
    return label ? (label.dataset.forPieces ?? label.dataset.forPiece).split(" ").map(pieceLabelled) : [];
  }

  function entryFor(link) {
    const [entry, name, about] = ["button", "strong", "small"].map((tag) => document.createElement(tag));
    name.textContent = link.getAttribute("aria-label");
    const note = link.matches(".target") ? "a target" : link.matches(".to-order") ? "takes an order" : "";
    about.textContent = link.matches(".spot") ? "Choose this hex" : [link.dataset.about, note].filter(Boolean).join(", ");
    entry.type = "button";
    entry.append(name, " ", about);
    entry.style.setProperty("--side", getComputedStyle(link).getPropertyValue("--side"));
    entry.addEventListener("click", () => {
      closeList();
      select(link);
    });
    return entry;
  }

  /** It opens beside the finger, on the side that has more room. */
  function openList(links, x, y) {
    list.replaceChildren(...links.map(entryFor));
    list.hidden = false;
    const frame = map.getBoundingClientRect();
    const [across, down] = [x - frame.left, y - frame.top];
    const within = (start, size, room) => `${Math.max(4, Math.min(start, room - size - 4))}px`;
    list.style.left = within(across < frame.width / 2 ? across + 16 : across - 16 - list.offsetWidth, list.offsetWidth, frame.width);
    list.style.top = within(down - list.offsetHeight / 2, list.offsetHeight, frame.height);
  }

  function closeList() {
    list.hidden = true;
  }

  function tap(event) {
    if (!event.detail) return; // the keyboard has chosen a link of its own
    event.preventDefault();
    if (isDragging) return;
    if (!list.hidden) return closeList();
    // A phone moves a click toward the nearest link, so the place where the finger came down is the true one.
    const { x, y } = touched;
    const links = [...map.querySelectorAll("a[data-at]")];
    const hex = nearestHex(links, onMap(x, y));
    const inHex = hex.distance <= Math.max(0.72 * HEX, REACH_PX * view.scale) ? linksIn(links, hex.at) : [];
    const isOnSpot = hex.distance <= 0.58 * HEX && inHex.some((link) => link.matches(".spot"));
    const ofLabel = linksOfLabelAt(x, y);
    if (ofLabel.length > 1) return openList(ofLabel, x, y);
    // A label may lie over a marked hex. If a tap on its piece would change the order too, the player must say which.
    const changesTheOrder = (link) => /[?&]change=/.test(addressOf(link)) && !link.matches(".selected, .to-order");
    const meant = ofLabel.length && !isOnSpot ? ofLabel : [...ofLabel.filter(changesTheOrder), ...inHex];
    const choices = meant.filter((link, index) => meant.findIndex((each) => addressOf(each) === addressOf(link)) === index);
    if (choices.length > 1) openList(choices, x, y);
    else if (choices.length) select(choices[0]);
  }

  let touched;
  map.addEventListener("pointerdown", (event) => (touched = { x: event.clientX, y: event.clientY }));
  map.addEventListener("click", tap);
  map.addEventListener("map-drawn", closeList);
  document.addEventListener("keydown", ({ key }) => key === "Escape" && closeList());
}
