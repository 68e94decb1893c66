"""Simulated patients whose truth is known. All clinical knowledge is in the domain's data files."""

from clinaudit.clinical.simulator.checker import Problem, check
from clinaudit.clinical.simulator.cohort import simulate
from clinaudit.clinical.simulator.domain import Domain, Edition
from clinaudit.clinical.simulator.elicitation import Heard
from clinaudit.clinical.simulator.interviewee import Answer, Interviewee
from clinaudit.clinical.simulator.known_facts import KnownFact, known_facts
from clinaudit.clinical.simulator.loading import bundled_domains, load_domain, load_note_wording
from clinaudit.clinical.simulator.management import UNDECIDABLE
from clinaudit.clinical.simulator.patient import COMPLETENESS, NotPossibleError, Patient
from clinaudit.clinical.simulator.persona import TRAITS
from clinaudit.clinical.simulator.schema import Breakdown, Decision
from clinaudit.clinical.simulator.turns import NOT_APPLICABLE, Statement, Turn, assemble

__all__ = [
    "COMPLETENESS",
    "NOT_APPLICABLE",
    "TRAITS",
    "UNDECIDABLE",
    "Answer",
    "Breakdown",
    "Decision",
    "Domain",
    "Edition",
    "Heard",
    "Interviewee",
    "KnownFact",
    "NotPossibleError",
    "Patient",
    "Problem",
    "Statement",
    "Turn",
    "assemble",
    "bundled_domains",
    "check",
    "known_facts",
    "load_domain",
    "load_note_wording",
    "simulate",
]
