"""These models read ships and small craft as players write them."""
