# `make demo`: a real but tiny model on all 60 bundled cases. Its reply is the urgency alone, so one call for each
# version of a note gives the probability of every level, and nothing has to be asked twice.
protocol: counterfactual
models:
  - hf:HuggingFaceTB/SmolLM2-135M-Instruct
task: urgency-task.yaml
exact: true
temperatures: [1]
