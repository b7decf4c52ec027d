"""A user's file becomes a tree with positions, which is then checked against a model."""
