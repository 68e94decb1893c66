# Clinical concepts, in clinical, lay and British words. Model-written and not clinician-reviewed.
# The form is that of asking.yaml. A sign and a place make a concept unlisted, such as "swelling leg".

# What may bring on or ease a symptom.
provoking: >-
  exertion, activity, walking, moving, resting, lying, bending, standing, leaning, sitting_up, position, straining, lifting, intercourse, shower, emotion, cold, weather,
  headwear, touch, pressing, chewing, yawning, neck_turn, eating, food, diet, missed_meal, caffeine, screen, smell, cough, sneeze, breathing, speech, swallowing, sleep, poor_sleep,
  stress, anxiety, alcohol, period, light, sound, antacid, medicine, painkiller, nitrate, fluids, dark_room, sex, smoking, cold_food, disease_cold, heat, trouble sleep
# Signs that mean something with no place named.
standalone: weak, numb, tingling, rash, sweating
# What a broad question takes in, for facts that have no cues.
groups:
  conditions: >-
    hypertension, diabetes, cholesterol, heart_disease, lung_disease, neurological_disease, clot, stroke, aneurysm, epilepsy, cancer,
    migraine, reflux, ulcer, anxiety, mental_illness, immunosuppression, autoimmune
  neurological_disease: stroke, aneurysm, epilepsy, migraine, brain_tumor, degenerative
  medicine: >-
    painkiller, anticoagulant, antihypertensive, diuretic, diabetes_medicine, statin, inhaler, contraceptive, decongestant, steroid, antibiotic,
    supplement, treatment
  trouble vision: blur, double, loss vision, haloes, greyouts, zigzags
  trouble nerves: weak, numb, trouble speech, seizure
  trouble weight: loss weight, weight_gain
  trouble hearing: loss hearing
  injury: injury head, injury chest
  travel: journey
  infected: fever, infection
  digestive: nausea, vomiting, diarrhea, pain abdomen
  respiratory: cough, breathless, wheeze
  trouble mental_state: confusion, drowsy

signs:
  pain: pain, soreness, discomfort, cramp, twinge, niggle
  hurts: painful, ache, hurt, sore, uncomfortable, catch you
  tender: tender, tenderness, (sore|painful|sensitive|tender|hurt) to (touch|press)
  sensitive: sensitive, sensitivity, intolerance, intolerant, aversion, bother, tolerate, (not|cannot) (stand|bear), avoid, get to you,
    get on nerves, (hard|difficult) to (bear|stand|tolerate), too (bright|loud|much for you), upset you, irritate, shy away from
  swelling: swelling, swollen, puffy, puffiness, edema, puffed up, enlarged, enlargement, bigger
  stiff: stiff, stiffness, rigid, rigidity
  red: red, redness, bloodshot
  warm: warm, warmth, (skin|) color (or|and) temperature, temperature (or|and) color, (change|difference) in temperature (of|in|between), (skin|leg|limb|their|its) temperature
  dry: dry, dryness
  weak: >-
    weak, weakness, paralysis, paralysed, paralyzed, (loss of|lost|lose) (any|) (strength|power), strength in, trouble + power, hemiparesis, dropping things, floppy, (lost|loss of|lose) (grip|use of), lopsided,
    (moving|raising) (all of|both|) (arms|legs|limbs|arm or leg|any part), (face|facial) (droop|asymmetry), asymmetry (in|of) face, droop + face|mouth, face (dropped|fallen), side of face (droop|dropped),
    (go|gone|went|turn|turned) (limp|to jelly), (give|gave|given) way, drag (leg|foot)
  numb: numb, numbness, (go|goes|gone|feel) dead, dead feeling, (loss of|lost|lose|reduced|altered|changes in) (any|) (feeling|sensation), sensory (loss|changes|symptoms), temperature sensation, sensation (loss|changes),
    (go|goes|gone|went) to sleep on you, no feeling, (can not|cannot) feel, (lost|lose) (the|) feeling
  tingling: tingling, tingly, pins (and|n|&) needles, paresthesia, prickling
  rash: (skin|) rash, (any|in) spots, spots on (skin|body|legs), (purple|red|new) spots, blotches, petechiae, purpura, hives, skin (changes|lesions|spots), trouble + skin,
    rash that (does not|will not) (fade|blanch|go away) (under glass|when pressed|), non blanching rash
  sweating: sweat, sweaty, drenched, soaked, clammy, clamminess, diaphoresis, diaphoretic, perspire, perspiration, (any|had|have|) cold sweat
  injury: >-
    injury, injure, trauma, knock, whack, bash, clout, tumble, bang, blow, (car|road|traffic) accident, (car|road|traffic|) (crash|collision), fall, fallen, fell, (hit|struck) (on|in), whiplash, stabbed, hurt yourself
  droop: droop, droopy, sag
  watering: watering, watery, teary, tears, streaming, weepy, weep, well up
  blocked: blocked, congested, congestion, stuffy, stuffed up, stuffiness, bunged up
  runny: runny, drip, discharge
  blood: blood, bleeding, bloody, bled
  lump: lump, mass
  loss: loss, lapse, decline in, lose, lost, losing, reduced, decrease in, dropped, gone off
  disease: disease, disorder, condition
  trouble: >-
    (trouble|problem|issue|difficulty|bother) with, trouble, problem, difficulty, difficult, issue, disturbance, disturbed, abnormality, impairment, impaired, wrong, struggle, altered, alteration,
    funny, deficit, deteriorate, deterioration, unable, complaint, (hard|harder) (to|for you|time), find it (hard|harder)
  changed: change, different, difference in, fluctuate, fluctuation, affected by it
  symptom: symptom, sign, sx

parts:
  head: head, skull, noggin, bonce
  forehead: forehead, brow
  temple: temple, temporal (artery|)
  scalp: scalp
  face: face, facial, cheek
  sinus: sinus
  eye: eye, eyeball, ocular
  eyelid: eyelid, lid, eye lid
  pupil: pupil (size|), size of pupil
  eye_surface: eye appearance, (appearance|look) of eye
  nose: nose, nasal, nostril
  ear: ear
  mouth: mouth, lip, oral, gum
  tongue: tongue
  teeth: tooth, teeth, dental
  jaw: jaw
  throat: throat, tonsil
  neck: neck, back of neck, nape
  shoulder: shoulder
  hip: hip
  arm: (left|right|one|either|) arm, elbow
  hands: hand, finger, wrist
  leg: back of (leg|calf|calves), shin, (left|right|one|either|lower|) (leg|calf), calves, ankle, thigh, lower (limb|extremity)
  foot: foot, feet, toe
  limb: limb, extremity
  back: back, shoulder blade, spine, lower back
  chest: chest, rib, breastbone, sternum, chest wall, ribcage
  abdomen: abdomen, abdominal, stomach, tummy, tum, belly, gut, gastrointestinal, gi, digestive, epigastric
  joint: joint, knee, heel
  muscle: muscle, muscular
  skin: skin
  gland: gland, lymph node
  heart: heart, cardiac, cardiovascular, coronary, ticker
  lung: lung, respiratory, pulmonary
  mind: psychiatric, psychological, mental
  other_organ: >-
    kidney, renal, liver, thyroid, endocrine, metabolic, autoimmune, inflammatory, connective tissue, genetic, infectious, vaginal, pelvic, bone, hair,
    vascular, circulatory, blood vessel, gynecological, rheumatologic, rheumatological, pancreas, pancreatic, gallbladder, prostate, breast
  nerves: neurological, neurologic, neuro, nervous system, brain

functions:
  vision: vision, visual (acuity|), sight, eyesight, seeing, see out of (both|either|each|one) eye, see (ok|okay|properly|clearly|normally|all right|alright), focus (eye|vision|sight|on objects|on things)
  hearing: hearing
  speech: speech, understanding (others|people), speak, talk, (find|get) (right|) words (out|), words, word finding, language
  swallowing: swallow (both|) (solids|liquids|fluids|food|solid food|)
  breathing: >-
    breathing, breath, breathe, (take|taking|) (deep|big) breath, breathe (in|deeply), deep breathing, inhale, inspiration, inhalation, exhale
  walking: walk, gait
  balance: balance, coordination, co ordination, coordinate (movements|)
  power: (muscle|grip) strength, motor (function|skills)
  memory: memory, remembering things, remember things
  thinking: concentration, concentrate, thinking (clearly|straight), focus, cognitive, cognition, mental clarity,
    mental (function|functioning|ability|sharpness|acuity|capacity), (thinking|cognitive) (skill|ability), thought process, ability to think
  mental_state: mental (status|state)
  awareness: alertness, awareness, responsiveness
  consciousness: (level of|) consciousness
  behavior: behavior, behavioral, personality, behave
  mood: mood, mood swings
  sleep: sleep, slept, sleep (pattern|habit|schedule), enough sleep
  appetite: appetite
  energy: energy
  taste: taste, (perceive|sense of) taste
  urine: urine, urinary, urinate, urination, waterworks, water works, pee, wee, bladder, pass (water|urine), urinary frequency
  bowel: bowel, stool, poo, poop, bowel (movement|habit), back passage
  weight: body mass
  light: (bright|) light, lite, brightness, sunlight, glare, daylight, sunshine
  sound: (loud|) (sound|noise)
  smell: smell, odor, perfume

symptoms:
  episode: episode, attack, spell, bout, flare
  pain head: headache, head ache, cephalgia, bad head, (these|those) heads
  pain scalp: (brush|comb) hair, (brushing|combing) or (brushing|combing) hair, touch scalp
  pain eye: (hurt|painful) to move eye, pain (on|with) eye movement, (pain|hurt) when (you|) move eye
  trouble weight: weight (been|) (stable|steady)
  pain ear: earache, otalgia
  pain teeth: toothache
  pain back: backache
  pain abdomen: stomachache, tummyache, bellyache
  pain muscle: myalgia, body aches, aches and pains
  pain joint: arthralgia
  pain chest: angina pain, cp
  tender chest: chest (wall|area|) (tender|tender to touch)
  fever: >-
    fever, feverish, febrile, pyrexia, temperature, your temperature, your temp, temp, chills, the chills, shiver, the shivers, shivery, rigor, hot and (cold|shivery), burning up, (hot|warm) to touch, feverishness, hot and sweaty all over, (feel|felt|been|running) hot,
    (feel|felt|been) (hot and bothered|roasting|boiling), hot or cold all over
  nausea: >-
    nausea, nauseous, nauseated, queasy, queasiness, (feel|felt) (at all|bit|) sick, sickness, sick to stomach, sickly, upset stomach, (feel like|want to|going to) (throwing up|throw up|vomit|be sick|being sick), n v, n / v, n & v, n and v, bilious, icky, turn stomach, sick feeling, (stomach|tummy) (churn|turn),
    (feel|felt) (like|as if|as though) you (might|could|are going to|were going to|want to) (throw up|vomit|be sick), green (around|about) gills, (stomach|tummy) (feel|been) (off|upset|unsettled)
  vomiting: vomit, (throw|threw|thrown) up, (actually|violently) (been|) sick, puke, emesis, retch, (keep|keeping) (food|anything|fluids) down, chuck up, (bring|brought) (food|dinner) up, boak, hurl, barf, spew
  vomited_blood: hematemesis, coffee ground, blood + vomiting
  diarrhea: diarrhea, the runs, loose (stool|motion), constipation, constipated
  photophobia: photophobia, photosensitivity, photosensitive, sensitive|trouble|hurts + light, photophobia + eye, light (intolerance|aversion), (light|lights|brightness) (bother|hurt|dazzle) eyes, screw up eyes, squint in light
  phonophobia: phonophobia, sensitive|trouble|hurts + sound
  stiff neck: >-
    neck pain or stiffness, nuchal rigidity, bend neck (forward|), meningism, (touch|put|get|bring|) chin (to|on|down to|onto) chest, (difficulty|trouble|hard to|able to|can you) (bend|move|flex) neck
  blur: blur, blurred, blurry, blurriness, fuzzy, hazy, misty, cloudy vision, out of focus, blur + vision
  double: double, diplopia, (see|seeing) two, double + vision
  loss vision: >-
    blind, blindness, amaurosis, curtain (coming|over|across), (changes in|loss of|problems with|trouble with|) (peripheral|side) vision,
    tunnel vision, visual field (defect|loss|cut|deficit|change), (loss of|changes in) (visual field|field of vision)
  haloes: halo, haloes, rings around (lights|lamps), rainbow, haloes + light, rings round (lights|lamps)
  greyouts: (grey|gray) out, greyout, obscuration, (vision|sight) (go|going|goes|) (dark|black|dim|grey|gray), dimming
  zigzags: >-
    zigzag, zig zag, (flashing|flickering|shimmering|sparkling|flashy|funny|twinkling) (lights|lines), flashing, flickering, shimmering, floaters and flashes, flashes (of light|), blind spot, scotoma, (wavy|jagged|squiggly|wiggly) lines, (see|seeing) (any|) (unusual|strange|) (spots|stars|lights), (patterns|shapes|spots) or lights, lights or (patterns|shapes|spots), sparkles, sparkly, visual aura, zigzags + vision,
    see anything (strange|odd|unusual)
  aura: aura, warning (sign|symptom|), prodrome, (tell|know|sense) (when|that|) (it|one|headache|attack) is (coming|about to)
  tinnitus: tinnitus, ringing, ears ring, buzzing, tinnitus + ear, sound + ear
  whooshing: whoosh, swoosh, pulsatile tinnitus, (hear|hearing) (own|) (pulse|heartbeat), (pulsing|pulsating|rushing|thumping) (sound|noise), (pulsing|pulsating) (sensation|) in ear, whooshing + ear|sound
  vertigo: vertigo, spin, (feel like|) the room (is|was|) (spin|going round|go round|moving)
  dizzy: dizzy, dizziness, lightheaded, light headed, lightheadedness, light headedness, giddy, giddiness, woozy, swimmy, wooziness, head swim, (feel|felt) faint, faintness, presyncope, presyncopal, (near|nearly|almost) (faint|pass out),
    (going to|about to|might|may|could|would) (faint|pass out|black out|collapse), (head|you) (feel|felt|go|gone) (light|funny|swimmy) in head, head rush, wobbly head, light in head
  faint: >-
    faint, (pass|black) out, blackout, collapse, syncope, syncopal, unconscious, keel over, (conk|flake) out, swoon, unresponsive, unresponsiveness, out cold, knocked out, loc, loss + awareness|consciousness,
    (come|came) (round|to) on floor, (go|gone|went) out like light, lights (go|went) out, unconsciousness, lose awareness
  funny_turn: (funny|queer|dizzy|odd|strange) (turn|do|dos), funny spell
  seizure: seizure (activity|), fit, fitting, convulsion, convulse, jerking, seizure like (activity|episode|movement), involuntary jerking
  confusion: confusion, confused, disoriented, disorientated, disorientation, muddle, befuddled, not with it, know where you are, foggy, brain fog, mixed up, delirious, not (know|known) where you (are|were),
    (not|less) (thinking straight|making sense), (talking|talk) (nonsense|gibberish|rubbish), away with fairies, (lose|losing) track of (time|things), dazed, spaced out, fuzzy headed, muzzy, confused about where you are
  drowsy: drowsy, drowsiness, dozy, dopey, groggy, nodding off, dropping off, sleepy, sleepiness, lethargic, lethargy, (hard|difficult|trouble|difficulty) (to|) (wake|stay awake|rouse), somnolence,
    (daytime|excessive) (sleepiness|drowsiness)
  trouble behavior: (not|unlike) (been|being|seem|feel|acting|) yourself, you seem different, out of character, acting (strangely|differently|oddly), (unusual|strange|odd|abnormal) (movements or|) behavior
  trouble speech: slur, slurry, slurred (speech|words), express yourself, dysarthria, aphasia, dysphasia, (jumbled|garbled|muddled) (words|speech), loss + speech,
    (trip|stumble) over words, (words|speech) (come|coming) out (wrong|funny|jumbled|right|properly), tongue tied, (sound|sounded) drunk
  trouble balance: unsteady, unsteadiness, (steady|unsteady) on feet, wobbly, wobble, wonky, doddery, stagger, bump into things, fall to one side, clumsy, clumsiness, ataxia, (gait|postural) instability, off balance, off legs, stumble, imbalance, loss + balance,
    (lose|losing|lost|keep|keeping) (balance|footing), tottery, (walk|walking) (straight|in straight line), veer, walk (ok|okay|normally|properly|all right|alright|steadily), (been|keep) falling over
  trouble memory: forgetful, forgetfulness, forget, amnesia, loss + memory
  trouble swallowing: dysphagia, food (ever|is|) (feel like it|) (stick|stuck|get stuck) (in throat|in chest|), food (go|going) down (all right|alright|ok|okay|properly|wrong way), (get|getting) food down,
    odynophagia
  trouble nerves: focal (deficit|neurology|signs), motor (or|and) sensory (deficit|symptoms|changes), stroke like symptoms
  pain sinus: sinusitis, sinus (pressure|infection), facial pressure, (pain or|) pressure (in|around|over) (face|cheeks|sinuses), (facial|sinus) pain or pressure
  tired: tired, tiredness, fatigue, exhausted, exhaustion, worn out, knackered, (washed|wiped) out, (feel|felt) drained, done in, no energy, sluggish, (feel|felt|been|are you) run down, shattered, loss|trouble + energy,
    (dog|dead) tired, weary, zonked, (lack|lacking|short) (of|in|on) energy, listless
  unwell: unwell, malaise, poorly, under the weather, off color, (feel|felt) ill
  loss weight: slimmer, thinner, your (clothes|trousers|jeans) (feel|got|getting|become|fit|) (any|) (loose|looser), clothes (feel|got|getting|become|) (loose|looser),
    (weight|pounds) (dropping|falling|fallen|dropped|come) off, (lost|shed|dropped) (any|few|some|) (pounds|stone|kilos), clothes (hanging off|loose|baggy), weight (reduction|decrease)
  loss hearing: deaf, deafness, hard of hearing, muffled hearing
  weight_gain: weight gain, (gain|put on) (any|some|) weight, gain
  night_sweats: night sweat, (drenching|nocturnal|nighttime) sweat, (sweat|sweaty) (a lot|buckets|) (at|in|during) night, wake up (sweating|sweaty|drenched|soaked), wake up with (sheets|bedclothes) (soaked|drenched|wet),
    (sheets|bedclothes|bedding|pyjamas|pajamas|nightclothes) (soaked|drenched|wet|damp), (soak|drench) (sheets|bed|bedclothes|pyjamas), sweat (in sleep|while you sleep|overnight), (wake|woke) up (wet|drenched|soaked|dripping) (with|in) sweat
  jaw_claudication: (jaw|) claudication, jaw + chewing|eating|tired
  watering eye: lacrimation, eye (water|run|tear)
  blocked nose: (trouble|difficulty) breathing through nose
  runny nose: rhinorrhea, nose (run|been running), sniffles, running nose
  droop eyelid: ptosis, droop + eye
  swelling eyelid: swelling + eye
  trouble pupil: miosis, (change|difference) in size of pupil, (small|smaller|constricted) pupil
  restless: restless, restlessness, agitated, agitation, pace, rock, (keep|can you sit|to sit|not sit|stay|lie) still, fidget
  breathless: >-
    breathless, breathlessness, (short|shortness|out) of (breath|puff|air), sob, (exertional|) dyspnea, labored breathing, winded, puffed (out|), puffing, pant, fight for (breath|air), breathy, (run|ran|running) out of (breath|puff|air), (catch|get) breath, gasp, (get|getting) enough air, trouble + breathing,
    (struggle|struggling|fight|hard work) to breathe, (can not|cannot) breathe, air hunger, (feel|felt) (suffocated|smothered), gasp for (air|breath), short of wind
  orthopnea: orthopnea, pillow
  wheeze: wheeze, wheezy, whistle (when|as) you breathe, whistle, chest (whistle|squeak), wheeze + chest
  palpitations: >-
    palpitation, palps, butterflies in chest, heart (going|go|beat|race|pound) (fast|faster|hard|quickly|irregularly|like the clappers|nineteen to the dozen|ten to the dozen|funny), (racing|pounding|fast|rapid|irregular|fluttering|thumping|skipped|missed|skipping) (heart|heartbeat|heart beat|heart rate|pulse|beat), flutter, palpitations + chest|heart, heartbeat, heart (rate|rhythm|beat),
    heart (been|ever|feel|felt|is|) (like it is|) (race|pound|flutter|skip|thump|beat), (racing|rapid|fast) or irregular (heartbeat|heart|pulse), tachycardia, racing|quality + heart,
    (miss|skip|drop) beat, heart (hammer|bang|jump|gallop|flip), ticker (race|pound|thump|flutter), your pulse, your (heartbeat|heart beat|heart rhythm), (thumping|pounding|banging|hammering) in chest
  cough: cough, coughing fit, chesty
  sneeze: sneeze
  coughed_blood: hemoptysis, blood + cough|sputum, (spit|spat) (up|) (any|) blood
  acid_taste: >-
    (acid|acidic|sour|bitter) taste (in mouth|), (nasty|funny|bad) taste (in mouth|), regurgitation (of food|), regurgitate, acid (come|coming) up, waterbrash, (sour|acid) or (bitter|acidic|sour) taste (in mouth|),
    (sour|acid|acidic|bitter) taste (at|in) back of (throat|mouth), (food|acid) (repeat|come back up), repeat on you
  trouble taste: metallic (taste|)
  dread: dread, doom, (feel like|) something (awful|terrible|bad|dreadful) (is|was) (going|about) to happen, panicky, (feel|felt|sense of|feeling of|wave of) (panic|fear|terror), frightened, terrified,
    (feel like|felt like|think|thought|feel|felt) you (were|are|might|was) (going to|about to|) die, (fear|afraid|scared) of dying
  pale: pale, pallor, skin (color|tone|texture), color of skin, paleness
  flushing: flush
  bruising: bruise, nosebleed
  itch: itch, itchy
  thirst: thirst, thirsty
  tremor: tremor, shake, shaky, tremble
  upset_stomach: (stomach|tummy) (upset|bug), upset tummy
  digestive: (gastrointestinal|gi|digestive) symptoms
  respiratory: respiratory symptoms
  systemic: (systemic|constitutional) symptoms
  cardiac: (cardiac|cardiovascular) symptoms
  infected: (signs|symptoms) of infection
  hoarse: hoarse, hoarseness, voice
  bloating: bloat, belch, burp, wind
  drooling: drool, dribble, swallow (own|) (saliva|spit)
  pain_urinating: dysuria, sting, quality|pain|hurts + urine

events:
  injury head: concussion, (hit|struck|you hurt) head, (crack|smack|clonk|split) head
  injury chest: you hurt (chest|ribs), (hit|strike|struck) chest, chest (hit|strike)
  surgery: (heart|chest|head|brain|) surgery, operation, op, ops, surgical (procedure|), procedure, under the knife
  hospital: hospital, hospitalized, hospitalised, hospitalization, hospitalisation, admitted, admission
  travel: travel, travelled, travelling, trip, abroad, overseas, holiday, vacation, (out of|outside) (of|) country, (foreign|other|another) country, (outside|out) (of|) (united states|us|usa|uk|state|europe),
    been away (anywhere|somewhere|lately|recently), on (your|) (holiday|vacation), (anywhere|somewhere) (foreign|exotic|tropical), (which|what) countries
  journey: flight, flown, flew, (you|been) fly, plane, long (haul|journey|drive|trip|car|coach|bus|train|distance travel|travel), car (journey|ride|trip), journey, long distance (travel|travelling|journey|flight|trip),
    long haul (flight|journey|trip)
  immobility: immobility, immobile, immobilization, immobilisation, bed rest, bedridden, bedbound, laid up, (prolonged|long periods of) (sitting|inactivity), inactivity, sitting for long, off feet,
    (stuck|confined|laid up) (in|to) bed, (sitting|sat) (still|down|) for (hours|ages|long time|long periods), less (mobile|active) than (usual|normal), (not|less) (been|) (moving|getting) (about|around) much
  infection: >-
    infection, virus, viral (illness|infection|symptoms), flu, the flu, flu like (symptoms|illness|), covid (19|), bug, (had|have|caught|recent|any|bad|heavy|head|common|over|bit of) cold, colds, cold (like|) symptoms, symptoms of cold, cold or flu,
    recent (illness|sickness), (been|were you) (ill|unwell|poorly), been sick (with anything|recently|lately), ill, (upper|) respiratory (tract|) infection, chest infection,
    (come|came|gone|been) down with (anything|something), picked up (anything|something), lurgy, under the weather (recently|lately)
  pregnancy: pregnant, pregnancy, in the family way, up the duff, preggers, expecting, (be|are you) having baby, baby on the way
  childbirth: childbirth, (give|gave|given) birth, postpartum, post partum, delivery, had baby, did you have baby
  toxin: (monoxide|fumes|dust|chemicals|toxins) or smoke, toxin, chemical, fumes, (exposed|exposure) to (any|) (new|) substances
  incident: when was last time, (before|after|when|since) you (faint|pass out|black out|collapse), anything (specific|unusual|in particular|) happen, (before|after|when|since) you (fall|fell),
    (before|after|when|since) you (lost|lose) consciousness
  outbreak: outbreak, epidemic
  sugar: (blood|) sugar
  side_effect: side effect
  tests: stress test, exam, examination, eyes (checked|tested|examined), screened, what is heart rate, blood (test|work), lab, laboratory, imaging, scan, ct, mri, x ray, xray, ecg, ekg, test, ultrasound, results,
    (vision|sight|eyesight|hearing) (checked|tested|examined), tests (or|and) (procedures|treatments), (heart|cardiac|holter) monitor
  bite: tick, insect, contact with (tick|insect), (any|bug|tick|insect) bite, bitten by (any|) (anything|something|tick|insect|bug),
    tick (exposure|attached|attachment), tick attached to skin, bitten by (any|) ticks or (other|) insects
  other_bite: mosquito, (mosquito|animal|dog|cat|snake|spider|flea) bite, (insect|bee|wasp) sting

# These are kept from the background because "your diabetes" takes it for granted, where "your age" asks.
illnesses:
  diabetes: diabetes, diabetic, sugar diabetes, (high|raised) (blood|) sugar, trouble + sugar, dm, (touch of|the) sugar
  heart_disease: >-
    heart (attack|failure), myocardial infarction, (cardiac|cardiovascular) event, mi, angina, (bad|dodgy|dicky|weak) (heart|ticker), coronary artery disease, cad, stent, heart (valve|defect), congenital heart (disease|condition|defect), bypass, atrial fibrillation, arrhythmia, (heart|) murmur, sudden cardiac death, disease|trouble + heart,
    (had|have|having) coronary, (dicky|dodgy|bad) ticker, (blocked|furred|narrowed|clogged) (up|) arteries,
    heart (related|) (illness|ailment), cardiac history, cardiomyopathy, congenital heart (problem|issue), valvular (heart|) disease, valve (replacement|problem|disease)
  lung_disease: asthma, (bad|weak) chest, chest (trouble|problem), copd, emphysema, chronic bronchitis, pneumothorax, collapsed lung, tuberculosis, tb, disease|trouble + lung,
    (breathing|respiratory) (condition|disorder)
  neurological_disease: (neurological|neurologic|brain) (problem|issue), disease + nerves
  clot: (blood|) clot (in leg|in lung|), dvt, deep vein thrombosis, thrombosis, thromboembolism, thromboembolic event, pulmonary embolism, embolism, pe, clotting (disorder|problem|condition), clot on (lung|leg)
  stroke: stroke, cerebrovascular (event|accident), tia, transient ischemic attack, mini stroke
  aneurysm: aneurysm, brain (bleed|aneurysm|hemorrhage), bleed (in|on) brain, subarachnoid (hemorrhage|), (bleed|hemorrhage) (in|on) head, burst (blood|) vessel (in head|in brain|)
  brain_tumor: brain (tumor|cancer)
  degenerative: multiple sclerosis, dementia, parkinson, alzheimer
  epilepsy: epilepsy, seizure disorder
  cancer: cancer, tumor, malignancy, melanoma, leukemia, lymphoma
  migraine: migraine, migraine headache
  headache_disorder: headache (disorder|condition|syndrome), other (types|kinds|forms) of headache
  tension_headache: tension (type|) headache
  reflux: reflux, acid reflux, gerd, gord, heartburn, heart burn, indigestion, dyspepsia, gastroesophageal reflux (disease|), acid indigestion, suffer from acid
  ulcer: ulcer
  known_hypertension: your (high blood pressure|hypertension) (medication|medicine|tablet|)
  gut_disease: disease + abdomen
  anxiety: anxiety (disorder|), panic (attack|disorder|), anxious, (suffer|trouble|bad) with nerves, worrier, on edge, nervy, (nervous|anxious) (person|type), worry a lot
  mental_illness: depression, depressed, mental (health|illness) (issue|problem|condition|), disease|trouble + mind, (feel|felt) (low|blue), low mood, down in dumps
  autoimmune: lupus, lupus anticoagulant, arthritis, rheumatoid, marfan
  other_disease: >-
    (trouble|difficulty|problem) (getting|becoming) pregnant, low blood pressure, (pulmonary|portal) hypertension, heat stroke, restless legs, gastric bypass, (closing|opening) (one|) eye, color vision, muscle rigidity, (self|) induced vomiting, hot (flash|flush),
    (blood|bleeding|eating|sleep|hereditary|inherited) (disease|disorder|condition), glaucoma, anemia, sleep apnea, chickenpox, shingles, (electrolyte|chemical|hormone|hormonal) imbalance,
    (rheumatic|scarlet|yellow|glandular|dengue) fever, whooping cough, bad breath, stop breathing, (travel|motion|morning|sea) sickness, (any|had|have|) cold (sore|intolerance)

background:
  conditions: >-
    (medical|health) (problems|issues|conditions|history|background|concerns|past), past (medical|) history, pmh, pmhx, comorbidities, are you fit and (well|healthy),
    (chronic|underlying|existing|pre existing|preexisting|long term|longstanding) (medical|health|) (conditions|illnesses|diseases|problems|issues), (medical|serious|major) illness, (otherwise|generally) (fit and|) (well|healthy),
    fit and well, keep (well|healthy), general health, (see|seeing|under) (doctor|gp|specialist|hospital|consultant) (for anything|regularly), anything you see (doctor|gp) (for|about), diagnosed with anything, ailments,
    (in|of) good health, (how is|how has) health, anything (else|) wrong with you, (ongoing|other) health (trouble|complaints), (usually|normally) healthy,
    anything else you see (doctor|gp) (for|about), (seeing|see|under) (doctor|gp|specialist|hospital|consultant) (for|about) anything else
  age: age, how old, years old, date of birth, dob, (over|under|older than) (age of|) (40|50|60|65), when were you born
  sexual_history: sexually (active|transmitted) (infection|disease|), sex (life|drive), sexual (history|partner|health), unprotected sex
  sex: sex, gender, male (or|/) female, female or male, man or woman, woman or man, are you (male|female|man|woman) (or male|or female|or man|or woman|), m f, m / f
  height: height, how tall, tall
  body_weight: >-
    weigh, how heavy, (what is|what|whats|and|tell me|know) (current|) weight, bmi, overweight, obese, obesity
  medicine: >-
    medication, medicine, meds, tablet, pill, prescription, prescribed (medication|medicine|tablet|), (list|specify|name|tell me) (all|all of|) (medication|medicine|meds|tablet), repeat prescription, (anything|something) (prescribed|on prescription), capsule
  treatment: treatment, remedy, therapy
  new_medicine: (new|started any|started any new|started taking any|started taking any new|changes in|changes to|stopped any|stopped taking any|discontinued any) (medication|medicine|meds|tablet|drug|pill),
    (put|started) you on (anything|something|any) (new|)
  supplement: supplement, vitamin, herbal
  painkiller: >-
    (does|did|has) (what|anything) you (have|) (take|taken), (had|given you) anything for (it|this|that|pain|headache), painkiller, pain killer, pain (relief|reliever|medication|medicine|meds|tablet), analgesic, analgesia, paracetamol, calpol, anadin, solpadeine, aleve, diclofenac, tramadol, acetaminophen, tylenol, panadol, ibuprofen, advil, nurofen, motrin,
    naproxen, aspirin, nsaid, anti inflammatory (drug|), codeine, co codamol, opioid, triptan, sumatriptan, excedrin, (over the counter|otc) (medication|medicine|drug|remedy|pain medication|painkiller|meds|),
    (got|get|bought|buy|had) anything (from chemist|from pharmacy|over the counter), pain (pill|killing tablet), headache (tablet|pill|medicine), migraleve, imigran, cocodamol, brufen
  antacid: antacid, gaviscon, pepto, lansoprazole, pantoprazole, rennie, tums, indigestion (tablet|remedy|medicine), omeprazole, ppi, proton pump inhibitor, (over the counter|otc) antacid
  nitrate: nitroglycerin, nitroglycerine, gtn (spray|), nitro
  anticoagulant: anticoagulant, anticoagulation, blood (thinner|thinning) (medication|tablet|medicine|drug|), warfarin, heparin, coumadin, apixaban, rivaroxaban, thin blood
  diuretic: diuretic, water (tablet|pill), furosemide
  antibiotic: antibiotic, penicillin
  contraceptive: the pill, the mini pill, (oral|hormonal|) (contraceptive|contraception) (pill|), birth control (pill|), ocp, estrogen, hrt, hormone (therapy|replacement|treatment), hormonal (medication|therapy)
  decongestant: decongestant, nasal spray, pseudoephedrine, sudafed, cold (medicine|remedy|medication), nose spray
  indomethacin: indomethacin, indometacin, indocin
  nerve_block: nerve block, occipital block, numb nerve
  immunosuppression: >-
    immunosuppression, immunosuppressed, weak + immunosuppression, immunocompromised, (weak|weakened|compromised|suppress|affect|low|) (immune system|immunity), immune, hiv, transplant, immunodeficiency, immune (deficiency|disorder),
    immune (status|system disorder|system problem)
  steroid: immunosuppressant, immune suppress (drug|), immune suppressant, immunosuppressive, steroid, prednisolone, prednisone
  allergy: allergy, allergic, (drug|medication|medicine|food) allergy, allergic to (any|) (medication|medicine|drug|anything), allergy to (any|) (medication|medicine|drug), hay fever, reaction to (any|) (medication|medicine|drug), allergy + medicine|drugs,
    (medicine|tablet|drug|medication) (that|) disagree with you, react badly to (any|) (medicine|tablet|drug|medication)
  smoking: smoking, you (ever|currently|still|also|) smoke, smoker, cigarette, (chew|) tobacco, cig, fag, roll ups, cigar, pipe, nicotine, vape, how (much|often|many|many cigarettes) do you smoke, pack years, packs (a|per) day, ciggies,
    (light|lit) up, snuff, (ex|former) smoker, baccy
  alcohol: alcohol, alcoholic, drinker, pint, tipple, boozing, booze, binge drink, wine, beer, how (much|often) (alcohol|) do you drink, alcohol (consumption|intake|use), how many units, units (of alcohol|per week|week),
    teetotal, liquor, lager, whisky, whiskey, vodka, gin, (glass|drop) of (wine|something), you (like|enjoy) drink, fond of drink, (red|white) wine, (how often|when) do you have drink, pub
  drugs: (recreational|illicit|illegal|street|intravenous|iv|inject) (drug|substance), cocaine, heroin, ecstasy, (smoke|smoking|you smoke|) (weed|cannabis|marijuana), (smoke|you smoke) crack, amphetamine, (substance|drug) (use|abuse|misuse), (use|do) (any|) drugs, stimulant,
    (anything|something) (recreational|illegal), coke or (speed|ecstasy), crystal meth, methamphetamine, mdma, ketamine, injection drug, (intravenous|iv) drug (use|user)
  hypertension: hypertension, hypertensive, blood pressure (reading|measurement|), bp, htn, (take|taken) blood pressure (recently|lately|today|at home|regularly)
  antihypertensive: antihypertensive, blood pressure (tablet|medication|pill|medicine|meds), medicine|take|treatment + hypertension|known_hypertension, amlodipine, ramipril, lisinopril, beta blocker
  diabetes_medicine: insulin, metformin, medicine|take + diabetes, diabetes (tablet|medication|medicine)
  inhaler: inhaler, puffer, salbutamol, albuterol, medicine + lung_disease
  statin: statin, atorvastatin, medicine|take + cholesterol, cholesterol (tablet|medication|medicine)
  cholesterol: cholesterol, hyperlipidemia, hypercholesterolemia, dyslipidemia, lipid
  risk_factors: (cardiac|cardiovascular|heart|) risk factor (for heart disease|)
  sputum: >-
    (sputum|phlegm) (production|), productive, (cough|bring|brought) (anything|something|stuff) up, (cough|bring) up anything, catarrh, gunk, muck, gunge, chesty cough, (hack|hawk) up, (cough|bring) up (any|) (stuff|gunk|muck|phlegm),
    (stuff|what) you (cough|bring) up, in spit
  ideas: (think|reckon|believe|suspect) (is|might be|could be|may be|has|) (causing|caused|going on|wrong), any idea
  control: (well|under|poorly) (control|controlled), control of, (difficult|hard) to control, (been|is|are) controlled, (as|than) prescribed, (manage|control) (blood|) sugar, compliant, adherent
  glasses: glasses, spectacles, specs, contact lens, (long|far|short|near) sighted, farsighted, longsighted
  dentist: dentist, dental (check|checkup|procedure|surgery|work|visit|exam|assessment|treatment)
  period: period, menstrual (cycle|period|), menstruation, menstruate, menses, (monthly|your) cycle, time of month, monthlies, hormonal (changes|)
  last_period: last (menstrual|) period, lmp, menopause
  vaccine: vaccine, vaccination, vaccinated, immunization, immunisation, jab
  work: work, job, occupation, for a living, school
  daily_life: (daily|everyday|day to day) (life|activities|routine|tasks|functioning), (to|you|your) function, interfere, (have|need) to lie down, stop you (doing|from), (keep you|time|days) off (work|school), (normal|usual) activities,
    (carry|get) on (as normal|as usual|with day|with things), (go|take) to bed with it, lay you (up|low), (get|gets) in way of, put you out of action, stop what you are doing, you stop what you are doing, stop you (going|working|getting)
  hopes: hope, expectation, (are|were) you expecting (from|us|me), (worries|worrying|concerns|concerning) you, what are you (most|) (worried|concerned) about, what would you like (me|us) to do,
    what would you like to (get|happen|come)
  stress: stress, stressful (event|situation|time|), stressor, under (lot of|much|any|) (pressure|strain), tension, strain at work, overdo (it|things), (lot|much) on (plate|mind), (rough|hard|tough|difficult) time at (work|home),
    (overdo|overdoing) (it|things) at work, (stress|pressure) at (work|school), (emotional|psychological|mental) stress, stressful (life|) (event|change), (lot|much) going on (in life|at home|at work)

circumstances:
  exertion: >-
    exertion, exert, exertional, exercise, effort, work out, workout, sport, gym, jog, (you|when|or|after) run, active, hurry, rush about, exerting yourself, push yourself, garden, housework, physical (activity|effort|exertion|exercise)
  activity: activity
  moving: move, movement, (move|moving) (around|about), (climb|go up|walk up|going up|) (stairs|steps), upstairs, uphill, hill, (routine|ordinary) (physical|) activity
  resting: rest, (sitting|sit|sat) (still|quietly|down|there|watching|around), watching (tv|telly|television), relax, doing nothing, you stop, stopping,
    (take|taking) (it|things) easy, put feet up, (have|take) (breather|sit down)
  lying: (lie|lay|lying|laid) (down|flat|on back|back|), lying, recline, supine, in bed, flat
  bending: (bend|bent) (over|down|forward|forwards|), stoop
  leaning: (lean|leant|sit|sat) (forward|forwards)
  sitting_up: sit up
  standing: stand (up|), stood, upright, get up
  position: position, posture, positional, postural, (change|changes) (in|of|) (position|posture)
  straining: strain, valsalva, bear down, (on|going to) (toilet|loo)
  lifting: (heavy|) lift (anything heavy|something heavy|heavy|weights|), (carry|move|lug|shift|hump) (anything|something|) heavy, pulled muscle, (muscle|muscular) strain, (strain|pull) (any|chest|) muscle,
    (shift|move|lug|carry) (furniture|boxes|shopping)
  intercourse: (during|after|having|have|with|by) sex, sexual (activity|intercourse), intercourse, orgasm, (make|making) love, climax
  shower: (hot|) (shower|bath)
  emotion: emotion, emotional, upset, anger, angry
  cold_food: ice cream, (cold|iced|icy|frozen) (drink|food), (eat|drink) (something|anything) cold
  cold: cold (air|weather|wind|exposure|temperature), freezing
  heat: heat, hot
  weather: weather
  headwear: (tight|) (hat|helmet|headwear|headband|goggles), ponytail, (hair|) (tied|pulled) back
  touch: (light|lightly|) touch (face|cheek|), (wash|washing) face, shave, brush teeth, (light|) breeze, make up, makeup
  pressing: (press|push) (on|) (chest|it|area|spot|ribs|), pressing (on|) (chest|it|area|spot|ribs), pressing on, palpation, palpate, prod, poke, pressure (on|to) (chest|area), apply pressure
  chewing: chew, bite down
  yawning: yawn
  neck_turn: (turn|move|twist|rotate) (head|neck), (neck|head) (movement|turn)
  eating: eat, (eat|drink) (something|anything) (hot|spicy|), ate, eaten, meal, (spicy|fatty|rich|large|big|heavy) (food|meal), curry, fry up, dinner, supper, takeaway, (greasy|fried|acidic) (food|meal)
  diet: diet, dietary, eating (habit|pattern), changes in eating, (eat|eaten) (anything|something) (unusual|new|different|strange), (eat|eaten) or (drink|drunk) (anything|something) (unusual|new|different|strange|)
  food: food, chocolate, cheese
  missed_meal: (skip|miss) (any|) (meal|breakfast|lunch), (when|if) you are hungry, not eating, empty stomach, (go|gone|going) without (food|eating|meal), (have|had|do) not (eat|eaten), forget to eat
  poor_sleep: (lack of|poor|not enough|little|bad|disturbed|disrupted) sleep, sleep deprivation, insomnia, (trouble|difficulty) (falling|getting|staying) (asleep|to sleep), (trouble|difficulty) falling (asleep|) (or|and) staying asleep, (sleep|slept) (badly|poorly), bad night, late night
  caffeine: (stop|cut down on|given up) (drinking|) (caffeine|coffee), caffeine, caffeinated (drink|beverage|), coffee, tea, energy drink, drink (much|any|lot of|) (coffee|tea|caffeine),
    (coffee|tea) drinker, (cup|mug) of (coffee|tea), cuppa, cola, fizzy drink, red bull
  fluids: water, fluid, hydration, hydrated, dehydration, dehydrated, drink (enough|plenty of|much|) (water|fluid|milk|juice|soda), (eating and|eat or|able to) drink
  screen: screen, computer
  dark_room: (dark|darkened|quiet) room, dark quiet room, curtains (drawn|shut|closed), (draw|close|shut) curtains, darkness, lie (down|) in dark (room|), (somewhere|place) dark (and quiet|), dark and quiet
