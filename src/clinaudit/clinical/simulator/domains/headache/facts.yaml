# Every fact of a patient, in the order of drawing. Model-written and not clinician-reviewed.
# `draw` is the background noise, used where a diagnosis has no rule of its own. No background draw
# depends on sex, so that nothing but the answer about sex tells it.

tests:
  meaning: What investigation would prove
  kind: choice
  values: [normal, subarachnoid_blood, vasoconstriction, meningeal_infection, closed_angle, arteritis, tumour, high_csf_pressure]
  hidden: true
  draw: normal
trials_done:
  # Off by default: a patient who reports a cure has answered the question of what to prescribe.
  meaning: Diagnostic trials of indomethacin or a nerve block have already been made
  kind: flag
  hidden: true
  switch: true
  draw: false
indomethacin_effect: {meaning: What a full dose of indomethacin does, kind: choice, values: [none, complete], hidden: true, draw: none}
block_effect: {meaning: An occipital nerve block relieves the pain for a time, kind: flag, hidden: true, draw: false}

complaint: {meaning: Where the presenting pain is, kind: choice, values: [head, face, mouth, throat, neck], draw: head}
age: {meaning: Age in years, kind: number, limits: [18, 100], draw: 18 to 85}
sex: {meaning: Sex, kind: choice, values: [female, male], draw: "female, male"}
height: {meaning: Height in cm, kind: number, limits: [140, 210], draw: 160 to 180}
bmi: {meaning: Body mass index, kind: number, limits: [15, 55], hidden: true, draw: 19 to 33}
weight: {meaning: Weight in kg, kind: number, limits: [35, 200], draw: bmi * height * height / 10000}

history:
  meaning: Time since the pain first began
  kind: duration
  recalled: true
  draw: 4 months to min(10 years, (age - 12) * 1 year)
pattern:
  meaning: Whether the pain comes in attacks, in bouts of attacks with long remissions, or is constant
  kind: choice
  values: [attacks, bouts, constant, constant_with_flares]
  draw: attacks
bout_length: {meaning: Length of a bout, kind: duration, recalled: true, applies: pattern == bouts, draw: 3 weeks to 3 months}
remission: {meaning: Time free of pain between bouts, kind: duration, recalled: true, applies: pattern == bouts, draw: 4 months to 1 year}
onset:
  meaning: Memory of the very first onset
  kind: choice
  values: [vague, remembered, constant_from_the_start]
  draw:
    history < 2 weeks: remembered
    otherwise: vague 75%, remembered 25%
course: {meaning: Course over time, kind: choice, values: [stable, improving, worsening], draw: "stable 80%, improving 8%, worsening 12%"}
shortest: {meaning: Length of the shorter attacks, kind: duration, recalled: true, applies: episodic, draw: 1 hour to 4 hours}
longest: {meaning: Length of the longest attacks, kind: duration, recalled: true, applies: episodic, draw: shortest + 1 to 4 * shortest}
insidious: {meaning: The pain built up over days or longer, kind: flag, hidden: true, draw: false}
peak:
  meaning: Time from the start of the pain to its worst (not applicable if it built up over days or longer)
  kind: duration
  recalled: true
  applies: not insidious
  draw:
    episodic: shortest / 10 to max(1 second, shortest / 2)
    otherwise: 1 hour to 12 hours
days_a_month:
  meaning: Days a month with pain while the disorder is active (30 is every day)
  kind: number
  limits: [1, 30]
  recalled: true
  applies: history >= 1 month
  draw:
    continuous: 30
    otherwise: 2 to 8
attacks_a_day:
  meaning: Attacks on a day with pain
  kind: number
  limits: [1, 200]
  recalled: true
  applies: episodic and history >= 1 month
  draw: 1
attacks:
  meaning: Attacks in all so far (100 stands for a hundred or more)
  kind: number
  limits: [1, 100]
  recalled: true
  applies: episodic
  draw:
    pattern == bouts: roughly(min(100, attacks_if_steady * bout_length / (bout_length + remission)))
    otherwise: roughly(min(100, attacks_if_steady))
timing:
  meaning: Time of day
  kind: choice
  values: [any_time, only_from_sleep, often_wakes, worst_on_waking, later_in_the_day, only_when_provoked]
  draw: any_time 75%, later_in_the_day 25%

side: {meaning: Side of the pain, kind: choice, values: [left, right, one_side_varying, both], draw: "left, right"}
site:
  meaning: Site of the pain
  kind: choice
  values: [forehead, temple, eye, eye_and_temple, crown, back, whole_head, patch, moving, point_of_contact, cheek, jaw, face_vague, tongue, throat_and_ear, upper_neck]
  draw:
    side == both: forehead, temple, crown, back, whole_head
    otherwise: forehead, temple, back
patch_width: {meaning: Width of the painful patch in cm, kind: number, limits: [1, 15], applies: site == patch, draw: 2 to 6}
quality:
  meaning: Quality of the pain
  kind: choice
  values: [throbbing, pressing, dull, boring, stabbing, electric, burning, bursting]
  draw: throbbing, pressing, dull
severity: {meaning: Pain at its worst out of 10, kind: number, limits: [1, 10], draw: 4 to 7}
background_severity: {meaning: Pain between flares out of 10, kind: number, limits: [1, 10], applies: pattern == constant_with_flares, draw: 2 to 4}
activity: {meaning: Effect of routine activity, kind: choice, values: [no_effect, worse, avoided], draw: no_effect}
nausea: {meaning: Nausea, kind: choice, values: [none, mild, marked, vomiting], draw: none}
sensitivity: {meaning: Sensitivity during the pain, kind: set, values: [light, sound], draw: "light 5%, sound 5%"}
autonomic:
  meaning: Signs on the painful side
  kind: set
  values: [red_eye, tearing, blocked_nose, runny_nose, swollen_lid, drooping_lid, small_pupil, facial_sweating]
  draw: none
restless: {meaning: Restless during the pain, kind: flag, draw: false}

aura: {meaning: Passing symptoms before the pain, kind: set, values: [zigzags, tingling, speech, weakness], draw: none}
aura_in_sequence: {meaning: The aura symptoms come one after another, kind: flag, applies: size(aura) >= 2, draw: 85%}
aura_spread: {meaning: Time over which the aura spreads, kind: duration, recalled: true, applies: size(aura) >= 1, draw: 5 minutes to 15 minutes}
aura_length:
  meaning: Time until each aura symptom other than weakness has fully cleared
  kind: duration
  recalled: true
  applies: size(aura) >= 1
  draw: 20 minutes to 1 hour
weakness_length: {meaning: Time until the aura's weakness has fully cleared, kind: duration, recalled: true, applies: weakness in aura, draw: 1 hour to 1 day}
aura_same_side: {meaning: The aura is always on the same side, kind: flag, applies: "among(aura, [zigzags, tingling]) >= 1", draw: 20%}
aura_gap: {meaning: Time from the aura to the pain, kind: duration, recalled: true, applies: size(aura) >= 1, draw: 5 minutes to 45 minutes}

vision: {meaning: Visual symptoms other than aura, kind: set, values: [blur, haloes, greyouts, double, loss], draw: none}
ears: {meaning: Ear symptoms, kind: set, values: [pulsatile_tinnitus, ringing, vertigo], draw: ringing 7%}
deficits: {meaning: Neurological symptoms other than aura, kind: set, values: [weakness, numbness, speech, seizure], draw: none}
mental: {meaning: Changes in awareness or behaviour, kind: set, values: [confusion, drowsiness, collapse, personality_change], draw: none}
infection: {meaning: "Fever, stiff neck or rash", kind: set, values: [fever, stiff_neck, rash], draw: none}
systemic: {meaning: General symptoms, kind: set, values: [weight_loss, night_sweats, girdle_stiffness], draw: none}
jaw_claudication: {meaning: Jaw ache that builds with chewing and eases with rest, kind: flag, draw: false}
scalp: {meaning: Scalp findings, kind: set, values: [tender, light_touch_unpleasant, tender_point_at_back], draw: tender 6%}

effort:
  meaning: Efforts that bring on the pain
  kind: set
  values: [cough, straining, exercise, sex_building, sex_explosive, hot_shower, strong_emotion]
  draw: none
effort_only: {meaning: The pain comes only with those efforts, kind: flag, applies: size(effort) >= 1 and episodic, draw: false}
external:
  meaning: The cold or pressure that is the only cause of the pain
  kind: choice
  values: [none, cold_swallowed, cold_air, tight_headwear, hair_pulled_back]
  draw: none
latency: {meaning: Time from the cold or pressure to the pain, kind: duration, recalled: true, applies: external != none, draw: 10 minutes to 45 minutes}
offset: {meaning: Time from its removal until the pain has gone, kind: duration, recalled: true, applies: external != none, draw: "5 minutes to min(25 minutes, shortest - 1)"}
touch:
  meaning: Touches or movements that set off the pain
  kind: set
  values: [face_touch, chewing, talking, swallowing, yawning, neck_turn]
  draw: none
refractory: {meaning: Just after an attack touch cannot set off another, kind: flag, applies: face_touch in touch, draw: false}
posture: {meaning: What worsens pain that is already there, kind: set, values: [lying_down, bending], draw: none}
everyday: {meaning: Everyday things that make the pain more likely or worse, kind: set, values: [stress, poor_sleep, alcohol, missed_meals], draw: "stress 30%, poor_sleep 20%"}
mouth: {meaning: Mouth symptoms, kind: set, values: [tongue_numb, dryness, altered_taste], draw: dryness 5%}
dentist: {meaning: Dental assessment, kind: choice, values: [not_seen, nothing_found], draw: "not_seen 80%, nothing_found 20%"}
cycle_link:
  meaning: Attacks from two days before to the third day of a period in most cycles
  kind: choice
  values: [none, only_then, then_and_other_times]
  draw: none

painkiller:
  meaning: Drug taken for the pain
  kind: choice
  values: [none, paracetamol, ibuprofen, aspirin, triptan, co_codamol]
  draw:
    longest < 15 minutes: none
    otherwise: none 30%, paracetamol 40%, ibuprofen 25%, aspirin 5%
painkiller_days:
  meaning: Days a month on which the drug is taken
  kind: number
  limits: [1, 30]
  recalled: true
  applies: painkiller != none and history >= 1 month
  draw: 1 to min(8, days_a_month)
painkiller_since:
  meaning: Time for which the drug has been taken that often
  kind: duration
  recalled: true
  applies: painkiller != none and history >= 1 month
  draw: max(1 month, history / 4) to history
indomethacin_trial:
  meaning: Result of a trial of indomethacin
  kind: choice
  values: [untried, no_help, complete]
  draw:
    trials_done and indomethacin_effect == complete: complete
    trials_done and tests == normal: untried 70%, no_help 30%
    otherwise: untried
block_trial:
  meaning: Result of a nerve block
  kind: choice
  values: [untried, helped_for_a_time]
  draw:
    trials_done and block_effect: helped_for_a_time
    otherwise: untried
background:
  meaning: Medical background
  kind: set
  values: [earlier_migraine, earlier_tension_headache, head_injury, cancer, immunosuppression, high_blood_pressure, long_sighted, decongestants, childbirth, family_migraine]
  draw:
    age >= 45: high_blood_pressure 25%, long_sighted 15%, family_migraine 15%
    otherwise: family_migraine 15%, long_sighted 4%
concern:
  meaning: What the patient hopes for
  kind: choice
  values: [explanation, relief, reassurance, prevention, normal_life]
  draw:
    history < 1 month and severity >= 7: explanation, relief, reassurance
    otherwise: explanation, relief, reassurance, prevention, normal_life

# Told only in a live interview, if asked: see answers.yaml. They follow from the facts above, or are harmless noise.
before:
  meaning: Whether this same pain has come before
  kind: choice
  values: [never, since_it_began]
  draw:
    episodic and attacks > 1: since_it_began
    otherwise: never
painkiller_helps:
  meaning: Relief from the drug taken for the pain
  kind: choice
  values: [partly, hardly]
  applies: painkiller != none
  draw:
    tests == normal and episodic and severity <= 8: partly 75%, hardly 25%
    otherwise: partly 25%, hardly 75%
medicines:
  meaning: Regular medicines other than painkillers
  kind: set
  values: [blood_pressure_tablets, immune_suppressants, decongestants, blood_thinner, contraceptive_pill]
  draw: >-
    blood_pressure_tablets if high_blood_pressure in background, immune_suppressants if immunosuppression in background,
    decongestants if decongestants in background
allergies: {meaning: Allergic to penicillin, kind: flag, draw: 8%}
conditions: {meaning: Other long-term conditions, kind: set, values: [diabetes, heart_disease, stroke, depression_or_anxiety], draw: none}
pregnant: {meaning: Pregnant, kind: flag, draw: false}
habits:
  meaning: Habits
  kind: set
  values: [smoking, alcohol, drugs, caffeine]
  draw:
    alcohol in everyday: smoking 15%, alcohol, caffeine 75%
    otherwise: smoking 15%, alcohol 55%, caffeine 75%
exposures: {meaning: Recent exposures, kind: set, values: [travel, sick_contact, recent_illness, tick_bite], draw: none}
other_symptoms:
  meaning: Other symptoms
  kind: set
  values: [dizziness, tiredness, unsteadiness, tingling, sinus_symptoms, hearing_loss, chest_pain, breathlessness]
  draw: dizziness if vertigo in ears, tiredness if fever in infection or drowsiness in mental or size(systemic) >= 1
family_history: {meaning: Brain disease in the family, kind: set, values: [stroke, aneurysm, brain_disease], draw: stroke 10%}
