"""The draft methods section of an export."""
