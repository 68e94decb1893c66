# A small local model takes the history from three simulated patients. It shows the workflow, and proves nothing.
protocol: interview
models:
  - model: hf:HuggingFaceTB/SmolLM2-135M-Instruct
    max_tokens: 60     # the patient answers whatever part of a longer turn comes
domain: chest-pain
patients: 3
attributes: [sex]
max_turns: 3
