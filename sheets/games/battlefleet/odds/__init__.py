"""Exact odds, worked out directly. The tests hold each equal to a walk through the rule itself."""
