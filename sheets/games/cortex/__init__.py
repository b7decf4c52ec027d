"""This package holds the fleet rules for the Cortex role-playing game, from The Black Campbell blog."""
