"""Audits that show each case in several arms and compare the arms within the case."""
