"""Arrays in, numbers out, seeded. Nothing here is clinical."""
