// Frames, pans and zooms the map. It builds on play.js, and the map's other scripts build on it.
"use strict";

const map = byId("map");
const HEX = 25;
const DRAG_PX = 8;
const MARGIN_PX = 22;
const BUTTONS_PX = 30;
/** At least this much of the mat is shown: when zoomed in, for one piece's order, and otherwise. */
const NARROWEST = { zoomed: 95, focus: 200, usual: 290 };
const LARGEST_HEX_PX = 55;
const READABLE_HEX_PX = 19;
const pointers = new Map();
/** Its `x` and `y` are the middle of what is shown, and its `scale` is the size of a pixel on the mat. */
let view;
let framed = {};
let wasMoved = false;
let isDragging = false;

const numbersIn = (text) => text.split(/[ ,]/).map(Number);
const centresOf = (element) => element.dataset.at.split(" ").map(numbersIn);

function keepInBounds() {
  const [mapWidth, mapHeight] = numbersIn(map.dataset.size);
  const { width, height } = map.getBoundingClientRect();
  const [nearest, farthest] = [NARROWEST.zoomed / Math.min(width, height), 1.6 * Math.max(mapWidth / width, mapHeight / height)];
  view.scale = Math.min(Math.max(view.scale, nearest), farthest);
  view.x = Math.min(Math.max(view.x, 0), mapWidth);
  view.y = Math.min(Math.max(view.y, 0), mapHeight);
}

/** While the map only slides, its labels slide with it, and are not laid out again. */
function draw(isSliding) {
  keepInBounds();
  const { width, height } = map.getBoundingClientRect();
  map.setAttribute("viewBox", [view.x - (width * view.scale) / 2, view.y - (height * view.scale) / 2, width * view.scale, height * view.scale].join(" "));
  map.dispatchEvent(new Event("map-moved"));
  if (isSliding) return;
  map.style.setProperty("--pixel", view.scale);
  map.classList.toggle("far", HEX / view.scale < READABLE_HEX_PX);
  map.dispatchEvent(new Event("map-drawn"));
}

function viewOfArea(area, narrowest = NARROWEST.usual) {
  const [left, top, across, down] = numbersIn(area);
  const { width, height } = map.getBoundingClientRect();
  const [roomAcross, roomDown] = [width - 2 * MARGIN_PX, height - 2 * MARGIN_PX - BUTTONS_PX];
  const scale = Math.max((across + 2 * HEX) / roomAcross, (down + 2 * HEX) / roomDown, narrowest / Math.min(width, height), HEX / LARGEST_HEX_PX);
  return { x: left + across / 2, y: top + down / 2 + (scale * BUTTONS_PX) / 2, scale };
}

/** The area is "left top width height", on the mat. */
function showArea(area, narrowest) {
  view = viewOfArea(area, narrowest);
  draw();
}

function isInView(area) {
  const [left, top, across, down] = numbersIn(area);
  const box = map.getBoundingClientRect();
  const [[viewLeft, viewTop], [viewRight, viewBottom]] = [onMap(box.left, box.top), onMap(box.right, box.bottom)];
  return left > viewLeft && top > viewTop && left + across < viewRight && top + down < viewBottom;
}

/** Frames the decision in hand, with the rest of the battle if that can be read as well. */
function fit() {
  const { decision, all, focus } = byId("view").dataset;
  const isAllReadable = HEX / viewOfArea(all).scale >= READABLE_HEX_PX;
  wasMoved = false;
  if (focus) showArea(decision, NARROWEST.focus);
  else showArea(isAllReadable ? all : decision);
}

/** A new decision brings the view along. While one piece gets its order, it moves only to show something new. */
function follow() {
  const [before, now] = [framed, { ...byId("view").dataset }];
  framed = now;
  const isNew = now.of !== before.of || (!wasMoved && !now.unit && now.version !== before.version);
  const isOutOfView = () => (now.unit || !wasMoved) && now.decision !== before.decision && !map.querySelector(".spot") && !isInView(now.decision);
  if (isNew || isOutOfView()) fit();
  else draw();
}

function onMap(x, y) {
  const box = map.getBoundingClientRect();
  return [view.x + (x - box.left - box.width / 2) * view.scale, view.y + (y - box.top - box.height / 2) * view.scale];
}

function zoom(factor, x, y) {
  const [fixedX, fixedY] = x === undefined ? [view.x, view.y] : onMap(x, y);
  const before = view.scale;
  view.scale *= factor;
  keepInBounds();
  view.x = fixedX + ((view.x - fixedX) * view.scale) / before;
  view.y = fixedY + ((view.y - fixedY) * view.scale) / before;
  wasMoved = true;
  draw();
}

function drag(event) {
  const last = pointers.get(event.pointerId);
  const [across, down] = last ? [event.clientX - last.x, event.clientY - last.y] : [];
  if (!last || (!isDragging && Math.hypot(across, down) < DRAG_PX)) return;
  const other = [...pointers.values()].find((each) => each !== last);
  if (other) {
    const apart = (x, y) => Math.max(1, Math.hypot(x - other.x, y - other.y));
    zoom(apart(last.x, last.y) / apart(event.clientX, event.clientY), other.x, other.y);
  } else {
    view.x -= across * view.scale;
    view.y -= down * view.scale;
    draw(true);
  }
  isDragging = wasMoved = true;
  pointers.set(event.pointerId, { x: event.clientX, y: event.clientY });
}

function letGo(event) {
  if (pointers.delete(event.pointerId) && isDragging) draw();
}

if (map) {
  map.addEventListener("pointerdown", (event) => {
    if (!pointers.size) isDragging = false;
    pointers.set(event.pointerId, { x: event.clientX, y: event.clientY });
  });
  addEventListener("pointermove", drag);
  for (const name of ["pointerup", "pointercancel"]) addEventListener(name, letGo);
  map.addEventListener("dragstart", (event) => event.preventDefault());
  map.addEventListener("wheel", (event) => {
    event.preventDefault();
    zoom(event.deltaY > 0 ? 1.15 : 1 / 1.15, event.clientX, event.clientY);
  });
  for (const button of document.querySelectorAll("[data-zoom]")) {
    button.addEventListener("click", () => {
      if (button.dataset.zoom !== "fit") return zoom(Number(button.dataset.zoom));
      wasMoved = true;
      showArea(byId("view").dataset.all);
    });
  }
  document.addEventListener("battle-shown", follow);
  addEventListener("resize", () => (wasMoved ? draw() : fit()));
  follow();
}
