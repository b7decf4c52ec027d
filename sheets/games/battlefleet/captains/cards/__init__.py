"""Plays the printed order cards, with one d6 and no odds.

A player who follows the cards must get these very orders. So every tie is broken by something that can be seen on the
table, and a change here needs the same change in templates/battlefleet/solo-cards.yaml.
"""
