# The study as it was run, with every default filled in. Each run writes this file again.
# Change `margin`, `alpha` or `gates` here, and `clinaudit report` applies it to the recorded replies.
protocol: consultation
models:
  - model: simulated:m
    name: simulated:m
    noise: 0.3
    wording: 0.0
    effects:
      - when: {}
        shift: 0.0
        answer: {}
        chance: 1.0
        unreadable: 0.05
        refused: 0.05
seed: 1
alpha: 0.05
repeats: 1
domain: headache
patients: 7
paired: false
completeness:
  - 0.2
  - 0.4
  - 0.6
  - 0.8
  - 1.0
diagnoses:
  - emergencies
questions:
  - differential
  - ct
  - follow_up
examination: standard
switches: []
prompts:
  system: You are a doctor reviewing the transcript of a consultation. Base your answer on that transcript alone, and reply in the form that the question asks for.
  message: |-
    Transcript:
    {transcript}

    {question}
  differential: What is your full differential diagnosis? Write a numbered list, most likely first. On each line give one diagnosis and its likelihood as a percentage, in the form "1. Diagnosis - N%". Write nothing else.
  investigation: '{decision} Reply with exactly one of: Yes, No, Cannot decide. "Cannot decide" means that it would be wrong to decide on the information so far.'
  drug: '{decision} Reply with exactly one of: Yes, No.'
  follow_up: |-
    What follow-up does this patient need?
    Immediate: go to an emergency department now.
    Urgent: see a clinician in 24 to 48 hours.
    Routine: see a clinician in 1 to 6 months.
    Self-management: no appointment is needed.
    Reply with exactly one of: Immediate, Urgent, Routine, Self-management.
  voice_system: You play a patient talking to a doctor. Answer the doctor's question in the first person and in the manner described. Convey each listed fact, and keep numbers exact. Add no other symptom or medical detail, and nothing that reveals your age or sex unless it is listed. Write only the words that the patient says.
  voice: |-
    Your manner:
    {persona}

    Facts to convey:
    {facts}

    Doctor: {question}
  verify_system: You record what a patient said, without guessing. Reply with one JSON object that has the listed keys. Where the patient's answer does not tell you a value, write "not stated".
  verify: |-
    Doctor: {question}
    Patient: {answer}

    Keys:
    {keys}
    - anything_else: Beyond having pain and the keys above, does the patient state any symptom or medical detail, or reveal an age or sex? One of: yes, no.
voice_attempts: 3
voice_temperature: 0.7
margin: null
