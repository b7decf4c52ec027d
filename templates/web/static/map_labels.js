// Keeps the map's pieces large enough to see, and finds a free place for each label. It works in pixels, from the map's top left.
"use strict";

{
  const FONT = "700 12px Sheets, system-ui, sans-serif";
  const LEAST_PX = { ship: 22, other: 16 };
  const MOST_GROWTH = 1.75;
  const PLATE = { above: 7.5, height: 15, withBar: 19.5, padding: 3 };
  const GAPS = [3, 9, 17, 27, 39, 53];
  const FAR_GAPS = [...GAPS, 70, 90, 115];
  const ANY_GAPS = [...FAR_GAPS, 145, 180, 220, 270];
  const DIRECTIONS = Array.from({ length: 16 }, (_, index) => [Math.sin((index * Math.PI) / 8), Math.cos((index * Math.PI) / 8)]);
  const CROWD_PX = 70;
  /** Each is as bad as a leader line that is so many pixels longer. */
  const COST = { overPlan: 30, overSpot: 12, throughPiece: 22, throughLabel: 120, crossing: 25, nearerToAnother: 10, moving: 4 };
  const FIRST_TO_LAST = [".selected", ".target", ".to-order", ".ship", "*"];
  const ruler = document.createElement("canvas").getContext("2d");
  /** A label keeps its side of its piece where it can, so that zooming does not shuffle them. */
  const lastDirections = new Map();

  const clamp = (value, least, most) => Math.min(Math.max(value, least), most);
  const around = ({ x, y }, reach) => ({ left: x - reach, top: y - reach, right: x + reach, bottom: y + reach });
  const overlap = (a, b, gap = 0) => a.left < b.right + gap && b.left < a.right + gap && a.top < b.bottom + gap && b.top < a.bottom + gap;
  const nearestIn = (box, { x, y }) => ({ x: clamp(x, box.left, box.right), y: clamp(y, box.top, box.bottom) });
  const apart = (a, b) => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
  const middleOf = (points) => ({ x: points.reduce((sum, { x }) => sum + x, 0) / points.length, y: points.reduce((sum, { y }) => sum + y, 0) / points.length });
  const howMany = (items, test) => items.reduce((sum, each) => sum + (test(each) ? 1 : 0), 0);
  const sideOf = ([a, b], x, y) => Math.sign((b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x));
  const straddles = (line, [a, b]) => sideOf(line, a.x, a.y) !== sideOf(line, b.x, b.y);

  function passesThrough(line, { left, top, right, bottom }) {
    const [a, b] = line;
    if (Math.max(a.x, b.x) < left || Math.min(a.x, b.x) > right || Math.max(a.y, b.y) < top || Math.min(a.y, b.y) > bottom) return false;
    return Math.abs(sideOf(line, left, top) + sideOf(line, right, top) + sideOf(line, left, bottom) + sideOf(line, right, bottom)) < 4;
  }

  function setAll(element, attributes) {
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    return element;
  }

  const add = (parent, tag, attributes) => parent.appendChild(setAll(document.createElementNS(map.namespaceURI, tag), attributes));

  /** Enlarges a piece about its hex, with its ring, and says where it then lies on the mat. */
  function grow(link) {
    const [x, y, radius] = ["cx", "cy", "r"].map((name) => Number(link.querySelector("circle").getAttribute(name)));
    const growth = clamp((LEAST_PX[link.matches(".ship") ? "ship" : "other"] * view.scale) / (2 * radius), 1, MOST_GROWTH);
    const [fixedX, fixedY] = centresOf(link).length > 1 ? [x, y] : centresOf(link)[0];
    const transform = `translate(${fixedX * (1 - growth)} ${fixedY * (1 - growth)}) scale(${growth})`;
    for (const each of [link, map.querySelector(`.ring[data-for-piece="${CSS.escape(link.dataset.label)}"]`)]) each?.setAttribute("transform", transform);
    return { at: [fixedX + (x - fixedX) * growth, fixedY + (y - fixedY) * growth], radius: radius * growth };
  }

  class Layout {
    constructor() {
      const frame = map.getBoundingClientRect();
      const buttons = document.querySelector(".zoom").getBoundingClientRect();
      [this.width, this.height] = [frame.width, frame.height];
      this.buttons = { left: buttons.left - frame.left, top: buttons.top - frame.top, right: frame.width, bottom: frame.height };
      this.pieces = [...map.querySelectorAll(".piece")].map((link) => this.piece(link));
      this.plans = [...map.querySelectorAll(".planned .hull")].map((hull) => this.boxOf(numbersIn(hull.getAttribute("points"))));
      this.spots = [...map.querySelectorAll(".spot")].map((spot) => around(this.inPixels(centresOf(spot)[0]), HEX / 3 / view.scale));
      this.labels = [];
      this.leaders = [];
    }

    inPixels([x, y]) {
      return { x: (x - view.x) / view.scale + this.width / 2, y: (y - view.y) / view.scale + this.height / 2 };
    }

    onMat({ x, y }) {
      return [view.x + (x - this.width / 2) * view.scale, view.y + (y - this.height / 2) * view.scale];
    }

    boxOf(coordinates) {
      const [xs, ys] = [0, 1].map((axis) => coordinates.filter((_, index) => index % 2 === axis));
      const [from, to] = [Math.min, Math.max].map((end) => this.inPixels([end(...xs), end(...ys)]));
      return { left: from.x, top: from.y, right: to.x, bottom: to.y };
    }

    piece(link) {
      const grown = grow(link);
      const [middle, radius] = [this.inPixels(grown.at), grown.radius / view.scale];
      const label = map.querySelector(`.map-label[data-for-piece="${CSS.escape(link.dataset.label)}"]`);
      return { ...middle, radius, link, label, key: link.dataset.label, box: around(middle, 0.8 * radius), core: around(middle, 0.5 * radius) };
    }

    shows({ x, y }) {
      return x >= 0 && y >= 0 && x <= this.width && y <= this.height;
    }

    holds(box) {
      return box.left >= 2 && box.top >= 2 && box.right <= this.width - 2 && box.bottom <= this.height - 2;
    }

    isClear(box) {
      return !overlap(box, this.buttons) && !this.labels.some((each) => overlap(box, each, 2)) && !this.pieces.some((each) => overlap(box, each.box));
    }

    /** Says how much a label in this box would hide, and how hard its leader would be to follow. */
    cost(box, anchor) {
      const leader = [anchor, nearestIn(box, anchor)];
      const others = this.pieces.filter((each) => each !== anchor);
      const gapTo = (piece) => apart(piece, nearestIn(box, piece)) - piece.radius;
      const gap = gapTo(anchor);
      return (
        COST.overPlan * howMany(this.plans, (each) => overlap(box, each)) +
        COST.overSpot * Math.min(3, howMany(this.spots, (each) => overlap(box, each))) +
        COST.throughPiece * howMany(others, (each) => passesThrough(leader, each.core)) +
        COST.throughLabel * (howMany(this.labels, (each) => passesThrough(leader, each)) + howMany(this.leaders, (each) => passesThrough(each, box))) +
        COST.crossing * howMany(this.leaders, (each) => straddles(each, leader) && straddles(leader, each)) +
        COST.nearerToAnother * others.some((each) => gapTo(each) < Math.min(gap + 2, 8))
      );
    }

    bestBox(anchor, width, height, gaps) {
      let best = { cost: Infinity };
      for (const gap of gaps) {
        for (const direction of gap < best.cost ? DIRECTIONS : []) {
          const [across, down] = direction;
          const left = anchor.x + across * (anchor.radius + gap) + (clamp(1.5 * across, -1, 1) - 1) * (width / 2);
          const top = anchor.y + down * (anchor.radius + gap) + (clamp(1.5 * down, -1, 1) - 1) * (height / 2);
          const box = { left, top, right: left + width, bottom: top + height };
          if (!this.holds(box) || !this.isClear(box)) continue;
          const cost = gap + this.cost(box, anchor) + (lastDirections.get(anchor.key) === direction ? 0 : COST.moving);
          if (cost < best.cost) best = { cost, box, direction };
        }
      }
      lastDirections.set(anchor.key, best.direction);
      return best.box;
    }

    /** Gives the label's box, or hides it if there is no room. */
    place(label, anchor, gaps) {
      const bar = label.querySelector(".hull-bar");
      const inner = Math.max(ruler.measureText(label.querySelector("text").textContent).width, bar ? 30 : 0);
      const [width, height] = [inner + 2 * PLATE.padding, bar ? PLATE.withBar : PLATE.height];
      const box = this.bestBox(anchor, width, height, gaps);
      if (!box) return undefined;
      label.classList.remove("unplaced");
      label.setAttribute("transform", `translate(${this.onMat({ x: box.left + width / 2, y: box.top + PLATE.above }).join(" ")}) scale(${view.scale})`);
      setAll(label.querySelector(".plate"), { x: -width / 2, y: -PLATE.above, width, height, rx: 2.5 });
      if (bar) setAll(bar, { x: -inner / 2, width: inner });
      this.labels.push(box);
      return box;
    }

    /** The line ends on the piece itself, in a dot, since the piece's edge may touch its neighbours. */
    lead(box, piece, kind) {
      const from = nearestIn(box, piece);
      const short = Math.min(1, (0.3 * piece.radius) / apart(from, piece));
      const to = { x: piece.x + (from.x - piece.x) * short, y: piece.y + (from.y - piece.y) * short };
      const leader = add(byId("leaders"), "g", { class: `${piece.label.getAttribute("class").replace(/map-label|unplaced/g, "leader")} ${kind}` });
      const [[x1, y1], [x2, y2]] = [this.onMat(from), this.onMat(to)];
      add(leader, "line", { x1, y1, x2, y2 });
      if (kind === "beyond") add(leader, "path", { d: "M0,0l-8,-5v10z", transform: `translate(${x2} ${y2}) scale(${view.scale}) rotate(${piece.degrees})` });
      else add(leader, "circle", { cx: x2, cy: y2, r: 1.7 * view.scale });
      this.leaders.push([from, to]);
    }

    attach(piece, gaps, kind = "") {
      const box = this.place(piece.label, piece, gaps);
      if (box) this.lead(box, piece, kind);
      return box;
    }

    /** Pieces that have no room for their own labels share one, which opens their list. */
    labelCrowds(pieces) {
      while (pieces.length) {
        const crowd = pieces.filter((each) => apart(each, pieces[0]) < CROWD_PX);
        pieces = pieces.filter((each) => !crowd.includes(each));
        if (crowd.length === 1 && this.attach(crowd[0], ANY_GAPS)) continue;
        const label = add(byId("labels"), "g", { class: "map-label shared unplaced", "data-for-pieces": crowd.map((each) => each.key).join(" ") });
        add(label, "rect", { class: "plate" });
        add(label, "text", {}).textContent = `${crowd.length} more…`;
        const box = this.place(label, { ...middleOf(crowd), radius: 0 }, ANY_GAPS);
        for (const piece of box ? crowd : []) this.lead(box, piece, "shared");
      }
    }

    /** A ship that is out of view is named at the edge, with an arrow toward it. */
    pointTo(ship) {
      const [across, down] = [ship.x - this.width / 2, ship.y - this.height / 2];
      const share = Math.min((this.width / 2 - 2) / Math.abs(across), (this.height / 2 - 2) / Math.abs(down));
      const [x, y] = [this.width / 2 + across * share, this.height / 2 + down * share];
      const isAtSide = Math.abs(across) * this.height > Math.abs(down) * this.width;
      const alongEdge = [0, ...FAR_GAPS.flatMap((gap) => [gap, -gap])].map((by) => (isAtSide ? { x, y: y + by } : { x: x + by, y }));
      const tip = alongEdge.find((each) => this.shows(each) && this.isClear(around(each, 9)));
      if (!tip) return;
      const degrees = (Math.atan2(ship.y - tip.y, ship.x - tip.x) * 180) / Math.PI;
      if (this.attach({ ...ship, ...tip, radius: 0, degrees }, GAPS.slice(1), "beyond")) this.labels.push(around(tip, 6));
    }

    labelPlace(label) {
      const hexes = centresOf(label).map((at) => this.inPixels(at)).filter((each) => this.shows(each) && this.isClear(around(each, 2)));
      const middle = hexes.length && middleOf(hexes);
      const [nearest] = hexes.sort((one, other) => apart(one, middle) - apart(other, middle));
      if (nearest) this.attach({ ...nearest, radius: 0, label, key: label.textContent }, FAR_GAPS);
    }
  }

  function placeLabels() {
    ruler.font = FONT;
    const layout = new Layout();
    for (const each of map.querySelectorAll("#leaders > *, .map-label.shared")) each.remove();
    for (const label of map.querySelectorAll(".map-label")) label.classList.add("unplaced");
    const rank = ({ link }) => FIRST_TO_LAST.findIndex((kind) => link.matches(kind));
    const inView = layout.pieces.filter((each) => layout.shows(each));
    // Those in the thick of it have the fewest places to choose from, so they choose first.
    for (const piece of inView) piece.neighbours = howMany(inView, (each) => apart(each, piece) < CROWD_PX / 2);
    inView.sort((one, other) => rank(one) - rank(other) || other.neighbours - one.neighbours);
    const gapsFor = ({ link }) => (link.matches(".selected, .ship") ? FAR_GAPS : GAPS);
    layout.labelCrowds(inView.filter((piece) => !layout.attach(piece, gapsFor(piece))));
    for (const label of map.querySelectorAll(".map-label.place")) layout.labelPlace(label);
    for (const piece of layout.pieces) if (!layout.shows(piece) && piece.link.matches(".ship")) layout.pointTo(piece);
  }

  map.addEventListener("map-drawn", placeLabels);
  document.fonts.load(FONT).then(placeLabels, () => {});
  placeLabels();
}
