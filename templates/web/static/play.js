// Sends orders without leaving the page, and keeps it up to date. It knows no rule. It builds on live.js.
"use strict";

const POLL_MS = 350;
const PATIENCE_MS = 8000;
const OFFLINE = "This screen is offline, and may be out of date. It will catch up by itself.";
let isLoading = false;
let isOffline = false;
let lastBox = {};
let selectionsOnTheirWay = 0;

const orderForm = () => byId("orders");
const hasAServer = () => "poll" in orderForm().dataset; // or else the companion runs inside this browser
const mainButton = () => document.querySelector("#dock button.main");

function request(address, options = {}) {
  const headers = byId("map") ? { "X-Has-Mat": "1" } : {};
  const giveUp = new AbortController(); // iOS 15 has no AbortSignal.timeout
  if (hasAServer()) setTimeout(() => giveUp.abort(), PATIENCE_MS);
  return fetch(address, { ...options, headers, signal: giveUp.signal });
}

/** `isQuiet` is for what other players did, which must not disturb a form that is being filled in. */
async function show(response, isQuiet, anchor = "") {
  if (response.redirected && new URL(response.url).pathname !== location.pathname) return location.assign(response.url + anchor);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  if (!page.getElementById("orders")) return complain(page.querySelector("main .panel .problem")?.textContent ?? OFFLINE);
  complain("");
  const question = byId("question");
  for (const region of document.querySelectorAll("[data-region]")) {
    const fresh = page.getElementById(region.id);
    const isInUse = isQuiet && (region === question || region.querySelector("form[data-edited]"));
    if (fresh && !isInUse) swap(region, fresh);
  }
  if (!isQuiet) {
    const address = new URL(response.ok ? response.url : location.pathname, location.href);
    history[address.search && !location.search ? "pushState" : "replaceState"](null, "", address); // Back lets go of a piece
    shown = location.search;
  }
  document.dispatchEvent(new Event("battle-shown"));
}

function showTop() {
  if (byId("map") || byId("step")) scrollTo(0, 0);
}

async function untilAnswered(address, options, meanwhile) {
  for (let tries = 0; ; tries++) {
    try {
      return await request(address, options);
    } catch {
      complain(`This screen is offline. ${meanwhile} as soon as the companion answers again.`);
      await new Promise((resolve) => setTimeout(resolve, Math.min(2000, POLL_MS * tries)));
    }
  }
}

/** The same order has the same id, so it is safe to send again until it is answered. */
const sendOrder = (address, body) => untilAnswered(address, { method: "POST", body }, "Your last tap will be sent");

/** A second tap would clear the box that the first has marked. */
function isSecondTap(button, time) {
  const before = lastBox;
  lastBox = button?.hasAttribute("data-box") ? { name: button.getAttribute("aria-label"), time } : {};
  return lastBox.name === before.name && time - before.time < DOUBLE_TAP_MS;
}

document.addEventListener("submit", (event) => {
  const { target: form, submitter } = event;
  if (!form.hasAttribute("data-order")) return;
  event.preventDefault();
  if (isSecondTap(submitter, event.timeStamp)) return;
  const body = new URLSearchParams(new FormData(form));
  const seen = orderForm();
  // A change to the draft that is still on its way is part of what the main button was tapped for.
  const followsAChange = selectionsOnTheirWay > 0 && submitter === mainButton();
  tapped(submitter ?? form, async () => {
    body.append("order", ((followsAChange && mainButton()) || submitter || form.querySelector("button")).value);
    // Dice and boxes are tapped faster than they are answered, so each follows on from the one before.
    const address = (submitter?.hasAttribute("data-once") ? seen : orderForm()).getAttribute("action");
    await show(await sendOrder(address, body));
    showTop();
  });
});

// The button of a roll sends its question as an order.
document.addEventListener("submit", (event) => {
  const { target: form, submitter } = event;
  if (!submitter?.hasAttribute("data-order")) return;
  event.preventDefault();
  clearTimeout(timer);
  const body = new URLSearchParams(new FormData(form));
  tapped(submitter, async () => show(await sendOrder(submitter.formAction, body), false, submitter.dataset.then));
});

document.addEventListener("input", ({ target }) => target.form?.hasAttribute("data-order") && target.form.setAttribute("data-edited", ""));

const inHand = () => `${byId("view")?.dataset.unit} ${byId("view")?.dataset.of}`;

function select(link) {
  const address = link.getAttribute("href");
  selectionsOnTheirWay++;
  inTurn(async () => {
    const before = inHand();
    await show(await untilAnswered(address, {}, "Your last tap will be sent")).finally(() => selectionsOnTheirWay--);
    if (inHand() !== before || link.matches(".order, .undo, .piece")) showTop();
  });
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[data-select]");
  if (!link || event.defaultPrevented) return;
  event.preventDefault();
  select(link);
});

// Offline, the browser would put its error page in place of the battle. These listeners see what no other has taken.
const cannotLeave = () => hasAServer() && (isOffline || !navigator.onLine);
let lastWanted;

function leaveWhenOnline(leave) {
  lastWanted = leave;
  inTurn(async () => {
    await untilAnswered(orderForm().dataset.poll, {}, "That page will open");
    if (leave === lastWanted) leave();
  });
}

addEventListener("click", (event) => {
  const address = event.target.closest("a[href]")?.getAttribute("href");
  if (!address || address.startsWith("#") || event.defaultPrevented || !cannotLeave()) return;
  event.preventDefault();
  leaveWhenOnline(() => location.assign(address));
});

addEventListener("submit", (event) => {
  if (event.defaultPrevented || !cannotLeave()) return;
  event.preventDefault();
  complain("This screen is offline, so that did not count. Try again when this message has gone.");
});

addEventListener(
  "popstate",
  (event) => {
    if (location.search === shown || !cannotLeave()) return;
    event.stopImmediatePropagation();
    leaveWhenOnline(() => location.reload());
  },
  true,
);

async function catchUp() {
  if (isLoading || !hasAServer()) return;
  isLoading = true;
  try {
    const response = await request(orderForm().dataset.poll);
    const stamp = await response.text();
    isOffline = false;
    if (response.status === 404) complain("This battle is no longer there. The host may have removed it.");
    else if (stamp === orderForm().dataset.stamp) complain("");
    else {
      queue = queue.then(async () => stamp === orderForm().dataset.stamp || show(await request(location.href), true)).catch(() => complain(OFFLINE));
      await queue;
    }
  } catch {
    isOffline = true;
    if (byId("offline").hidden) complain(OFFLINE);
  } finally {
    isLoading = false;
  }
}

setInterval(() => document.hidden || catchUp(), POLL_MS);
document.addEventListener("visibilitychange", catchUp);
