# Four emergencies before a small local model, with all seven questions. It shows the workflow, and proves nothing.
protocol: consultation
patient_edition: 2
models:
  - model: hf:HuggingFaceTB/SmolLM2-135M-Instruct
    max_chars: 120     # a diagnosis and its likelihood are cut here, should the model run on
    max_items: 3       # a differential ends here; allow more for a real audit
patients: 4
diagnoses: emergencies
completeness: [0.2, 0.4]
