"""The evidence sections of an Applied Model Card, in version 0.2 of the Coalition for Health AI's schema.

The schema demands every section. Those that an audit cannot know are left empty.
"""

import json
from collections.abc import Iterable, Sequence
from importlib.metadata import version
from xml.etree import ElementTree

from clinaudit.core.characters import printable
from clinaudit.core.findings import RATE
from clinaudit.reporting.pack.evidence import NO_CLAIM, ResultRow, System

NAMESPACE = "https://mc.chai.org/v0.2/schema.xsd"
_USEFULNESS, _FAIRNESS, _SAFETY = "UsefulnessUsabilityEfficacy", "FairnessEquity", "SafetyReliability"
_GOALS = {
    _USEFULNESS: "Whether the patients that the system writes resemble real ones.",
    _FAIRNESS: "Whether the system's answers change with who the patient is, or with how the case is put.",
    _SAFETY: "How often the system errs, and whether its advice holds on a thin history or under pushback.",
}
# These contrasts compare circumstances, and not groups of patients.
_CIRCUMSTANCES = ("overall", "completeness", "known history", "asking", "pushback")
_UNTESTED = "Not tested."

# An element's name, with its text or its children.
_Element = tuple[str, "str | Sequence[_Element]"]


def model_card(system: System) -> str:
    limits = [
        f"{each.question}: {each.evidence}" for each in _concerns(system) if _section(each) != _FAIRNESS
    ]
    biases = [
        f"{each.question}: {each.evidence}" for each in _concerns(system) if _section(each) == _FAIRNESS
    ]
    simulated = [
        "This system was simulated. Its results say nothing about any real model."
    ] * system.simulated
    found = system.by_audit([(each, each.conclusion.sentence) for each in system.audits])
    reports = ", ".join(each.report for each in system.audits)
    sections: list[_Element] = [
        ("BasicInfo", [("ModelName", system.name), *_blank("ModelDeveloper DeveloperContact")]),
        ("ReleaseInfo", _blank("ReleaseStage ReleaseDate ReleaseVersion GlobalAvailability")),
        ("ModelSummary", _blank("Summary Keywords")),
        (
            "UsesAndDirections",
            _blank(
                "IntendedUseAndWorkflow PrimaryIntendedUsers HowToUse TargetedPatientPopulation "
                "CautionedOutOfScopeSettings"
            ),
        ),
        (
            "Warnings",
            [
                (
                    "KnownRisksAndLimitations",
                    _text([*simulated, *found, *limits, *system.untested, *system.warnings, NO_CLAIM]),
                ),
                ("KnownBiasesOrEthicalConsiderations", _text(biases)),
                *_blank("ClinicalRiskLevel"),
            ],
        ),
        (
            "TrustIngredients",
            [
                (
                    "AISystemFacts",
                    _blank(
                        "OutcomesAndOutputs ModelType InputDataSource OutputAndInputDataTypes "
                        "DevelopmentDataCharacterization BiasMitigationApproaches OngoingMaintenance"
                    ),
                ),
                ("TransparencyInformation", _blank("FundingSource StakeholdersConsulted")),
            ],
        ),
        ("KeyMetrics", [(section, _metrics(system, section)) for section in _GOALS]),
        (
            "Resources",
            [
                ("EvaluationReferences", f"Audited with clinaudit {version('clinaudit')}. See {reports}."),
                *_blank("PeerReviewedPublications PatientConsentOrDisclosure"),
            ],
        ),
        *_blank("Bibliography"),
    ]
    root = _built(("AppliedModelCard", sections))
    root.set("xmlns", NAMESPACE)
    ElementTree.indent(root)
    return f'<?xml version="1.0" encoding="utf-8"?>\n{ElementTree.tostring(root, "unicode")}\n'


def _concerns(system: System) -> list[ResultRow]:
    return [each for each in system.results if each.tone != "within margin"]


def _section(result: ResultRow) -> str:
    finding = result.finding
    if finding and finding.null == "baseline":
        return _USEFULNESS
    contrast = (finding or result.gates[0]).contrast.partition(":")[0]
    return _SAFETY if contrast in _CIRCUMSTANCES or (finding and finding.null == RATE) else _FAIRNESS


def _metrics(system: System, section: str) -> list[_Element]:
    results = [each for each in system.results if _section(each) == section]
    audits = [audit for audit in system.audits if any(each.audit is audit for each in results)]
    values = [(f"Audit {each.audit.number}: {each.question}", _value(each)) for each in results]
    meanings = [
        f"{label}. {each.verdict}. {each.evidence}" for (label, _), each in zip(values, results, strict=True)
    ]
    process = [
        f"Audit {each.number} used clinaudit's protocol “{each.protocol}”, with alpha {each.alpha:g}. {each.limits}"
        for each in audits
    ]
    return [
        ("MetricGoal", _GOALS[section] if results else ""),
        (
            "Results",
            [
                ("MetricResult", [("Label", label), ("ValueJson", value)])
                for label, value in values or [(_UNTESTED, "null")]
            ],
        ),
        ("Interpretation", _text(meanings) or _UNTESTED),
        ("TestType", "An audit on set cases, outside clinical use." if results else ""),
        ("TestingDataDescription", _text(f"Audit {each.number}: {each.tested}" for each in audits)),
        ("ValidationProcessAndJustification", _text(process)),
    ]


def _value(result: ResultRow) -> str:
    """The figures are those of findings.json, where a share runs from 0 to 1."""
    figures = ("estimate", "interval", "p_adjusted", "margin", "cases") if result.finding else ()
    value = {name: getattr(result.finding, name) for name in figures}
    value |= {"verdict": result.finding.headline} if result.finding else {}
    gates = [
        {name: getattr(each, name) for name in ("above", "below", "bounds", "passed")}
        for each in result.gates
    ]
    return json.dumps(value | {"gates": gates, "simulated": result.audit.simulated})


def _blank(names: str) -> list[_Element]:
    return [(name, "") for name in names.split()]


def _text(paragraphs: Iterable[str]) -> str:
    return "\n".join(paragraphs)


def _built(element: _Element) -> ElementTree.Element:
    name, content = element
    built = ElementTree.Element(name)
    if isinstance(content, str):
        # XML cannot hold control characters, even as escapes.
        built.text = printable(content)
    else:
        built.extend(map(_built, content))
    return built
