"""Ships, craft and weapons as players write them."""
