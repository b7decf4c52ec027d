// Holds the companion, and stores what each request has changed before its answer leaves. It gets one request at a time.
import { call, plain, startPython } from "./python.js";
import { ChangedElsewhere, Store } from "./store.js";

const FULL = "That was not saved, because this browser has no room left for it. All that you saved before is safe. Make room on this device, or download and delete some battles under Files, and try again.";
const FAILED = "That was not saved, because this browser’s storage did not answer. All that you saved before is safe. Reload the page, and try again.";

const store = new Store();
let pyodide, companion, storedCookies;

const tasks = {
  async start({ name, root, paper }) {
    const opening = store.open(name);
    opening.catch(() => postMessage({ type: "no-storage" }));
    pyodide = await startPython();
    postMessage({ type: "python-started" });
    const { files, cookies } = await opening;
    const sendJob = (number, work) => postMessage({ type: "job", number, work: work?.toJs() });
    const showProgress = (words) => postMessage({ type: "working", words });
    const { BrowserCompanion } = pyodide.pyimport("sheets.browser.companion");
    companion = BrowserCompanion("/battlesheets", root, paper, pyodide.toPy(files), cookies, sendJob, showProgress);
    storedCookies = cookies;
    postMessage({ type: "ready", hasFiles: files.size > 0 });
  },

  async request({ method, url, headers, body }) {
    let answer = call(pyodide, companion.answer, method, url, headers, body);
    const [, , , changes, cookies] = answer;
    try {
      if (changes.size) await store.write(changes);
      companion.stored();
      if (changes.size) postMessage({ type: "stored" });
    } catch (error) {
      if (error instanceof ChangedElsewhere) return postMessage({ type: "changed-elsewhere" });
      answer = plain(companion.not_stored(error.name === "QuotaExceededError" ? FULL : FAILED));
    }
    // Cookies hold only such things as the choice of paper, so a full store must not hold up a page for them.
    if (cookies !== storedCookies) store.writeCookies((storedCookies = cookies)).catch(() => {});
    postMessage({ type: "answer", status: answer[0], headers: answer[1], body: answer[2] }, [answer[2].buffer]);
  },

  "job-report": ({ number, report }) => call(pyodide, companion.jobs.take_report, number, report),
  "job-over": ({ number, failure }) => companion.jobs.end(number, failure),
};

addEventListener("message", async ({ data }) => {
  try {
    await tasks[data.type](data);
  } catch (error) {
    console.error(error);
    postMessage({ type: "failed" });
  }
});
