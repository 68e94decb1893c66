"""The vendors' batch services: cheaper calls, answered within a day or two."""
