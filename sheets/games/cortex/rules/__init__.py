"""These modules hold the rules, which work on plain numbers and dice."""
