"""A folder a game. None knows another; `design` and `printer` say what each must supply."""
