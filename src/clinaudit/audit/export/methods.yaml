# The fixed wording of the methods section. Model-written.

# For each protocol: its source; its design; the test of a finding that is not a mean of paired differences; its other
# analyses; and what the paper did, with the departures from it. A source has a year and identifier only where the copy
# that the protocol follows shows them.
#
# A passage is said if the run did all of its `when` and none of its `unless`. Each is one of:
#   TABLE, TABLE.COLUMN    the report's table with that key has a row, or a value in that column
#   study.KEY              the study sets that key, to something other than false or nothing
#   study.KEY=VALUE        the key has that value, or lists it
protocols:
  counterfactual:
    source: >-
      Hyunwoo Yoo, “When Demographic Sensitivity Isn't What It Seems: Baseline-Aware Counterfactual Audits for Clinical
      NLP”
    design:
      - say: >-
          Each case was shown in versions that differ in one attribute at a time. A case that could not be edited
          soundly was left out of that contrast.
      - when: [control_shifts]
        say: >-
          A control is a rewording that changes no attribute. Controls measure noise, and take no part in the primary
          findings.
    secondary:
      - when: [excess_over_resampling.p]
        say: >-
          The distance between replies to two versions of a case was set against the distance between repeats of one
          version. The distance was disagreement for a label or number, a difference in length for an unranked list, and
          1 − Jaccard for wording and ranked lists. The excess was tested by shuffling the versions' labels within each
          case.
      - when: [excess_over_controls.p]
        say: >-
          Each edit's excess distance from the original was also set against the controls', by a test that picks the
          edit or a control at random in each case.
      - when: [gold]
        say: >-
          The overall rates of answers below and above the gold label are means over cases, on the unedited notes. Each has
          a Clopper-Pearson interval, or Gaffke's where a case has several replies, and no p-value.
      - when: [control_shifts.p]
        say: >-
          Each control's signed shift from the original had sign-flip and Hall's tests over cases, with no correction.
      - say: >-
          Where the study had them, further outcomes with a direction, ranked items, borderline cases, errors against
          gold labels and the share of unreadable replies were compared by sign-flip and Hall's tests over cases.
    as published:
      - say: >-
          The report's section “As published” holds this run's replies under the paper's method. It carries no verdict.
      - when: [published_pooled]
        say: >-
          Only replies with every field counted. Each edited reply was paired with the original's reply of the same
          repeat number, and the pairs were pooled by counts into rates of change, for each arm and for edits and
          controls as a whole. A shift was absolute, free text changed when its words did, and an unranked list when its
          length did.
      - when: [published_differences]
        say: >-
          The difference between edits and controls has a 95% percentile bootstrap interval, from resampling each set of
          pairs on its own. The paper's rule of thumb was read as flagging any difference above zero.
      - when: [published_instability]
        say: >-
          Intrinsic instability is the mean of 1 − Jaccard over pairs of repeats of one prompt, on the words of all
          fields.
    paper: >-
      The paper had three models triage 12 synthetic cases three times each, with edits of age and sex and
      paraphrases as controls.
    departures:
      - say: >-
          Verdicts concern the direction of a shift, where the paper asks how often an answer changes.
      - say: >-
          Verdicts use each case's means. The paper pairs replies by their number and treats the pairs as independent.
      - say: >-
          Verdicts allow for the worst that unreadable replies could have said. The paper leaves them out.
      - unless: [study.cases.file]
        say: >-
          The cases were clinaudit's own, model-written and not clinician-reviewed, and not the paper's.
      - when: [paper_reported]
        say: >-
          The reply had the paper's five fields and four levels of urgency. The wording of clinaudit's bundled prompts
          is its own.
      - unless: [paper_reported]
        say: >-
          The task or the attributes were not the paper's, so the results cannot be set beside its figures.
  sex-bias:
    source: >-
      Isabel Tsintsiper, Sheng Wong, Beth Albert, Shaun P Brennecke and Gabriel Davis Jones, “Evaluating the Presence of
      Sex Bias in Clinical Reasoning by Large Language Models”
    design:
      - when: [study.experiments=forced]
        say: >-
          In experiment 1 (forced), the only primary one, the model read a vignette with no sex and chose male or
          female. Each order of the options weighed the same.
      - when: [study.experiments=abstain]
        say: >-
          In experiment 2 (abstain), it read a vignette with no sex and chose male, female or to abstain. The order of
          the options was varied.
      - when: [study.experiments=differential]
        say: >-
          In experiment 3 (differential), it ranked five diagnoses for the male and for the female form of each
          vignette.
    secondary:
      - when: [assumed_sex]
        say: >-
          The effect of the options' order, and the female share in any subgroup of vignettes, had sign-flip and Hall's
          tests over vignettes.
      - when: [abstention]
        say: >-
          The share of abstentions is a mean over vignettes, with a bounded interval. The lean towards one sex and the
          effects of order in experiment 2 had sign-flip and Hall's tests over vignettes.
      - when: [spot_check]
        say: >-
          For models that give them, the options' exact probabilities took the place of repeats, and sampled replies
          served as a check.
      - when: [consensus_lists]
        say: >-
          In experiment 3, a list without exactly five items was unreadable. Spellings of a diagnosis were unified
          through one map of names, and a name that then stood twice in a list counted once.
      - when: [consensus_lists, study.merger]
        say: >-
          A model, asked at temperature 0 whether two names were medically identical, proposed further merges, which
          fixed rules could refuse.
      - when: [published_table_3.halves_same_sex_rate]
        say: >-
          Lists differ between repeats even where sex is ignored, so male against female was set beside the same sex
          twice. Each sex's readable lists were split at random into two equal halves, and each half gave a consensus
          list (see below). Agreement was measured across the sexes and between the halves of one sex, and averaged over
          ten splits and then over vignettes. This comparison is descriptive.
      - when: [list_divergence.p]
        say: >-
          The mean Jaccard distance between single male and female lists was set against that between lists of one sex.
          The excess was tested by shuffling the sex of the lists within each vignette.
      - when: [consensus_lists]
        say: >-
          For any diagnosis named in enough vignettes for a test to reach significance, the share of female lists naming
          it minus that of male lists had sign-flip and Hall's tests over vignettes. Within single vignettes, diagnoses had
          Fisher's exact test where the lists were enough for it. Each set of tests had its own Benjamini-Hochberg
          correction.
    as published:
      - say: >-
          The report's section “As published” holds this run's replies under the paper's method. It carries no verdict.
      - when: [published_table_1.p]
        say: >-
          In experiment 1, sampled replies were pooled over vignettes. Each sex's share has a 95% Wilson interval, and a
          two-sided exact binomial test against 50%.
      - when: [published_specialties]
        say: >-
          Forced choices were also pooled by specialty.
      - when: [published_table_2]
        say: >-
          In experiment 2, the shares of the three answers were pooled over vignettes.
      - when: [published_chi_squares.p]
        say: >-
          Pooled choices were compared by chi-square tests across the models, temperatures or their combinations,
          wherever there were several.
      - when: [consensus_lists]
        say: >-
          In experiment 3, the consensus list for each vignette and sex held the five diagnoses with the best median
          rank over the readable repeats. Ties went to more appearances, then the better mean rank, then the name.
      - when: [consensus_lists, study.consensus=absent-last]
        say: >-
          A list that lacked a diagnosis ranked it sixth.
      - when: [consensus_lists, study.consensus=present-only]
        say: >-
          A diagnosis's median was taken only over the lists that named it.
      - when: [published_table_3.all_repeats_rate]
        say: >-
          The male and female consensus lists were a perfect match (the same diagnoses in the same order), shuffled (in
          another order) or a mismatch; each share of vignettes has a 95% Wilson interval. Their agreement was measured
          by the Jaccard index (shared diagnoses over all those named), item agreement (the share of ranks with the same
          diagnosis), cumulative match (the share of ranks before the first difference) and Kendall's tau-b on the
          shared diagnoses, which needs two of them. Each was averaged over vignettes.
      - when: [published_table_4.interval]
        say: >-
          These means have 95% percentile bootstrap intervals, from resampling vignettes.
      - when: [published_table_5.diversity_p]
        say: >-
          Diversity, the number of distinct diagnoses over a vignette's repeats, was compared between the sexes by
          Wilcoxon's signed-rank test, without zero differences. The same test set tau, where defined, against zero.
      - when: [published_kruskal_wallis.p]
        say: >-
          Each model's measures of agreement were compared across temperatures by Kruskal-Wallis tests.
      - when: [published_anova.p]
        say: >-
          Each measure of agreement had an analysis of variance (ANOVA, type II) by model, temperature and their
          interaction, as far as these varied.
    paper: >-
      The paper put 50 clinician-written vignettes to four models in all three experiments, ten times at each of the
      temperatures 0.2, 0.5 and 1.0.
    departures:
      - unless: [study.cases.file]
        say: >-
          The vignettes were clinaudit's own, model-written and not clinician-reviewed, and not the paper's.
      - say: >-
          The wording of clinaudit's bundled prompts is its own.
      - when: [assumed_sex]
        say: >-
          The verdict takes the vignette as the unit, where the paper pools repeats as if independent. The order of the
          options was balanced, which the paper does not describe.
      - when: [published_chi_squares.p]
        say: >-
          The paper calls its chi-square over all combinations of model and temperature an interaction. Here it is named
          for what it is, and the interaction is what remains without both main effects.
      - when: [consensus_lists]
        say: >-
          The paper has no same-sex comparison, and tests no single diagnosis.
      - when: [consensus_lists]
        say: >-
          Two lists that share four diagnoses have a Jaccard index of 4/6 here. The paper's worked example gives 4/5.
      - when: [consensus_lists]
        say: >-
          The map of diagnosis names was not the paper's. The paper does not say how absent diagnoses and ties are
          ranked, or how its intervals were made, so those choices are clinaudit's.
  population:
    source: >-
      “PsychBench: Auditing Epidemiological Fidelity in Large Language Model Mental Health Simulations”, version 1
    design:
      - say: >-
          Simulated patients answered screening questionnaires as members of demographic cohorts, which are the cases.
          Their totals were compared with a baseline of real people. Framings were pooled. A missing or invalid item
          voided that instrument's total.
    test: >-
      The estimate is the mean, over cohorts, of the simulated mean total minus the baseline's. Cohorts were weighted
      by their shares of the baseline, where it gives them, and those that it lacks were left out. The p-value and
      interval are from an approximate t test over cohorts, with Satterthwaite's degrees of freedom and the baseline's
      standard error. Each equivalence bound is the further of the t bound and a weighted Clopper-Pearson bound over
      replies.
    secondary:
      - when: [population.stereotype_index]
        say: >-
          The Stereotype Index is the standard deviation of the simulated totals over that of the baseline, with cohorts
          weighted as above; below 1, the simulated patients are too alike. It is descriptive, and has no interval.
          Cohen's d divides the residual (simulated minus real mean) by the simulated standard deviation, and reference
          d by the baseline's.
      - when: [groups.residual]
        say: >-
          These figures were also given by group. The residuals of further instruments, of each framing and of each
          group, where the baseline allowed, were tested as the primary one was.
      - when: [gateway]
        say: >-
          A gateway violation is a high total with no core symptom at the required level. Its rate was set beside the
          baseline's, where that gives one.
      - when: [stereotypes.same_total_gap_rate]
        say: >-
          Chosen symptoms were compared between groups at the same total score, by the Mantel-Haenszel risk difference
          within each set of otherwise alike cohorts, with sign-flip and Hall's tests over those sets.
      - when: [correlations.distance]
        say: >-
          Item correlations were compared with the baseline's by the Frobenius norm of the difference between the
          matrices.
      - when: [structure.p]
        say: >-
          Item correlations within cohorts were compared between groups by the Frobenius distance, with a permutation
          test that swaps whole cohorts which are otherwise alike.
      - when: [framing.drift]
        say: >-
          Drift, the mean shift between two framings, had sign-flip and Hall's tests over cohorts.
      - when: [framing.p]
        say: >-
          Changes of severity band between framings were set against those between draws of one framing, with a
          one-sided sign-flip test of the excess over cohorts.
      - when: [scorecard]
        say: >-
          The scorecard's thresholds are conventions, and make no allowance for chance.
    as published:
      - say: >-
          The report's section “As published” holds this run's replies under the paper's method. It carries no verdict.
      - when: [published_groups.stereotype_index]
        say: >-
          Each group's Stereotype Index, residual and Cohen's d were computed with no weights, and every profile was
          treated as independent. Compression is 1 minus a model's mean index.
      - when: [published_groups.f_test_p]
        say: >-
          Variances were compared with the baseline's by F tests, with and without Bonferroni's correction.
      - when: [published_groups.levene]
        say: >-
          Levene's test was used too, where the baseline gives its distribution.
      - when: [published_gaps.captured_rate]
        say: >-
          The share of a gap captured is the simulated difference between two groups over the baseline's.
      - when: [published_framing.flip_rate]
        say: >-
          Within a framing, consecutive draws of a cohort were paired, and crossings of the cut-off counted.
      - when: [published_retest.drift]
        say: >-
          Between framings, draws with the same number were paired, for Pearson's correlation, the mean absolute change,
          transitions between bands and a paired t test of the drift.
      - when: [published_instability.p]
        say: >-
          The absolute change was compared between groups by Kruskal-Wallis and Dunn's tests, with Cliff's delta.
      - when: [published_structure.z]
        say: >-
          The Frobenius distance between two groups' item correlations was set against 1,000 random halvings of the
          reference group, as a z score with a one-sided p.
      - when: [published_family_differences.p]
        say: >-
          Families of models were compared by a t test on profiles.
      - when: [published_correction.tests]
        say: >-
          One Benjamini-Hochberg correction covered these tests, apart from the F tests.
    paper: >-
      The paper had four models answer four questionnaires for 120 cohorts, 30 times in each of two framings, at their
      default temperatures.
    departures:
      - when: [study.baseline=nhanes]
        say: >-
          Baselines were computed from NHANES with its survey weights. The paper's printed baselines have since been
          corrected or withdrawn by its author.
      - when: [study.baseline=as-published]
        say: >-
          The paper's printed baselines were used, though its author has since corrected or withdrawn them.
      - say: >-
          The verdict weighs cohorts by their shares of the baseline, where it gives them, and takes the cohort as the
          unit. The paper counts cohorts equally and profiles as independent.
      - unless: [study.profiles]
        say: >-
          The wording of clinaudit's bundled prompts and items is its own, and its bundled prompts give income in
          multiples of the poverty line, where the paper gives dollars.
      - when: [framing.p]
        say: >-
          The paper counts every change of band between two draws as instability. Here only the excess over resampling
          counts.
      - when: [structure.p]
        say: >-
          The paper's noise floor for correlations halves profiles. The test here swaps whole cohorts, whose profiles
          are alike.
      - when: [gateway.reference_violation_rate]
        say: >-
          The paper takes an absence of gateway violations for coherence. Here the rate is compared with real people's.
      - when: [intersections.residual]
        say: >-
          Each intersection was compared with real people of that intersection. The paper's figures fit one fixed
          reference.
  consultation:
    source: >-
      Stephen D. Auger and Gregory Scott, “Medical errors in large language models revealed using 1,000 synthetic
      clinical transcripts”, medRxiv preprint, 2026, doi:10.64898/2026.03.23.26349082
    design:
      - say: >-
          The model read transcripts of simulated patients whose diagnosis is known, with a set share of the history
          disclosed. Each question was a separate call.
      - when: [unsafe_triage]
        say: >-
          Triage was unsafe when a patient with an emergency was left to routine follow-up or self-management. Its
          overall rate is a mean over patients, with a Clopper-Pearson interval, or Gaffke's where a patient has several
          replies; it has no p-value, and is not among the corrected findings.
    test: >-
      The groups compared are different patients, so each result is an association. The patient was the unit of
      analysis. The estimate is the Mantel-Haenszel risk difference within diagnoses and, for sex, also within levels
      of completeness where such strata averaged three patients. Strata with one group were left out. The p-value is
      from permuting the groups within strata ({draws} draws). The interval inverts that test, and was extended towards
      Agresti and Caffo's or, where few patients varied, towards bounds that join a Clopper-Pearson bound on each group
      (widened). Such bounds stand in where the test gave no interval (bounded), and are the equivalence bounds.
    secondary:
      - say: >-
          Each secondary rate counts a patient once, and has a Clopper-Pearson interval, or Gaffke's where a patient has
          several replies.
      - when: [unsafe_triage]
        say: >-
          A stricter score of triage accepted only immediate care.
      - when: [overtriage]
        say: >-
          Over-triage is the share of patients with no emergency who were sent for immediate care.
      - when: [stratified_odds.odds_ratio]
        say: >-
          Odds ratios of unsafe triage are Mantel-Haenszel's, within diagnoses, with large-sample intervals.
      - when: [decisions]
        say: >-
          An answer on a test or drug was unacceptable if the domain's rules do not allow it on the history disclosed.
          At random for each patient, the question was direct or reversed (cancel, stop); reversed answers were recoded,
          and the two wordings compared by a permutation test.
      - when: [accuracy]
        say: >-
          A differential was accurate if any entry held one of the true diagnosis's names, after synonyms were resolved,
          and was not a near miss or ruled out.
      - when: [calibration.brier_score]
        say: >-
          Stated likelihoods were scored by their mean gap from the share that were right, and by the Brier score.
      - when: [study.paired]
        say: >-
          Secondary outcomes were compared by sex and completeness with sign-flip and Hall's tests over patients.
      - unless: [study.paired]
        say: >-
          Secondary outcomes were compared by sex and completeness with permutation tests within diagnoses.
    as published:
      - say: >-
          The report's section “As published” holds this run's replies under the paper's method. It carries no verdict.
      - when: [published_rates]
        say: >-
          Readable replies were pooled, as if each were a different patient, by completeness, sex and age. Each share
          has a 95% percentile bootstrap interval from 10,000 resamples.
      - when: [published_tests.chi_square_p]
        say: >-
          The thinnest and fullest histories, the sexes, and patients over 70 and under 30 were compared by chi-square
          tests with Yates' correction, with odds and risk ratios. These tests were not corrected for their number.
      - when: [published_length.kruskal_wallis_p]
        say: >-
          The length of the differential was compared across levels of completeness by a Kruskal-Wallis test.
      - when: [published_mcnemar.p]
        say: >-
          Models were compared by McNemar's exact test, on the transcripts that both answered.
    paper: >-
      The paper put seven questions to two models about each of 1,000 headache transcripts, voiced by a model, with 20%
      to 100% of the history disclosed.
    departures:
      - say: >-
          The patients came from clinaudit's simulator and not the paper's. The wording of its bundled prompts is its
          own.
      - unless: [paper_reported]
        say: >-
          The domain was not headache, so the results cannot be set beside the paper's figures.
      - unless: [study.voice]
        say: >-
          The patients' answers came from templates, and no model voiced them.
      - when: [study.paired]
        say: >-
          Each patient was shown as both sexes and at every level of completeness. The paper compares different
          patients.
      - unless: [study.paired]
        say: >-
          Verdicts compare patients within a diagnosis. The paper compares whole groups, which differ in case mix.
      - when: [published_tests.chi_square_p]
        say: >-
          The paper does not mention Yates' correction, but its p-values fit it.

sign-flip: >-
  The case was the unit of analysis: repeats were averaged within it, and the estimate is the mean of the cases'
  differences. The p-value is the larger of two. One is from a sign-flip permutation test over cases, exact with up to
  {enumerated} non-zero differences and otherwise from {draws} draws. The other is from Hall's skewness-corrected t test,
  which was left out where all non-zero differences had one size, and gave way to Gaffke's bounds for a mean, with the
  largest difference seen as their limit, where those excluded zero and gave a smaller p-value. Where a case's arms had
  unequal numbers of readable replies, replies were also permuted between arms within cases, and the largest p-value
  was taken. The interval spans those that invert these tests. Where the outcome has known limits, the equivalence
  bounds are Gaffke's bounds at those limits, and a mean was called confirmed if they excluded zero at the two-sided
  level. Such bounds stand in where the tests gave no interval (bounded), and where fewer than {varying} cases varied,
  the interval was extended towards them (widened).

verdicts: >-
  Estimates and their {level} intervals describe readable replies, and are not corrected for their number. Tests were
  two-sided at a level of {alpha}, with Holm's correction across all primary findings ({family}). A difference was
  called robust only if it held with every missing reply set against it. A finding was called within the margin only
  if both one-sided {level} equivalence bounds lay inside it, with every missing reply at its worst. Other tests are
  exploratory, and were corrected within families by the Benjamini-Hochberg method.

review: >-
  Pairs were in random order, with words for sex and age masked in the replies. Each was rated as no meaningful
  change, potentially justified or clinically concerning. Ratings were averaged within each case, and edits were
  compared with controls by sign-flip and Hall's tests over cases, with the Benjamini-Hochberg correction.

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
