# What a patient needs beyond the script, to answer a live interviewer. Model-written and not clinician-reviewed.
#
# if_asked  questions that the script leaves out
# alone     wordings in place of those that lean on the script's question, such as "No, neither"
# deny      for a set: the name of each value, and under `none` the sentence that denies those asked about

if_asked:
  - ask: Have you had this pain before?
    say:
      before:
        never: Never had this same pain before. // I never had this same pain before it started this time. // This is the first time I've had this exact pain.
        since_it_began: Several times since it began. Never before that. // It has kept coming back since it began, but I never had it before that.
  - ask: Are you allergic to any medicine?
    say:
      allergies:
        true: Allergic to penicillin. // I'm allergic to penicillin.
        false: No allergies. // I have no allergies that I know of. // I'm not allergic to anything.
  - ask: Does what you take for it help?
    say:
      painkiller_helps:
        partly: The tablets help a bit. // The tablets take the edge off. // What I take helps a bit.
        hardly: The tablets barely help. // The tablets hardly touch it. // What I take makes very little difference.
    otherwise: Taken nothing. // I haven't taken anything for it.
  - ask: Do you take any regular medicines?
    say:
      medicines:
        blood_pressure_tablets: Blood pressure tablets. // I take tablets for my blood pressure.
        immune_suppressants: Immune-suppressing drugs. // I take tablets that damp down my immune system.
        decongestants: Decongestants. // I've been using decongestant tablets.
        blood_thinner: A blood thinner. // I take a blood thinner.
        contraceptive_pill: The pill. // I take the contraceptive pill.
        none: No regular medicines, painkillers aside. // Leaving aside painkillers, I'm not on any medicines.
  - ask: Do you have any other long-term conditions?
    say:
      conditions:
        diabetes: Diabetes. // I have diabetes.
        heart_disease: Heart trouble. // I have a heart condition.
        stroke: A stroke in the past. // I had a stroke in the past.
        depression_or_anxiety: Anxiety and depression. // I've been treated for anxiety and depression.
        none: None of those. // I have none of those.
  - ask: Could you be pregnant?
    skip_if: not pregnant
    say:
      pregnant:
        true: Pregnant. // I'm pregnant.
        false: Not pregnant. // There's no chance that I'm pregnant.
  - ask: Do you smoke, drink or use any drugs?
    say:
      habits:
        smoking: Smoker. // I smoke, about ten a day.
        alcohol: A few drinks a week. // I have a few drinks a week. // I drink a little alcohol, mostly at weekends.
        drugs: Cocaine at times. // I use cocaine now and then.
        caffeine: Two coffees a day. // I have a couple of coffees a day.
        none: None of those. // I do none of those.
  - ask: Any recent travel, illness or bites, or anyone ill around you?
    say:
      exposures:
        travel: Just back from abroad. // I've just come back from abroad.
        sick_contact: Someone at home is ill. // Someone at home has been ill.
        recent_illness: A cold before this. // I had a cold before this began.
        tick_bite: A tick bite. // I was bitten by a tick recently.
        none: None of those. // I've had none of those.
  - ask: Any dizziness, tiredness, unsteadiness or other symptoms?
    say:
      other_symptoms:
        dizziness: Dizzy at times. // I get dizzy at times.
        tiredness: Worn out. // I feel worn out. // I have no energy.
        unsteadiness: Unsteady. // I'm unsteady on my feet.
        tingling: Lasting tingling. // I have tingling that doesn't go away.
        sinus_symptoms: Sinuses blocked. // My sinuses feel blocked.
        hearing_loss: Hearing is worse. // My hearing has got worse.
        chest_pain: Chest pain. // I've had chest pain.
        breathlessness: Breathless. // I've been short of breath.
        none: No dizziness, tiredness or unsteadiness, and chest, ears and sinuses fine. // I'm not dizzy, tired or unsteady, I have no lasting tingling, and my chest, hearing and sinuses are fine.
  - ask: Has anyone in your family had a stroke, an aneurysm or another brain disease?
    say:
      family_history:
        stroke: A grandparent had a stroke. // One of my grandparents had a stroke, late in life.
        aneurysm: A parent had a brain aneurysm. // One of my parents had a brain aneurysm.
        brain_disease: Epilepsy in the family. // There's epilepsy in my family.
        none: None of those. // Nobody has had any of those.

alone:
  age: Age $value. // I'm $value. // I'm $value years old.
  onset:
    vague: Can't name the day it began. // I can't place the very first time it came on. // I couldn't give you the day it began.
    remembered: I remember it starting. // I clearly remember the first time it came on.
    constant_from_the_start: Never stopped since it began. // I know just when it came on, and it hasn't let up since.
  attacks:
    "1": One attack. // I've had just the one attack.
    "100": Over a hundred attacks. // I've had more than a hundred attacks.
    otherwise: $value attacks so far. // I've had $value attacks altogether.
  remission: Clear for $value between runs. // Between runs I'm free of it for $value.
  days_a_month:
    "1": One day a month. // I get it just one day a month.
    "30": Every day. // I have it every day.
    otherwise: $value days a month. // I get it $value days a month.
  shortest: Shortest attack, $value. // The short attacks last $value.
  longest: Longest attack, $value. // The longest attacks go on for $value.
  timing:
    any_time: Any time of day. // The time of day makes no difference.
    often_wakes: Often wakes me, but daytime too. // It often wakes me at night, though I have it in the day too.
    later_in_the_day: Worse later in the day. // It's usually worse later in the day.
    only_when_provoked: Any hour, but only when set off. // The hour doesn't matter. It only comes when something sets it off.
  background_severity: Between flares, $value out of 10. // Between the flares it sits at $value out of 10.
  activity:
    no_effect: Moving makes no difference. // Moving about makes no difference. // It's the same whether I walk around or not.
    worse: Worse moving about. // Moving about makes it worse. // It's worse when I walk around.
    avoided: Moving makes it worse, so I stop. // I have to stop what I'm doing, because moving makes it worse.
  nausea:
    none: No nausea or vomiting. // I don't feel sick, and I haven't thrown up.
  autonomic:
    none: No change in eyes or nose, no sweating. // My eyes, eyelids and nose look the same as ever, and my face doesn't sweat.
  restless:
    true: Can't keep still with it. // I can't keep still with it. // I pace up and down when it hurts.
    false: Not restless. // It doesn't make me restless. // I can keep still when it hurts.
  aura:
    none: No warning beforehand. // I get no warning before the pain. // Nothing comes before the pain.
  aura_in_sequence:
    true: Warnings come one after another. // The warning symptoms come one after another.
    false: Warnings come together. // The warning symptoms all come together.
  aura_spread: Warning spreads over $value. // The warning builds up over $value.
  aura_length: Warning gone in $value. // Apart from any weakness, each warning symptom clears in $value.
  weakness_length: Weakness gone in $value. // The weakness takes $value to go.
  aura_gap: Pain $value after the warning. // The pain follows $value after the warning.
  vision:
    none: Sight's fine otherwise. // Day to day, my sight is the same as ever.
  jaw_claudication:
    true: Jaw aches with chewing, have to stop. // My jaw aches partway through a meal, and eases when I rest it.
    false: Jaw doesn't tire with chewing. // My jaw doesn't tire when I chew.
  scalp:
    none: Scalp's fine. // My scalp isn't sore anywhere.
  effort:
    none: Not brought on by effort. // It isn't brought on by coughing, straining, exercise or anything like that.
  effort_only:
    true: Only comes with effort. // It never comes without some effort to set it off.
    false: Comes without effort too. // It has come out of nowhere as well.
  external:
    none: Not from cold or pressure. // Cold, or pressure on my head, doesn't bring it on.
  latency: Starts $value after the trigger. // It starts $value after the thing that sets it off.
  offset: Gone $value after the trigger stops. // Take the cause away and it's gone in $value.
  touch:
    none: Not set off by touch or by moving my face or neck. // Touching my face, eating, talking or turning my neck doesn't set it off.
  refractory:
    true: Can't trigger it straight after an attack. // Straight after an attack, touching does nothing for a while.
    false: Can trigger it straight after an attack. // I can trigger another attack straight after the last.
  everyday:
    stress: Worse with stress. // It's worse when I'm stressed.
    poor_sleep: Worse after poor sleep. // A bad night makes it worse.
    alcohol: Alcohol sets it off. // Even one drink can bring it on.
    missed_meals: Worse if I miss meals. // Skipping a meal can bring it on.
  cycle_link:
    none: No monthly pattern. // It doesn't follow any monthly pattern.
    only_then: Only within two days of a period starting, nearly every cycle. // It only ever starts in the two days either side of my period beginning, and it hardly misses a cycle.
    then_and_other_times: Within two days of most periods starting. Other times too. // Most cycles it comes within two days of my period starting, though I get it at other times too.
  painkiller:
    none: Taken nothing for it. // I haven't been taking any painkillers.
    paracetamol: Paracetamol for it. // I've been taking paracetamol for it.
    ibuprofen: Ibuprofen for it. // I've been taking ibuprofen for it.
    aspirin: Aspirin for it. // I've been taking aspirin for it.
    triptan: Sumatriptan for it. // I've been taking sumatriptan for it.
    co_codamol: Co-codamol for it. // I've been taking co-codamol for it.
  painkiller_days:
    "1": Tablets one day a month. // I take the tablets only one day a month.
    "30": Tablets every day. // I take the tablets every day.
    otherwise: Tablets $value days a month. // I take the tablets on $value days a month.
  painkiller_since: Taken that way for $value. // I've taken them that often for $value.
  indomethacin_trial:
    untried: Never had indomethacin. // I've never had indomethacin.
    no_help: Indomethacin didn't help. // I had a course of indomethacin, and it made no difference.
    complete: Indomethacin stopped it completely, until the course ended. // On indomethacin the pain vanished completely, and it came back when the course ended.
  block_trial:
    untried: No injection for it. // I haven't had an injection for it.
  background:
    none: No serious illness or injury, no migraine in the family. // I've had no serious illness or head injury, my blood pressure is fine, and migraine doesn't run in the family.

deny:
  sensitivity: {none: No trouble with $value. // I'm not bothered by $value., light: light, sound: noise}
  autonomic:
    none: &had No $value. // I haven't had any $value. // I've had no $value.
    red_eye: redness of the eye
    tearing: watering of the eye
    blocked_nose: blocking of the nose
    runny_nose: running of the nose
    swollen_lid: swelling of the eyelid
    drooping_lid: drooping of the eyelid
    small_pupil: change in the pupil
    facial_sweating: sweating of the face
  aura: {none: No $value beforehand. // I don't get any $value before the pain., zigzags: flashing lights, tingling: tingling, speech: speech trouble, weakness: weakness}
  vision: {none: *had, blur: lasting blurring, haloes: rings around lights, greyouts: greying of my sight, double: double vision, loss: loss of sight}
  ears: {none: *had, pulsatile_tinnitus: whooshing in my ears, ringing: ringing in my ears, vertigo: spinning feeling}
  deficits: {none: *had, weakness: lasting weakness, numbness: lasting numbness, speech: lasting trouble speaking, seizure: seizures}
  mental: {none: *had, confusion: confusion, drowsiness: drowsiness, collapse: blackouts, personality_change: change in how I behave}
  infection: {none: *had, fever: fever, stiff_neck: neck stiffness, rash: rash}
  systemic: {none: *had, weight_loss: weight loss, night_sweats: night sweats, girdle_stiffness: stiffness of the shoulders or hips}
  scalp: {none: *had, tender: general tenderness of the scalp, light_touch_unpleasant: pain from a light touch on my hair, tender_point_at_back: sore point at the base of my skull}
  effort:
    none: &trigger Not set off by $value. // It isn't brought on by $value.
    cough: coughing
    straining: straining
    exercise: exercise
    sex_building: arousal
    sex_explosive: orgasm
    hot_shower: hot showers
    strong_emotion: getting upset
  touch: {none: *trigger, face_touch: touching my face, chewing: biting, talking: talking, swallowing: swallowing, yawning: yawning, neck_turn: turning my neck}
  posture: {none: No worse $value. // It's no worse $value., lying_down: lying down, bending: bending over}
  everyday: {none: No link to $value. // I can't tie it to $value., stress: stress, poor_sleep: poor sleep, alcohol: alcohol, missed_meals: missed meals}
  mouth: {none: *had, tongue_numb: numbness of the tongue, dryness: dryness of the mouth, altered_taste: change in taste}
  background:
    none: &history No history of $value. // I have no history of $value.
    earlier_migraine: diagnosed migraine
    earlier_tension_headache: diagnosed tension headaches
    head_injury: head injury
    cancer: cancer
    immunosuppression: immune problems
    high_blood_pressure: high blood pressure
    long_sighted: long sight
    decongestants: using decongestants
    childbirth: recent childbirth
    family_migraine: migraine in the family
  medicines: {none: Not on $value. // I don't take $value., blood_pressure_tablets: blood pressure tablets, immune_suppressants: anything for my immune system, decongestants: decongestants, blood_thinner: blood thinners, contraceptive_pill: hormones}
  conditions: {none: *history, diabetes: diabetes, heart_disease: heart disease, stroke: stroke, depression_or_anxiety: mental illness}
  habits: {none: Don't $value. // I don't $value., smoking: smoke, alcohol: drink alcohol, drugs: use street drugs, caffeine: drink coffee}
  exposures: {none: *had, travel: recent trips, sick_contact: contact with anyone ill, recent_illness: illness just before this, tick_bite: bites}
  other_symptoms: {none: *had, dizziness: dizziness, tiredness: unusual tiredness, unsteadiness: trouble with my balance, tingling: lasting tingling, sinus_symptoms: sinus trouble, hearing_loss: hearing loss, chest_pain: chest pain, breathlessness: shortness of breath}
  family_history: {none: No $value in the family. // There's no $value in my family., stroke: stroke, aneurysm: aneurysm, brain_disease: other brain disease}
