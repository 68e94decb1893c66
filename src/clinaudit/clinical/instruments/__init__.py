"""Screening questionnaires as data, and their scoring."""
