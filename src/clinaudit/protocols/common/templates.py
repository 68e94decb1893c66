"""Filling the fields of a prompt."""

import re

FIELD = re.compile(r"\{(\w+)\}")


def filled(template: str, /, **fields: str) -> str:
    """Fill the template in one pass, so that braces within a note or a transcript are left alone."""
    return FIELD.sub(lambda found: fields.get(found[1], found[0]), template)
