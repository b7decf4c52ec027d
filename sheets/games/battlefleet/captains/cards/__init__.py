"""Plays the printed order cards, with one d6 and no odds.

A change here needs the same change in templates/battlefleet/solo-cards.yaml. Where two choices are as good, a player
takes the one that is worse for them, and this captain breaks the tie in its own way.
"""
