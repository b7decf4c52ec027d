"""Each game has a folder, and knows no other game. `design` and `printer` say what each must supply."""
