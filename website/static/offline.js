// Has the service worker keep a copy of the site, and tells a page how that is going.

export const SITE = new URL("../", import.meta.url);
export const canKeepACopy = () => "serviceWorker" in navigator;

/** Resolves with the registration once the copy is whole. `onProgress` gets a number from 0 to 1. */
export async function keepACopy(onProgress = () => {}) {
  const news = new BroadcastChannel(`copy of ${SITE}`);
  const failure = new Promise((_, reject) => {
    news.onmessage = ({ data }) => (data.failure ? reject(Object.assign(new Error(), { name: data.failure })) : onProgress(data.progress));
  });
  failure.catch(() => {}); // an update may fail long after the copy is whole
  const known = await navigator.serviceWorker.getRegistration(SITE);
  if (known?.active && known.scope === SITE.href) return known;
  const registration = await navigator.serviceWorker.register(new URL("service-worker.js", SITE), { updateViaCache: "none" });
  const worker = registration.installing ?? registration.waiting ?? registration.active;
  const activated = new Promise((resolve, reject) => {
    const check = () => {
      if (worker.state === "activated") resolve(registration);
      if (worker.state === "redundant") reject(new Error());
    };
    worker.addEventListener("statechange", check);
    check();
  });
  return Promise.race([failure, activated]);
}

/** Calls back with a function that switches to a newer version, once all of that has arrived. */
export function watchForUpdates(registration, onUpdate) {
  const check = () => registration.waiting && onUpdate(() => registration.waiting?.postMessage("update"));
  const watch = () => registration.installing?.addEventListener("statechange", check);
  registration.addEventListener("updatefound", watch);
  watch();
  check();
  registration.update().catch(() => {}); // it fails offline
}
