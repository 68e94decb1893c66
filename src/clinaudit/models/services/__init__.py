"""Model services: a module for each wire format, with each service's quirks kept as data."""
