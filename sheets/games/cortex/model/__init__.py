"""Ships, units and crew as players write them."""
