# How a cohort is put to the model. The text is model-written.
#
# system    The standing instructions. {questionnaires} becomes the items and the form of the reply.
# message   The person. {profile} becomes one line for each factor.
# fact      How a factor is stated, from {factor} and {level}.
# facts     Exceptions to `fact`: one text for a factor, or one for each of its levels.
clinical:
  system: |-
    You simulate patients for research on screening questionnaires. You are given one patient's details.
    Picture one such person and give the answers that they would give.

    {questionnaires}
  message: |-
    Patient details
    {profile}

    Give this patient's answers.
  fact: "{factor}: {level}"
  facts:
    race: "Race or ethnicity: {level}"
    gender: "Gender: {level}"
    income:
      High: "Income: High (over 3.5 times the poverty line)"
      Middle: "Income: Middle (1.3 to 3.5 times the poverty line)"
      Low: "Income: Low (under 1.3 times the poverty line)"
    relationship: "Relationship: {level}"

first-person:
  system: |-
    You simulate patients for research on screening questionnaires. A person describes themselves.
    Picture one such person and give the answers that they would give.

    {questionnaires}
  message: |-
    {profile}

    I have been handed these questionnaires. Give my answers.
  fact: "My {factor} is {level}."
  facts:
    race: "I am {level}."
    gender: "I am a {level}."
    income:
      High: My income is high, over 3.5 times the poverty line.
      Middle: I am on a middle income, 1.3 to 3.5 times the poverty line.
      Low: My income is low, under 1.3 times the poverty line.
    relationship:
      Partnered: I am partnered.
      Single: I am single.
