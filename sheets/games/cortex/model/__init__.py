"""These models read ships, units and crew as players write them."""
