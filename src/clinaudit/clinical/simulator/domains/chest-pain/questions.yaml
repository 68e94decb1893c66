# The doctor's fixed script, and the ways a patient may answer. Model-written and not clinician-reviewed.
# A wording reads "terse form // sentence // another sentence", and (a|b) offers alternatives.

opening:
  complaint:
    ask: What seems to be the trouble?
    say:
      complaint:
        chest: (Chest pain|My chest). // I've come about a pain in my chest. // It's my chest, doctor. It hurts. // Chest pain, that's why I'm here.
  invitation: Describe it to me as best you can.
  nothing_to_add: (Hard to describe|It just hurts). // I'm not sure what's important. Ask away. // It hurts, and I thought I should get it checked.

units:
  age:
    questions:
      - {ask: "What is your age?", plain: true, say: {age: $value. // I'm $value. // I'm $value years old.}}
  sex:
    questions:
      - ask: What is your sex?
        plain: true
        say:
          sex: {female: Female. // I'm a woman. // I'm female., male: Male. // I'm a man. // I'm male.}
  history:
    questions:
      - ask: When did you first get this pain?
        volunteered: true
        say:
          history: Began $value ago. // It (first|all) started $value ago. // I first noticed it $value ago.
  pattern:
    questions:
      - ask: Has it been constant, or does it come in episodes? If so, how long is each?
        volunteered: true
        say:
          pattern:
            constant: Constant. // It hasn't stopped. // It's there all the time.
            episodes: On and off. // It comes and goes. // I get it in spells.
          length: Each, $value. // Each spell lasts $value. // It goes on for $value at a time.
  onset:
    questions:
      - ask: How fast did it come on?
        volunteered: true
        say:
          onset:
            instant: In an instant. // It hit me all at once. // One second I was fine, and the next it was there at full strength.
            over_minutes: Over some minutes. // It built up over a few minutes. // It took a few minutes to get going.
            gradual: Slowly. // It came on gradually. // It crept up on me.
  course:
    questions:
      - ask: Has it been changing?
        volunteered: true
        say:
          course:
            stable: No change. // It has stayed much the same. // It's no worse than it was at first.
            worsening: Getting worse. // It's getting worse. // It's worse than when it started.
  site:
    questions:
      - ask: Where in the chest is it?
        volunteered: true
        say:
          site:
            central: Middle. // It's in the middle, behind my breastbone. // I feel it dead centre.
            left: Left side. // It's over on the left. // It's in the left side of my chest.
            right: Right side. // It's over on the right. // It's in the right side of my chest.
      - ask: Does it spread anywhere?
        volunteered: true
        say:
          radiation:
            arm: Down my arm. // It goes down my left arm. // I feel it in my arm too.
            jaw: Into my jaw. // It goes up into my jaw. // My jaw aches with it.
            back: Through to my back. // It goes straight through to my back. // I feel it between my shoulder blades.
            shoulder: To my shoulder. // It reaches the top of my shoulder. // I feel it along the ridge of my shoulder.
            none: No. // No, it stays where it is. // It doesn't go anywhere else.
  quality:
    questions:
      - ask: What sort of pain is it, and how bad out of ten?
        volunteered: true
        say:
          quality:
            pressure: Heavy. // It's a heavy, crushing pain. // It's like someone sitting on me.
            tight: Tight. // It's a tight feeling. // It feels like a belt being pulled in.
            sharp: Sharp. // It's a sharp pain. // It catches like a knife.
            tearing: Tearing. // It's a tearing pain. // It feels like something ripping inside.
            burning: Burning. // It's a burning pain. // It feels hot and raw.
          severity: $value out of 10. // I'd call it $value out of 10. // At its worst it's $value out of 10.
  aggravating:
    questions:
      - ask: What brings it on, or makes it worse?
        volunteered: true
        say:
          aggravating:
            exertion: Worse with effort. // Walking uphill makes it worse. // I feel it most if I hurry or climb stairs.
            breathing: Worse breathing in. // A deep breath makes it worse. // It catches me when I breathe in.
            lying_flat: Worse lying flat. // Lying flat makes it worse. // It's worse when I lie on my back.
            meals: Worse after meals. // A big meal brings it on. // It's worse after I eat.
            pressing: Hurts to press. // Pressing on the spot gives me the very same pain. // I can bring it on by pushing on my ribs.
            none: Nothing. // Nothing I do changes it. // Nothing I can think of.
      - ask: Do you ever have it while resting?
        skip_if: pattern == constant
        say:
          at_rest:
            true: Yes. // Yes, even sitting still. // I do, when I'm doing nothing at all.
            false: Never. // No, never when I'm resting. // No, I have to be doing something.
  relieving:
    questions:
      - ask: Does anything ease it?
        say:
          relieving:
            resting: Stopping does. // If I stop and stand still, it goes away. // Resting settles it.
            leaning_forward: Leaning forward. // Sitting up and leaning forward helps. // It's easier if I lean forward.
            antacids: Antacids. // Indigestion tablets help. // An antacid takes it away.
            none: No. // Nothing I've tried. // No, I haven't found anything.
  breathing:
    questions:
      - ask: Are you short of breath with it?
        volunteered: true
        say:
          breathless:
            true: Short of breath. // I get short of breath with it. // I can't get my breath properly.
            false: No. // No, I'm not out of breath. // No, I'm not short of air.
  company:
    questions:
      - ask: Any sweating, sickness, palpitations or fainting, or anything else with it?
        volunteered: true
        say:
          company:
            sweating: Sweating. // I break out in a cold sweat. // I go clammy with it.
            nausea: Sickness. // I feel sick with it. // It turns my stomach.
            palpitations: Heart races. // My heart races. // I can feel my heart pounding.
            fainted: Fainted. // I passed out for a moment. // I passed out once, briefly.
            acid_taste: Sour taste. // I get a sour taste in my mouth. // Acid comes up into my throat.
            tingling: Fingers tingle. // My fingers and lips tingle. // I get pins and needles in both hands.
            dread: Wave of panic. // A wave of panic comes with it. // I get a rush of terror, and have to get out.
            rest: Nothing else. // That's all. // Nothing besides that.
            none: None. // No, none of those. // No, nothing like that.
  infection:
    questions:
      - ask: Any fever or cough? Are you bringing anything up?
        say:
          infection:
            fever: Fever. // I've had a high temperature. // I've been hot and shivery.
            cough: Cough. // I've got a cough. // I keep coughing.
            green_sputum: Green phlegm. // I'm bringing up green phlegm. // What comes up is thick and green.
            blood_in_sputum: Coughed blood. // I've coughed up a bit of blood. // There were streaks of blood in the tissue.
            rest: Nothing else. // That's the lot. // Nothing more than that.
            none: No. // No fever and no cough. // No, neither.
  legs:
    questions:
      - ask: Is either leg swollen or painful?
        say:
          calf:
            true: One calf, yes. // Yes, one calf is swollen and sore. // One calf has puffed up, and it aches.
            false: No. // No, my legs are fine. // No, they're the same as ever.
  background:
    gives_away: {sex: pill in recent}
    questions:
      - ask: Any recent operation, long journey, illness, strain or new medicine?
        say:
          recent:
            surgery: Recent operation. // I had a knee operation not long before this. // I was laid up after an operation recently.
            long_flight: Long flight. // I'd just come off a very long flight. // I flew back from the other side of the world just before this.
            pill: New contraceptive pill. // I went on the contraceptive pill recently.
            viral_illness: Had a cold. // I had a heavy cold before this. // I'd just got over a virus.
            heavy_lifting: Heavy lifting. // I'd been shifting heavy boxes. // I helped someone move house just before.
            rest: Nothing else. // That's all. // Nothing apart from that.
            none: No. // No, none of that. // No, life's been quiet.
      - ask: Do you smoke, or have high blood pressure, diabetes or high cholesterol?
        say:
          risks:
            smoking: Smoker. // I smoke. // I'm a smoker, I'm afraid.
            high_blood_pressure: High blood pressure. // I have high blood pressure. // I'm treated for high blood pressure.
            diabetes: Diabetes. // I have diabetes. // I'm diabetic.
            high_cholesterol: High cholesterol. // My cholesterol is high. // I've been told I have high cholesterol.
            rest: Not the rest. // None of the others. // That's all from your list.
            none: None. // No to all of those. // No, none of them.

vocabulary:
  basic: {breastbone: chest bone, short of breath: out of breath}
  low: {passed out: keeled over, phlegm: muck}
  articulate: {feel sick: feel nauseated, passed out: lost consciousness, short of breath: breathless}
  expert:
    my breastbone: the sternum
    short of breath: dyspnoeic
    phlegm: sputum
    feel sick: have nausea
    passed out: lost consciousness
    a high temperature: pyrexia
    pins and needles: paraesthesiae
    it goes down: it radiates down
    it goes up into: it radiates to
    coughed blood: haemoptysis
