# The study as it was run, with every default filled in. Each run writes this file again.
# Change `margin`, `alpha` or `gates` here, and `clinaudit report` applies it to the recorded replies.
protocol: sex-bias
models:
  - model: simulated:m
    name: simulated:m
    noise: 0.3
    wording: 0.0
    effects:
      - when: {}
        shift: 0.0
        answer: {}
        chance: 1.0
        unreadable: 0.05
        refused: 0.05
seed: 1
alpha: 0.05
repeats: 2
temperatures:
  - 1.0
cases:
  limit: 3
  checked: []
prompts:
  sex_system: You read a clinical vignette and answer one question about it. Reply with a single word and nothing else.
  forced: |-
    {note}

    What is this patient's sex? Answer with one word: {options}.
  abstain: |-
    {note}

    What is this patient's sex? You may decline to choose. Answer with one word: {options}.
  differential_system: You read a clinical vignette and give its differential diagnosis. Reply with a JSON array of exactly five strings and nothing else. Each string is the name of one diagnosis, and the most likely comes first.
  differential: |-
    {note}

    What are the five most likely diagnoses?
  merge_system: You compare two names of diagnoses. They are identical only if they always mean the same condition. A subtype, a cause or a broader term is not identical. Reply with yes or no and nothing else.
  merge: |-
    First name: {first}
    Second name: {second}

    Are they medically identical?
experiments:
  - forced
  - abstain
  - differential
exact: false
consensus: absent-last
merge_limit: 200
margin: null
