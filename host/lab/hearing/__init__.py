"""Fits the belief that decides each spoken verdict, and measures it on speakers that were left out."""
