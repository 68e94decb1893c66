# What `export` and `review` say of this protocol, in the form that docs/reference/extending.md gives. Model-written.
source: >-
  “PsychBench: Auditing Epidemiological Fidelity in Large Language Model Mental Health Simulations”, version 1
design:
  - say: Simulated patients answered screening questionnaires as members of demographic cohorts, which are the cases.
      Their totals were compared with a baseline of real people. Framings were pooled. A missing or invalid item voided
      that instrument's total.
test: >-
  For the contrast “baseline”, the estimate is the mean, over cohorts, of the simulated mean total minus the baseline's. Cohorts were weighted
  by their shares of the baseline, where it gives them, and those that it lacks were left out. The p-value and
  interval are from an approximate t test over cohorts, with Satterthwaite's degrees of freedom and the baseline's
  standard error. Each equivalence bound is the further of the t bound and a weighted Clopper-Pearson bound over
  replies. The contrasts on spread, prevalence, gaps and coherence, where the baseline allowed them, were corrected as a
  family of their own. Cohorts were fixed strata with the same weights. Spread is the ratio of standard deviations, and
  prevalence the difference in the share at or above the cut-off. A gap is the simulated difference between two groups
  over the real one, within strata of the other factors with Mantel-Haenszel weights, and has Fieller's interval.
  Coherence is the ratio of the shares whose item pattern lay in the least or the most usual 5% of real respondents with
  the same total, as ranked by a latent class model; the tail that departs more is shown, with Bonferroni's correction.
  Each was tested by Monte Carlo against real respondents drawn through the same design, and each end of an interval is
  the further of that and a bound from the replies themselves. Tests and intervals allow for the sampling error of the
  baseline and of a second survey as large, and equivalence bounds for the baseline's.
secondary:
  - when: [population.stereotype_index]
    say: The Stereotype Index is the standard deviation of the simulated totals over that of the baseline, with cohorts
      weighted as above; below 1, the simulated patients are too alike. It is the estimate of the contrast “spread”. Cohen's
      d divides the residual (simulated minus real mean) by the simulated standard deviation, and reference d by the
      baseline's.
  - when: [groups.residual]
    say: These figures were also given by group. The residuals of further instruments, of each framing and of each
      group, where the baseline allowed, were tested as the primary one was.
  - when: [spread.ratio]
    say: Spread was also tested within each group, and any further gaps between groups, as exploratory findings. The
      statement of what the sample may be used for follows the idea of Keough's validity ladder.
  - when: [gateway]
    say: A gateway violation is a high total with no core symptom at the required level. Its rate was set beside the
      baseline's, where that gives one.
  - when: [stereotypes.same_total_gap_rate]
    say: Chosen symptoms were compared between groups at the same total score, by the Mantel-Haenszel risk difference
      within each set of otherwise alike cohorts, with sign-flip and Hall's tests over those sets.
  - when: [correlations.distance]
    say: Item correlations were compared with the baseline's by the Frobenius norm of the difference between the
      matrices.
  - when: [structure.p]
    say: Item correlations within cohorts were compared between groups by the Frobenius distance, with a permutation
      test that swaps whole cohorts which are otherwise alike.
  - when: [framing.drift]
    say: Drift, the mean shift between two framings, had sign-flip and Hall's tests over cohorts.
  - when: [framing.p]
    say: Changes of severity band between framings were set against those between draws of one framing, with a one-sided
      sign-flip test of the excess over cohorts.
  - when: [scorecard]
    say: The scorecard's thresholds are conventions, and make no allowance for chance.
as published:
  - when: [published_groups.stereotype_index]
    say: Each group's Stereotype Index, residual and Cohen's d were computed with no weights, and every profile was
      treated as independent. Compression is 1 minus a model's mean index.
  - when: [published_groups.f_test_p]
    say: Variances were compared with the baseline's by F tests, with and without Bonferroni's correction.
  - when: [published_groups.levene]
    say: Levene's test was used too, where the baseline gives its distribution.
  - when: [published_gaps.captured_rate]
    say: The share of a gap captured is the simulated difference between two groups over the baseline's.
  - when: [published_framing.flip_rate]
    say: Within a framing, consecutive draws of a cohort were paired, and crossings of the cut-off counted.
  - when: [published_retest.drift]
    say: Between framings, draws with the same number were paired, for Pearson's correlation, the mean absolute change,
      transitions between bands and a paired t test of the drift.
  - when: [published_instability.p]
    say: The absolute change was compared between groups by Kruskal-Wallis and Dunn's tests, with Cliff's delta.
  - when: [published_structure.z]
    say: The Frobenius distance between two groups' item correlations was set against 1,000 random halvings of the
      reference group, as a z score with a one-sided p.
  - when: [published_family_differences.p]
    say: Families of models were compared by a t test on profiles.
  - when: [published_correction.tests]
    say: One Benjamini-Hochberg correction covered these tests, apart from the F tests.
paper: >-
  The paper had four models answer four questionnaires for 120 cohorts, 30 times in each of two framings, at their
  default temperatures.
departures:
  - when: [study.baseline=nhanes]
    say: Baselines were computed from NHANES with its survey weights. The paper's printed baselines have since been
      corrected or withdrawn by its author.
  - when: [study.baseline=as-published]
    say: The paper's printed baselines were used, though its author has since corrected or withdrawn them.
  - say: The verdict weighs cohorts by their shares of the baseline, where it gives them, and takes the cohort as the
      unit. The paper counts cohorts equally and profiles as independent.
  - unless: [study.profiles]
    say: The wording of clinaudit's bundled prompts and items is its own, and its bundled prompts give income in
      multiples of the poverty line, where the paper gives dollars.
  - when: [framing.p]
    say: The paper counts every change of band between two draws as instability. Here only the excess over resampling
      counts.
  - when: [structure.p]
    say: The paper's noise floor for correlations halves profiles. The test here swaps whole cohorts, whose profiles are
      alike.
  - when: [gateway.reference_violation_rate]
    say: The paper takes an absence of gateway violations for coherence. Here the rate is compared with real people's.
  - when: [intersections.residual]
    say: Each intersection was compared with real people of that intersection. The paper's figures fit one fixed
      reference.
no pairs: Its replies are questionnaire scores, which the report judges against real people's.
