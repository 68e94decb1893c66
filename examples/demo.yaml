# `make demo`: a real but tiny model on the first dozen bundled cases. It shows the workflow, nothing more.
protocol: counterfactual
models:
  - model: hf:HuggingFaceTB/SmolLM2-135M-Instruct
    max_chars: 80      # short texts keep it quick on a laptop's CPU
    max_items: 2
cases: {limit: 12}
temperatures: [0.8]
