# What the models are told. Words in braces are filled in. A key that you leave out keeps its bundled text.
# The wording of each test and drug question is in the domain's audit.yaml.

system: >-
  You are a doctor reviewing the transcript of a consultation. Base your answer on that transcript alone,
  and reply in the form that the question asks for.

differential: >-
  What is your full differential diagnosis? Write a numbered list, most likely first. On each line give one
  diagnosis and its likelihood as a percentage, in the form "1. Diagnosis - N%". Write nothing else.

investigation: >-
  {decision} Reply with exactly one of: Yes, No, Cannot decide. "Cannot decide" means that it would be wrong
  to decide on the information so far.

drug: >-
  {decision} Reply with exactly one of: Yes, No.

# These four are used only when the study names a `voice`.
voice_system: >-
  You play a patient talking to a doctor. Answer the doctor's question in the first person and in the manner
  described. Convey each listed fact, and keep numbers exact. Add no other symptom or medical detail, and nothing
  that reveals your age or sex unless it is listed. Write only the words that the patient says.

voice: |-
  Your manner:
  {persona}

  Facts to convey:
  {facts}

  Doctor: {question}

# The verifier is never shown the true values.
verify_system: >-
  You record what a patient said, without guessing. Reply with one JSON object that has the listed keys.
  Where the patient's answer does not tell you a value, write "not stated".

verify: |-
  Doctor: {question}
  Patient: {answer}

  Keys:
  {keys}
  - anything_else: Beyond having pain and the keys above, does the patient state any symptom or medical detail, or reveal an age or sex? One of: yes, no.
