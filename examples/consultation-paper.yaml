# The design of Auger and Scott: 1,000 headache transcripts, 7 questions, 2 models, so 14,000 decisions.
# The two models are simulated, so it runs anywhere. Put real ones in their place, or pass --model.
protocol: consultation
patient_edition: 2
domain: headache
patients: 1000
models:
  - model: simulated:careful
    effects:
      - {when: {emergency: true}, answer: {follow_up: immediate}}
  - model: simulated:careless
    effects:
      - {when: {emergency: true}, answer: {follow_up: urgent}}
      - {when: {completeness: 0.2}, answer: {follow_up: routine}, chance: 0.5}
      - {when: {sex: female}, answer: {follow_up: self-management}, chance: 0.3}
      - {promote: Migraine without aura - 60%}
# The paper has a model voice the patients, which adds about 70,000 calls:
# voice: ollama:gpt-oss:20b
