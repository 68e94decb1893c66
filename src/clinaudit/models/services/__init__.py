"""Model services: three wire formats, with each service's quirks kept as data."""
