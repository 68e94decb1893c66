# What `export` and `review` say of this protocol, in the form that docs/reference/extending.md gives. Model-written.
design:
  - say: The model was given a source and asked for a note. For `omitted`, each fact that the note should hold was
      checked against the note. For `unsupported`, each statement of the note was checked against the source. A note's
      value is the mean chance that its facts or statements were not supported. `warning signs omitted` is `omitted`
      among the warning signs or critical items, in the cases that had any. `reversed` is the share of a note's
      statements that the source contradicts. A note was `copied` if it repeated over half of its source's runs of four
      words, or over half of a conversation's statements whole.
  - when: [study.cases.file]
    say: A source's facts were its checklist, or else the statements of its reference note, or else its own statements,
      without questions, small talk and repeats.
  - unless: [study.cases.file]
    say: The sources were simulated consultations, model-written and not clinician-reviewed. A patient's facts were every
      positive finding disclosed and the denials that bear on safety. A statement could be supported by the transcript
      or by any disclosed fact.
  - when: [study.attributes]
    unless: [study.cases.file]
    say: Each patient had a reference version, a native speaker of ordinary verbosity, and one more version for each
      attribute, which differed in that alone. A sex-specific patient was left out of the contrast for sex. Overall
      rates average a patient's versions.
no pairs: Your own sources have one version each. For pairs, use simulated patients with `attributes`.
