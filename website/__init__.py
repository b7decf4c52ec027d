"""Builds the site: plain pages and ready PDFs, and the companion to run in a browser."""

from pathlib import Path

SOURCE = Path(__file__).parent
PROJECT = SOURCE.parent
