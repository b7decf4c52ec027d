// Starts Python in a Web Worker, with the program and its libraries in /app.
import { loadPyodide } from "../python/pyodide.mjs";

const FOLDER = new URL("../python/", import.meta.url).href;

async function unpacked(name) {
  const response = await fetch(`${FOLDER}${name}.bin`);
  return new Response(response.body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/** The format is that of compile_python.py. */
function writeFiles({ FS }, packed) {
  const bytes = new Uint8Array(packed);
  let start = bytes.indexOf(10) + 1;
  for (const [name, size] of JSON.parse(new TextDecoder().decode(bytes.subarray(0, start)))) {
    const path = `/app/${name}`;
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, bytes.subarray(start, (start += size)), { canOwn: true });
  }
}

export async function startPython() {
  const stdLibURL = URL.createObjectURL(new Blob([await unpacked("standard-library")]));
  const [pyodide, program] = await Promise.all([loadPyodide({ indexURL: FOLDER, stdLibURL }), unpacked("program")]);
  URL.revokeObjectURL(stdLibURL);
  writeFiles(pyodide, program);
  pyodide.runPython("import sys; sys.path.insert(0, '/app'); from sheets.browser import stand_ins; stand_ins.install()");
  return pyodide;
}

/** Calls a Python function with plain values, and gives plain values back. */
export function call(pyodide, method, ...values) {
  const given = values.map((value) => (typeof value === "object" ? pyodide.toPy(value) : value));
  try {
    return plain(method(...given));
  } finally {
    given.forEach((value) => value?.destroy?.());
  }
}

export function plain(value) {
  if (!value?.toJs) return value;
  const copy = value.toJs({ create_pyproxies: false, dict_converter: (entries) => new Map(entries) });
  value.destroy();
  return copy;
}
