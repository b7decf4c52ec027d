// Serves the site from a copy of one version, and hands the companion's requests to the tab that runs it.
// The build puts VERSION and FILES, which gives each file's type, size and SHA-256, above this line.
/* global VERSION, FILES, MADE_ON_THE_SPOT */

const SITE = registration.scope;
const APP = `${SITE}app/`;
const COMPANION = `${SITE}companion/`;
const CACHE = `battlesheets ${SITE}`;

/** A file is kept under its checksum, so an update fetches only what has changed, and never touches what is in use. */
const keyOf = (path) => `${SITE}${path}?v=${FILES[path].sha256}`;

// Keeping a copy

async function checksumOf(bytes) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return [...digest].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Some hosts add to a page, so a page need only name its version. The type is ours, since a host's may be wrong. */
async function fetchChecked(path, onBytes = () => {}) {
  const { type, sha256 } = FILES[path];
  const response = await fetch(keyOf(path), { cache: "no-store" });
  const counter = new TransformStream({ transform: (chunk, next) => (onBytes(chunk.length), next.enqueue(chunk)) });
  const file = await new Response(response.body.pipeThrough(counter)).blob();
  const isRight = path.endsWith(".html") ? (await file.text()).includes(VERSION) : (await checksumOf(await file.arrayBuffer())) === sha256;
  if (!response.ok || !isRight) throw new Error(`${path} is not of this version.`);
  return new Response(file, { headers: { "Content-Type": type } });
}

async function copyAll() {
  const [cache, news] = [await caches.open(CACHE), new BroadcastChannel(`copy of ${SITE}`)];
  const kept = new Set((await cache.keys()).map((each) => each.url));
  const missing = Object.keys(FILES).filter((path) => !kept.has(keyOf(path)));
  const total = missing.reduce((sum, path) => sum + FILES[path].size, 0);
  let loaded = 0;
  const count = (bytes) => news.postMessage({ progress: Math.min(1, (loaded += bytes) / total) });
  try {
    await Promise.all(missing.map(async (path) => cache.put(keyOf(path), await fetchChecked(path, count))));
  } catch (error) {
    news.postMessage({ failure: error.name });
    throw error;
  }
}

async function dropOtherVersions() {
  if (registration.installing || registration.waiting) return; // a still newer one needs its files
  const [cache, wanted] = [await caches.open(CACHE), new Set(Object.keys(FILES).map(keyOf))];
  await Promise.all((await cache.keys()).filter((each) => !wanted.has(each.url)).map((each) => cache.delete(each)));
}

async function fromTheCopy(path) {
  const cache = await caches.open(CACHE);
  const kept = await cache.match(keyOf(path));
  if (kept) return kept;
  const response = await fetchChecked(path); // the browser has cleared it
  cache.put(keyOf(path), response.clone()).catch(() => {});
  return response;
}

// The companion

async function appTabs() {
  const windows = await clients.matchAll({ includeUncontrolled: true });
  return windows.filter((each) => each.url.startsWith(APP));
}

/** A tab that does not run the companion answers with nothing. */
function ask(tab, request) {
  const { port1, port2 } = new MessageChannel();
  tab.postMessage(request, [port2]);
  return new Promise((resolve, reject) => (port1.onmessage = ({ data }) => (port1.close(), data ? resolve(data) : reject())));
}

async function fromTheCompanion(request) {
  const { method, url, destination } = request;
  if (destination === "document") return Response.redirect(`${APP}#/${url.slice(COMPANION.length)}`, 303);
  if (method !== "GET" && request.isHistoryNavigation) return Response.redirect(COMPANION, 303); // Back must not repeat a tap
  if (method !== "GET" && !request.referrer.startsWith(SITE)) return new Response("Another site sent this request.", { status: 403 });
  const [tabs, bytes] = await Promise.all([appTabs(), request.arrayBuffer()]);
  const sent = { method, url, destination, headers: [...request.headers], body: new Uint8Array(bytes) };
  const answer = await Promise.any(tabs.map((tab) => ask(tab, sent))).catch(() => ({ status: 503 }));
  const { status, headers, body } = answer;
  const location = new Headers(headers).get("Location");
  return location ? Response.redirect(new URL(location, url), status) : new Response(body, { status, headers });
}

/** With no network, the companion makes a ready PDF again. */
const readyPdf = (request, path) => fetch(request).catch(() => Response.redirect(APP + MADE_ON_THE_SPOT[path], 303));

function pathOf(address) {
  const path = new URL(address).pathname.slice(new URL(SITE).pathname.length);
  return [path, `${path}index.html`, `${path}.html`].find((each) => Object.hasOwn(FILES, each)) ?? path; // some hosts drop the .html
}

addEventListener("install", (event) => event.waitUntil(copyAll().then(async () => (await appTabs()).length || skipWaiting())));
addEventListener("activate", (event) => event.waitUntil(Promise.all([dropOtherVersions(), clients.claim()])));
addEventListener("message", ({ data }) => data === "update" && skipWaiting());
addEventListener("fetch", (event) => {
  const { request } = event;
  if (!request.url.startsWith(SITE)) return;
  const path = pathOf(request.url);
  if (Object.hasOwn(FILES, path)) event.respondWith(fromTheCopy(path));
  else if (Object.hasOwn(MADE_ON_THE_SPOT, path)) event.respondWith(readyPdf(request, path));
  else if (request.url.startsWith(COMPANION)) event.respondWith(fromTheCompanion(request));
});
