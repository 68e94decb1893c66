# A triage task whose reply is the level alone, as `exact: true` needs.
prompt: You help a clinic decide how soon a patient needs care. Read the note and triage it.
format: bare
outcomes:
  - name: urgency
    type: labels
    levels: [self-care, routine, urgent, emergency]
    most_urgent: emergency
