"""The parts of an export: tidy tables, the methods section, and what may be shared."""
