"""Ship displays, energy forms and squadron sheets."""
