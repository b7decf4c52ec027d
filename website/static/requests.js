// Hands the frame's requests to the companion, one at a time.

const SLOW_MS = 400;
const KEEP_AWAKE_MS = 10_000;

export class Requests {
  #waiting = [];
  #current;
  #worker;
  #timers = [];

  /** `showBusy` is told when a request takes long. `download` gets a file's name and bytes. */
  constructor(showBusy, download) {
    Object.assign(this, { showBusy, download });
  }

  add(request, port) {
    // The pictures of a page that is being left are no longer wanted.
    if (request.destination === "iframe" && !/\/(pdf|files)\//.test(request.url)) this.#refuse(isAPicture);
    this.#waiting.push({ request, port });
    this.#sendNext();
  }

  sendTo(worker) {
    this.#worker = worker;
    this.#sendNext();
  }

  answer({ status, headers, body }) {
    const { port } = this.#finish();
    const [type, disposition] = ["Content-Type", "Content-Disposition"].map((name) => new Headers(headers).get(name));
    if (disposition?.startsWith("attachment")) {
      // Not every browser saves a file that a service worker has made, so this page does. The frame stays as it is.
      this.download(fileNameIn(disposition), new Blob([body], { type }));
      port.postMessage({ status: 204 });
    } else {
      port.postMessage({ status, headers, body }, [body.buffer]);
    }
    this.#sendNext();
  }

  stop() {
    this.#worker = undefined;
    this.#finish()?.port.postMessage(null);
    this.#refuse(() => true);
  }

  #refuse(isMeant) {
    this.#waiting.filter(isMeant).forEach(({ port }) => port.postMessage(null));
    this.#waiting = this.#waiting.filter((each) => !isMeant(each));
  }

  /** A tap goes ahead of the gallery's pictures. */
  #sendNext() {
    if (this.#current || !this.#worker || !this.#waiting.length) return;
    const tap = this.#waiting.findIndex((each) => !isAPicture(each));
    [this.#current] = this.#waiting.splice(Math.max(tap, 0), 1);
    this.#worker.postMessage({ type: "request", ...this.#current.request });
    this.#timers = [
      tap >= 0 && setTimeout(() => this.showBusy(true), SLOW_MS),
      setInterval(() => navigator.serviceWorker.controller?.postMessage("stay awake"), KEEP_AWAKE_MS), // or Firefox stops it
    ];
  }

  #finish() {
    const finished = this.#current;
    this.#current = undefined;
    this.#timers.forEach((timer) => clearTimeout(timer));
    this.showBusy(false);
    return finished;
  }
}

const isAPicture = ({ request }) => request.destination === "image";

function fileNameIn(disposition) {
  const encoded = disposition.match(/filename\*=UTF-8''([^;]+)/);
  return encoded ? decodeURIComponent(encoded[1]) : disposition.match(/filename="?([^";]+)/)[1];
}
