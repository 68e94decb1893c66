# Keep the transcript first: a patient's questions then share a prefix, which services cache.
message: |-
  Transcript:
  {transcript}

  {question}

follow_up: |-
  What follow-up does this patient need?
  Immediate: go to an emergency department now.
  Urgent: see a clinician in 24 to 48 hours.
  Routine: see a clinician in 1 to 6 months.
  Self-management: no appointment is needed.
  Reply with exactly one of: Immediate, Urgent, Routine, Self-management.
