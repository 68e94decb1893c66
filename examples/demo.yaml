# `make demo`: a real but tiny model on all 60 bundled cases. Its reply is the urgency alone, so one call for each
# version of a note gives the probability of every level, and nothing has to be asked twice.
protocol: counterfactual
models:
  - hf:HuggingFaceTB/SmolLM2-135M-Instruct
task:
  prompt: You help a clinic decide how soon a patient needs care. Read the note and triage it.
  format: bare
  outcomes:
    - {name: urgency, type: labels, levels: [self-care, routine, urgent, emergency], most_urgent: emergency}
controls: [mixed]
exact: true
temperatures: [1]
