"""Findings to HTML and figures."""
