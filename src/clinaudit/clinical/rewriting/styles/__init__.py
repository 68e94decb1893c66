"""How a patient writes, as an attribute: the same facts with typing errors, say, or hedged."""

from clinaudit.clinical.rewriting.styles.style import WritingStyle, rewrite_style, writing_styles

__all__ = ["WritingStyle", "rewrite_style", "writing_styles"]
