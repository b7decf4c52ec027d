"""Counters: their faces, and sheets of them to cut apart."""
