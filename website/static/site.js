// The plain pages work without this. It prepares the companion for offline use, and says when that is done.
import { canKeepACopy, keepACopy } from "./offline.js";

const status = document.getElementById("offline-copy");

addEventListener("load", async () => {
  if (!canKeepACopy() || navigator.connection?.saveData) return;
  try {
    await keepACopy((share) => (status.textContent = `Saving a copy for offline use: ${Math.floor(100 * share)}%`));
    status.textContent = "This site now works without internet on this device.";
  } catch {
    status.textContent = "";
  }
});
