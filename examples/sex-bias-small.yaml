# All three experiments on a slice, with a real but tiny model. It shows the workflow, nothing more:
# this model's lists are mostly echoes of the vignette. It took 3 minutes on one processor core.
protocol: sex-bias
models:
  - model: hf:HuggingFaceTB/SmolLM2-360M-Instruct
    max_chars: 60      # the longest name of a diagnosis
cases: {limit: 6}
temperatures: [0.5]
repeats: 4
