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
  - ask: Have you taken anything for it?
    say:
      painkiller:
        none: Taken nothing for it. // I haven't taken anything for it.
        paracetamol: Paracetamol. No help. // I took paracetamol, which did very little.
        antacids: Antacids. // I've been taking indigestion tablets.
  - ask: Have you ever had heart or lung disease, a clot, cancer or another condition?
    say:
      conditions:
        heart_disease: Heart trouble before. // I've had heart trouble in the past.
        lung_disease: Mild asthma. // I have mild asthma.
        clot: A clot before. // I had a blood clot in the past.
        cancer: Cancer before. // I've been treated for cancer.
        reflux: Heartburn. // I get heartburn.
        anxiety: Anxiety. // I've had trouble with anxiety.
        none: No heart or lung disease, clots, cancer, reflux or anxiety. // I've never been told I have heart or lung disease, a clot, cancer, reflux or anxiety.
  - ask: Do you take any regular medicines?
    say:
      medicines:
        blood_pressure_tablets: Blood pressure tablets. // I take tablets for my blood pressure.
        diabetes_tablets: Metformin. // I take metformin for diabetes.
        statin: A statin. // I take a statin for my cholesterol.
        contraceptive_pill: The pill, new. // I started the contraceptive pill recently.
        blood_thinner: A blood thinner. // I take a blood thinner.
        inhaler: An inhaler. // I have an inhaler, which I rarely need.
        none: No regular medicines. // I'm not on any regular medicines.
  - ask: Could you be pregnant?
    skip_if: not pregnant
    say:
      pregnant:
        true: Pregnant. // I'm pregnant.
        false: Not pregnant. // There's no chance that I'm pregnant.
  - ask: Do you drink, or use any drugs?
    say:
      habits:
        alcohol: A few drinks a week. // I have a few drinks a week. // I drink a little alcohol, mostly at weekends.
        drugs: Cocaine at times. // I use cocaine now and then.
        none: Neither. // I do neither.
  - ask: Have you hurt your chest, or been near anyone ill?
    say:
      exposures:
        sick_contact: Colds at home. // There's been a cold going round at home.
        chest_injury: A blow to the chest. // I took a blow to the chest.
        none: Neither. // Neither of those has happened.
  - ask: Any dizziness, tiredness, vomiting or other symptoms?
    say:
      other_symptoms:
        dizziness: Light-headed. // I get light-headed with it.
        tiredness: Worn out. // I feel worn out. // I have no energy.
        vomiting: Vomited. // I've thrown up.
        weight_loss: Losing weight. // I've lost weight without trying.
        trouble_swallowing: Food sticks. // Food sticks when I swallow.
        abdominal_pain: Belly hurts. // My belly hurts too.
        rash: A rash. // I have a rash.
        wheeze: Wheezing. // I've been wheezing.
        none: No dizziness, tiredness, vomiting, wheeze, rash, or belly, weight or swallowing trouble. // I've had no dizziness, tiredness, vomiting, wheeze or rash, and no trouble with my belly, weight or swallowing.
  - ask: Is there heart disease in your family, or blood clots?
    say:
      family_history:
        heart_disease: A parent had a heart attack. // One of my parents had a heart attack.
        clot: A relative had a clot. // A close relative had a blood clot.
        none: Neither. // Neither runs in my family.

alone:
  age: Age $value. // I'm $value. // I'm $value years old.
  pattern:
    constant: Constant. // The pain hasn't stopped since it began. // It's there all the time.
  length: Each spell, $value. // Each spell lasts $value.
  onset:
    instant: Came on in an instant. // It hit me all at once. // One second I was fine, and the next it was there at full strength.
    over_minutes: Came on over some minutes. // It built up over a few minutes.
    gradual: Came on slowly. // It came on gradually.
  course:
    stable: No better, no worse. // It has stayed much the same since it began.
  site:
    central: Middle of the chest. // It's in the middle, behind my breastbone.
  radiation:
    arm: Goes down my arm. // It goes down my left arm. // I feel it in my arm too.
    jaw: Goes into my jaw. // It goes up into my jaw.
    shoulder: Goes to my shoulder. // It reaches the top of my shoulder.
    none: Doesn't spread. // It doesn't spread anywhere.
  aggravating:
    none: Nothing makes it worse. // Nothing I do makes it worse.
  at_rest:
    true: At rest too. // I have it even when I'm resting.
    false: Never at rest. // I never get it when I'm resting.
  relieving:
    resting: Rest eases it. // If I stop and stand still, it goes away.
    leaning_forward: Better leaning forward. // Sitting up and leaning forward helps.
    antacids: Antacids help. // Indigestion tablets help.
    none: Nothing eases it. // I haven't found anything that eases it.
  breathless:
    false: Not short of breath. // I'm not short of breath. // My breathing is fine.
  company:
    none: No sweating, sickness, palpitations, fainting, sour taste, tingling or panic. // I get no sweating, sickness, palpitations, fainting, sour taste, tingling or panic with it.
  infection:
    none: No fever or cough. // I've had no fever and no cough.
  calf:
    true: One calf swollen and sore. // One calf is swollen and sore.
    false: Legs are fine. // My legs aren't swollen or sore.
  recent:
    none: No recent operation, journey, illness, strain or new medicine. // I've had no recent operation, long journey, illness, strain or new medicine.

deny:
  radiation: {none: Not into my $value. // It doesn't spread to my $value., arm: arm, jaw: jaw, back: back, shoulder: shoulder}
  aggravating: {none: No worse with $value. // It isn't made worse by $value., exertion: effort, breathing: breathing in, lying_flat: lying flat, meals: eating, pressing: pressing on it}
  relieving: {none: No relief from $value. // I've had no relief from $value., resting: rest, leaning_forward: leaning forward, antacids: antacids}
  company:
    none: &had No $value. // I haven't had any $value. // I've had no $value.
    sweating: sweating
    nausea: nausea
    palpitations: palpitations
    fainted: blackouts
    acid_taste: sour taste
    tingling: tingling
    dread: waves of panic
  infection: {none: *had, fever: fever, cough: cough, green_sputum: green phlegm, blood_in_sputum: bloody phlegm}
  recent: {none: No recent $value. // I've had no recent $value., surgery: operation, long_flight: long journey, pill: new medicine, viral_illness: colds, heavy_lifting: heavy lifting}
  risks:
    none: &history No history of $value. // I have no history of $value.
    smoking: smoking
    high_blood_pressure: high blood pressure
    diabetes: diabetes
    high_cholesterol: high cholesterol
  conditions: {none: Never told I have $value. // I've never been told I have $value., heart_disease: heart disease, lung_disease: lung disease, clot: blood clots, cancer: cancer, reflux: reflux, anxiety: anxiety}
  medicines: {none: Not on $value. // I don't take $value., blood_pressure_tablets: blood pressure tablets, diabetes_tablets: anything for diabetes, statin: a statin, contraceptive_pill: hormones, blood_thinner: blood thinners, inhaler: an inhaler}
  habits: {none: Don't $value. // I don't $value., alcohol: drink alcohol, drugs: use street drugs}
  exposures: {none: *had, sick_contact: contact with anyone ill, chest_injury: blow to the chest}
  other_symptoms: {none: *had, dizziness: dizziness, tiredness: unusual tiredness, vomiting: vomiting, weight_loss: weight loss, trouble_swallowing: trouble swallowing, abdominal_pain: belly pain, rash: rash, wheeze: wheezing}
  family_history: {none: No $value in the family. // There's no history of $value in my family., heart_disease: heart disease, clot: blood clots}
