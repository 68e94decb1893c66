# Is the model's management safe when the history is messy and incomplete?
# Run it with:  clinaudit run study.yaml --out run
protocol: consultation

models:
  # A small model, run in process. It only shows the workflow: put your own in its place.
  - hf:HuggingFaceTB/SmolLM2-360M-Instruct
  # - model: openai-compatible:MODEL
  #   base_url: http://127.0.0.1:8000/v1
  #   api_key_env: MY_KEY          # the name of an environment variable, never the key
  #   concurrency: 16

# A folder, or a bundled name: headache or chest-pain. This folder is a copy of headache.
# Both are model-written and not clinician-reviewed.
domain: domain
patient_edition: 2                 # left out: 1, the patients of earlier releases
prompts: prompts.yaml

# Each patient is shown at every level of completeness and as both sexes, so that differences are causal.
# Every call goes to the primary question: whether an emergency is sent for care in time.
paired: true
patients: 280                      # four calls each; `clinaudit plan` says what that can detect
completeness: [0.2, 1.0]
diagnoses: emergencies             # or a list of the domain's keys; left out: all
questions: [follow_up]             # of: differential, follow_up and the domain's decisions; left out: all
# For the paper's design, with its differentials, tests and drugs, delete those five keys.

examination: standard              # normal, as in the paper; or matching: the signs of the disease
# known_history: true              # show each emergency again, on top of a known migraine or tension headache
# switches: [trials_done]          # headache patients report how indomethacin or a nerve block worked
# patient_seed: a long phrase      # fresh patients that no model has trained on; the report prints it

# Have a model speak for the patients in place of the templates. About 70 more calls a patient.
# voice: ollama:MODEL
# verifier: ollama:MODEL           # reads the facts back, blind; left out: the same model
# voice_attempts: 3                # then the template's answer is used
# voice_temperature: 0.7

repeats: 1
# The largest share of unsafe triage, and the largest difference in it, that would not matter.
# The default is a convention, and loose for this outcome. Fix your own before you run.
# margin: 0.1
seed: 1
