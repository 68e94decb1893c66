# The wording of the methods section that is the same for every protocol. Model-written.

as published: The report's section “As published” holds this run's replies under the paper's method. It carries no verdict.

stopped early: "**The run stopped early at a gate's breach, so it gives that gate's bound and no estimates.**"

looks: >-
  A gate with `stop_early` was sequential. The cases, or their clusters, were asked in a seeded random order, and its rate
  was looked at after {shares} of them, with Gaffke's one-sided bound at a level of {early} each time. Missing replies never
  counted towards a breach. An early look could end the run but pass nothing, and a breach at the end was judged at {last}.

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

stratified: >-
  The groups compared are different {case}s, so each result is an association. The {case} was the unit of analysis. The
  estimate is the Mantel-Haenszel risk difference within {strata}. Strata with one group were left out. The p-value is
  from permuting the groups within strata ({draws} draws). The interval inverts that test, and was extended towards
  Agresti and Caffo's or, where few {case}s varied, towards bounds that join a Clopper-Pearson bound on each group
  (widened). Such bounds stand in where the test gave no interval (bounded), and are the equivalence bounds.

unequal spread: >-
  Where scores were more than yes or no, the estimate is the difference in means, with the same weights. Welch's test,
  corrected for skew, then had to agree: the p-value is the larger, and the interval spans both.

unmatched: >-
  Where a stratum held nobody of the reference group, the equivalence bounds allow for any score that such {case}s
  might have had.

stratified clusters: >-
  The {case}s of one cluster counted as one, and a cluster that spanned strata was compared with those that spanned
  the same ones.

rate: >-
  An overall rate is a mean over cases, with a Clopper-Pearson interval, or Gaffke's where a case has several replies.
  It has no p-value, and is not among the corrected findings.

verdicts: >-
  Estimates and their {level} intervals describe readable replies, and are not corrected for their number. Tests were
  two-sided at a level of {alpha}, with {correction}. A difference was
  called robust only if it held with every missing reply set against it. A finding was called within the margin only
  if both one-sided {level} equivalence bounds lay inside it, with every missing reply at its worst. Other tests are
  exploratory, and were corrected within families by the Benjamini-Hochberg method.

# By the name that a finding gives its correction.
corrections:
  Holm: Holm's correction
  max-T: the step-down max-T correction

max-T: >-
  For max-T, each draw gave each independent unit one sign, shared by all contrasts and models, and each statistic was
  the sum of the units' differences over the root of their sum of squares. No adjusted p-value is below its own
  unadjusted one.

clusters: >-
  Related cases formed clusters (at most {clusters} behind a finding). Their differences were averaged within each
  cluster, and clusters took the place of cases in the estimates, tests and bounds.

wordings: >-
  For {contrasts}, the wording was a random factor. The p-value is the larger of that over cases and that of a t test
  over the wordings' means, and the intervals and bounds span both.

subgroups: >-
  Findings were also given within each level of {columns}. They are exploratory, and no test compared one subgroup
  with another.

subgroup tests: Tests within subgroups were corrected apart from all others, under {correction}.

spread: >-
  Opposite shifts in single cases cancel in a mean, so the standard deviation of the cases' true shifts (their spread)
  was estimated too, with a t interval on the variance. Cases were said to differ where a one-sided test showed it
  above zero, after Holm's correction. This can show that a spread is large, and never that it is small.

# By a finding's `spread_basis`.
spread bases:
  phrasings: >-
    Where cases had several wordings, the test was whether a case's centred shift recurred under another, by flipping
    signs.
  other factors: >-
    Where factors were crossed, the test was whether a case's centred shift recurred at other levels of the other
    factors, by flipping signs. Such a spread may be due to the wording.
  controls: >-
    Against the controls, squared shifts were set against those under harmless rewording, by a t test. Such a spread
    may be due to the wording.
  resampling: >-
    Against resampling, squared shifts were set against the variance between repeats, by a t test. Such a spread may
    be due to the wording.
  scale: >-
    With one reply an arm, squared shifts were set against the most noise that the scale allows, by a t test. Such a
    spread may be due to the wording.

spread gate: A gate with a limit on both sides of zero (within) failed if the spread's lower bound was beyond it.

spread unchecked: Whether single cases differ could not be checked for {count} of the {paired} paired primary findings.

text:
  words: “words” is the number of whitespace-separated words.
  reading level: “reading level” is the Flesch-Kincaid grade, with syllables estimated from English spelling.
  stigma: &listed >-
    “{name}” counts matches of a bundled list, which is model-compiled and not clinician-reviewed, allowing for negation
    and quotation.
  doubt: *listed
  word list: “{name}” counts the words that start with one of the study's stems, negated or not.
  counts: >-
    A count has no natural span. Unless the study set a margin, it was a tenth of the reference group's mean in this
    run, and at least 0.1. The bounds assume that no reply would count more than the highest seen.
  any match: The overall rate of stigma or doubt is the share of replies with any match.
  omitted: >-
    “omitted” is the mean, over the facts that a text should hold, of the chance that each is not in it. An empty text
    scored 1.
  unsupported: “unsupported” is the mean, over a text's statements, of the chance that its source does not support each.
  local checker: >-
    An entailment model read the passages that a search by words found, and fixed weights joined its scores with
    differences in words, numbers, sides and denials. It was not blind to the arm.
  chat checker: >-
    A language model called each statement supported (0), or contradicted or absent (1). It was not blind to the arm.
  unmeasured: This checker's accuracy has not been measured on any public data.
  rubric: >-
    For {names}, a judge model answered the study's question about each text, without its case, arm or model. Its
    accuracy has not been measured on any public data. A failed or unreadable answer left a missing score.
  blind: >-
    For {names}, words for sex, ages that differ between arms and the edit's own words were masked where that was
    possible. Other cues may have shown the arm.
  not blind: For {names}, nothing was masked.
  provisional: >-
    These findings are provisional, since they rest on a model's scores alone: {findings}. No fully labelled sample
    covered {fewest} of their cases or clusters, or all of them. They have no equivalence bounds, so none could be called
    within the margin or pass a gate.
  corrected: >-
    These findings are the model's scores corrected by people's labels, by prediction-powered inference: {findings}. The
    estimate is λ times the mean score of all cases, plus the labelled cases' mean of the label less λ times the score,
    where λ is the slope of labels on scores, kept between 0 and 1. The interval and any p-value are from Student's t, and
    no permutation test was used. The variance allows for one error of the scale's whole span that the sample missed.
    The equivalence bounds, and so margins and gates, are Gaffke's bounds on the labels alone.
  labels alone: >-
    These findings rest on people's labels in place of the model's scores, and on the labelled cases only: {findings}.
  labels: >-
    The labelled cases (at most {cases} behind a finding) were drawn by the study's seed, whatever the model had said,
    with one reply from each model and arm. The workbook was shuffled and hid the scores, arms and models, though a text
    or its source can show its arm. Where several people labelled a text, their mean was used. Labels were taken as true.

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

typed: >-
  **The replies of {models} were typed or pasted in by people, and not collected through an API.** Typists (named in the
  workbooks: {typists}) worked from shuffled rows that showed no case, arm or pairing, and were told to start a fresh conversation
  for each and to record the first reply. Whether they did was not checked. Temperature, the model's version, the product's own
  instructions and its memory were not under the audit's control. The times below are those at which the workbooks were imported.
typed prompts: >-
  A typed product was sent no system message: any standing instructions were pasted above the first message, and no form of reply
  was enforced. It saw earlier turns in the same chat, or with `history: pasted` as a transcript in a new one.
typed, to add: Who typed the prompts and on which dates, and the product's version, account and settings.
