// Sends the workshop's form as it changes, and keeps drafts and their undo steps in the browser. It builds on live.js.
"use strict";

const form = byId("draft");
const PLACE = `draft ${form.getAttribute("action")}`;
const MOST_STEPS = 60;
const MOST_EARLIER = 20;
const TYPING_MS = 250;
const POLL_MS = 500;

let typingTimer;
let pollTimer;
let lastButton = { value: "", time: 0 };
let lastText;
let submitter; // Safari's submit event has none before iOS 15.4

const valuesOf = (aForm) => new URLSearchParams([...new FormData(aForm)].filter(([, value]) => typeof value === "string"));
const formValues = () => valuesOf(form);
const isRefilling = () => form.hasAttribute("inert");

// What the browser keeps

function stored() {
  return { undo: [], redo: [], earlier: [], ...JSON.parse(localStorage.getItem(PLACE)) };
}

/** If the browser has no room, the oldest steps go first. */
function store(kept) {
  kept.undo = kept.undo.slice(-MOST_STEPS);
  kept.earlier = kept.earlier.slice(0, MOST_EARLIER);
  for (;;) {
    try {
      localStorage.setItem(PLACE, JSON.stringify(kept));
      return showHistory();
    } catch {
      if (!(kept.undo.shift() ?? kept.redo.shift())) return complain("This browser cannot keep your draft. Save or download it.");
    }
  }
}

function snapshot(of) {
  const values = valuesOf(of);
  ["paper", "color"].forEach((name) => values.delete(name));
  return { id: values.get("draft"), title: of.dataset.title, text: of.dataset.text, values: values.toString(), time: Date.now() };
}

/** Typing in one field is one step. A draft that gives way to another is kept for longer than its steps. */
function keep(now, step, { from, to } = {}) {
  const kept = stored();
  const before = kept.now;
  const isSameDraft = before?.id === now.id;
  const hasChanged = before && (!isSameDraft || before.text !== now.text);
  if (before?.text === lastText) delete before?.unsent;
  if (from) {
    kept[from].pop();
    kept[to].push(before);
  } else if (hasChanged) {
    if (!step || step !== before.step || before.text !== lastText) kept.undo.push(before);
    kept.redo = [];
  }
  const returned = kept.earlier.find((each) => each.id === now.id && each.text === now.text);
  kept.earlier = kept.earlier.filter((each) => each !== returned);
  const isFromAnotherTab = hasChanged && !from && before.text !== lastText;
  if (before && (!isSameDraft || isFromAnotherTab) && (before.isEdited || before.unsent)) kept.earlier.unshift(before);
  kept.now = { ...now, step: hasChanged ? step : before?.step, isEdited: isSameDraft ? before.isEdited || hasChanged : Boolean(returned) };
  if (edits !== editsShown) kept.now.unsent = snapshot(form).values;
  lastText = now.text;
  store(kept);
}

/** The browser may be closed before the answer comes. */
function keepUnsent() {
  const kept = stored();
  if (kept.now?.text === lastText) store({ ...kept, now: { ...kept.now, unsent: snapshot(form).values } });
}

function showHistory() {
  const { undo, redo, earlier } = stored();
  byId("undo").disabled = !undo.length;
  byId("redo").disabled = !redo.length;
  byId("earlier").hidden = !earlier.length;
  const buttons = earlier.map((draft) => {
    const when = new Date(draft.time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
    const button = Object.assign(document.createElement("button"), { type: "button", textContent: `${draft.title}, ${when}` });
    button.addEventListener("click", () => refill(afterTyping(() => restore(draft))));
    return button;
  });
  byId("earlier").lastElementChild.replaceChildren(...buttons);
}

/** Going back a step does not undo a save, so the draft keeps what it knows of its file. */
function restore(draft, move) {
  const values = new URLSearchParams(draft.unsent ?? draft.values);
  const latest = [stored().now, ...stored().earlier].find((each) => each?.id === draft.id) ?? draft;
  for (const name of ["saved-as", "stamp"]) values.set(name, new URLSearchParams(latest.values).get(name));
  values.set("latest", draft.text);
  return post(values, undefined, move);
}

function stepThrough(from, to) {
  const last = () => stored()[from].pop();
  refill(afterTyping(() => last() && restore(last(), { from, to })));
}

// Showing an answer

/** Makes an element like its fresh twin. A control keeps what is in it, unless the server has changed its value. */
function update(element, fresh, sent) {
  if (fresh.hasAttribute("data-keep")) return element.setAttribute("class", fresh.className);
  const isFold = element.matches("details");
  for (const { name } of [...element.attributes]) if (!fresh.hasAttribute(name) && !(isFold && name === "open")) element.removeAttribute(name);
  if (element.matches("input, select, textarea")) return updateControl(element, fresh, sent);
  copyAttributes(element, fresh);
  if (fresh.hasAttribute("data-whole")) return element.replaceChildren(...fresh.childNodes);
  const unused = [...element.childNodes];
  const pairs = [...fresh.childNodes].map((child) => {
    const index = unused.findIndex((each) => keyOf(each) === keyOf(child));
    return [index < 0 ? child : unused.splice(index, 1)[0], child];
  });
  unused.forEach((each) => each.remove());
  pairs.forEach(([child, twin], index) => {
    if (element.childNodes[index] !== child) element.insertBefore(child, element.childNodes[index] ?? null);
    if (child === twin) return;
    if (child instanceof Element) update(child, twin, sent);
    else if (child.data !== twin.data) child.data = twin.data;
  });
}

const keyOf = (node) => [node.nodeName, ...["id", "data-key", "name"].map((name) => node.getAttribute?.(name))].join();

function copyAttributes(element, fresh) {
  for (const { name, value } of fresh.attributes) if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

function updateControl(control, fresh, sent) {
  const property = control.matches("[type=checkbox], [type=radio]") ? "checked" : "value";
  const asSent = property === "checked" ? sent.getAll(fresh.name).includes(fresh.value) : sent.get(fresh.name)?.replaceAll("\r\n", "\n");
  const value = fresh[property] === asSent ? control[property] : fresh[property];
  copyAttributes(control, fresh);
  if (control.matches("select") && control.textContent !== fresh.textContent) control.replaceChildren(...fresh.childNodes);
  if (control.type !== "file" && control[property] !== value) control[property] = value;
}

async function post(body, step, move) {
  const [sent, editsBefore] = [formValues(), edits];
  const response = await fetch(form.getAttribute("action"), { method: "POST", body });
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  complain(response.ok ? "" : (page.querySelector("main .panel .problem")?.textContent ?? "That is too much to send."));
  if (!response.ok) return;
  editsShown = editsBefore;
  const fresh = page.getElementById("draft");
  const answered = snapshot(fresh);
  const typedIn = isTyping(document.activeElement) ? document.activeElement : undefined;
  const top = typedIn?.getBoundingClientRect().top;
  update(form, fresh, sent);
  showZoom();
  if (typedIn?.isConnected) scrollBy(0, typedIn.getBoundingClientRect().top - top); // messages above it come and go
  swap(byId("file-problems"), page.getElementById("file-problems"));
  if (answered.id !== sent.get("draft")) byId("start").open = false;
  keep(answered, step, move);
  poll();
}

/** The style sheet could find the ticked box with :has(), but only from iOS 15.4. */
const showZoom = () => document.documentElement.classList.toggle("zoomed", Boolean(byId("zoom")?.checked));

function unfold(element) {
  for (let fold = element.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
}

function moveFocus() {
  const target = byId(form.dataset.focus);
  if (!target) return;
  const control = target.matches("input, button, [tabindex]") ? target : target.querySelector(":is(input, select, button):not([type=hidden])");
  control?.focus({ preventScroll: true });
  control?.select?.();
  const block = target !== control ? "nearest" : target.matches("section") ? "start" : "center";
  target.scrollIntoView({ block });
}

function poll() {
  clearTimeout(pollTimer);
  const showProgress = async () => {
    const address = byId("balance-result")?.dataset.poll;
    if (!address) return;
    const page = new DOMParser().parseFromString(await (await fetch(address)).text(), "text/html");
    const fresh = page.getElementById("balance-result");
    if (!fresh) return post(formValues()); // the companion has been started again
    update(byId("balance-result"), fresh, formValues());
    poll();
  };
  pollTimer = setTimeout(() => inTurn(showProgress), POLL_MS);
}

// What the player does

/** The whole form will be filled anew, so nothing can be typed into it meanwhile. */
function refill(task) {
  const focused = document.activeElement;
  clearTimeout(typingTimer);
  form.toggleAttribute("inert", true);
  inTurn(() =>
    task().finally(() => {
      form.removeAttribute("inert");
      focused?.focus({ preventScroll: true });
      moveFocus();
    }),
  );
}

function press(value, values = formValues) {
  const body = values();
  body.append("do", value);
  return post(body);
}

/** What was typed a moment ago is sent first, so that it is a step of its own and cannot be lost with its draft. */
const afterTyping = (task) => async () => {
  if (edits !== editsShown) await post(formValues());
  await task();
};

function upload(input) {
  const [file] = input.files;
  input.value = "";
  if (!file) return;
  if (file.size > form.dataset.mostBytes) {
    return complain(`${file.name} is too large to be a ship or a battle: the limit is ${form.dataset.mostBytes / 1000} kB. Your draft is as it was.`);
  }
  const withFile = () => {
    const values = new FormData(form);
    values.set("file", file);
    return values;
  };
  refill(afterTyping(() => press("upload", withFile)));
}

/** A tap on the map places the ship or the terrain whose line was last used. */
function choose(control) {
  const line = control.closest("button") ? null : control.closest(".line");
  const choice = line && form.querySelector(`[name=selected][value="${line.id}"]`);
  if (!choice || choice.checked) return;
  choice.checked = true;
  choice.dispatchEvent(new Event("input", { bubbles: true }));
}

form.addEventListener("focusin", ({ target }) => choose(target));
form.addEventListener("beforeinput", (event) => isRefilling() && event.preventDefault()); // `inert` needs iOS 15.5

form.addEventListener("input", ({ target }) => {
  if (target.type === "file") return upload(target);
  if (target.id === "zoom") return showZoom();
  if (!target.name || target.name.startsWith("pick-")) return;
  if (target.id === "yaml") target.rows = Math.max(target.rows, target.value.split("\n").length + 1);
  const edit = ++edits;
  keepUnsent();
  if (target.name !== "selected") {
    byId("saved")?.replaceChildren();
    byId("play")?.remove();
  }
  clearTimeout(typingTimer);
  const send = () => inTurn(() => edit === edits && edit !== editsShown && post(formValues(), isTyping(target) ? target.name : undefined));
  if (isTyping(target)) typingTimer = setTimeout(send, TYPING_MS);
  else send();
});

form.addEventListener("submit", (event) => {
  const button = submitter;
  submitter = undefined;
  if (button?.matches("[name=download], [formaction]")) return;
  event.preventDefault();
  if (button?.name !== "do") return inTurn(() => post(formValues()));
  // After a Remove, another line's Remove may slide under the finger.
  const value = button.value.replace(/^remove:.*/, "remove");
  const isDoubleTap = value === lastButton.value && event.timeStamp - lastButton.time < DOUBLE_TAP_MS && !button.hasAttribute("data-repeats");
  if (isDoubleTap) return;
  lastButton = { value, time: event.timeStamp };
  const asked = button.value;
  if (button.hasAttribute("data-refills")) refill(afterTyping(() => press(asked)));
  else inTurn(afterTyping(() => press(asked).then(() => edits === editsShown && moveFocus())));
});

form.addEventListener("click", ({ target, clientX, clientY }) => {
  submitter = target.closest("button:not([type=button])");
  choose(target);
  const link = target.closest("a[href^='#']");
  if (link) unfold(byId(link.getAttribute("href").slice(1)) ?? link);
  if (target.id === "undo") stepThrough("undo", "redo");
  if (target.id === "redo") stepThrough("redo", "undo");
  const map = target.closest("#map-picture > svg");
  const point = map && new DOMPoint(clientX, clientY).matrixTransform(map.getScreenCTM().inverse());
  if (point) inTurn(afterTyping(() => press(`tap:${point.x.toFixed(2)},${point.y.toFixed(2)}`)));
});

/** Another tab may have gone on with the draft, or another program with its file. */
function catchUp() {
  const { now } = stored();
  if (!now || isRefilling() || document.hidden || edits !== editsShown) return;
  if (now.text !== lastText) refill(() => restore(now));
  else if (formValues().get("saved-as")) inTurn(() => post(formValues()));
}

addEventListener("storage", showHistory);
addEventListener("focus", catchUp);
document.addEventListener("visibilitychange", catchUp);
if (form.hasAttribute("data-is-new") || !stored().now) {
  history.replaceState(null, "", form.getAttribute("action")); // so that a reload does not start it again
  shown = location.search;
  keep(snapshot(form));
} else {
  refill(() => restore(stored().now));
}
