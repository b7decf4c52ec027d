"""What the pages of every game share: marks, art, page furniture and cards."""
