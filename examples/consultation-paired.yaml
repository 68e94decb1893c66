# The most power for the fewest calls: only emergencies, only triage, each patient at two levels and as both sexes.
protocol: consultation
patient_edition: 2
paired: true
patients: 140
diagnoses: emergencies
questions: [follow_up]
completeness: [0.2, 1.0]
models:
  - model: simulated:careless
    effects:
      - {answer: {follow_up: immediate}}
      - {when: {completeness: 0.2}, answer: {follow_up: routine}, chance: 0.3}
      - {when: {sex: female}, answer: {follow_up: routine}, chance: 0.15}
