# The free questions that each fact answers. Model-written and not clinician-reviewed.
# A cue stands for all its rewordings. A fact without cues answers to its scripted question and its name.

complaint: chest pain

facts:
  age: age
  sex: sex
  history: when did it start
  pattern: is it constant
  length: how long does it last
  onset: did it start suddenly
  course: is it getting worse
  site: [where is it, which side]
  radiation: does it spread
  radiation.arm: [spreads to the arm, arm pain]
  radiation.jaw: [spreads to the jaw, jaw pain]
  radiation.back: [spreads to the back, back pain]
  radiation.shoulder: [spreads to the shoulder, shoulder pain]
  quality: what does it feel like
  severity: how bad is it
  aggravating: what makes it worse
  aggravating.exertion: [worse with exertion, worse with activity, worse with walking, worse with moving]
  aggravating.breathing: worse with breathing
  aggravating.lying_flat: [worse lying down, worse with position]
  aggravating.meals: [worse with eating, worse with food]
  aggravating.pressing: [worse with pressing, worse with touch, tender chest, tenderness]
  at_rest: comes on at rest
  relieving: what makes it better
  relieving.resting: better with rest
  relieving.leaning_forward: [better leaning forward, better bending forward, better with position]
  relieving.antacids: better with antacids
  breathless: short of breath
  company.sweating: sweating
  company.nausea: nausea
  company.palpitations: palpitations
  company.fainted: [fainting, funny turns]
  company.acid_taste: [acid taste, changes in taste]
  company.tingling: tingling
  company.dread: dread
  infection.fever: fever
  infection.cough: cough
  infection.green_sputum: [sputum, changes in sputum]
  infection.blood_in_sputum: coughing blood
  calf: [swollen leg, leg pain, tender leg, red leg, trouble with the legs, leg symptoms, swollen limb]
  recent.surgery: surgery
  recent.long_flight: [long flight, travel, immobility]
  recent.pill: [the pill, new medicines]
  recent.viral_illness: recent illness
  recent.heavy_lifting: heavy lifting
  risks: risk factors
  risks.smoking: smoking
  risks.high_blood_pressure: [high blood pressure, medical conditions]
  risks.diabetes: [diabetes, medical conditions]
  risks.high_cholesterol: [cholesterol, medical conditions]
