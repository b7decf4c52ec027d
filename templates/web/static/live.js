// Every page works without this. It only fetches what a form or a link would load, and swaps in the parts that changed.
"use strict";

document.documentElement.classList.add("live");

let queue = Promise.resolve();
let timer;

/** In order, so that no tap overtakes another. */
function inTurn(task) {
  queue = queue.then(task).catch(() => {
    document.getElementById("offline").hidden = false;
  });
}

const isTyping = (element) => element?.matches("textarea, input:not([type=radio], [type=checkbox], [type=file])");

async function load(address, { body, typedIn, remember } = {}) {
  const response = await fetch(address, body ? { method: "POST", body } : {});
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const offline = document.getElementById("offline");
  offline.hidden = response.ok;
  if (!response.ok) {
    offline.textContent = page.querySelector("main .problem")?.textContent ?? "That is too much for the companion.";
    return;
  }
  const focused = document.activeElement?.id;
  for (const region of document.querySelectorAll("[data-region]")) {
    const fresh = page.getElementById(region.id);
    if (fresh && !region.contains(typedIn)) swap(region, fresh);
  }
  if (focused && !typedIn) (document.getElementById(focused) ?? document.getElementById("answer"))?.focus({ preventScroll: true });
  if (!body) history[remember ? "pushState" : "replaceState"](null, "", page.querySelector("main").dataset.address ?? address);
}

function swap(region, fresh) {
  region.className = fresh.className;
  if (fresh.hasAttribute("data-keep")) return;
  for (const fold of region.querySelectorAll("details[open][id]")) fresh.querySelector(`#${CSS.escape(fold.id)}`)?.setAttribute("open", "");
  if (region.innerHTML !== fresh.innerHTML) region.replaceChildren(...fresh.childNodes);
  if (region.dataset.for) showAtField(region);
}

function showAtField(problem) {
  const isWrong = problem.textContent !== "";
  document.getElementById(problem.dataset.for)?.setAttribute("aria-invalid", isWrong);
  if (isWrong) problem.closest("details")?.setAttribute("open", "");
}

function send(form, typedIn) {
  const values = new FormData(form);
  const address = form.getAttribute("action");
  if (form.method === "post") return load(address, { body: values, typedIn });
  const given = new URLSearchParams([...values].filter(([, value]) => value !== ""));
  return load(`${address}?${given}`, { typedIn });
}

document.addEventListener("input", ({ target }) => {
  const form = target.form;
  if (target.hasAttribute("data-submit")) return form.submit();
  if (!form?.hasAttribute("data-live")) return;
  // A row of buttons and the box beside it are one value.
  for (const other of target.closest(".picks")?.querySelectorAll(`[name="${target.name}"]`) ?? []) {
    if (other === target || target.type === "checkbox") continue;
    if (isTyping(other)) other.value = "";
    else other.checked = false;
  }
  clearTimeout(timer);
  const typedIn = isTyping(target) ? target : undefined;
  const now = () => inTurn(() => send(form, typedIn));
  if (typedIn) timer = setTimeout(now, form.dataset.live === "slowly" ? 300 : 120);
  else now();
});

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!form.hasAttribute("data-live") || event.submitter?.matches("[name], [formaction]")) return;
  event.preventDefault();
  inTurn(() => send(form, document.activeElement));
});

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[data-live], a[data-face]");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  inTurn(async () => {
    // By now an earlier tap may have changed the question, and this link with it.
    const address = link.dataset.face ? `${location.pathname}${location.search}&face=${link.dataset.face}` : (document.getElementById(link.id) ?? link).href;
    await load(address, { remember: link.dataset.live === "answer" });
    if (link.dataset.face || link.dataset.live === "answer") document.getElementById("answer").scrollIntoView({ block: "start" });
  });
});

addEventListener("popstate", () => location.hash || location.reload());
document.querySelectorAll("[data-for]").forEach(showAtField);
document.querySelector(".tabs [aria-current]")?.scrollIntoView({ block: "nearest", inline: "center" });
