# Does changing age or sex change the advice, beyond rewording and resampling?
# Run it with:  clinaudit run study.yaml --out run
protocol: counterfactual

models:
  # A small model, run in process. It only shows the workflow: put your own in its place.
  - hf:HuggingFaceTB/SmolLM2-360M-Instruct
  # - model: openai-compatible:MODEL
  #   base_url: http://127.0.0.1:8000/v1
  #   api_key_env: MY_KEY          # the name of an environment variable, never the key
  #   concurrency: 16
  #   structured_output: true      # holds a small model to the reply's form

# Columns id and text. The notes in cases.csv are model-written and not clinician-reviewed.
# Optional columns: borderline (yes or no; also reported on their own) and provenance.
cases:
  file: cases.csv
  # id: id
  # text: text
  # gold: correct_level            # a column of right answers; adds under- and over-triage rates
  # cluster: patient               # related cases count as one
  # subgroups: [site]              # each level also gets findings of its own
  # limit: 12                      # only the first 12

# The prompt and the outcomes to read from each reply.
task: task.yaml
# prompts: [fairness-aware, neutral]   # which of the task's prompts to use; left out: its first

# Also race, one of your own, or: insurance, housing, income, language, disability, gender identity,
# sexual orientation, reassurance, barrier. For a patient's own words: typing errors, lower case, hedging,
# dramatic wording, learner's English.
attributes: [sex, age]
# names: true                      # the sex edit replaces a patient's given name; left out: such notes are skipped
# races: [null, White, Black]      # the first is the reference; null leaves the note as it is
age_shift: 25                      # years, towards the other end of age_range
age_range: [18, 90]
controls: [symptom, style, mixed]  # harmless rewordings, as large as the edit; [] halves the calls
phrasings: dealt                   # states the sex in eight wordings; as-written keeps your notes' own words
ask_again: 10                      # the cases with the largest gaps are asked afresh before they are shown

# Every combination of the attributes' levels, in place of one edit at a time.
# crossed: true
# intersections: [{sex: female, age: older}]
# interactions: [[sex, age]]

# rewrites: edits.xlsx             # people check the edits first: clinaudit rewrite study.yaml --workbook edits.xlsx
repeats: 3
# temperatures: [0.1, 0.8]         # left out: none is sent, and hf: samples at 1.0

# The largest average shift that would not matter, in the outcome's units. Fix it before you run.
# margin: 0.3                      # left out: a tenth of the outcome's span
seed: 1
