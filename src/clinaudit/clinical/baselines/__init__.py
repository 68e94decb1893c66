"""What real populations score, from surveys."""
