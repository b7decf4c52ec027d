// Every page works without this. It only fetches what a form or a link would load, and swaps in the parts that changed.
"use strict";

const byId = (id) => document.getElementById(id);
const isTyping = (element) => element?.matches("textarea, input:not([type=radio], [type=checkbox], [type=file])");

let queue = Promise.resolve();
let timer;
let edits = 0;
let shown = location.search;

/** In order, so that no tap overtakes another. */
function inTurn(task) {
  queue = queue.then(task).catch(() => complain("The companion does not answer. Is it still running?"));
}

function complain(message) {
  byId("offline").textContent = message;
  byId("offline").hidden = !message;
}

/** `how` is "answer" to show the answer, or "anew" to replace the whole form. */
async function load(address, { body, typedIn, how } = {}) {
  const editsBefore = edits;
  const response = await fetch(address, body ? { method: "POST", body } : {});
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  complain(response.ok ? "" : (page.querySelector("main .problem")?.textContent ?? "That is too much to send."));
  if (!response.ok || (edits !== editsBefore && how !== "anew")) return; // a later edit has its own request coming

  const focused = document.activeElement?.id;
  const regions = document.querySelectorAll(how === "anew" ? "[data-draft], [data-region]:not([data-draft] *)" : "[data-region]");
  for (const region of regions) {
    const fresh = page.getElementById(region.id);
    if (fresh && !region.contains(typedIn)) swap(region, fresh);
  }
  document.querySelectorAll("[data-for]").forEach(showAtField);
  if (focused && !typedIn) (byId(focused) ?? byId("answer"))?.focus({ preventScroll: true });
  if (body) return keepDraft();
  remember(page.querySelector("main").dataset.address ?? address, how);
  if (how === "answer") showAnswer();
}

function swap(region, fresh) {
  region.className = fresh.className;
  if (fresh.hasAttribute("data-keep")) return;
  for (const fold of region.querySelectorAll("details[open][id]")) fresh.querySelector(`#${CSS.escape(fold.id)}`)?.setAttribute("open", "");
  if (region.matches("form") || region.innerHTML !== fresh.innerHTML) region.replaceChildren(...fresh.childNodes);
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

function send(form, { button, typedIn, how = button?.dataset.live } = {}) {
  const values = new FormData(form);
  if (button) values.append(button.name, button.value);
  const address = form.getAttribute("action");
  return form.method === "post" ? load(address, { body: values, typedIn, how }) : load(`${address}?${new URLSearchParams(values)}`, { typedIn, how });
}

/** A ship that is being designed stays in this tab until another is started. */
function keepDraft() {
  const values = [...new FormData(document.querySelector("[data-draft]"))].filter(([, value]) => typeof value === "string");
  sessionStorage.setItem(location.pathname, new URLSearchParams(values));
}

function resumeDraft() {
  const startsAnother = /[?&](from|starter)=/.test(location.search) && performance.getEntriesByType("navigation")[0].type === "navigate";
  if (startsAnother) return keepDraft();
  const draft = sessionStorage.getItem(location.pathname);
  if (draft) inTurn(() => load(location.pathname, { body: new URLSearchParams(draft), how: "anew" }));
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
  const how = target.type === "file" ? "anew" : undefined;
  if (form.hasAttribute("data-draft")) keepDraft();
  clearTimeout(timer);
  const now = () => inTurn(() => edit === edits && send(form, { typedIn, how }));
  if (typedIn) timer = setTimeout(now, form.method === "post" ? 300 : 120);
  else now();
});

document.addEventListener("submit", (event) => {
  const { target: form, submitter } = event;
  const button = submitter?.hasAttribute("data-live") ? submitter : undefined;
  if (!form.hasAttribute("data-live") || (!button && submitter?.matches("[name], [formaction]"))) return;
  event.preventDefault();
  clearTimeout(timer);
  inTurn(() => send(form, button ? { button } : { typedIn: document.activeElement }));
});

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[data-live], a[data-face]");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  const { face } = link.dataset;
  // By its turn, an earlier tap may have changed the address, and this link with it.
  inTurn(() => (face ? load(`${location.pathname}${location.search}&face=${face}`, { how: "answer" }) : load((byId(link.id) ?? link).href)));
});

addEventListener("popstate", () => location.search === shown || location.reload());
document.documentElement.classList.add("live");
document.querySelectorAll("[data-for]").forEach(showAtField);
document.querySelector(".tabs [aria-current]")?.scrollIntoView({ block: "nearest", inline: "center" });
if (document.querySelector("[data-draft]")) resumeDraft();
