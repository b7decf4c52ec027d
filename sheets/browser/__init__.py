"""All that differs when the companion runs inside a browser, in Pyodide. The scripts in `website/` call it."""
