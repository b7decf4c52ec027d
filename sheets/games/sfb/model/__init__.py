"""Ships and small craft as players write them."""
