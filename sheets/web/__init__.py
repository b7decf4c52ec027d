"""The table companion: the same tool in a browser. It keeps no state and writes no file."""
