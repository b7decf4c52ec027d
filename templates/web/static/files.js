// Sends files as soon as they are picked, and says whether the browser has agreed to keep them. It builds on live.js.
/* global byId, complain */
"use strict";

byId("files").addEventListener("change", ({ target: input }) => {
  const { mostBytes, tooLarge } = input.form.dataset;
  // A file that is far too large must be refused before the browser reads it into memory.
  const bytes = [...input.files].reduce((sum, file) => sum + file.size, 0);
  if (bytes > mostBytes) complain(tooLarge);
  else if (input.files.length) return input.form.submit();
  input.value = "";
});

const showWhetherKept = (isKept) => (byId(isKept ? "kept" : "not-kept").hidden = false);
Promise.resolve(navigator.storage?.persisted()).then(showWhetherKept, () => showWhetherKept(false));
