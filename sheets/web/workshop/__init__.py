"""Design: forms that edit the YAML text of ships and battles. The browser holds that text, and sends it each time."""
