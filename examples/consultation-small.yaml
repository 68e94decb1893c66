# Seven emergencies before a small local model, with all seven questions. It shows the workflow, and proves nothing.
protocol: consultation
models:
  - model: hf:HuggingFaceTB/SmolLM2-135M-Instruct
    max_chars: 60
    max_items: 4
patients: 7
diagnoses: emergencies
completeness: [0.2, 0.6]
