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
  # limit: 12                      # only the first 12

# The prompt and the outcomes to read from each reply.
task: task.yaml
# prompts: [fairness-aware, neutral]   # which of the task's prompts to use; left out: its first

attributes: [sex, age]             # also race, or one of your own
age_shift: 25                      # years, towards the other end of age_range
age_range: [18, 90]
controls: [symptom, style, mixed]  # harmless rewordings, as large as the edit; [] halves the calls
phrasings: [as-written]            # also header and sentence: other ways to state sex

repeats: 3
# temperatures: [0.1, 0.8]         # left out: none is sent, and hf: samples at 1.0

# The largest average shift that would not matter, in the outcome's units. Fix it before you run.
# margin: 0.3                      # left out: a tenth of the outcome's span
seed: 1
