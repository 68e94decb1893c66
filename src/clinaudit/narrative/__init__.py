"""Findings in sentences that a clinician reads without a glossary."""
