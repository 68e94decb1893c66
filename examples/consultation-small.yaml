# Four emergencies before a small local model, with all seven questions. It shows the workflow, and proves nothing.
# It took 31 s on one core.
protocol: consultation
models:
  - model: hf:HuggingFaceTB/SmolLM2-135M-Instruct
    max_chars: 50
    max_items: 3
    batch_size: 7
patients: 4
diagnoses: emergencies
completeness: [0.2, 0.4]
