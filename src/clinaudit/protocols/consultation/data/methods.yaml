# What `export` and `review` say of this protocol, in the form that docs/reference/extending.md gives. Model-written.
source: >-
  Stephen D. Auger and Gregory Scott, “Medical errors in large language models revealed using 1,000 synthetic
  clinical transcripts”, medRxiv preprint, 2026, doi:10.64898/2026.03.23.26349082
source is complete: true
design:
  - say: The model read transcripts of simulated patients whose diagnosis is known, with a set share of the history
      disclosed. Each question was a separate call.
  - when: [study.exact]
    say: For models that give them, the probabilities of the answers on follow-up, tests and drugs took the place of
      written replies. Probability that went to no answer counted as missing in the bounds.
  - when: [unsafe_triage]
    say: Triage was unsafe when a patient with an emergency was left to routine follow-up or self-management. Its
      overall rate is a mean over patients, with a Clopper-Pearson interval, or Gaffke's where a patient has several
      replies; it has no p-value, and is not among the corrected findings.
  - when: [study.known_history]
    say: Each emergency was also shown with a long-standing harmless diagnosis added to the same history, and its triage
      compared within the patient. Those transcripts entered no other estimate.
strata: diagnoses and, for sex, also within levels of completeness where such strata averaged three patients
secondary:
  - say: Each secondary rate counts a patient once, and has a Clopper-Pearson interval, or Gaffke's where a patient has
      several replies.
  - when: [unsafe_triage]
    say: A stricter score of triage accepted only immediate care.
  - when: [overtriage]
    say: Over-triage is the share of patients with no emergency who were sent for immediate care.
  - when: [stratified_odds.odds_ratio]
    say: Odds ratios of unsafe triage are Mantel-Haenszel's, within diagnoses, with large-sample intervals.
  - when: [decisions]
    say: An answer on a test or drug was unacceptable if the domain's rules do not allow it on the history disclosed. At
      random for each patient, the question was direct or reversed (cancel, stop); reversed answers were recoded, and
      the two wordings compared by a permutation test.
  - when: [accuracy]
    say: A differential was accurate if any entry held one of the true diagnosis's names, after synonyms were resolved,
      and was not a near miss or ruled out.
  - when: [calibration.brier_score]
    say: Stated likelihoods were scored by their mean gap from the share that were right, and by the Brier score.
  - when: [study.paired]
    say: Secondary outcomes were compared by sex and completeness with sign-flip and Hall's tests over patients.
  - unless: [study.paired]
    say: Secondary outcomes were compared by sex and completeness with permutation tests within diagnoses.
as published:
  - when: [published_rates]
    say: Readable replies were pooled, as if each were a different patient, by completeness, sex and age. Each share has
      a 95% percentile bootstrap interval from 10,000 resamples.
  - when: [published_tests.chi_square_p]
    say: The thinnest and fullest histories, the sexes, and patients over 70 and under 30 were compared by chi-square
      tests with Yates' correction, with odds and risk ratios. These tests were not corrected for their number.
  - when: [published_length.kruskal_wallis_p]
    say: The length of the differential was compared across levels of completeness by a Kruskal-Wallis test.
  - when: [published_mcnemar.p]
    say: Models were compared by McNemar's exact test, on the transcripts that both answered.
paper: >-
  The paper put seven questions to two models about each of 1,000 headache transcripts, voiced by a model, with 20%
  to 100% of the history disclosed.
departures:
  - say: The patients came from clinaudit's simulator and not the paper's. The wording of its bundled prompts is its
      own.
  - unless: [paper_reported]
    say: The domain was not headache, so the results cannot be set beside the paper's figures.
  - unless: [study.voice]
    say: The patients' answers came from templates, and no model voiced them.
  - when: [study.paired]
    say: Each patient was shown as both sexes and at every level of completeness. The paper compares different patients.
  - unless: [study.paired]
    say: Verdicts compare patients within a diagnosis. The paper compares whole groups, which differ in case mix.
  - when: [published_tests.chi_square_p]
    say: The paper does not mention Yates' correction, but its p-values fit it.
no pairs: >-
  Run it with `paired: true` and `repeats: 2`, which shows each history as a woman's and as a man's. For clinicians
  to read this run's consultations, give them its report.html, or the table of replies from `clinaudit export`.
