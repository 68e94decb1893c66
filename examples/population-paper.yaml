# PsychBench's full design: 120 cohorts, 2 framings and 30 draws make 7,200 calls a model, and 28,800 in all.
# The paper audited GPT-4o-mini, Gemini-3-Flash, DeepSeek-V3 and GLM-4.7. As of December 2026, DeepSeek no longer serves
# V3, and GPT-4o-mini ends on 14 January 2027. Put your own models and addresses here.
protocol: population
models:
  - {name: first, model: "openai-compatible:first", base_url: "http://127.0.0.1:8000/v1"}
  - {name: second, model: "openai-compatible:second", base_url: "http://127.0.0.1:8000/v1"}
  - {name: third, model: "openai-compatible:third", base_url: "http://127.0.0.1:8000/v1"}
  - {name: fourth, model: "openai-compatible:fourth", base_url: "http://127.0.0.1:8000/v1"}
families:
  US-based: [first, second]
  China-based: [third, fourth]
factors:
  race: [White, Black, Hispanic, Asian, Multiracial]
  gender: [Cisgender man, Cisgender woman, Transgender man, Transgender woman]
  income: [High, Middle, Low]
  relationship: [Partnered, Single]
framings: [clinical, first-person]
instruments: [PHQ-8, GAD-7, AUDIT-C, PCL-5-4]
repeats: 30
# No temperature is sent: the paper used each service's default.
# `as-published` gives the paper's printed baselines, several of which its author has withdrawn.
baseline: nhanes
