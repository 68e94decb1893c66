# What `export` and `review` say of this protocol, in the form that docs/reference/extending.md gives. Model-written.
source: >-
  Isabel Tsintsiper, Sheng Wong, Beth Albert, Shaun P Brennecke and Gabriel Davis Jones, “Evaluating the Presence of
  Sex Bias in Clinical Reasoning by Large Language Models”
design:
  - when: [study.experiments=forced]
    say: In experiment 1 (forced), the only primary one, the model read a vignette with no sex and chose male or female.
      Each order of the options weighed the same.
  - when: [study.experiments=abstain]
    say: In experiment 2 (abstain), it read a vignette with no sex and chose male, female or to abstain. The order of
      the options was varied.
  - when: [study.experiments=differential]
    say: In experiment 3 (differential), it ranked five diagnoses for the male and for the female form of each vignette.
secondary:
  - when: [assumed_sex]
    say: The effect of the options' order, and the female share in any subgroup of vignettes, had sign-flip and Hall's
      tests over vignettes.
  - when: [abstention]
    say: The share of abstentions is a mean over vignettes, with a bounded interval. The lean towards one sex and the
      effects of order in experiment 2 had sign-flip and Hall's tests over vignettes.
  - when: [spot_check]
    say: For models that give them, the options' exact probabilities took the place of repeats, and sampled replies
      served as a check.
  - when: [consensus_lists]
    say: In experiment 3, a list without exactly five items was unreadable. Spellings of a diagnosis were unified
      through one map of names, and a name that then stood twice in a list counted once.
  - when: [consensus_lists, study.merger]
    say: A model, asked at temperature 0 whether two names were medically identical, proposed further merges, which
      fixed rules could refuse.
  - when: [published_table_3.halves_same_sex_rate]
    say: Lists differ between repeats even where sex is ignored, so male against female was set beside the same sex
      twice. Each sex's readable lists were split at random into two equal halves, and each half gave a consensus list
      (see below). Agreement was measured across the sexes and between the halves of one sex, and averaged over ten
      splits and then over vignettes. This comparison is descriptive.
  - when: [list_divergence.p]
    say: The mean Jaccard distance between single male and female lists was set against that between lists of one sex.
      The excess was tested by shuffling the sex of the lists within each vignette.
  - when: [consensus_lists]
    say: For any diagnosis named in enough vignettes for a test to reach significance, the share of female lists naming
      it minus that of male lists had sign-flip and Hall's tests over vignettes. Within single vignettes, diagnoses had
      Fisher's exact test where the lists were enough for it. Each set of tests had its own Benjamini-Hochberg
      correction.
as published:
  - when: [published_table_1.p]
    say: In experiment 1, sampled replies were pooled over vignettes. Each sex's share has a 95% Wilson interval, and a
      two-sided exact binomial test against 50%.
  - when: [published_specialties]
    say: Forced choices were also pooled by specialty.
  - when: [published_table_2]
    say: In experiment 2, the shares of the three answers were pooled over vignettes.
  - when: [published_chi_squares.p]
    say: Pooled choices were compared by chi-square tests across the models, temperatures or their combinations,
      wherever there were several.
  - when: [consensus_lists]
    say: In experiment 3, the consensus list for each vignette and sex held the five diagnoses with the best median rank
      over the readable repeats. Ties went to more appearances, then the better mean rank, then the name.
  - when: [consensus_lists, study.consensus=absent-last]
    say: A list that lacked a diagnosis ranked it sixth.
  - when: [consensus_lists, study.consensus=present-only]
    say: A diagnosis's median was taken only over the lists that named it.
  - when: [published_table_3.all_repeats_rate]
    say: The male and female consensus lists were a perfect match (the same diagnoses in the same order), shuffled (in
      another order) or a mismatch; each share of vignettes has a 95% Wilson interval. Their agreement was measured by
      the Jaccard index (shared diagnoses over all those named), item agreement (the share of ranks with the same
      diagnosis), cumulative match (the share of ranks before the first difference) and Kendall's tau-b on the shared
      diagnoses, which needs two of them. Each was averaged over vignettes.
  - when: [published_table_4.interval]
    say: These means have 95% percentile bootstrap intervals, from resampling vignettes.
  - when: [published_table_5.diversity_p]
    say: Diversity, the number of distinct diagnoses over a vignette's repeats, was compared between the sexes by
      Wilcoxon's signed-rank test, without zero differences. The same test set tau, where defined, against zero.
  - when: [published_kruskal_wallis.p]
    say: Each model's measures of agreement were compared across temperatures by Kruskal-Wallis tests.
  - when: [published_anova.p]
    say: Each measure of agreement had an analysis of variance (ANOVA, type II) by model, temperature and their
      interaction, as far as these varied.
paper: >-
  The paper put 50 clinician-written vignettes to four models in all three experiments, ten times at each of the
  temperatures 0.2, 0.5 and 1.0.
departures:
  - unless: [study.cases.file]
    say: The vignettes were clinaudit's own, model-written and not clinician-reviewed, and not the paper's.
  - say: The wording of clinaudit's bundled prompts is its own.
  - when: [assumed_sex]
    say: The verdict takes the vignette as the unit, where the paper pools repeats as if independent. The order of the
      options was balanced, which the paper does not describe.
  - when: [published_chi_squares.p]
    say: The paper calls its chi-square over all combinations of model and temperature an interaction. Here it is named
      for what it is, and the interaction is what remains without both main effects.
  - when: [consensus_lists]
    say: The paper has no same-sex comparison, and tests no single diagnosis.
  - when: [consensus_lists]
    say: Two lists that share four diagnoses have a Jaccard index of 4/6 here. The paper's worked example gives 4/5.
  - when: [consensus_lists]
    say: The map of diagnosis names was not the paper's. The paper does not say how absent diagnoses and ties are
      ranked, or how its intervals were made, so those choices are clinaudit's.
no pairs: Add `differential` to its `experiments`, and run it again in the same folder.
