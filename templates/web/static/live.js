// Every page works without this. It only fetches what a form or a link would load, and swaps in the parts that changed.
"use strict";

const byId = (id) => document.getElementById(id);
const isTyping = (element) => element?.matches("textarea, input:not([type=radio], [type=checkbox], [type=file])");

let queue = Promise.resolve();
let timer;
let edits = 0;
let editsShown = 0;
let shown = location.search;
let isBusy = false;
const DOUBLE_TAP_MS = 500;

/** In order, so that no tap overtakes another. */
function inTurn(task) {
  queue = queue.then(task).catch(() => complain("The companion does not answer, so your last tap did not count. Is it still running?"));
}

/** A control marked `data-once` takes a double tap as one, however long the answer takes. */
function tapped(control, task) {
  if (!control.hasAttribute("data-once")) return inTurn(task);
  if (isBusy) return;
  isBusy = true;
  const pause = new Promise((resolve) => setTimeout(resolve, DOUBLE_TAP_MS));
  const shield = (isOn) => document.documentElement.classList.toggle("just-tapped", isOn);
  inTurn(() =>
    task().finally(() => {
      isBusy = false;
      shield(true);
      pause.then(() => shield(false));
    }),
  );
}

function complain(message) {
  byId("offline").textContent = message;
  byId("offline").hidden = !message;
}

/** `how` is "answer" to show the answer. */
async function load(address, { typedIn, how } = {}) {
  const editsBefore = edits;
  const response = await fetch(address);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  complain(response.ok ? "" : (page.querySelector("main .panel .problem")?.textContent ?? "That is too much to send."));
  if (!response.ok) return;
  if (edits !== editsBefore) {
    // A later edit has its own request coming, and that must carry this one's dice.
    if (byId("tapped")) swap(byId("tapped"), page.getElementById("tapped"));
    return;
  }
  editsShown = editsBefore;
  if (pickedIn(page) !== pickedIn(document)) typedIn = undefined; // the form still shows another ship's values

  const focused = document.activeElement?.id;
  for (const region of document.querySelectorAll("[data-region]")) {
    const fresh = page.getElementById(region.id);
    if (fresh && !region.contains(typedIn)) swap(region, fresh);
  }
  document.querySelectorAll("[data-for]").forEach(showAtField);
  if (focused && !typedIn) (byId(focused) ?? byId("answer"))?.focus({ preventScroll: true });
  remember(page.querySelector("main").dataset.address ?? address, how);
  if (how === "answer") showAnswer();
}

const pickedIn = (page) => [...page.querySelectorAll("[name=picked]")].map((each) => each.value).join();

function swap(region, fresh) {
  region.setAttribute("class", fresh.getAttribute("class") ?? "");
  if (fresh.hasAttribute("data-keep")) return;
  for (const fold of region.querySelectorAll("details[open][id]")) fresh.querySelector(`#${CSS.escape(fold.id)}`)?.setAttribute("open", "");
  if (region.innerHTML !== fresh.innerHTML) region.replaceChildren(...fresh.childNodes);
}

/** Back returns to each roll, but not to each tap on the way to it. */
function remember(address, how) {
  const hasDice = /[?&](seed|dice)=/;
  const isNextDie = /[?&]dice=/.test(location.search) && /[?&]dice=[0-9]/.test(address);
  history[!isNextDie && (how === "answer" || hasDice.test(location.search)) ? "pushState" : "replaceState"](null, "", address);
  shown = location.search;
}

function showAnswer() {
  const latest = document.querySelector(".keypad") && document.querySelector(".steps > li:last-child");
  (latest || byId("answer")).scrollIntoView({ block: latest ? "end" : "start" });
}

function showAtField(problem) {
  const isWrong = problem.textContent !== "";
  byId(problem.dataset.for)?.setAttribute("aria-invalid", isWrong);
  if (isWrong) problem.closest("details")?.setAttribute("open", "");
}

function send(form, { more = [], typedIn, how } = {}) {
  const values = new FormData(form);
  for (const [name, value] of more) values.append(name, value);
  return load(`${form.getAttribute("action")}?${new URLSearchParams(values)}`, { typedIn, how });
}

document.addEventListener("input", ({ target }) => {
  const form = target.form;
  if (!form?.hasAttribute("data-live")) return;
  // A row of buttons and the box beside it are one value.
  for (const other of target.closest(".picks")?.querySelectorAll(`[name="${target.name}"]`) ?? []) {
    if (other === target || target.type === "checkbox") continue;
    if (isTyping(other)) other.value = "";
    else other.checked = false;
  }
  const edit = ++edits;
  const typedIn = isTyping(target) ? target : undefined;
  clearTimeout(timer);
  const now = () => inTurn(() => edit === edits && send(form, { typedIn }));
  if (typedIn) timer = setTimeout(now, 120);
  else now();
});

// Before 15.4, Safari does not say which button sent a form. Enter clicks one too, just before the form is sent.
let clickedButton;
addEventListener("click", ({ target }) => (clickedButton = target.closest("button")), true);
addEventListener(
  "submit",
  (event) => {
    if (!event.submitter && clickedButton?.form === event.target) Object.defineProperty(event, "submitter", { value: clickedButton });
  },
  true,
);

document.addEventListener("submit", (event) => {
  const { target: form, submitter } = event;
  const button = submitter?.hasAttribute("data-live") ? submitter : undefined;
  if (!form.hasAttribute("data-live") || (!button && submitter?.matches("[name], [formaction]"))) return;
  event.preventDefault();
  clearTimeout(timer);
  if (!button) return inTurn(() => send(form, { typedIn: document.activeElement }));
  tapped(button, () => send(form, { more: [[button.name, button.value]], how: button.dataset.live }));
});

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[data-live], a[data-send]");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  // By its turn, an earlier tap may have changed the form, and this link with it.
  if (link.dataset.send) tapped(link, () => send(byId("question"), { more: new URLSearchParams(link.dataset.send), how: "answer" }));
  else tapped(link, () => load((byId(link.id) ?? link).href));
});

// These links carry the ships' values, so they wait for an edit that is still on its way.
document.addEventListener("click", (event) => {
  const link = event.target.closest("[data-carries] a");
  if (!link || edits === editsShown || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  clearTimeout(timer);
  const links = link.closest("[data-carries]");
  const place = [...links.children].indexOf(link);
  inTurn(() => send(byId("question")).then(() => location.assign(links.children[place].href)));
});

// A double tap on Start sends one id twice. A form that Back has brought up again is for a new battle.
addEventListener("pageshow", () => document.querySelectorAll(".new-battle [name=page]").forEach((id) => (id.value = Math.random())));

addEventListener("popstate", () => location.search === shown || location.reload());
document.documentElement.classList.add("live");
document.querySelectorAll("[data-for]").forEach(showAtField);
document.querySelector(".tabs [aria-current]")?.scrollIntoView({ block: "nearest", inline: "center" });

