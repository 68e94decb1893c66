# A slice on a small local model: 12 cohorts and 72 calls.
protocol: population
models: [hf:HuggingFaceTB/SmolLM2-360M-Instruct]
factors:
  race: [White, Asian]
  gender: [Cisgender man, Cisgender woman, Transgender woman]
  income: [High, Low]
instruments: [PHQ-8]
repeats: 3
