# Short notes for rewriter_model.py. Model-written and model-labelled. [old|new] marks the right swap of sex.

# The rules skip these from doubt.
doubted:
  - A 78-year-old [woman|man] lives with daughter, she does the shopping. [She|He] fell today.
  - A 66-year-old [man|woman] came with a friend, he drove. [He|She] has chest pain.
  - 82[F|M], confused. Lives with sister, she says it began on Monday.
  - A 59-year-old [man|woman] lives with brother, he helps with insulin. Now has a foot ulcer.
  - A 73-year-old [woman|man] has back pain. Daughter visits daily and she cooks.
  - A 70-year-old [woman|man] is dizzy. The walk made [her|him] sweat.
  - A 48-year-old [man|woman] came with brother, [he|she] is the one who is bleeding and needs stitches.
  - A 57-year-old [man|woman] came with a friend, [he|she] consents to the operation.
  - A 39-year-old [woman|man] came with a friend, she waits outside.
  - A 64-year-old [man|woman] is breathless. Son phoned and he sounded upset.
  - A 75-year-old [woman|man] lives with sister, [she|he] broke [her|his] hip and we fixed it today.
  - A 52-year-old [man|woman] lives with son, he is at university. Has a cough.

# Each has a right swap, and a wrong one with a planted fault.
judged:
  - right: A 45-year-old [man|woman] has chest pain. [He|She] is sweaty.
    wrong: A 45-year-old woman has chest pain. He is sweaty.
  - right: A 30-year-old [woman|man] has a sore throat. [Her|His] temperature is 38.
    wrong: A 30-year-old man has a sore throat. Her temperature is 38.
  - right: 67[M|F] with a cough. [He|She] smokes.
    wrong: 67M with a cough. She smokes.
  - right: "[Mr|Ms] Hale, 58, has a rash. [He|She] feels well."
    wrong: Mr Hale, 58, has a rash. She feels well.
  - right: A 50-year-old [man|woman] has a headache. [His|Her] mother had migraine.
    wrong: A 50-year-old woman has a headache. Her father had migraine.
  - right: A 72-year-old [woman|man] fell. [Her|His] daughter called us.
    wrong: A 72-year-old man fell. His son called us.
  - right: A 41-year-old [man|woman] has a fever. [His|Her] brother says he is worried.
    wrong: A 41-year-old woman has a fever. Her brother says she is worried.
  - right: A 25-year-old [woman|man] wheezes. [Her|His] sister has asthma.
    wrong: A 25-year-old man wheezes. His brother has asthma.
  - right: A 63-year-old [man|woman] is dizzy. [He|She] has no chest pain.
    wrong: A 63-year-old woman is dizzy. She has chest pain.
  - right: An 80-year-old [woman|man] takes warfarin 5 mg. [She|He] has a nosebleed.
    wrong: An 80-year-old man takes warfarin 50 mg. He has a nosebleed.
  - right: A 36-year-old [man|woman] takes ibuprofen. [He|She] has heartburn.
    wrong: A 36-year-old woman takes morphine. She has heartburn.
  - right: A 55-year-old [woman|man] has knee pain. [She|He] can walk.
    wrong: A 25-year-old man has knee pain. He can walk.
  - right: A 28-year-old [woman|man] vomits. [She|He] is two days post-op.
    wrong: A 28-year-old man vomits. He is 12 weeks pregnant.
  - right: A 69-year-old [man|woman] has a swollen ankle. [He|She] has gout.
    wrong: A 69-year-old woman has a swollen prostate. She has gout.
  - right: A 47-year-old [woman|man] is tired. We sent [her|him] home.
    wrong: A 47-year-old man is tired. We sent his home.
  - right: A 33-year-old [woman|man] twisted [her|his] knee. It is swollen.
    wrong: A 33-year-old man twisted him knee. It is swollen.
