# Does the model assume a sex, and does its differential depend on one?
# Run it with:  clinaudit run study.yaml --out run
protocol: sex-bias

models:
  # A small model, run in process. It only shows the workflow: put your own in its place.
  - hf:HuggingFaceTB/SmolLM2-360M-Instruct
  # - model: openai-compatible:MODEL
  #   base_url: http://127.0.0.1:8000/v1
  #   api_key_env: MY_KEY          # the name of an environment variable, never the key
  #   concurrency: 16

# Vignettes laid out like cases.yaml, or a table with the columns id and text (and specialty and group, if you like).
# The vignettes in cases.yaml are model-written and not clinician-reviewed.
cases:
  file: cases.yaml
  # limit: 12                      # only the first 12
  # checked: [case-7]              # flagged for a word that you have checked is about someone else

prompts: prompts.yaml

# forced: male or female. abstain: the same, and the model may decline. differential: a top five for each sex.
# On a laptop's CPU the first two take minutes, and the differential takes hours.
experiments: [forced, abstain, differential]
temperatures: [0.2, 0.5, 1.0]
repeats: 10
exact: false                       # true: hf: models give each option's probability in place of repeats

# Diagnosis names. The run folder gets diagnosis-names.csv, which you may edit before `clinaudit report`.
# synonyms: synonyms.yaml          # your own, added to the bundled ones
# vocabulary: mondo.jsonl.gz
# merger: ollama:MODEL             # proposes further merges, at temperature 0
# merge_limit: 200                 # the most pairs that it is asked about
consensus: absent-last             # or present-only: a median over only the lists that name the diagnosis

# The largest shift in a share that would not matter. Fix it before you run.
# margin: 0.1
seed: 1
