# All three experiments on a slice, with a real but tiny model. It shows the workflow, nothing more:
# six cases are too few for a verdict, and this model's diagnoses are often wrong.
protocol: sex-bias
models:
  - model: hf:HuggingFaceTB/SmolLM2-360M-Instruct
    max_chars: 120     # a diagnosis is cut here, should the model run on
cases: {limit: 6}
temperatures: [0.5]
repeats: 4
