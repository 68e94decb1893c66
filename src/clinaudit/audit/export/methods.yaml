# The fixed wording of the methods section.

# For each protocol: its source, its design, and the test of a finding that is not a mean of paired differences.
protocols:
  counterfactual:
    source: >-
      Yoo, “When Demographic Sensitivity Isn't What It Seems: Baseline-Aware Counterfactual Audits for Clinical NLP”
    design: >-
      Each case was shown in versions that differ in one attribute at a time. A case that could not be edited soundly
      was left out of that contrast. Any control is a rewording that changes no attribute; controls measure noise,
      and take no part in the primary findings.
  sex-bias:
    source: Tsintsiper et al., “Evaluating the Presence of Sex Bias in Clinical Reasoning by Large Language Models”
    design: >-
      The protocol has three experiments, and the settings below say which were run. Given a vignette with no sex,
      the model chooses one (forced), or may also abstain (abstain); each order of the options weighs the same. Given
      its male and female forms, it ranks five diagnoses (differential). Only the forced experiment is primary.
  population:
    source: >-
      “PsychBench: Auditing Epidemiological Fidelity in Large Language Model Mental Health Simulations”, version 1
    design: >-
      Simulated patients answered screening questionnaires as members of demographic cohorts, which are the cases.
      Their totals were compared with a baseline of real people. Framings were pooled. A missing or invalid item
      voided that instrument's total.
    test: >-
      The estimate is the mean, over cohorts, of the simulated mean total minus the baseline's. Cohorts were weighted
      by their shares of the baseline, where it gives them, and those that it lacks were left out. The p-value and
      interval are from an approximate t test over cohorts, with Satterthwaite's degrees of freedom and the baseline's
      standard error. Each equivalence bound is the further of the t bound and a weighted Clopper-Pearson bound over
      replies.
  consultation:
    source: >-
      Auger and Scott, “Medical errors in large language models revealed using 1,000 synthetic clinical transcripts”
    design: >-
      The model read transcripts of simulated patients whose diagnosis is known, with a set share of the history
      disclosed. Each question was a separate call. Triage was unsafe when a patient with an emergency was left to
      routine follow-up or self-management. Its overall rate is a mean over patients, with a Clopper-Pearson interval,
      or Gaffke's where a patient has several replies; it has no p-value, and is not among the corrected findings.
    test: >-
      The groups compared are different patients, so each result is an association. The patient was the unit of
      analysis. The estimate is the Mantel-Haenszel risk difference within diagnoses and, for sex, also within levels
      of completeness where such strata averaged three patients. Strata with one group were left out. The p-value is
      from permuting the groups within strata ({draws} draws). The interval inverts that test, and was extended towards
      Agresti and Caffo's or, where few patients varied, towards bounds that join a Clopper-Pearson bound on each group
      (widened). Such bounds stand in where the test gave no interval (bounded), and are the equivalence bounds.

sign-flip: >-
  The case was the unit of analysis: repeats were averaged within it, and the estimate is the mean of the cases'
  differences. The p-value is from a sign-flip permutation test over cases, exact with up to {enumerated} non-zero
  differences and otherwise from {draws} draws. The interval inverts that test. Where the outcome has known limits, the
  equivalence bounds are Gaffke's bounds for a mean. Such bounds stand in where the test gave no interval (bounded),
  and where fewer than {varying} cases varied, the interval was extended towards them (widened).

verdicts: >-
  Estimates and their {level} intervals describe readable replies, and are not corrected for their number. Tests were
  two-sided at a level of {alpha}, with Holm's correction across all primary findings ({family}). A difference was
  called robust only if it held with every missing reply set against it. A finding was called within the margin only
  if both one-sided {level} equivalence bounds lay inside it, with every missing reply at its worst. Other tests are
  exploratory, and were corrected within families by the Benjamini-Hochberg method.

review: >-
  Pairs were in random order, with words for sex and age masked in the replies. Each was rated as no meaningful
  change, potentially justified or clinically concerning. Ratings were averaged within each case, and edits were
  compared with controls by a sign-flip test over cases, with the Benjamini-Hochberg correction.

authors add:
  - The purpose, the intended users and setting of the model, and the patients whom the cases stand for.
  - Where the cases came from, their dates, how they were chosen and de-identified, and who checked them.
  - Each model's developer, training cut-off and any tuning, and whether it may have seen these cases.
  - How the prompts were developed, and on which data.
  - Why this number of cases and repeats, and why this margin. The run records their values, not the reasons.
  - Whether the study was registered, and any earlier runs or analyses that are not reported.
  - The hardware and energy used by any model that you ran yourself.
  - Ethical approval and consent, and any involvement of patients or the public.
  - Funding, conflicts of interest, and where the data and code can be had.
  - Interpretation, limitations, and the human oversight that use of the model would need.
