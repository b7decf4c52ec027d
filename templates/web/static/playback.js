// Plays back on the map the scenes that this browser has not seen yet. It knows no rule. It builds on map.js.
"use strict";

{
  const LONGEST_MS = 4000;
  const MOVE_MS = 700;
  const SHOTS_MS = 550;
  const READING_MS = 750;
  const LAST_LOOK_MS = 300;
  const LATE_TAP_MS = 300;
  const MARGIN_PX = 44;
  const LINE_PX = 17;
  const SEEN_KEY = `seen ${location.pathname}`;
  const stage = byId("map");
  const cover = byId("playback-cover");
  const box = stage.closest(".map");
  const wantsStillness = matchMedia("(prefers-reduced-motion: reduce)");
  let seen;
  let frame;
  let uncovering;
  let isPressed = false;
  let hasReframed = false;

  const pixel = () => Number(getComputedStyle(stage).getPropertyValue("--pixel"));
  const between = (from, to, share) => from + (to - from) * share;
  const eased = (share) => share * share * (3 - 2 * share);
  const isChanged = (piece) => piece.from || piece.isNew || piece.isGone;
  const set = (element, attributes) => Object.entries(attributes).forEach(([name, value]) => element.setAttribute(name, value));

  const showTurn = (turn) => stage.dispatchEvent(new CustomEvent("turn-played-back", { detail: turn }));

  const add = (parent, name, attributes = {}, text = "") => {
    const element = document.createElementNS(stage.namespaceURI, name);
    set(element, attributes);
    element.textContent = text;
    return parent.appendChild(element);
  };

  const inView = () => {
    const { x, y, width, height } = stage.viewBox.baseVal;
    const top = MARGIN_PX * pixel(); // the title lies over this
    return { x, y: y + top, width, height: height - top };
  };
  const around = ([x, y], width, height = width) => ({ x: x - width / 2, y: y - height / 2, width, height });
  const overlap = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
  const isInside = (a, b) => a.x >= b.x && a.y >= b.y && a.x + a.width <= b.x + b.width && a.y + a.height <= b.y + b.height;

  /** The map stays as it is, unless something would happen out of sight. */
  const bringIntoView = (scenes) => {
    const points = scenes.flatMap(({ pieces, shots, callouts }) => [
      ...pieces.filter(isChanged).flatMap((piece) => [piece.from ?? piece.to, piece.to]),
      ...shots.flatMap((shot) => [shot.from, shot.to]),
      ...callouts.map((callout) => callout.at),
    ]);
    const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
    const [left, top, right, bottom] = [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
    const area = (margin) => around([(left + right) / 2, (top + bottom) / 2], right - left + 2 * margin, bottom - top + 2 * margin);
    if (isInside(area(12), inView())) return;
    const { x, y, width, height } = area(0);
    showArea([x, y - height / 16, width, height + height / 16].join(" "));
    hasReframed = true;
  };

  /** Gives the nearest place for some words that is in view and not taken, or nothing in a crowd. */
  const freePlace = ([x, y], radius, width, taken, rings) => {
    const [height, view] = [LINE_PX * pixel(), inView()];
    const middle = Math.min(Math.max(x, view.x + width / 2 + 1), view.x + view.width - width / 2 - 1);
    for (let ring = 0; ring < rings; ring++) {
      const [across, down] = [radius + width / 2 + ring * height, radius + height / 2 + ring * height * 0.55];
      const beside = [0, 0.55, -0.55, 1.1, -1.1].flatMap((rows) => [1, -1].map((side) => [x + side * across, y + rows * ring * height]));
      const places = [...beside, [middle, y + down], [middle, y - down]].map((at) => around(at, width, height));
      const free = places.find((place) => isInside(place, view) && !taken.some((other) => overlap(place, other)));
      if (!free) continue;
      taken.push(around([free.x + width / 2, free.y + height / 2], width + 2 * pixel(), height + pixel()));
      return free;
    }
  };
  const middleOf = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

  const drawCallout = (layer, { at, text, isLoss }, taken) => {
    const group = add(layer, "g", { class: `callout${isLoss ? " loss" : ""}` });
    const arm = 4 * pixel();
    if (isLoss) add(group, "path", { d: `M${at}m${-arm},${-arm}l${2 * arm},${2 * arm}m0,${-2 * arm}l${-2 * arm},${2 * arm}` });
    const words = add(group, "text", {}, text);
    const place = freePlace(at, 14, words.getComputedTextLength() + 8 * pixel(), taken, 10);
    if (!place) return words.remove();
    set(words, middleOf(place));
    const nearest = (value, least, extent) => Math.min(Math.max(value, least), least + extent);
    const [x2, y2] = [nearest(at[0], place.x, place.width), nearest(at[1], place.y, place.height)];
    layer.prepend(add(layer, "line", { class: "callout-line", x1: at[0], y1: at[1], x2, y2 }));
    group.insertBefore(add(group, "rect", place), words);
  };

  /** Like `drawPiece` and `drawShot`, it gives a function that shows it at some share of its way. */
  const drawTrack = (layer, { tone, name, from, to }) => {
    const line = add(layer, "line", { class: `played-track ${tone}${name ? " of-a-ship" : ""}`, x1: from[0], y1: from[1] });
    return (share) => set(line, { x2: between(from[0], to[0], share), y2: between(from[1], to[1], share) });
  };

  const drawPiece = (layer, piece, shape, taken) => {
    const { to, from = to } = piece;
    const group = add(layer, "g", { class: piece.tone });
    const hull = add(group, "polygon", { points: shape.outline });
    if (piece.name) {
      const words = add(group, "text", { class: "played-name" }, piece.name);
      const place = freePlace(to, shape.length / 2, words.getComputedTextLength(), taken, 1);
      if (place) set(words, { x: middleOf(place).x - to[0], y: middleOf(place).y - to[1] });
      else words.remove();
    }
    const turn = ((to[2] - from[2] + 540) % 360) - 180;
    return (share, shareOfShots) => {
      const opacity = (piece.isNew ? Math.min(1, 3 * share) : 1) * (piece.isGone ? 1 - 0.75 * shareOfShots : 1);
      set(group, { transform: `translate(${between(from[0], to[0], share)} ${between(from[1], to[1], share)})`, opacity });
      set(hull, { transform: `rotate(${from[2] + turn * share - shape.pose[2]}) translate(${-shape.pose[0]} ${-shape.pose[1]})` });
    };
  };

  const drawShot = (layer, { from, to, isHit }) => {
    const line = add(layer, "line", { class: `played-shot${isHit ? " hit" : ""}`, x1: from[0], y1: from[1] });
    const burst = add(layer, "circle", { class: `played-burst${isHit ? " hit" : ""}`, cx: to[0], cy: to[1] });
    const radius = (isHit ? 9 : 4) * pixel();
    return (share) => {
      const flown = Math.min(1, 2 * share);
      set(line, { x2: between(from[0], to[0], flown), y2: between(from[1], to[1], flown), opacity: Math.ceil(share) });
      set(burst, { r: radius * Math.max(0, 2 * share - 1) });
    };
  };

  const movingTime = (scene) => (scene.pieces.some((piece) => piece.from || piece.isNew) ? MOVE_MS : 0);
  const sceneTime = (scene) => movingTime(scene) + (scene.shots.length || scene.callouts.length || !movingTime(scene) ? SHOTS_MS : 0);

  /** Pieces move, and then shots fly. The call-outs stay up, since a scene is too short to read them in. */
  const drawScene = (scene, shapes, layers, called, isStill) => {
    showTurn(isStill ? null : scene.turn);
    byId("playback-title").textContent = isStill ? "What happened" : scene.title;
    for (const layer of isStill ? [layers.pieces] : [layers.tracks, layers.pieces, layers.shots]) layer.replaceChildren();
    const hulls = scene.pieces.map((piece) => around(piece.to, 0.7 * shapes[piece.shape].length));
    const taken = [...hulls, ...called, ...scene.shots.map(({ to }) => around(to, 14 * pixel()))];
    const [callouts, before] = [add(layers.callouts, "g"), taken.length];
    for (const each of scene.callouts) drawCallout(callouts, each, taken);
    called.push(...taken.slice(before));
    const tracks = scene.pieces.filter((piece) => piece.from).map((piece) => drawTrack(layers.tracks, piece));
    const pieces = scene.pieces.map((piece) => drawPiece(layers.pieces, piece, shapes[piece.shape], taken));
    const shots = scene.shots.map((shot) => drawShot(layers.shots, shot));
    const moving = movingTime(scene);
    return (time) => {
      const moved = time < moving ? eased(time / moving) : 1;
      const shot = Math.min(1, Math.max(0, time - moving) / SHOTS_MS);
      for (const show of [...tracks, ...pieces]) show(moved, shot);
      for (const show of shots) show(shot);
      set(callouts, { opacity: shot < 0.5 ? 0 : 1 });
    };
  };

  const uncover = () => {
    clearTimeout(uncovering);
    cover.hidden = true;
  };

  /** A tap that was meant to skip may land just after the end, and must not give an order. */
  const uncoverSoon = () => {
    clearTimeout(uncovering);
    if (!isPressed) uncovering = setTimeout(uncover, LATE_TAP_MS);
  };

  const end = () => {
    cancelAnimationFrame(frame);
    byId("playback")?.remove();
    box.classList.remove("playing");
    showTurn(null);
    if (hasReframed) fit();
    hasReframed = false;
  };

  const play = ({ scenes, shapes }) => {
    end();
    clearTimeout(uncovering);
    cover.hidden = false;
    box.classList.add("playing");
    bringIntoView(scenes);
    const root = add(stage, "g", { id: "playback", "aria-hidden": true });
    const layers = Object.fromEntries(["tracks", "pieces", "shots", "callouts"].map((name) => [name, add(root, "g")]));
    const [isStill, called, started] = [wantsStillness.matches, [], performance.now()];
    const toRead = scenes.flatMap((scene) => scene.callouts).length;
    const lastLook = LAST_LOOK_MS + READING_MS * Math.sqrt(Math.min(toRead, 6));
    const unhurried = scenes.reduce((sum, scene) => sum + sceneTime(scene), 0);
    const length = Math.min(unhurried + lastLook + (isStill ? READING_MS : 0), LONGEST_MS);
    let [next, sceneStart, sceneEnd, show] = [0, 0, 0, () => {}];
    const step = () => {
      const passed = performance.now() - started;
      const time = isStill ? Infinity : (passed * unhurried) / (length - lastLook);
      for (; next < scenes.length && time >= sceneEnd; next++) {
        show(Infinity);
        show = drawScene(scenes[next], shapes, layers, called, isStill);
        [sceneStart, sceneEnd] = [sceneEnd, sceneEnd + sceneTime(scenes[next])];
      }
      show(time - sceneStart);
      if (passed < length) frame = requestAnimationFrame(step);
      else {
        end();
        uncoverSoon();
      }
    };
    step();
  };

  const onThePage = () => JSON.parse(byId("scenes").firstElementChild?.value ?? '{"scenes": []}');

  /** What was seen is kept for this tab, so that a visit to the log or a reload plays only what is new. */
  const markSeen = (version) => {
    seen = version;
    try {
      sessionStorage.setItem(SEEN_KEY, version);
    } catch {} // a browser may allow no storage
  };

  const seenBefore = () => {
    const now = Number(orderForm().dataset.version);
    try {
      return Math.min(now, Number(sessionStorage.getItem(SEEN_KEY) ?? now));
    } catch {
      return now;
    }
  };

  const playWhatIsNew = () => {
    const { scenes, shapes } = onThePage();
    const fresh = scenes.filter((scene) => scene.version > seen);
    if (fresh.length) {
      markSeen(fresh[fresh.length - 1].version);
      play({ scenes: fresh, shapes });
    } else {
      end();
      uncover();
    }
  };

  box.append(cover);
  cover.addEventListener("pointerdown", () => {
    isPressed = true;
    clearTimeout(uncovering);
    end();
  });
  for (const name of ["pointerup", "pointercancel"]) {
    addEventListener(name, () => {
      if (!isPressed) return;
      isPressed = false;
      uncoverSoon();
    });
  }
  cover.addEventListener("click", () => {
    end();
    uncover();
  });
  document.addEventListener("click", ({ target }) => {
    if (!target.closest("#play-again")) return;
    showTop();
    play(onThePage());
  });
  document.addEventListener("battle-shown", playWhatIsNew);
  markSeen(seenBefore());
  playWhatIsNew();
}
