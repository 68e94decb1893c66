"""A product with no API: prompts go out in workbooks, and come back with the replies pasted in."""
