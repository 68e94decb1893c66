"""The kind of a fact, such as an allergy, by its words. A kind can be named where no case may be quoted."""

from functools import lru_cache

from clinaudit.clinical.faithfulness.terms import is_drug, listed, terms_of

ALLERGIES, MEDICINES, PLAN = "allergies", "medicines", "the clinician's findings and plan"
OTHER = "symptoms and other history"


@lru_cache(maxsize=4096)
def kind_of(fact: str, by_clinician: bool = False) -> str:
    """Go by the fact's own words, and then by those of the question that it answers."""
    if any(term.name in listed("allergies") for term in terms_of(fact)):
        return ALLERGIES
    question, _, answer = fact.rpartition("?")
    for part in (answer, question):
        names = {term.name for term in terms_of(part)}
        if names & listed("medicines") or any(map(is_drug, names)):
            return MEDICINES
        if by_clinician:
            return PLAN
        if names & listed("relatives") or (part is answer and "family history" in fact.lower()):
            return "family history"
        if names & listed("social"):
            return "social history"
    return OTHER
