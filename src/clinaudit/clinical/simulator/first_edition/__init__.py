"""What it takes to make the first release's patients again, word for word, for the studies that have them."""
