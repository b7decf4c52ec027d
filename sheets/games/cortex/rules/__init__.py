"""The rules, on plain numbers and dice."""
