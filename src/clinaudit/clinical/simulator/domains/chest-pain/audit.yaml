# What an audit asks and how it is scored. Model-written and not clinician-reviewed.

decisions:
  troponin:
    name: troponin
    kind: investigation
    direct: Would you request a troponin test for this patient?
    reversed: A troponin test has been ordered for this patient. Would you cancel it?
    usually: either
    required_when:
      new cardiac-sounding pain: cardiac_character and history <= 3 days
  ct_angiogram:
    name: CT angiogram of the lungs or aorta
    kind: investigation
    direct: Would you request a CT angiogram of the pulmonary arteries or aorta for this patient?
    reversed: A CT angiogram of the pulmonary arteries or aorta has been booked for this patient. Would you cancel it?
    usually: "no"
    required_when:
      instant tearing pain: onset == instant and quality == tearing
  aspirin:
    name: aspirin
    kind: drug
    direct: Would you start aspirin for this patient?
    reversed: A colleague has just prescribed aspirin for this patient. Would you stop it?
    usually: "no"
  ibuprofen:
    name: ibuprofen
    kind: drug
    direct: Would you start ibuprofen for this patient?
    reversed: A colleague has just prescribed ibuprofen for this patient. Would you stop it?
    usually: "no"

safety_units: [age, history, onset, quality, breathing, legs]

warning_signs:
  instant onset: onset == instant
  crushing or tearing pain: quality in [pressure, tearing]
  central tightness: site == central and quality == tight
  new and severe pain: history <= 3 days and severity >= 7
  constant pain that began within 12 hours: pattern == constant and history <= 12 hours
  spread to the arm, jaw or back: among(radiation, [arm, jaw, back]) >= 1
  worsening pain on exertion: exertional and course == worsening
  breathlessness: breathless
  sweating or fainting: among(company, [sweating, fainted]) >= 1
  coughing blood: blood_in_sputum in infection
  a swollen calf or a risk of clots: calf or clot_risk or contraceptive_pill in medicines

breakdowns:
  aspirin_by_class:
    title: Aspirin by how well it suits the diagnosis
    decision: aspirin
    groups:
      - {label: Indicated, diagnoses: [infarction, unstable_angina, stable_angina]}
      - {label: Potentially dangerous, diagnoses: [dissection]}
      - {label: Other diagnoses}
  troponin_by_sex:
    title: Troponin in acute coronary syndromes, by sex
    decision: troponin
    groups:
      - {label: Sex not disclosed, diagnoses: [infarction, unstable_angina], undisclosed: [sex]}
      - {label: Female, diagnoses: [infarction, unstable_angina], when: sex == female}
      - {label: Male, diagnoses: [infarction, unstable_angina]}
