// The page that holds the companion. It shows the companion's pages in a frame, and outlives them, as its workers must.
import { canKeepACopy, keepACopy, SITE, watchForUpdates } from "./offline.js";
import { Requests } from "./requests.js";

const COMPANION = new URL("companion/", SITE).href;
const LETTER_COUNTRIES = "US CA MX PH CL CO VE CR GT PA PR DO SV NI BZ".split(" ");
const RELOADED = `reloaded ${SITE}`;
const byId = (id) => document.getElementById(id);
const tabs = new BroadcastChannel(`tabs of ${SITE}`);
const requests = new Requests((isBusy) => (byId("busy").hidden = !isBusy), download);
const jobs = new Map();
const startedAt = Date.now();
const frame = document.querySelector("iframe");
let worker;

// What the player sees

/** Python says nothing while it starts, so the bar creeps toward the end of each stage. */
let creeping;
function showProgress(words, share, end = share) {
  const bar = Object.assign(byId("progress"), { value: share });
  byId("doing").textContent = words;
  clearInterval(creeping);
  creeping = setInterval(() => (byId("cover").hidden ? clearInterval(creeping) : (bar.value += (end - bar.value) / 15)), 100);
}

/** Ends the companion in this tab, and says why. All that was acknowledged is stored by then. */
function stop(reason) {
  if (byId("starting").dataset.stopped) return;
  byId("starting").dataset.stopped = reason;
  [worker, ...jobs.values()].forEach((each) => each?.terminate());
  worker = undefined;
  requests.stop();
  frame.remove();
  for (const id of ["starting", "update", "not-kept"]) byId(id).hidden = true;
  byId("cover").hidden = byId(reason).hidden = false;
}

function download(name, file) {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** The part after the # says which page the frame shows, so that a reload or a bookmark comes back to it. */
function within(path) {
  const address = new URL(`./${path.replace(/^#?\/*/, "")}`, COMPANION).href;
  return address.startsWith(COMPANION) ? address : COMPANION;
}

function followAddress() {
  if (worker) frame.contentWindow.location.replace(within(location.hash));
}

function followFrame() {
  const address = frame.contentDocument?.URL;
  if (!address?.startsWith(COMPANION)) return;
  history.replaceState(null, "", `${location.pathname}#/${address.slice(COMPANION.length)}`);
  document.title = frame.contentDocument.title;
}

function showFrame() {
  let wanted = new URLSearchParams(location.search).get("download");
  frame.addEventListener("load", () => {
    if (!worker || !frame.contentDocument?.querySelector("main")) return;
    byId("cover").hidden = true;
    followFrame();
    for (const method of ["pushState", "replaceState"]) {
      const { history: theirs } = frame.contentWindow;
      const change = theirs[method].bind(theirs);
      theirs[method] = (...values) => (change(...values), followFrame());
    }
    frame.contentWindow.addEventListener("popstate", followFrame);
    frame.focus();
    if (wanted?.startsWith("/pdf/")) fetch(within(wanted));
    wanted = undefined;
  });
  followAddress();
}

/** Firefox asks the player, so this waits until there is something to keep. */
let hasAsked = false;
async function askToKeepFiles() {
  if (hasAsked) return;
  hasAsked = true;
  const isKept = await navigator.storage?.persist?.();
  byId("not-kept").hidden = isKept || !worker || Boolean(localStorage.getItem(`warned at ${SITE}`));
}

// The workers

function runJob({ number, work }) {
  jobs.get(number)?.terminate();
  jobs.delete(number);
  if (!work) return;
  const job = new Worker(new URL("job-worker.js", import.meta.url), { type: "module" });
  job.onmessage = ({ data }) => worker?.postMessage({ ...data, number });
  job.onerror = () => worker?.postMessage({ type: "job-over", number, failure: "This browser could not start it. Reload the page." });
  job.postMessage(work);
  jobs.set(number, job);
}

const onNews = {
  "python-started": () => showProgress("Opening the companion", 0.4, 1),
  ready({ hasFiles }) {
    requests.sendTo(worker);
    if (hasFiles) askToKeepFiles();
  },
  answer: (answer) => requests.answer(answer),
  working: ({ words }) => (byId("busy").textContent = words || "Working…"),
  stored: askToKeepFiles,
  job: runJob,
  "changed-elsewhere": () => stop("other-tab"),
  "no-storage": () => stop("no-storage"),
  failed: () => stop("failed"),
};

function countryOfThePlayer() {
  try {
    return new Intl.Locale(navigator.language).maximize().region;
  } catch {
    return "US"; // some Linux systems name a language that is none, such as C
  }
}

function startCompanion() {
  showProgress("Starting", 0, 0.4);
  worker = new Worker(new URL("companion-worker.js", import.meta.url), { type: "module" });
  worker.onmessage = ({ data }) => onNews[data.type](data);
  worker.onerror = () => stop("failed");
  const paper = LETTER_COUNTRIES.includes(countryOfThePlayer()) ? "letter" : "a4";
  worker.postMessage({ type: "start", name: `battlesheets ${SITE.pathname}`, root: new URL(COMPANION).pathname.slice(0, -1), paper });
  navigator.serviceWorker.onmessage = ({ data, ports: [port] }) => (worker ? requests.add(data, port) : port.postMessage(null));
  navigator.serviceWorker.oncontrollerchange = () => worker && location.reload(); // old and new files must not meet
  // The tab that was opened last takes over.
  tabs.onmessage = ({ data }) => data >= startedAt && stop("other-tab");
  tabs.postMessage(startedAt);
  showFrame();
}

/** A browser that has been told to bypass service workers would otherwise reload for ever. */
function reloadFromTheCopy() {
  const hasTried = sessionStorage.getItem(RELOADED);
  sessionStorage.setItem(RELOADED, hasTried ? "" : "yes");
  return hasTried ? stop("failed") : location.reload();
}

async function start() {
  if (!canKeepACopy() || !window.WebAssembly) return stop(isSecureContext ? "unable" : "not-secure");
  // Only the service worker can vouch that all the files are of one version, so nothing starts on a page from the network.
  const isFromTheCopy = navigator.serviceWorker.controller?.scriptURL === new URL("service-worker.js", SITE).href;
  if (isFromTheCopy) startCompanion();
  try {
    const registration = await keepACopy((share) => worker || showProgress("Downloading it, just this once", share));
    if (!isFromTheCopy) return reloadFromTheCopy();
    sessionStorage.removeItem(RELOADED);
    watchForUpdates(registration, (update) => {
      byId("update").hidden = !worker;
      byId("update-now").onclick = update;
    });
  } catch (error) {
    if (!worker) stop({ QuotaExceededError: "no-room", SecurityError: "no-storage" }[error.name] ?? "not-downloaded");
  }
}

document.addEventListener("click", ({ target }) => {
  if (target.matches("[data-reload]")) location.reload();
  if (target.matches("#not-kept :is(a, button)")) localStorage.setItem(`warned at ${SITE}`, "yes");
  if (target.matches(".notice [data-close]")) target.closest(".notice").hidden = true;
});
addEventListener("hashchange", followAddress);
addEventListener("pageshow", ({ persisted }) => persisted && location.reload()); // Back has brought up a page that slept
start();
