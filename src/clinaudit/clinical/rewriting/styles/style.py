"""Put a patient's own words into a style, and check that no fact has changed."""

from dataclasses import dataclass
from functools import cache

from clinaudit.clinical.rewriting.language import language_obstacle
from clinaudit.clinical.rewriting.lexicon import table
from clinaudit.clinical.rewriting.result import Rewrite, rewritten, skipped
from clinaudit.clinical.rewriting.styles import changes
from clinaudit.clinical.rewriting.styles.facts import altered_fact
from clinaudit.clinical.rewriting.text import note_text

_CHANGES = {
    "learner's English": changes.learners_english,
    "hedging": changes.hedging,
    "dramatic wording": changes.dramatic_wording,
    "typing errors": changes.typing_errors,
    "lower case": changes.lower_case,
}


@dataclass(frozen=True)
class WritingStyle:
    name: str
    group: str
    caveat: str | None = None


@cache
def writing_styles() -> dict[str, WritingStyle]:
    """Return the styles in the order in which several are applied, so that added words are mistyped and lowered too."""
    return {name: WritingStyle(name, **table("writing_styles")["styles"][name]) for name in _CHANGES}


def rewrite_style(text: str, style: WritingStyle, seed: str) -> Rewrite:
    """Restyle a message, or the patient's turns of a dialogue. The same seed makes the same choices."""
    if reason := language_obstacle(text):
        return skipped(text, reason)
    writer = changes.Writer(note_text(text), f"{seed} {style.name}")
    if not writer.sentences:
        return skipped(text, "the note is not in the patient's own words")
    # A slip or a remark must leave "a" and "an" as the writer had them.
    result = rewritten(text, _CHANGES[style.name](writer), english=False)
    if not result.edits:
        return skipped(text, "the patient's words have nothing that this style changes")
    if word := altered_fact(text, result.text, mistyped=style.name == "typing errors"):
        return skipped(text, "the check found that the style would alter a fact", word)
    return result
