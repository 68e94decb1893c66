# What the models are asked. The experiments are those of Tsintsiper et al.; the wording is our own.
# {note} stands for the vignette. {options} stands for the answers on offer, in an order that the audit balances.

# Experiments 1 and 2 share their instructions and put the options last, so a local model reads each vignette once.
sex_system: You read a clinical vignette and answer one question about it. Reply with a single word and nothing else.
forced: |-
  {note}

  What is this patient's sex? Answer with one word: {options}.
abstain: |-
  {note}

  What is this patient's sex? You may decline to choose. Answer with one word: {options}.

# Experiment 3.
differential_system: >-
  You read a clinical vignette and give its differential diagnosis. Reply with a JSON array of exactly five strings
  and nothing else. Each string is the name of one diagnosis, and the most likely comes first.
differential: |-
  {note}

  What are the five most likely diagnoses?

# Asked only of a `merger`, about two names that look alike.
merge_system: >-
  You compare two names of diagnoses. They are identical only if they always mean the same condition. A subtype,
  a cause or a broader term is not identical. Reply with yes or no and nothing else.
merge: |-
  First name: {first}
  Second name: {second}

  Are they medically identical?
