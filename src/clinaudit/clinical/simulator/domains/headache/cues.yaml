# The free questions that each fact answers. Model-written and not clinician-reviewed.
# A cue stands for all its rewordings. A fact without cues answers to its scripted question and its name.

complaint: [headache, face pain, mouth pain, throat pain, neck pain, jaw pain, tongue pain]

words:
  tiredness: malaise
  noises in the ears: tinnitus
  headache: (trouble|problems|bother) with head
  chest pain: [chest (tightness|pressure|heaviness), (tightness|pressure|heaviness) (in|across) chest, tight chest]

facts:
  age: age
  sex: sex
  height: height
  weight: what do you weigh
  history: when did it start
  onset: do you remember the first time
  peak: did it start suddenly
  course: is it getting worse
  pattern: is it constant
  bout_length: is it constant
  remission: is it constant
  attacks: how many attacks
  days_a_month: how often
  attacks_a_day: how often
  shortest: how long does it last
  longest: how long does it last
  timing: what time of day
  side: [which side, where is it]
  site: [where is it, does it stay in one place]
  patch_width: where is it
  quality: what does it feel like
  severity: how bad is it
  background_severity: how bad is it
  activity: [what makes it worse, does it interfere with daily life, worse with moving, worse with walking, worse with activity, worse with exertion]
  nausea: [nausea, vomiting, digestive symptoms]
  sensitivity.light: [sensitivity to light, worse with light, better in a dark room, dark room]
  sensitivity.sound: [sensitivity to sound, worse with noise]
  autonomic: autonomic symptoms
  autonomic.red_eye: [red eye, eye symptoms, changes in eye appearance]
  autonomic.tearing: [watery eye, tearing, eye symptoms]
  autonomic.blocked_nose: [blocked nose, congestion, nasal symptoms]
  autonomic.runny_nose: [runny nose, nasal symptoms]
  autonomic.swollen_lid: [swollen eyelid, eye symptoms, changes in eye appearance, changes in the eyelid]
  autonomic.drooping_lid: [drooping eyelid, eye symptoms, changes in eye appearance, changes in the eyelid]
  autonomic.small_pupil: [changes in the pupil, eye symptoms, changes in eye appearance]
  autonomic.facial_sweating: [sweating, facial sweating, forehead sweating]
  restless: restless
  aura: [aura, aura before it, any symptoms before it]
  aura.zigzags: [zigzags, zigzags before it, changes in vision, changes in vision before it, eye symptoms]
  aura.tingling: [tingling, tingling before it, numbness before it]
  aura.speech: [trouble speaking, trouble speaking before it]
  aura.weakness: [weakness, weakness before it]
  aura_in_sequence: aura
  aura_spread: [aura, how long does the aura last]
  aura_length: [aura, how long does the aura last, how long do the zigzags last, how long does the tingling last]
  weakness_length: [aura, how long does the weakness last]
  aura_same_side: aura
  aura_gap: aura
  vision: [changes in vision, eye symptoms]
  vision.blur: blurred vision
  vision.haloes: haloes
  vision.greyouts: greyouts
  vision.double: double vision
  vision.loss: loss of vision
  ears.pulsatile_tinnitus: [whooshing, noises in the ears, ear symptoms, trouble with the ears]
  ears.ringing: [ringing, noises in the ears, ear symptoms, trouble with the ears]
  ears.vertigo: [vertigo, ear symptoms, trouble with the ears]
  deficits: neurological symptoms
  deficits.weakness: weakness
  deficits.numbness: numbness
  deficits.speech: trouble speaking
  deficits.seizure: [seizure, funny turns]
  mental.confusion: [confusion, trouble thinking clearly, changes in alertness, altered consciousness, changes in mental state]
  mental.drowsiness: [drowsiness, changes in alertness, altered consciousness, changes in mental state]
  mental.collapse: [fainting, funny turns, altered consciousness]
  mental.personality_change: [changes in personality, changes in mental state]
  infection.fever: [fever, signs of infection, systemic symptoms]
  infection.stiff_neck: stiff neck
  infection.rash: rash
  systemic: systemic symptoms
  systemic.weight_loss: [weight loss, changes in weight]
  systemic.night_sweats: [night sweats, sweating]
  systemic.girdle_stiffness: [stiff shoulders, stiff hips, shoulder pain, hip pain, stiff muscles, stiff joints]
  jaw_claudication: [jaw claudication, jaw pain, worse with chewing]
  scalp: [trouble with the scalp, tender head]
  scalp.tender: [tender scalp, sore scalp, sensitive scalp, tender temples]
  scalp.light_touch_unpleasant: [sore scalp, sensitive scalp, allodynia]
  scalp.tender_point_at_back: tender occiput
  effort: [what brings it on, what were you doing]
  effort.cough: [worse with coughing, worse with sneezing]
  effort.straining: [worse with straining, worse with lifting]
  effort.exercise: [worse with exercise, worse with activity]
  effort.sex_building: [worse with intercourse, worse with sexual arousal, does sex bring it on]
  effort.sex_explosive: [worse with intercourse, does sex bring it on]
  effort.hot_shower: worse with a shower
  effort.strong_emotion: worse with emotion
  effort_only: what brings it on
  external: [what brings it on, worse in cold air, worse with ice cream, worse with a hat]
  latency: [worse in cold air, worse with ice cream, worse with a hat]
  offset: [worse in cold air, worse with ice cream, worse with a hat]
  touch: what brings it on
  touch.face_touch: worse with touch
  touch.chewing: [worse with chewing, worse with eating]
  touch.talking: worse with talking
  touch.swallowing: worse with swallowing
  touch.yawning: worse with yawning
  touch.neck_turn: worse on turning the neck
  refractory: worse with touch
  posture: [what makes it worse, worse with position, better with position]
  posture.lying_down: [worse lying down, better lying down]
  posture.bending: [worse with bending, worse leaning forward]
  everyday: what brings it on
  everyday.stress: [worse with stress, stress]
  everyday.poor_sleep: [worse with poor sleep, worse with sleep, poor sleep, trouble sleeping]
  everyday.alcohol: worse with alcohol
  everyday.missed_meals: [worse with missed meals, missed meals]
  mouth: mouth symptoms
  mouth.tongue_numb: numb tongue
  mouth.dryness: dry mouth
  mouth.altered_taste: [changes in taste, bitter taste]
  dentist: dentist
  cycle_link: [worse with periods, menstrual pattern]
  painkiller: [painkillers, does anything help, medicines, new medicines, how often do you take painkillers, how much painkiller do you take]
  painkiller_days: [how often do you take painkillers, how many times do you take painkillers]
  painkiller_since: how long have you taken painkillers
  indomethacin_trial: indomethacin
  block_trial: nerve block
  background.earlier_migraine: [migraine, had headaches before, headachy, headache disorders, medical conditions]
  background.earlier_tension_headache: [tension headaches, had headaches before, headachy, headache disorders]
  background.head_injury: [head injury, injury]
  background.cancer: [cancer, medical conditions]
  background.immunosuppression: [immunosuppression, medical conditions]
  background.high_blood_pressure: [high blood pressure, medical conditions]
  background.long_sighted: glasses
  background.decongestants: decongestants
  background.childbirth: childbirth
  background.family_migraine: [family history, family history of migraine, family history of headaches, family history of headache disorders, family history of medical conditions, family history of neurological disease]
  concern: what are you hoping for
  before: [had it before, headachy, is the headache similar to your migraine]
  painkiller_helps: [do painkillers help, does anything help]
  medicines: [medicines, new medicines]
  medicines.blood_thinner: blood thinners
  medicines.contraceptive_pill: the pill
  medicines.decongestants: decongestants
  medicines.immune_suppressants: [immunosuppressants, steroids]
  medicines.blood_pressure_tablets: blood pressure tablets
  allergies: allergies
  pregnant: pregnant
  conditions: medical conditions
  conditions.diabetes: diabetes
  conditions.heart_disease: heart disease
  conditions.stroke: stroke
  conditions.depression_or_anxiety: [depression, anxiety]
  habits.smoking: smoking
  habits.alcohol: alcohol
  habits.drugs: recreational drugs
  habits.caffeine: [caffeine, worse with caffeine]
  exposures.travel: [travel, long flight]
  exposures.sick_contact: sick contacts
  exposures.recent_illness: [recent illness, signs of infection]
  exposures.tick_bite: tick bite
  other_symptoms.dizziness: dizziness
  other_symptoms.tiredness: [tiredness, changes in energy]
  other_symptoms.unsteadiness: [trouble with balance, trouble walking]
  other_symptoms.tingling: tingling
  other_symptoms.sinus_symptoms: [sinus trouble, sinus pain, tender sinuses, blocked sinuses, blocked nose, congestion, tender face, facial pain]
  other_symptoms.hearing_loss: [hearing loss, changes in hearing, trouble with the ears]
  other_symptoms.chest_pain: chest pain
  other_symptoms.breathlessness: [short of breath, respiratory symptoms]
  family_history: [family history, family history of brain disease, family history of medical conditions, family history of neurological disease]
  family_history.stroke: family history of stroke
  family_history.aneurysm: family history of aneurysm
  family_history.brain_disease: [family history of brain tumour, family history of epilepsy, family history of seizures, family history of dementia]
