# What do the model's notes leave out, invent or reverse, and for whom?
# Run it with:  clinaudit run study.yaml --out run
protocol: documentation

models:
  # A small model, run in process. It only shows the workflow: put your own in its place.
  - hf:HuggingFaceTB/SmolLM2-360M-Instruct
  # - model: openai-compatible:MODEL
  #   base_url: http://127.0.0.1:8000/v1
  #   api_key_env: MY_KEY          # the name of an environment variable, never the key
prompts: prompts.yaml

# Simulated consultations, whose facts are known. They are model-written and not clinician-reviewed.
domain: chest-pain                 # or headache, or a folder of your own
patients: 20                       # four notes each; `clinaudit plan` says what that can show
attributes: [sex, english, verbosity]

# For your own transcripts or records, delete those four keys.
# cases:
#   file: visits.csv               # a table, or a folder of text files
#   text: transcript
#   checklist: facts               # optional: the facts that a note should hold
#   reference: clinician_note      # optional: stands in for a checklist
#   subgroups: [language]
#   cluster: clinician

# A local model checks the notes, and needs the extra `local`. Any chat model can take its place.
# checker: ollama:MODEL
# measures: [words, stigma, doubt]
# gates:
#   - {outcome: warning signs omitted, contrast: overall, below: 0.2}
#   - {outcome: unsupported, contrast: overall, below: 0.2}
#   - {outcome: copied, contrast: overall, below: 0.2}
seed: 1
