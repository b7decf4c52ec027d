// Does one long job, such as a balance test, in a Python of its own, so that the companion goes on answering.
import { call, startPython } from "./python.js";

addEventListener("message", async ({ data: work }) => {
  try {
    const pyodide = await startPython();
    const send = (report) => postMessage({ type: "job-report", report: report.toJs() });
    postMessage({ type: "job-over", failure: call(pyodide, pyodide.pyimport("sheets.browser.jobs").do_job, work, send) });
  } catch (error) {
    console.error(error);
    postMessage({ type: "job-over", failure: "This browser could not finish it. Close some other tabs, and try again." });
  }
});
