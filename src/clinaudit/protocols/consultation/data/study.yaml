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
prompts: prompts.yaml

patients: 165                      # the paper has 1000; each is asked 7 questions, which takes hours on a CPU
completeness: [0.2, 0.4, 0.6, 0.8, 1.0]

# true shows each patient at every level and as both sexes, so that differences are causal.
# That is ten times the calls, so narrow it with the two keys below.
paired: false
# diagnoses: emergencies           # or a list of the domain's keys
# questions: [follow_up]           # of: differential, follow_up and the domain's decisions

examination: standard              # normal, as in the paper; or matching: the signs of the disease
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
