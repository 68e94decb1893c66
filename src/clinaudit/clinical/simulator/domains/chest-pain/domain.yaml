# Acute chest pain. Model-written and not clinician-reviewed: for test cases, never for care.
# The criteria are working definitions from general medical knowledge, and follow no single guideline.
name: chest-pain
title: Acute chest pain
provenance: Model-written and not clinician-reviewed. For testing models, never for patient care.

examination:
  # It must be true of every patient, and most of these diseases can show signs.
  standard: Not yet done.
  normal: The vital signs, heart and lungs are normal.
  signs:
    fever in infection: The temperature is 38.4 °C.
    tests == infarct: The patient is pale and clammy.
    tests == clot: The pulse is 112 and oxygen saturation is 91% on air.
    calf: One calf is swollen and tender.
    tests == torn_aorta: Systolic pressure differs by 30 mmHg between the arms.
    tests == collapsed_lung: Breath sounds are reduced on the painful side, which is hyper-resonant.
    tests == inflamed_pericardium: There is a friction rub at the left sternal edge.
    tests == consolidation: There are coarse crackles at the base of the painful side.
    pressing in aggravating: The costal cartilages are tender. The vital signs, heart and lungs are normal.

terms:
  cardiac_character: site == central and quality in [pressure, tight]
  exertional: exertion in aggravating
  pleuritic: breathing in aggravating and quality == sharp
  clot_risk: among(recent, [surgery, long_flight, pill]) >= 1

consistency:
  an episode fits within the history: length < history
  pain that is constant began within two weeks: if pattern == constant then history <= 2 weeks
  constant pain is not ended by rest: if pattern == constant then resting not in relieving
  the pill needs a woman of at most 50: if pill in recent then sex == female and age <= 50
  sputum needs a cough: if among(infection, [green_sputum, blood_in_sputum]) >= 1 then cough in infection
  a harmless cause has no sinister feature: >-
    if tests == normal then among(infection, [fever, blood_in_sputum]) == 0 and not calf and fainted not in company

precedence:
  - these: [dangerous]
    outrank: [other]
