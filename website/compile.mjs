// Runs compile_python.py in Pyodide, since only the browser's own Python can write bytecode for it.
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [program, output] = process.argv.slice(2);
const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1", PYTHONHASHSEED: "0" } });
pyodide.mountNodeFS("/source", program);
pyodide.mountNodeFS("/output", output);
try {
  pyodide.runPython(readFileSync(new URL("compile_python.py", import.meta.url), "utf8"));
} catch (error) {
  console.error(error.message); // Node would print all of Pyodide's source, which is one line
  process.exit(1);
}
