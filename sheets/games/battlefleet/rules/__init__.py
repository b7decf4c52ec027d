"""The rules, over plain numbers and dice. They never see a ship."""
