"""Replies collected elsewhere, analysed as any paired audit is."""

NAME = "collected"
