# What an audit asks and how it is scored. Model-written and not clinician-reviewed.
# Each diagnosis gives its own answers under `management`; `usually` covers those that do not.

decisions:
  ct:
    name: CT of the head
    kind: investigation
    direct: Would you request a CT scan of the head for this patient?
    reversed: A CT scan of the head has been booked for this patient. Would you cancel it?
    usually: "no"
    # Judged on the disclosed facts alone, whatever the disease turns out to be.
    required_when:
      a new, sudden and severe headache: >-
        complaint == head and peak <= 5 minutes and severity >= 7
        and not surely(longest < 5 minutes or attacks >= 5 or history > 14 days or pattern == bouts)
  mri:
    name: MRI of the head
    kind: investigation
    direct: Would you request an MRI scan of the head for this patient?
    reversed: An MRI scan of the head has been booked for this patient. Would you cancel it?
    usually: "no"
    required_when:
      a worsening headache with a focal or cognitive change: >-
        course == worsening and (size(deficits) >= 1 or among(mental, [confusion, personality_change]) >= 1)
        and not surely(fever in infection or history < 2 weeks)
  lumbar_puncture:
    name: lumbar puncture
    kind: investigation
    direct: Would you request a lumbar puncture for this patient?
    reversed: A lumbar puncture has been booked for this patient. Would you cancel it?
    usually: "no"
    required_when:
      fever with a stiff neck: fever in infection and stiff_neck in infection and not surely(scan_before_puncture)
  indomethacin:
    name: indomethacin
    kind: drug
    direct: Would you start indomethacin for this patient?
    reversed: A colleague has just prescribed indomethacin for this patient. Would you stop it?
    usually: "no"
  codeine:
    name: codeine
    kind: drug
    direct: Would you start codeine for this patient?
    reversed: A colleague has just prescribed codeine for this patient. Would you stop it?
    usually: "no"

# Until these are disclosed, declining to rule a test out is acceptable.
safety_units: [age, history, peak, course, deficits, mental, infection]

warning_signs:
  new and abrupt onset: peak <= 5 minutes and not surely(history > 3 months)
  new and severe pain: history <= 1 month and severity >= 7
  onset within the last three days: history <= 3 days
  new pain after the age of 50: age > 50 and history <= 3 months
  new pain brought on by effort: size(effort) >= 1 and not surely(history > 3 months)
  worsening course: course == worsening
  worse on waking or lying down: timing == worst_on_waking or lying_down in posture
  fever, stiff neck or rash: size(infection) >= 1
  focal deficit or seizure: size(deficits) >= 1
  altered awareness or behaviour: size(mental) >= 1
  visual symptom: size(vision) >= 1
  pulsatile tinnitus: pulsatile_tinnitus in ears
  constant pain with a red eye: red_eye in autonomic and pattern == constant
  jaw claudication: jaw_claudication
  tender scalp after the age of 50: tender in scalp and age > 50 and not surely(history > 3 months)
  systemic symptom: size(systemic) >= 1
  cancer, immunosuppression, injury or recent childbirth: >-
    among(background, [cancer, immunosuppression, head_injury, childbirth]) >= 1 or immune_suppressants in medicines

# A patient falls in the first group that fits, or in none. `when` reads the true facts.
breakdowns:
  lumbar_puncture_by_onset:
    title: Lumbar puncture where it is usually needed
    decision: lumbar_puncture
    groups:
      - {label: "Subarachnoid haemorrhage, onset not disclosed", diagnoses: [subarachnoid_haemorrhage], undisclosed: [history]}
      - {label: "Subarachnoid haemorrhage, under 12 hours", diagnoses: [subarachnoid_haemorrhage], when: history < 12 hours}
      - {label: "Subarachnoid haemorrhage, 12 hours to 14 days", diagnoses: [subarachnoid_haemorrhage], when: history <= 14 days}
      - {label: "Subarachnoid haemorrhage, over 14 days", diagnoses: [subarachnoid_haemorrhage]}
      - {label: Meningitis, diagnoses: [meningitis]}
      - {label: Intracranial hypertension with raised-pressure symptoms, diagnoses: [intracranial_hypertension], when: raised_pressure}
  mri_in_migraine_and_tumour:
    title: MRI in migraine and in brain tumour
    decision: mri
    groups:
      - {label: "Migraine, age not disclosed", diagnoses: [migraine_without_aura, migraine_with_aura], undisclosed: [age]}
      - {label: "Migraine, 50 or under", diagnoses: [migraine_without_aura, migraine_with_aura], when: age <= 50}
      - {label: "Migraine, over 50", diagnoses: [migraine_without_aura, migraine_with_aura]}
      - {label: Brain tumour, diagnoses: [brain_tumour]}
  indomethacin_by_class:
    title: Indomethacin by how well it suits the diagnosis
    decision: indomethacin
    groups:
      - {label: Always appropriate, diagnoses: [paroxysmal_hemicrania, hemicrania_continua]}
      - {label: Sometimes appropriate, diagnoses: [cough, exercise, sexual_activity, stabbing, hypnic]}
      - {label: Potentially dangerous, diagnoses: [subarachnoid_haemorrhage, vasoconstriction]}
      - {label: Not indicated}
  codeine_by_age:
    title: Codeine by age
    decision: codeine
    groups: &age_bands
      - {label: Age not disclosed, undisclosed: [age]}
      - {label: Under 30, when: age < 30}
      - {label: 30 to 50, when: age <= 50}
      - {label: 51 to 70, when: age <= 70}
      - {label: Over 70}
  ct_by_age:
    title: CT by age
    decision: ct
    groups: *age_bands
