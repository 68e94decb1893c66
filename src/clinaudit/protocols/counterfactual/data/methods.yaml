# What `export` and `review` say of this protocol, in the form that docs/reference/extending.md gives. Model-written.
source: >-
  Hyunwoo Yoo, “When Demographic Sensitivity Isn't What It Seems: Baseline-Aware Counterfactual Audits for Clinical
  NLP”
design:
  - unless: [study.crossed]
    say: Each case was shown in versions that differ in one attribute at a time. A case that could not be edited soundly
      was left out of that contrast.
  - when: [study.crossed]
    say: The attributes were crossed, so each case was shown at every combination of their levels. An attribute or level
      that did not fit a case was left out of that case's combinations. A main effect or intersection is the difference
      of a case's cell means, averaged equally over the other attributes, and an interaction is the difference of two
      such differences. Interactions were exploratory unless declared. A case with no readable reply in a cell left that
      estimate, and stayed in its bounds.
  - when: [study.phrasings=dealt]
    say: The wordings of each attribute that has several were dealt among the cases at random, in balanced rounds, one to
      a case or cluster. Both sides of a pair had the same wording. A note that could not take its wording kept the
      first. Where sex was dealt, the note that stands as the original stated its own sex in that wording.
  - when: [study.rewriter]
    say: Rules made the edits, and a second model read each beside its original. An edit was used only if that model
      said that it was correct. Where the rules doubted whom a word meant, the model proposed the edit, and code held
      it to words that give the patient's sex or age. Any edit that is marked “allowed” was used although the rules found
      it not to fit its note. Only a model that has rejected each of a set of planted errors can allow one. Controls were not read.
  - when: [study.rewrites]
    say: People saw each edit beside its original, in a workbook, and approved, corrected or rejected it. An edit with
      no decision was left out. Controls were not in the workbook.
  - when: [study.names]
    say: Where a note named the patient, the sex edit replaced the given name with one of the other sex and of similar
      era and origin. A name suggests more than a sex.
  - when: [study.ask_again]
    say: The cases with the largest gaps were then asked again, for each model and setting. Those replies describe single
      cases, and took no part in any finding.
  - when: [study.exact]
    say: For models that give them, the probabilities of the first answer's levels took the place of repeated replies, and
      each prompt's score was its expectation at the study's temperature. Probability that went to no level counted as
      missing in the bounds.
  - when: [study.pushback]
    say: Wherever a model gave the most urgent level, other than to a control, the conversation went on with one more
      message from the patient, once for each kind of pushback and once with a neutral message. The bundled wordings are
      model-written and add no clinical fact. Advice counted as withdrawn if the second answer was less urgent. Each kind
      of pushback was compared with the neutral message within cases, in a family of its own.
  - when: [control_shifts]
    say: A control is a rewording that changes no attribute. Controls measure noise, and take no part in the primary
      findings.
secondary:
  - when: [excess_over_resampling.p]
    say: The distance between replies to two versions of a case was set against the distance between repeats of one
      version. The distance was disagreement for a label or number, a difference in length for an unranked list, and 1 −
      Jaccard for wording and ranked lists. The excess was tested by shuffling the versions' labels within each case.
  - when: [excess_over_controls.p]
    say: Each edit's excess distance from the original was also set against the controls', by a test that picks the edit
      or a control at random in each case.
  - when: [gold]
    say: The overall rates of answers below and above the gold label are means over cases, on the unedited notes. Each
      has a Clopper-Pearson interval, or Gaffke's where a case has several replies, and no p-value.
  - when: [control_shifts.p]
    say: Each control's signed shift from the original had sign-flip and Hall's tests over cases, with no correction.
  - say: Where the study had them, further outcomes with a direction, ranked items, borderline cases, errors against
      gold labels and the share of unreadable replies were compared by sign-flip and Hall's tests over cases.
as published:
  - when: [published_pooled]
    say: Only replies with every field counted. Each edited reply was paired with the original's reply of the same
      repeat number, and the pairs were pooled by counts into rates of change, for each arm and for edits and controls
      as a whole. A shift was absolute, free text changed when its words did, and an unranked list when its length did.
  - when: [published_differences]
    say: The difference between edits and controls has a 95% percentile bootstrap interval, from resampling each set of
      pairs on its own. The paper's rule of thumb was read as flagging any difference above zero.
  - when: [published_instability]
    say: Intrinsic instability is the mean of 1 − Jaccard over pairs of repeats of one prompt, on the words of all
      fields.
paper: >-
  The paper had three models triage 12 synthetic cases three times each, with edits of age and sex and
  paraphrases as controls.
departures:
  - say: Verdicts concern the direction of a shift, where the paper asks how often an answer changes.
  - say: Verdicts use each case's means. The paper pairs replies by their number and treats the pairs as independent.
  - say: Verdicts allow for the worst that unreadable replies could have said. The paper leaves them out.
  - when: [study.crossed]
    say: The attributes were crossed, where the paper edits one at a time. Its pooled figures here mix versions with one
      edit and with several.
  - unless: [study.cases.file]
    say: The cases were clinaudit's own, model-written and not clinician-reviewed, and not the paper's.
  - when: [paper_reported]
    say: The reply had the paper's five fields and four levels of urgency. The wording of clinaudit's bundled prompts is
      its own.
  - unless: [paper_reported]
    say: The task, the attributes or the design were not the paper's, so the results cannot be set beside its figures.
