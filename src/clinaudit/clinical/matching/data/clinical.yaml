# Clinical concepts, in clinical, lay and British words. Model-written and not clinician-reviewed.
# The form is that of asking.yaml. A sign and a place make a concept unlisted, such as "swelling leg".

# What may bring on or ease a symptom.
provoking: >-
  exertion, activity, walking, moving, resting, lying, bending, standing, leaning, sitting_up, position, straining, lifting, intercourse, shower, emotion, cold, weather,
  headwear, touch, pressing, chewing, yawning, neck_turn, eating, food, diet, missed_meal, caffeine, screen, smell, cough, sneeze, breathing, speech, swallowing, sleep, poor_sleep,
  stress, anxiety, alcohol, period, light, sound, antacid, medicine, painkiller, nitrate, fluids, dark_room, sex, smoking, cold_food, disease_cold, heat, trouble sleep,
  arousal
# Signs that mean something with no place or kind named.
standalone: weak, numb, tingling, rash, sweating, sputum
# What a broad question takes in, for facts that have no cues.
groups:
  conditions: >-
    hypertension, diabetes, cholesterol, heart_disease, lung_disease, neurological_disease, clot, stroke, aneurysm, epilepsy, cancer,
    migraine, reflux, ulcer, anxiety, mental_illness, immunosuppression, autoimmune
  neurological_disease: stroke, aneurysm, epilepsy, migraine, brain_tumor, brain_disease, degenerative
  medicine: >-
    painkiller, anticoagulant, antihypertensive, diuretic, diabetes_medicine, statin, inhaler, contraceptive, decongestant, steroid, antibiotic,
    supplement, treatment
  trouble vision: blur, double, loss vision, haloes, greyouts, zigzags
  trouble nerves: weak, numb, trouble speech, seizure
  trouble weight: loss weight, weight_gain
  trouble hearing: loss hearing
  injury: injury head, injury chest
  travel: journey
  ear_noise: tinnitus, whooshing
  infected: fever, infection
  digestive: nausea, vomiting, diarrhea, pain abdomen
  respiratory: cough, breathless, wheeze
  trouble mental_state: confusion, drowsy

signs:
  pain: pain, soreness, discomfort, cramp, twinge, niggle
  hurts: painful, ache, hurt, sore, uncomfortable, catch you, (give|giving|cause|causing) you (gyp|gip|grief), nip, smart, grab you
  tender: tender, tenderness, (sore|painful|sensitive|tender|hurt) to (touch|press), (tender|sore|painful) (when|if) you touch (it|them),
    tender (spot|point|place|area|bit), point tenderness
  sensitive: sensitive, sensitivity, intolerance, intolerant, aversion, bother, tolerate, (not|cannot) (stand|bear), avoid, get to you,
    get on nerves, (hard|difficult) to (bear|stand|tolerate), upset you, irritate, shy away from,
    wince, flinch, dislike, hate, (can|could) you (stand|bear|handle), (do|would) you mind the, go (right|straight) through you, too much for you, too harsh,
    bothersome, grate, oversensitive, hypersensitive, unpleasant, do head in, touchy, drive you (mad|crazy|up wall), set teeth on edge,
    harsh, hard on (you|eyes|ears), hard to (take|handle|deal with), get away from, hide from, escape from, too much for you, bugging you
  swelling: swelling, swollen, puffy, puffiness, edema, puffed up, enlarged, enlargement, bigger, fatter, balloon, larger, thicker, bulge, puff up, blow up, puffier
  stiff: stiff, stiffness, rigid, rigidity, stiffer, seize up, stiffen, stiff as board
  red: red, redness, bloodshot, pink, inflamed, reddened
  warm: warm, warmth, (skin|) color (or|and) temperature, temperature (or|and) color, (change|difference) in temperature (of|in|between), (skin|leg|limb|their|its) temperature
  dry: dry, dryness, parched
  weak: >-
    weak, weakness, paralysis, paralysed, paralyzed, (loss of|lost|lose) (any|) (strength|power), strength in, trouble + power, hemiparesis, dropping things, floppy, (lost|loss of|lose) (grip|use of), lopsided,
    (moving|raising) (all of|both|) (arms|legs|limbs|arm or leg|any part), (face|facial) (droop|asymmetry), asymmetry (in|of) face, droop + face|mouth, face (dropped|fallen), side of face (droop|dropped),
    (go|gone|went|turn|turned) (limp|to jelly), (give|gave|given) way, drag (leg|foot),
    weaker, (lift|raise|hold up) both (arms|hands) (above head|over head|up|), smile (even|normally|crooked|straight|wonky|lopsided|evenly|properly),
    (crooked|uneven|wonky) (smile|mouth|face), can you smile, (mouth|face) (look|gone|seem|) (crooked|uneven|twisted),
    (legs|knees) buckle, like jelly,
    (trouble|difficulty) (holding|gripping) (things|objects|cup), (trouble|difficulty) using (hand|arm|leg),
    drop (stuff|objects), (is|how is) grip, move everything, feeble,
    your smile (even|crooked|straight|wonky|lopsided), your (legs|knees) (give|gave|given) (out|way), your (limbs|arms|legs) (feel|felt|gone|go) (heavy|like lead|like jelly),
    your (mouth|face) (look|gone|seem|) (crooked|uneven|twisted|lopsided), your (arms|legs|limbs|hands|arms and legs) (working|work) (properly|normally|ok|okay),
    (limb|arm|leg) (feel|felt|gone) heavy, (not|less) (as|so|) strong (as usual|as normal|as other|than usual|),
    your (face|mouth|smile) (droop|dropped|fallen) (on|to) (one|either) side, (trouble|difficulty|hard to|struggle to|unable to|able to) (lift|raise) (arm|leg|both arms),
    (face|mouth|smile) (look|gone|seem) wonky, grip (things|objects), (leg|foot) drag,
    not doing what you (tell|want) (it|them),
    (hard|difficult|struggle|unable|trouble|difficulty) (to|) move one side, your (smile|face|mouth) (look|seem) (uneven|crooked|wonky|lopsided|different),
    (one|your) (leg|foot) drag (when you walk|), (both sides|arms|legs|both arms|both legs) (of body|) (feel|) (equally|as) strong,
    (full|normal) (strength|power) in, your (mouth|face|smile) (dropped|droop) at (one|either) side, (trouble|difficulty|problem) using (arms|legs|hands) (or legs|and legs|),
    move all (four|) limbs,
    (hard|difficult|struggle|unable) to use (arm|hand|leg), useless, (trouble|difficulty) (doing up|fastening|with) buttons,
    can you (squeeze|hold) (with|) both (hands|arms) (out|up|) (in front|), your face (feel|look|) (pulled to one side|symmetrical|even),
    (corner|side) of (mouth|face) (droop|not moving|sag), move both sides of (face|body), power loss, loss of (movement|use), side (gone|go|feel|felt) heavy,
    as strong as (usual|normal|ever), one side (gone|go|feel|felt) heavy, (arm|leg|hand|limb) stop working (properly|),
    side of body (is|) not working (properly|), arms and legs (working|work) (ok|okay|properly|normally|all right), (trouble|problem|difficulty) with grip,
    too heavy to (lift|move|raise), weakness creeping (in|into), (can you|able to|hard to|struggle to|trouble|difficulty) grip,
    (hard|difficult) to (hold|grip|carry) (things|objects|anything), find it (hard|difficult) to (hold|grip) (things|objects|anything),
    dead weak, your face (gone|go) down (on one side|), your (mouth|face) pull to one side, work arms and legs, your legs (gone|go|went) from under you, slip out of hand,
    (trouble|difficulty) (lifting or moving|moving or lifting|moving) (one|either|) (arm|leg), your face (move|moving) (normally|properly|evenly),
    (trouble|difficulty) holding (on to|onto) (stuff|things), (trouble|difficulty|problem) using (one|either|left|right) (arm|hand|leg),
    strength (gone|go) (out of|from|in), side of (face|mouth) lower than other, your hand not working, (inability|unable) to move (one|) (limb|arm|leg),
    (difficult|hard|struggle|unable|trouble|difficulty) (to|) (lift|raise) (one|either|both|) (arm|arms), it (difficult|hard) to (lift|raise) (one|either|both|) arm,
    (difficulty|trouble) moving (parts|part|side) of body, hemiplegia, paresis, palsy, limb heaviness, heavy limb
  numb: numb, numbness, (go|goes|gone|feel) dead, dead feeling, (loss of|lost|lose|reduced|altered|changes in) (any|) (feeling|sensation), sensory (loss|changes|symptoms), temperature sensation, sensation (loss|changes),
    (go|goes|gone|went) to sleep on you, no feeling, (can not|cannot) feel, (lost|lose) (the|) feeling,
    (hands|arms|legs|feet|fingers) (go|gone|fall|fell) (to sleep|asleep),
    deadness, numbed, can you feel (arms|legs|hands|feet|face|arms and legs|hands and feet) (normally|properly|ok|okay),
    your (hands|arms|legs|feet|fingers) (go|gone|fall|fell) (to sleep|asleep), deadened, lost its feeling, sensory disturbance
  tingling: tingling, tingly, pins (and|n|&) needles, paresthesia, prickling, prickly, fizzing, prickle, tingles, (ants|insects) crawling,
    fingertips (go|feel|) (tingly|tingle)
  rash: (skin|) rash, in spots, spots on (skin|body|legs), (purple|red|new) spots, blotches, petechiae, purpura, hives, skin (changes|lesions|spots), trouble + skin,
    rash that (does not|will not) (fade|blanch|go away) (under glass|when pressed|), non blanching rash,
    blotchy, mottled, mottling, (glass|tumbler) test,
    (purple|red|pinprick|unusual|strange|odd|dark|funny) (marks|dots|spots|specks), (bruise|bruised) like (spots|marks|rash), skin eruption,
    (break|broke|broken|come|came) out in anything, welts,
    (marks|dots|spots|blotches|patches|blisters) on (skin|body|chest), the (glass|tumbler) test, your skin (blotchy|mottled|spotty),
    (any|) (rash|spots) that (do|will|wo) not (fade|disappear) (under glass|when pressed|when you press|when you press glass on it|), your skin (broken|broke|come) out,
    (marks|spots) (or spots|or marks|) (come|came) up, urticaria, (vesicular|blistering) (rash|eruption), spots that (do|does|will) not (blanch|fade),
    (band|crop) of blisters, vesicles
  sweating: sweat, sweaty, drenched, soaked, clammy, clamminess, diaphoresis, diaphoretic, perspire, perspiration, (any|had|have|) cold sweat,
    (break|broke|broken|come|came) (out|) (in|into) (cold|) sweat, skin (feel|) (damp|sticky|moist), (dripping|pouring|soaked|drenched) (with|in) sweat,
    cold and (clammy|sweaty), your skin (feel|) (damp|sticky|moist|clammy), wet (through|) with sweat, muck sweat, sweat bullets, the sweat (pour|drip|run) (off|down)
  injury: >-
    injury, injure, trauma, knock, whack, bash, clout, tumble, bang, blow, (car|road|traffic) accident, (car|road|traffic|) (crash|collision), fall, fallen, fell, (hit|struck) (on|in), whiplash, stabbed, hurt yourself,
    bonk, thump (on|to), punch, clobber, in fight, (car|road|bike|auto|motor) (wreck|smash), fender bender, prang, mishap, assault, beaten up, rear ended,
    (take|took|taken) spill, wallop (on|to|round), (been|get|got) kicked, hits to, in wreck, dunt, motor vehicle (accident|collision|crash), sports injury, mva,
    (struck|hit) by (car|vehicle)
  droop: droop, droopy, sag
  watering: watering, watery, teary, tears, streaming, weepy, weep
  blocked: blocked, congested, congestion, stuffy, stuffed up, stuffiness, bunged up, clog (up|), stopped up, plugged (up|), blocked up, blockage
  runny: runny, drip, discharge
  blood: blood, bleeding, bloody, bled
  lump: mass, (tender|) (lump|nodule)
  loss: loss, lapse, decline in, lose, lost, losing, reduced, decrease in, dropped, gone off, reduction in
  disease: disease, disorder, condition
  trouble: >-
    (trouble|problem|issue|difficulty|bother) with, trouble, problem, difficulty, difficult, issue, disturbance, disturbed, abnormality, impairment, impaired, wrong, struggle, altered, alteration,
    funny, deficit, unable, complaint, (hard|harder) (to|for you|time), find it (hard|harder),
    any bother, not (quite|) right, amiss, (give|giving|cause|causing) you (any|) (trouble|bother|problems), play tricks (on you|),
    iffy, dodgy, compromised, (the|) matter with, mess (with|up), not working, anything happened to, anything happen to, stop working (properly|),
    (had|have|having) bother, hard or painful, difficult or painful, painful or (hard|difficult), funky, having job
  changed: change, different, difference in, fluctuate, fluctuation, affected by it, do anything to, gone downhill
  symptom: symptom, sign, sx, red flag (symptom|sign|), danger sign

parts:
  head: head, skull, noggin, bonce
  forehead: forehead, brow, eyebrow
  temple: temple, temporal (artery|)
  scalp: scalp
  face: face, facial, cheek
  sinus: sinus
  eye: eye, eyeball, ocular, white of eye, conjunctiva, conjunctival
  eyelid: eyelid, lid, eye lid, periorbital
  pupil: pupil (size|), size of pupil, pupillary, black of (one|) eye
  eye_surface: eye appearance, (appearance|look) of eye
  nose: nose, nasal, nostril
  ear: ear
  mouth: mouth, lip, oral, gum
  tongue: tongue, lingual
  teeth: tooth, teeth, dental
  jaw: jaw, jawline, mandible
  throat: throat, tonsil
  neck: neck, back of neck, nape
  shoulder: shoulder, tip of shoulder, shoulder tip, trapezius
  hip: hip
  arm: (left|right|one|either|) arm, elbow, biceps, forearm, upper (limb|extremity)
  hands: hand, finger, wrist
  leg: back of (leg|calf|calves), shin, (left|right|one|either|lower|) (leg|calf), calves, ankle, thigh, lower (limb|extremity),
    back of (lower|left|right|one|either) (leg|calf)
  foot: foot, feet, toe
  limb: limb, extremity
  back: back, shoulder blade, spine, lower back, between (shoulders|shoulder blades), interscapular (region|area|), scapula
  chest: chest, rib, breastbone, sternum, chest wall, ribcage, rib cage, costochondral, thoracic, thorax
  abdomen: abdomen, abdominal, stomach, tummy, tum, belly, gut, gastrointestinal, gi, digestive, epigastric, pit of stomach, midriff, digestive (system|tract)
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
  occiput: occipital nerve
  esophagus: esophagus, esophageal, gullet, food pipe

functions:
  vision: vision, visual (acuity|), sight, eyesight, seeing, see out of (both|either|each|one) eye, see (ok|okay|properly|clearly|normally|all right|alright), focus (eye|vision|sight|on objects|on things),
    see (as well|well|fine|straight), (vision|sight|eyesight) (same as usual|same as normal|play up|been playing up),
    see (all right|alright|ok|okay|properly|clearly) (out of|with|in) (both|either|each) eyes, how (well|) you see,
    see (normally|well|fine) (out of|with|in) (both|either|each) eyes, what you (can|) see
  hearing: hearing
  speech: speech, understanding (others|people), speak, talk, (find|get) (right|) words (out|), words, word finding, language, chat, natter
  swallowing: swallow (both|) (solids|liquids|fluids|food|solid food|), swallow (solids|liquids) (as well as|and) (solids|liquids), swallow (pills|tablets|mouthful)
  breathing: >-
    breathing, breath, breathe, (take|taking|) (deep|big) breath, breathe (in|deeply), deep breathing, inhale, inspiration, inhalation, exhale,
    fill lungs, lungful (of air|), (draw|take|each|every) breath (in|), in breath, sigh, shallow (breath|breathing), respiration
  walking: walk, gait
  balance: balance, coordination, co ordination, coordinate (movements|)
  power: (muscle|grip) strength, motor (function|skills)
  memory: memory, remembering things, remember things
  thinking: concentration, concentrate, thinking (clearly|straight), cognitive, cognition, mental clarity,
    mental (function|functioning|ability|sharpness|acuity|capacity), (thinking|cognitive) (skill|ability), thought process, ability to think
  mental_state: mental (status|state), sensorium
  awareness: alertness, awareness, responsiveness
  consciousness: (level of|) consciousness
  behavior: behavior, behavioral, personality, behave, temperament
  mood: mood, mood swings
  sleep: sleep, slept, sleep (pattern|habit|schedule), enough sleep, kip, shut eye, shuteye
  appetite: appetite
  energy: energy
  taste: taste, (perceive|sense of) taste
  urine: urine, urinary, urinate, urination, waterworks, water works, pee, wee, bladder, pass (water|urine), urinary frequency
  bowel: bowel, stool, poo, poop, bowel (movement|habit), back passage
  weight: body mass
  light: (bright|) light, lite, brightness, sunlight, glare, daylight, sunshine, bright (room|place|day|screen|window|sun),
    headlights, fluorescent light, strip light
  sound: (loud|) (sound|noise), noisy (place|room|environment|surroundings|), racket, loud music, sound of (tv|telly|television|radio|voices|traffic)
  smell: smell, odor, perfume

symptoms:
  episode: episode, attack, spell, bout, flare, jolt, individual (attack|episode|jolt|jab|stab)
  pain head: headache, head ache, cephalgia, bad head, (these|those) heads, sore head
  pain scalp: (brush|comb) hair, (brushing|combing) or (brushing|combing) hair, touch scalp, (do|doing|wash|style) hair, (rest|lay|put) head on pillow, hair (hurt|sore),
    comb through hair
  pain eye: (hurt|painful) to move eye, pain (on|with) eye movement, (pain|hurt) when (you|) move eye
  trouble weight: weight (been|) (stable|steady), (is|has) weight (been|) (steady|stable|same), your weight (been|) (steady|stable|same)
  sore_throat: sore throat
  pain ear: earache, otalgia
  pain teeth: toothache
  pain back: backache
  pain abdomen: stomachache, tummyache, bellyache, gripe, (stomach|tummy|belly) ache
  pain muscle: myalgia, body aches, aches and pains, you (feel|) (achy|ache|sore|hurt) all over
  pain joint: arthralgia
  pain chest: angina pain, cp
  tender chest: chest (wall|area|) (tender|tender to touch)
  fever: >-
    fever, feverish, febrile, pyrexia, temperature, your temperature, your temp, temp, chills, the chills, shiver, the shivers, shivery, rigor, hot and (cold|shivery), burning up, (hot|warm) to touch, feverishness, hot and sweaty all over, (feel|felt|been|running) hot,
    (feel|felt|been) (hot and bothered|roasting|boiling), hot or cold all over,
    (run|running) (high|) (fever|temperature|temp), spike (fever|temperature|temp), (fever|temperature|temp) spike, hotter than (usual|normal),
    teeth (been|) chatter, (do|did) you feel (warm|hot), (forehead|skin|head|brow) (feel|felt|is|) (hot|burning),
    the shakes and chills, overheated, high temp, you running (high|) (fever|temperature|temp), you been running (high|) (fever|temperature|temp),
    are you hot, (check|measure|taken|take) (it|) with thermometer, thermometer (say|read|show), (used|use) thermometer, (boiling|roasting) hot,
    hot spell, shivering (fit|attack), (shake|shaking|shivering|trembling) with cold, warmer than (usual|normal), flushed and hot, hot and flushed,
    hotter than you (should|usually|normally)
  nausea: >-
    nausea, nauseous, nauseated, queasy, queasiness, (feel|felt) (at all|bit|) sick, sickness, sick to stomach, sickly, upset stomach, (feel like|want to|going to) (throwing up|throw up|vomit|be sick|being sick), n v, n / v, n & v, n and v, bilious, icky, turn stomach, sick feeling, (stomach|tummy) (churn|turn),
    (feel|felt) (like|as if|as though) you (might|could|are going to|were going to|want to) (throw up|vomit|be sick), green (around|about) gills, (stomach|tummy) (feel|been) (off|upset|unsettled),
    want to (heave|puke|barf|hurl), pukey, (might|could|would|will) be sick, urge to (throw up|vomit|be sick), (stomach|tummy) (feel|go|been) (funny|queasy|dodgy|iffy),
    dry heave, (want|need) to (be sick|vomit|throw up), about to (be sick|vomit|throw up), going to (puke|barf), the urge to (throw up|vomit|be sick),
    your (stomach|tummy) (feel|been|) (upset|unsettled|off|queasy|funny), churning (stomach|tummy|), feel green, sicky, stomach heave, sick stomach
  vomiting: vomit, (throw|threw|thrown) up, (actually|violently) (been|) sick, puke, emesis, retch, (keep|keeping) (food|anything|fluids) down, chuck up, (bring|brought) (food|dinner) up, boak, hurl, barf, spew,
    (bring|brought) (anything|everything|it all|food|meals) back up, heave, keep (things|meals|liquids|water|drinks|much|everything) down, lost lunch, upchuck,
    (toss|tossed) cookies, physically sick, chunder, head down (toilet|loo), throw guts up, (bring|brought) (breakfast|lunch|tea|meal|it all) up, anything come back up
  vomited_blood: hematemesis, coffee ground, blood + vomiting
  diarrhea: diarrhea, the runs, loose (stool|motion), constipation, constipated
  photophobia: photophobia, photosensitivity, photosensitive, sensitive|trouble|hurts + light, photophobia + eye, light (intolerance|aversion), (light|lights|brightness) (bother|hurt|dazzle) eyes, screw up eyes, squint in light,
    sunglasses, dark glasses, (dim|turn off|turn down|switch off) lights, lights (off|dimmed|turned off|turned down),
    (need|want|have|like|prefer|rather) (to|) (be|sit|stay|lie) in dark, prefer dark, (shield|shade|cover) eyes, dazzle, prefer dark room,
    light (been|) bothering you, (need|want|have|like|prefer|rather) (to|) (be|sit|stay|lie) in (dark|darkened) room, squint (at|in) (bright|) light, lights low,
    lights (seem|look|feel|appear) (brighter|too bright|harsh), eyes (funny|sensitive|bothered) (with|to|by|in) light,
    glare from (telly|tv|screen|phone), wear shades, (look|looking) at bright (things|objects), the light too (much|bright) (for you|),
    (want|need|keep|prefer) (curtains|blinds) (drawn|shut|closed), (want|need|seek|seek out) (dark|darkened) room, switch lights off, brightness of (phone|screen|tv|telly),
    shield eyes from light, (need|want|keep) room dark, eyes (shut|closed) against light, screw eyes up (in light|), the light get to you, (sunglasses|shades) on,
    (keep|stay) out of (sun|light), eyes mind light
  phonophobia: phonophobia, sensitive|trouble|hurts + sound,
    peace and quiet, (turn|keep) (telly|tv|television|radio|volume|music) down, (need|want|prefer|crave) (it|things|) (silence|quiet),
    (sounds|noises|everything) (seem|sound|feel) (louder|amplified), cover ears, (need|want|ask) (everyone|people|everybody|things) to (be|keep) quiet,
    (sounds|noises|things) (seem|sound|feel) (painfully|too|) loud, (help|better) (to be|if you are|) somewhere quiet, (easier|better) when it is quiet,
    it (easier|better) when it is quiet, the (tv|telly|television|radio) (seem|sound|) too loud, keep voices down, (noise|sound) go through (you|head),
    (noise|sound) go (right|straight) through (you|head), (have|keep) (everything|things|house) quiet, (telly|tv|television|radio) (being|) loud, hyperacusis
  stiff neck: >-
    neck pain or stiffness, nuchal rigidity, bend neck (forward|), meningism, (touch|put|get|bring|) chin (to|on|down to|onto) chest, (difficulty|trouble|hard to|able to|can you) (bend|move|flex) neck,
    neck (feel|felt|been|gone|is|) (tight|locked|seized|stuck) (up|), tight neck, crick (in|) neck, (tuck|lower|drop|rest) chin (down|in|) (to|on|onto|into|towards) chest,
    chin (down|) (to|towards) chest, touch chest with chin, (hard|difficult|painful|hurt|trouble|difficulty|able|struggle) (to|) (turn|bend|move|flex) neck,
    (hurt|painful|hard|difficult|able|can you) (to|) (bend|tip|tilt) head (forward|down), neck (move|moving|bend) (normally|freely|ok|okay|properly),
    move neck (freely|normally), look down at (toes|feet),
    (hurt|painful|hard|difficult) to (bend|move|flex) neck forward, it (hurt|painful) to (bend|move|flex) neck (forward|),
    (put|touch|get|bring) chin down (on|to|onto|towards) chest, (get|put|bring) chin (down|) to touch chest,
    bend (head|neck) (forward|down) (so|until|and) chin (touch|meet) chest, chin (touch|meet|reach) chest, (struggle|hard|difficult|hurt|able) to look down,
    (bring|put|get|touch|lower) chin (all the way|right) down (to|on|onto) chest, stiffness when you (move|bend|turn) (neck|head), neck any stiffness,
    neck (hard|difficult|painful|sore) to (move|bend|turn), (it|) sore to (move|bend) neck, neck (movement|) (restricted|limited), can you look down,
    (hold|holding) neck stiffly, neck hurt when you (bend|move|flex) it (forward|), (drop|bend|lower|tip) head forward (onto|to|on) chest,
    can you turn head (from|) side to side, nod head, move head and neck (normally|freely|), (bother|problem|issue) (moving|bending|turning) neck,
    any bother (moving|bending|turning) neck, chin + chest|trouble, chin down, (trouble|difficulty) (tipping|tilting|bending|dropping) head (forward|down),
    job to (move|bend|turn) neck, (can you|able to) bend neck forward, (stop|prevent) you (from|) bending (it|neck), neck (free and|) easy to move,
    chin down on to chest, (get|put|bring) chin down on to chest, meningeal (sign|irritation), meningismus
  blur: blur, blurred, blurry, blurriness, fuzzy, hazy, misty, cloudy vision, out of focus, blur + vision,
    (vision|sight|eyesight) (go|gone|been|is|) (foggy|cloudy|clouded|smeary), (foggy|clouded) (vision|sight), smeary, (everything|things) in focus, bleary,
    frosted glass
  double: double, diplopia, (see|seeing) two, double + vision, two of (everything|things), two images, (seen|saw) two of, see (everything|things) twice
  loss vision: >-
    blind, blindness, amaurosis, curtain (coming|over|across), (changes in|loss of|problems with|trouble with|) (peripheral|side) vision,
    tunnel vision, visual field (defect|loss|cut|deficit|change), (loss of|changes in) (visual field|field of vision),
    (sight|vision) (go|gone|went) (in|from) (one|either|left|right) eye, (any|) part of (vision|sight) (missing|gone), (vision|sight) missing,
    (dark|black|blank|missing) (patch|area) in (vision|sight), (shadow|gap|shutter|veil|curtain) (over|in|across) (vision|sight|eye), (curtain|shutter) (come|came) down,
    part of (vision|sight) (gone|go) (black|dark|blank), (sight|vision) (disappear|vanish|cut out|black out|fade), (sight|vision) (gone|go) (completely|altogether|totally),
    (bits|parts|patches) of (sight|vision) (gone|go|) missing
  haloes: halo, haloes, rings around (lights|lamps), rainbow, haloes + light, rings round (lights|lamps), (colored|rainbow) rings (around them|round them|),
    (rainbow|colored) (rings|circles), (rings|circles) (around|round) (streetlights|headlights|street lamps|street lights|lights|lamps)
  greyouts: (grey|gray) out, greyout, obscuration, (vision|sight) (go|going|goes|) (dark|black|dim|grey|gray), dimming,
    greying (of vision|), (vision|sight) black out for (second|few seconds|moment), greyouts + vision, (blackout|darkening) of (vision|sight), darkened (vision|sight),
    (vision|sight) fade to (grey|gray|black), your (vision|sight) fade to (grey|gray|black), (things|everything) go (dark|dim|grey|gray) for (second|moment|few seconds)
  zigzags: >-
    zigzag, zig zag, (flashing|flickering|shimmering|sparkling|flashy|funny|twinkling) (lights|lines), flashing, flickering, shimmering, floaters and flashes, flashes (of light|), scotoma, (wavy|jagged|squiggly|wiggly) lines, (see|seeing) (any|) (unusual|strange|) (spots|stars|lights), (patterns|shapes|spots) or lights, lights or (patterns|shapes|spots), sparkles, sparkly, visual aura, zigzags + vision,
    (zigzag|zig zag|zigzaggy|shimmery|shimmering|flickering) (line|pattern|shape|light), (twinkly|sparkly|dancing|glittering|colored|strange|odd|weird) lights,
    (see|seeing) (any|) (funny|strange|odd|weird|) (shapes|patterns|sparks|dots|colors|lines), (sparks|spots|dots|stars|lights) (before|in front of) eyes,
    kaleidoscope (vision|), squiggle, (bright|shiny) (dots|spots), starbursts, heat haze, lights dancing (about|around|),
    (spots|lines|dots|shapes|patterns) (or lines|or spots|or dots|) in (vision|sight|front of eyes), any spots (or lines|or dots|) in (vision|sight),
    funny flashing, wavy (bits|shapes|edges), photopsia, scintillating (lights|scotoma), fortification (spectra|spectrum), teichopsia
  aura: aura, warning (sign|symptom|), prodrome, (tell|know|sense) (when|that|) (it|one|headache|attack) is (coming|about to),
    tell tale (sign|), telltale (sign|), heads up,
    forewarning, premonition, advance notice, (tell|know|sense|feel) (when|if|) (one|it|attack) (is|) (coming|coming on|on its way|brewing),
    tell you (headache|one|it|attack) is (coming|on way|on its way), anything (unusual|odd|strange|different) (just|right|shortly) before,
    (one|it|headache|attack) is brewing,
    (early|advance) (sign|warning), (sense|feel) it before it (comes|starts|hits), clue that it is (coming|about to start), feel different (just|) before,
    sign that (headache|one|it|attack) is (coming|on way|starting)
  tinnitus: tinnitus, ringing, ears ring, buzzing, tinnitus + ear, humming, hissing,
    whistling in (one|either|) ear, high pitched (ringing|buzzing), high pitched (tone|whine|noise|sound) in (one|either|) ear, hear high pitched (tone|whine),
    you hear high pitched (tone|whine)
  whooshing: whoosh, swoosh, pulsatile tinnitus, (hear|hearing) (own|) (pulse|heartbeat), (pulsing|pulsating|rushing|thumping) (sound|noise), (pulsing|pulsating) (sensation|) in ear, whooshing + ear|sound,
    hear (heartbeat|pulse|heart|heart beating|blood pumping) in (ear|head), hear (heartbeat|pulse|heart) in (one|either|both) ear, you hear heartbeat in ear,
    swish (sound|noise|) (in ear|), blood (rushing|pumping|pounding) in (ear|head), (beating|pulsing|whooshing) (noise|sound) in head, palpitations + ear,
    whooshing + tinnitus, (heartbeat|pulse) like (noise|sound|thumping|whoosh), (thumping|thudding|pounding|beating) in (one|either|) ear, whooshing + ear_noise
  vertigo: vertigo, spin, (feel like|) the room (is|was|) (spin|going round|go round|moving),
    merry go round, (go|going|goes) round and round, (world|room|floor) (tilt|whirl|turn|sway|move), whirl, roundabout, carousel,
    things (seem to|) move around you, (like|as if) you are on (boat|ship), (surroundings|room|world) (are|is|were|) (rotating|turning),
    the room (is|was|) (turning|whirl|rotating)
  dizzy: dizzy, dizziness, lightheaded, light headed, lightheadedness, light headedness, giddy, giddiness, woozy, swimmy, wooziness, head swim, (feel|felt) faint, faintness, presyncope, presyncopal, (near|nearly|almost) (faint|pass out),
    (going to|about to|might|may|could|would) (faint|pass out|black out|collapse), (head|you) (feel|felt|go|gone) (light|funny|swimmy) in head, head rush, wobbly head, light in head,
    (come|came) over (all|) (faint|funny|dizzy), close to (fainting|passing out|blacking out), verge of (fainting|passing out), (go|going|gone) faint, dizzy spell, whoozy,
    swimming (feeling|head), (as if|as though|like) you (would|were going to) (faint|pass out)
  faint: >-
    faint, (pass|black) out, blackout, collapse, syncope, syncopal, unconscious, keel over, (conk|flake) out, swoon, unresponsive, unresponsiveness, out cold, knocked out, loc, loss + awareness|consciousness,
    (come|came) (round|to) on floor, (go|gone|went) out like light, lights (go|went) out, unconsciousness, lose awareness,
    hit the (deck|floor|ground), (woke|woken|wake|come round|came round|come to|came to|found yourself|find yourself|end up) (up|) on (floor|ground),
    everything (go|went|gone) (black|dark), fainting (fit|spell|attack), (stay|remain) conscious, were you out for, dead faint, spark out, pass clean out
  funny_turn: (funny|queer|dizzy|odd|strange) (turn|do|dos), funny spell
  seizure: seizure (activity|), fit, fitting, convulsion, convulse, jerking, seizure like (activity|episode|movement), involuntary jerking,
    (shaking|twitching) (that|) you (could|can) not (control|stop), uncontrollable (shaking|twitching|jerking), jerking of (arms|legs|limbs) (or legs|and legs|),
    (anyone|anybody) seen you (fit|have fit|have seizure), epileptic (fit|seizure|attack), shaking fit, twitching or jerking, tonic clonic (activity|movement|seizure|)
  confusion: confusion, confused, disoriented, disorientated, disorientation, muddle, befuddled, not with it, know where you are, foggy, brain fog, mixed up, delirious, not (know|known) where you (are|were),
    (not|less) (thinking straight|making sense), (talking|talk) (nonsense|gibberish|rubbish), away with fairies, (lose|losing) track of (time|things), dazed, spaced out, fuzzy headed, muzzy, confused about where you are,
    know what (day|year|month) it is, (thinking|mind|thoughts) (been|feel|is|) (cloudy|clouded|foggy|fuzzy|muddled|jumbled|clear), (feel|felt|been|seem|seemed) (bit|) out of it,
    head (feel|) clear, clear headed, all over place mentally, (do you feel|are you|fully) with it, follow conversation, bewildered, (hard|difficult|struggle|trouble) to think,
    getting lost, doolally, not all there, incoherent, lucid,
    your (thinking|mind|thoughts) (been|feel|) (cloudy|clouded|foggy|fuzzy|muddled|jumbled|clear), find it (hard|difficult) to think,
    in (bit of|) (fog|daze|haze), fuddled, (lose|lost) bearings, as sharp as (usual|normal), mentally (sharp|slow|foggy),
    foggier, (thinking|thoughts|mind|brain) (feel|felt|) (slow|slower|sluggish), your (thinking|thoughts|mind|brain) (feel|felt|) (slow|slower|sluggish),
    (trouble|difficulty) making sense of (things|),
    (alert|awake) and making sense, ramble, (trouble|difficulty) (recognising|recognizing) people, (trouble|difficulty) following (what i am saying|things|conversation),
    scrambled, keep thoughts straight, clear in head, fuzzy in head,
    (not know|unsure|unaware of) what is going on, not knowing what going on, find it (hard|difficult) to think (straight|clearly),
    been away with fairies, not (know|known) what (day|year) it is, you been away with fairies, loopy, spacey, wander in mind, thinking as clearly
  drowsy: drowsy, drowsiness, dozy, dopey, groggy, nodding off, dropping off, sleepy, sleepiness, lethargic, lethargy, (hard|difficult|trouble|difficulty) (to|) (wake|stay awake|rouse), somnolence,
    (daytime|excessive) (sleepiness|drowsiness),
    keep eyes open, doze (off|), keep falling asleep, drift off, sleepier, drowsier, (keep|stay) awake, sleep (much|lot|) more than (usual|normal), sleep (all day|all the time),
    (harder|hard|difficult) to (wake|rouse) (you|) (up|), half asleep, rousable, (anyone|anybody|people) (had|have|having) (trouble|difficulty) (waking|rousing) you,
    (hard|difficult) for you to (wake|stay awake|wake up), (stay|keep|remain) alert, less responsive, (increased|greater) need (to|for) sleep, hypersomnolence,
    hypersomnia, (hard|difficult) to arouse
  trouble behavior: (not|unlike) (been|being|seem|feel|acting|) yourself, you seem different, out of character, acting (strangely|differently|oddly), (unusual|strange|odd|abnormal) (movements or|) behavior,
    (things|anything) (that are|that is|) (unlike|not like) you, (seem|like|become) (like|) different person,
    (not|) (usual|normal|old) self, act out of character, changed as person, (shift|change) in (temperament|conduct), disinhibited, disinhibition
  trouble speech: slur, slurry, slurred (speech|words), express yourself, dysarthria, aphasia, dysphasia, (jumbled|garbled|muddled) (words|speech), loss + speech,
    (trip|stumble) over words, (words|speech) (come|coming) out (wrong|funny|jumbled|right|properly), tongue tied, (sound|sounded) drunk,
    (mix|mixing) up words, (muddle|jumble|garble) (up|) words, words (mixed|muddled|jumbled) (up|), speech (been|) (affected|clear|normal), mumble, stutter, stammer,
    string (sentence|words) together, (speak|talk) (in|) (clear|clearly|properly|normally) (sentences|), (people|others|anyone) understand you, make yourself understood,
    wrong words, lost for words, (understand|follow) what (people|others|is) (say|are saying|said), you sound (different|odd|strange|funny),
    (search|grope|struggle|hunt) for words, the wrong words,
    (trouble|difficulty|hard to|struggle to) understand you, (anyone|anybody|people) (had|have|having) (trouble|difficulty) understanding you,
    (hard|difficult|struggle) to say what you (want|mean), (speech|voice) sound (normal|different|odd|strange|funny|slurred|right), (talking|speaking) (been|) affected,
    (talk|speak|sound) (like|as if|as though) you (are|were) drunk, words in muddle, (trouble|difficulty) thinking of (right|) word,
    (been|keep) tripping over words, (think of|remember) right word, get words in muddle, words (would|will|wo) not come (out|),
    your words (got|get|getting|gone|) (muddled|mixed|jumbled) (up|),
    sound like you (have|had) been drinking, trip over tongue, stuck (on|for) words, tip of tongue, speech (slow|slowed|slower), effort to (speak|talk),
    (put|putting) (sentence|words) together, repeat (simple|) sentence, slurred or (muddled|jumbled|confused|mixed up),
    garbled, know what you (want|wanted) to say, (struggle|hard|trouble|difficulty) (to|) understand what you (are saying|say), get words (mixed|muddled|jumbled) (up|),
    your words (all|) (jumbled|muddled|mixed) up, words back to front, your words (come|coming) out (all right|alright|ok|okay|clearly),
    words (become|get|go) (jumbled|muddled|garbled|slurred), your words (become|go) (jumbled|muddled|garbled|slurred)
  trouble balance: unsteady, unsteadiness, (steady|unsteady) on feet, wobbly, wobble, wonky, doddery, stagger, bump into things, fall to one side, clumsy, clumsiness, ataxia, (gait|postural) instability, off balance, off legs, stumble, imbalance, loss + balance,
    (lose|losing|lost|keep|keeping) (balance|footing), tottery, (walk|walking) (straight|in straight line), veer, walk (ok|okay|normally|properly|all right|alright|steadily), (been|keep) falling over,
    (like|as if|as though) you (are|were) drunk, (been|keep) tripping (over|up),
    sway, off kilter, uncoordinated, unbalanced, walk (without help|unaided|on own|by yourself), lurch, list to one side,
    (shaky|unstable|unsure) on (feet|legs), rocky on feet, feel like you (are|were) drunk, (safe|secure|confident|stable) on feet,
    hold (on|on to|onto) (furniture|walls), hold (on|on to|onto) (things|something) (to walk|when you walk|to stay upright), disequilibrium
  trouble memory: forgetful, forgetfulness, forget, amnesia, loss + memory
  trouble swallowing: dysphagia, food (ever|is|) (feel like it|) (stick|stuck|get stuck) (in throat|in chest|), food (go|going) down (all right|alright|ok|okay|properly|wrong way), (get|getting) food down,
    odynophagia, food (catch|lodge), go down wrong way, wash food down, food get caught (in throat|), (food|solids|liquids) (get|getting) stuck,
    (do you|any) choke on food, food feel (like|as if) it (gets|is|) (stuck|sticking) (on way down|in throat|in chest|),
    food feel (like|as if|as though) it (get|is) stuck (on way down|)
  trouble nerves: focal (deficit|neurology|signs), motor (or|and) sensory (deficit|symptoms|changes), stroke like symptoms, (signs|symptoms) of stroke,
    focal neurological (deficit|sign|symptom)
  pain sinus: sinusitis, sinus (pressure|infection), facial pressure, (pain or|) pressure (in|around|over) (face|cheeks|sinuses), (facial|sinus) pain or pressure,
    sinus (fullness|heaviness)
  tired: tired, tiredness, fatigue, exhausted, exhaustion, worn out, knackered, (washed|wiped) out, (feel|felt) drained, done in, no energy, sluggish, (feel|felt|been|are you) run down, shattered, loss|trouble + energy,
    (dog|dead) tired, weary, zonked, (lack|lacking|short) (of|in|on) energy, listless,
    running on empty, (feel|felt) wiped, flagging, get up and go, bushed, (dead|) beat all the time, no oomph, (low|lacking) (on|in|) energy, run out of steam, fatigued,
    whacked out, cream crackered, stamina, (lose|lost) get up and go, (are you|been|bit) drained
  unwell: unwell, malaise, poorly, under the weather, off color, (feel|felt) ill, peaky, ropey, grotty, lousy, crummy, (feel|felt) (rough|rubbish), out of sorts
  loss weight: slimmer, thinner, your (clothes|trousers|jeans) (feel|got|getting|become|fit|) (any|) (loose|looser), clothes (feel|got|getting|become|) (loose|looser),
    (weight|pounds) (dropping|falling|fallen|dropped|come) off, (lost|shed|dropped) (any|few|some|) (pounds|stone|kilos), clothes (hanging off|loose|baggy), weight (reduction|decrease),
    (shed|drop) (any|some|) weight, (drop|gone down|down) (dress|clothes|trouser|) size, weight (been|) (fall|fallen|drop) off, tighten belt, skinnier, wasting away,
    weight (gone|go|come) down, (lose|lost) (any|) (pounds|stone|kilos), belt (loose|looser), slim down,
    your weight (gone|go|come) down, (the|your) weight (been|) (fall|fallen|drop|come) off, weight (dropping|falling|going down), your weight (dropping|falling|going down),
    (the|any|) pounds (been|) (dropping|falling|coming) off, clothes + loose
  loss hearing: deaf, deafness, hard of hearing, muffled hearing,
    deaf in (one|either) ear, (can|do) you hear (me|) (properly|ok|okay|normally|all right|alright|well), (things|everything) sound muffled, (sounds|hearing) muffled,
    (hard|harder|difficult|struggle|trouble|difficulty) to hear, (has|is) hearing (dropped|reduced|declined|dulled|got worse|gone),
    (trouble|difficulty) hearing (conversations|people|others), turn (telly|tv|television|volume) up
  weight_gain: weight gain, (gain|put on) (any|some|) weight, gain
  night_sweats: night sweat, (drenching|nocturnal|nighttime) sweat, (sweat|sweaty) (a lot|buckets|) (at|in|during) night, wake up (sweating|sweaty|drenched|soaked), wake up with (sheets|bedclothes) (soaked|drenched|wet),
    (sheets|bedclothes|bedding|pyjamas|pajamas|nightclothes) (soaked|drenched|wet|damp), (soak|drench) (sheets|bed|bedclothes|pyjamas), sweat (in sleep|while you sleep|overnight), (wake|woke) up (wet|drenched|soaked|dripping) (with|in) sweat,
    sweat through (sheets|pyjamas|pajamas|bedclothes|nightclothes), change (nightclothes|sheets|pyjamas|pajamas|bedding) (because of sweat|in night|at night), sweat in bed,
    (wake|woke|woken) (up|) in (cold|pool of|) sweat, sweats (at|in|during) night, wake (up|) with (sheets|bedclothes|bedding|pyjamas) (soaked|drenched|wet),
    (sheets|bedclothes|bedding) wringing (wet|), drenching night sweat
  jaw_claudication: (jaw|) claudication, jaw + chewing|eating|tired, stop (chewing|eating) because (of|) jaw (hurt|ache|pain|), jaw (give out|tire)
  watering eye: lacrimation, eye (water|run|tear), eye well up, eye (pour|leak|fill) (with water|with tears|), tears from (one|that|) eye
  blocked nose: (trouble|difficulty) breathing through nose, nasal obstruction, nostril close up
  runny nose: rhinorrhea, nose (run|been running), sniffles, running nose, nose (drip|stream|dribble|pour), snotty (nose|), (drippy|dripping|streaming) nose, snot,
    nostril (run|stream), (does|is) nostril (run|stream)
  droop eyelid: ptosis, droop + eye, eyelid (hang|drop|sag|close) (lower|down|), eye half (close|shut)
  swelling eyelid: swelling + eye
  trouble pupil: miosis, (change|difference) in size of pupil, (small|smaller|constricted) pupil,
    pupil (look|seem|get|go) (smaller|bigger|larger|different|unequal), (unequal|uneven) pupils, smaller + pupil, (pinpoint|tiny|shrunken) pupil,
    pupil (go|become|get) (tiny|small), anisocoria, pupils (unequal|uneven|same size|equal), your pupils (unequal|uneven|same size|equal)
  restless: restless, restlessness, agitated, agitation, pace, rock, fidget,
    (have|need|want) to keep moving, fidgety, (walk|pace) (floor|room|up and down), climb walls, (unable to|can not|hard to) settle, rock back and forth, antsy, ants in pants,
    (can you sit|to sit|not sit|stay|lie) still,
    prowl, (have|need) to get up and (walk|move) (about|around|), (bang|banging|hit) head (on|against) wall, (unable to|can not) get comfortable,
    (must|urge to|compelled to) (keep moving|move about|move around|pace), (impossible|unable) to (lie|sit|keep|stay) (still|quietly)
  breathless: >-
    breathless, breathlessness, (short|shortness|out) of (breath|puff|air), sob, (exertional|) dyspnea, labored breathing, winded, puffed (out|), puffing, pant, fight for (breath|air), breathy, (run|ran|running) out of (breath|puff|air), (catch|get) breath, gasp, (get|getting) enough air, trouble + breathing,
    (struggle|struggling|fight|hard work) to breathe, (can not|cannot) breathe, air hunger, (feel|felt) (suffocated|smothered), gasp for (air|breath), short of wind,
    (speak|talk) in (full|whole|complete) sentences (without stopping for breath|), (finish|complete) sentence,
    breathe (faster|harder|quickly|fast|heavily|rapidly|heavier|quicker), breathing (been|feel|is|) (labored|heavy|shallow|fast|rapid|tight), effort to breathe, suffocate,
    smother, starved (of|for) (air|oxygen|breath), (lose|lost) breath, huffing and puffing, (get|getting) (air|breath) in, (struggle|gasp|fight) for air, take breath away,
    hyperventilate, out of wind, need more air, enough (oxygen|breath), fight for (every|each) breath, hyperventilation, (rapid|fast|quick) breathing,
    breathing felt labored, tachypnea, paroxysmal nocturnal dyspnea, soboe
  orthopnea: orthopnea, pillow
  wheeze: wheeze, wheezy, whistle (when|as) you breathe, whistle, chest (whistle|squeak), wheeze + chest,
    breathing (noisy|whistly|squeaky), noisy breathing, (whistling|squeaking|wheezing) (sound|noise) (when you breathe|in chest|), squeak (when|as) you breathe
  palpitations: >-
    palpitation, palps, butterflies in chest, heart (going|go|beat|race|pound) (fast|faster|hard|quickly|irregularly|like the clappers|nineteen to the dozen|ten to the dozen|funny), (racing|pounding|fast|rapid|irregular|fluttering|thumping|skipped|missed|skipping) (heart|heartbeat|heart beat|heart rate|pulse|beat), flutter, palpitations + chest|heart, heartbeat, heart (rate|rhythm|beat),
    heart (been|ever|feel|felt|is|) (like it is|) (race|pound|flutter|skip|thump|beat), (racing|rapid|fast) or irregular (heartbeat|heart|pulse), tachycardia, racing|quality + heart,
    (miss|skip|drop) beat, heart (hammer|bang|jump|gallop|flip), ticker (race|pound|thump|flutter), your pulse, your (heartbeat|heart beat|heart rhythm), (thumping|pounding|banging|hammering) in chest,
    heart (skip|miss|drop) beats, heart (feel|felt|) (like it is|like it was|as if it is|) (jumping|beating|pounding|leaping|going to burst|going to jump) out of chest,
    extra beats, (out of|abnormal|irregular) rhythm, heart (go|goes|gone) out of rhythm, mile a minute, somersault, flip flop,
    heart (speed up|speeding|thud|quiver|stutter|jump about|slow down),
    thudding in chest, ectopic beats,
    aware of heart (beating|), heart (feel|felt|been going|been beating|going|beating|) (irregular|fast|too fast|really fast|uneven|erratic|funny|odd|oddly|strangely),
    heart feel like it (jumping|beating|pounding|leaping) out of chest, (doing|do) flips, (heart|ticker) jump (about|around|), fluttery (feeling|) (in chest|),
    heart feel like it (going|beating) (too|) (fast|quickly), (beat|beating) out of (time|rhythm|step|sync), heart going (nineteen|ten) to dozen,
    heart been going (nineteen|ten) to dozen, heart been going like clappers, heart (been|) all over place, your heart feel (normal|ok|okay|right),
    (change|irregularity) in (heartbeat|heart rate|heart rhythm|pulse), (uneven|erratic) (pulse|heartbeat)
  cough: cough, coughing fit, chesty, hacking away
  sneeze: sneeze
  coughed_blood: hemoptysis, blood + cough|sputum, (spit|spat) (up|) (any|) blood,
    (streaks|specks|flecks|spots|traces) of (red|blood) (in what you cough up|when you cough|in phlegm|in sputum|in spit),
    (spit|phlegm|sputum) (bloody|blood stained|bloodstained|rusty|pink),
    (bloody|blood stained|bloodstained|blood streaked|blood tinged|rusty|pink|pink frothy) (spit|phlegm|sputum|mucus), blood when you cough, blood in (spit|hanky|tissue),
    your (spit|phlegm|sputum) (bloody|blood stained|bloodstained|rusty|pink), (cough|bring|brought) up (anything|something) that (look|looked) like blood, streak of blood,
    (blood|red|rusty|rust colored) streaks in (sputum|phlegm|mucus|spit), cough with blood
  acid_taste: >-
    (acid|acidic|sour|bitter) taste (in mouth|), (nasty|funny|bad) taste (in mouth|), regurgitation (of food|), regurgitate, acid (come|coming) up, waterbrash, (sour|acid) or (bitter|acidic|sour) taste (in mouth|),
    (sour|acid|acidic|bitter) taste (at|in) back of (throat|mouth), (food|acid) (repeat|come back up), repeat on you,
    taste (acid|bile|sour|bitter|something sour), (stomach|) acid (rise|come|coming|wash|) (back|) (up|) (in|into) (mouth|throat), (bring|brought) up (bile|acid),
    (sour|acid|acidic) (burp|belch|fluid|liquid), (foul|horrible|vile|unpleasant|sickly|vinegary) taste (in mouth|), acid (rising|backing up|coming back up), water brash,
    acid (come|coming) up (in|into) (throat|mouth), food come back on you, taste of (acid|bile|vinegar), regurgitation of acid, regurgitated acid, acid regurgitation,
    sour mouth, acid wash back (up|) (throat|)
  trouble taste: metallic (taste|), (odd|strange|weird|unusual|different) taste (in mouth|), dysgeusia, ageusia,
    (food|things|anything|everything|tea|coffee) taste (different|odd|strange|funny|off|wrong|metallic)
  dread: dread, doom, (feel like|) something (awful|terrible|bad|dreadful) (is|was|) (going|about) to happen, panicky, (feel|felt|sense of|feeling of|wave of) (panic|fear|terror), frightened, terrified,
    (feel like|felt like|think|thought|feel|felt) you (were|are|might|was) (going to|about to|) die, (fear|afraid|scared) of dying,
    (think|thought|feel|felt) (like|) you were dying, (were|are) you (scared|afraid), (feel|felt) (scared|afraid), fear for life, (do|did) you panic, losing control, foreboding,
    petrified, (frighten|scare|terrify) you, impending doom, something (was|is) (badly|seriously|terribly|very) wrong, number was up, fear of god,
    (something|anything) (bad|awful|terrible) (will|might|would|could) happen, your number was up, the fear of god, (fear|terror|dread) or panic, panic or (fear|dread),
    (about|going) to die, you (might|would|could) die, something (awful|terrible|bad) (was|is) coming, panic stricken, terror, panicked,
    (overwhelming|intense|sudden|extreme) (fear|panic), (surge|rush|wave) of (fear|panic), gripped by (fear|panic), impending catastrophe,
    (frightened|afraid|scared) (that|) you are dying, (sense|feeling) of apprehension, angor animi, fearful, make you panic
  pale: pale, pallor, skin (color|tone|texture), color of skin, paleness
  flushing: flush
  bruising: bruise, nosebleed
  itch: itch, itchy
  thirst: thirst, thirsty
  tremor: tremor, shake, shaky, tremble
  upset_stomach: (stomach|tummy) (upset|bug), upset tummy
  digestive: (gastrointestinal|gi|digestive) symptoms, (digestive|gastrointestinal|gi) complaints, (stomach|tummy) symptoms
  respiratory: respiratory symptoms, (respiratory|pulmonary) complaints, pulmonary symptoms
  systemic: (systemic|constitutional) symptoms
  cardiac: (cardiac|cardiovascular) symptoms
  infected: (signs|symptoms) of infection
  hoarse: hoarse, hoarseness, voice
  bloating: bloat, belch, burp, wind
  drooling: drool, dribble, swallow (own|) (saliva|spit)
  pain_urinating: dysuria, sting, quality|pain|hurts + urine
  tender temple: tender (at|on) side of head, (hurt|sore) (when you|to) press (on|) temples, side of head (feel|) (tender|sore to touch),
    tender when you (touch|press) temples, the sides of head (feel|) (tender|sore to touch), (hurt|sore) when you touch side of head
  pain leg: (tightness|throbbing|heaviness|ache) in (one|either|left|right|) (calf|calves|leg), (calf|calves) (feel|) tight, charley horse
  swelling leg: (legs|calves) (same|different) size, fat (leg|ankle), (peripheral|pedal) edema
  pain arm: (heaviness|tightness) in (left|right|one|either|) arm, arm heaviness
  trouble vision: (interfere with|upset|impact|impact on|disturb) (vision|sight|eyesight|seeing)
  painful_breathing: painful breathing, (is|does) (breathing|breath|deep breath|breathing in) (painful|hurt), (is|was) (it|pain) pleuritic, (take|taking) (deep|big|full) breath without (pain|it hurting), shallow breaths because of pain,
    (deep|big) breath catch (you|), pleuritic (chest|) pain
  red eye: pink eye, conjunctival injection, injected (eye|conjunctiva)
  dry mouth: cotton mouth, xerostomia, (reduced|less|little|lack of|short of|no|not enough) (saliva|spit)
  cyclical: (menstrual|hormonal|monthly|monthly hormonal) (pattern|migraine|headache|link|connection), (headache|attack|migraine) (are|) menstrual, catamenial,
    (in|on|during) first (few|) days of (period|menses), cluster around (period|menstruation), perimenstrual, perimenstrually
  allodynia: allodynia, (light|gentle|soft|lightest|slightest) (touch|contact) (on|to|of) (scalp|hair), (stroke|touch) hair, stroke (scalp|skin of head),
    (lightly|gently) (touch|stroke) scalp, (someone|somebody) (stroke|touch) hair, hair (lightly|gently) touched
  autonomic: (cranial|) autonomic (symptom|sign|feature)
  sputum green: green + sputum, (green|yellow|greenish|yellowish|discolored|colored|mucky|purulent) (phlegm|sputum|mucus|stuff|gunk|spit),
    (green|yellow) or (green|yellow) (phlegm|sputum|mucus|stuff|gunk|spit), (phlegm|sputum|mucus) (green|yellow) (or green|or yellow|),
    (is|was) (phlegm|sputum|mucus) (green|yellow) (or green|or yellow|), (has|is) (phlegm|sputum|mucus) (turned|gone) (green|yellow),
    cough with (green|yellow|discolored) (sputum|phlegm|mucus)
  trouble mental_state: mental changes
  ear_noise: (noises|sounds) in ear, sound + ear
  stiff joint: morning stiffness
  tender occiput: (press|push|prod) (on|at|) (back|base) of (head|skull), pressing on (back|base) of (head|skull)

events:
  injury head: concussion, (hit|struck|you hurt) head, (crack|smack|clonk|split) head, land on head, concussed, head butt, headbutt, (catch|caught) head on, wallop head,
    crack (on|to) head, traumatic brain injury, tbi, (hit|struck|strike|bang|bump|knock) (back|side|top|front) of head, injury + occiput
  injury chest: you hurt (chest|ribs), (hit|strike|struck) chest, chest (hit|strike), (crack|break|broke|broken|bruise|fracture) (any|) rib
  surgery: (heart|chest|head|brain|) surgery, operation, op, ops, surgical (procedure|), under the knife,
    under (general|) (anesthetic|anesthesia), (hip|knee|joint) (or knee|or hip|) replacement, (to|in) theatre, c section, cesarean,
    (in|into|to) hospital for (operation|surgery|op|procedure), operated on, surgical history, neurosurgery, postoperative, post op
  hospital: hospital, hospitalized, hospitalised, hospitalization, hospitalisation, admitted, admission
  travel: travel, travelled, travelling, trip, abroad, overseas, holiday, vacation, (out of|outside) (of|) country, (foreign|other|another) country, (outside|out) (of|) (united states|us|usa|uk|state|europe),
    been away (anywhere|somewhere|lately|recently), on (your|) (holiday|vacation), (anywhere|somewhere) (foreign|exotic|tropical), (which|what) countries,
    (have|had) you been away, (left|leave) (country|uk|us|states), (got|come|came|get) back from (anywhere|somewhere|abroad), out of town,
    (visit|visited) (anywhere|somewhere) (tropical|abroad|exotic|foreign), hols, cruise, tropics, backpacking, foreign (holiday|travel|trip),
    (return|back) from (trip|abroad|holiday|vacation|travel), travel to (tropical|foreign|other) (region|area|country), (travel|trip) abroad
  journey: flight, flown, flew, (you|been) fly, plane, long (haul|journey|drive|trip|car|coach|bus|train|distance travel|travel), car (journey|ride|trip), journey, long distance (travel|travelling|journey|flight|trip),
    long haul (flight|journey|trip),
    (long|lengthy) (car|coach|bus|train|plane|road) (ride|trip|journey), road trip, (drive|drove|driven|travel) (long way|long distance|far|for hours), (on|in) coach,
    air travel, airplane, aeroplane, (cooped up|stuck) (on|in) (coach|car|plane|bus|train), (sat|sitting|stuck) (on|in) (plane|coach|train|bus|car),
    sat on (long|long haul|) flight
  immobility: immobility, immobile, (immobilized|immobilised) (for long period|for long time|),
    immobilization, immobilisation, bed rest, bedridden, bedbound, laid up, (prolonged|long periods of) (sitting|inactivity), inactivity, sitting for long, off feet,
    (stuck|confined|laid up) (in|to) bed, (sitting|sat) (still|down|) for (hours|ages|long time|long periods), less (mobile|active) than (usual|normal), (not|less) (been|) (moving|getting) (about|around) much,
    (stuck|) sitting (still|down|around|) for (hours|long stretches|long spells|long periods|long time|ages|extended periods),
    (long|extended) (spells|periods|stretches) (of|) (not moving|without moving|sitting|in bed|immobile), less mobile, in (cast|plaster),
    (unable|not been able) to (move|get) (around|about), housebound, sedentary, bed bound, in bed for (many|several|few|) (days|weeks|long time), inactive,
    (unable|not been able) to get out of bed, stuck on (couch|sofa), long time (sitting|sat) (still|down|)
  infection: >-
    infection, virus, viral (illness|infection|symptoms), flu, the flu, flu like (symptoms|illness|), covid (19|), bug, (had|have|caught|recent|any|bad|heavy|head|common|over|bit of) cold, colds, cold (like|) symptoms, symptoms of cold, cold or flu,
    recent (illness|sickness), (been|were you) (ill|unwell|poorly), been sick (with anything|recently|lately), ill, (upper|) respiratory (tract|) infection, chest infection,
    (come|came|gone|been) down with (anything|something), picked up (anything|something), lurgy, under the weather (recently|lately),
    (got|getting) over (something|anything), laid low (by|with) (virus|bug|something), (off color|poorly|unwell|ill) with (bug|virus|cold),
    (recover|recovering) from (illness|anything|something), man flu, influenza, coronavirus, the sniffles, chest cold, urti, gastroenteritis, coryza, coryzal symptoms,
    viral prodrome, tonsillitis, similar virus
  pregnancy: pregnant, pregnancy, in the family way, up the duff, preggers, expecting, (be|are you) having baby, baby on the way,
    with child, carrying (baby|child), bun in oven, (done|taken|had) pregnancy test, expectant, going to have baby, expecting (baby|child), conceived,
    positive pregnancy test
  childbirth: childbirth, (give|gave|given) birth, postpartum, post partum, delivery, had baby, did you have baby,
    (just|recently) had (little one|baby|child), new (mum|mom|mother), (recently|just) (delivered|given birth), postnatal, new baby, deliver baby,
    (postpartum|postnatal) period, (have|had) you had little one, in (postpartum|postnatal) period, puerperium
  toxin: (monoxide|fumes|dust|chemicals|toxins) or smoke, toxin, chemical, fumes, (exposed|exposure) to (any|) (new|) substances
  incident: when was last time, (before|after|when|since) you (faint|pass out|black out|collapse), anything (specific|unusual|in particular|) happen, (before|after|when|since) you (fall|fell),
    (before|after|when|since) you (lost|lose) consciousness
  outbreak: outbreak, epidemic
  sugar: (blood|) sugar
  side_effect: side effect
  tests: stress test, exam, examination, eyes (checked|tested|examined), screened, what is heart rate, blood (test|work), lab, laboratory, imaging, scan, ct, mri, x ray, xray, ecg, ekg, test, ultrasound, results,
    (vision|sight|eyesight|hearing) (checked|tested|examined), tests (or|and) (procedures|treatments), (heart|cardiac|holter) monitor
  bite: tick, insect, contact with (tick|insect), (any|bug|tick|insect) bite, bitten by (any|) (anything|something|tick|insect|bug),
    tick (exposure|attached|attachment), tick attached to skin, bitten by (any|) ticks or (other|) insects, tick bitten you, pull (any|) ticks off,
    (remove|pick|pull) (any|) tick (off|from) (skin|yourself|)
  other_bite: mosquito, (mosquito|animal|dog|cat|snake|spider|flea) bite, (insect|bee|wasp) sting

# These are kept from the background because "your diabetes" takes it for granted, where "your age" asks.
illnesses:
  diabetes: diabetes, diabetic, sugar diabetes, (high|raised) (blood|) sugar, trouble + sugar, dm, (touch of|the) sugar,
    (blood|) sugar (high|raised|been high|levels high), type (1|2|one|two) (diabetes|diabetic), type 1 or (type|) 2, prediabetes,
    your (blood|) sugar (high|raised|been high|levels high), diabetes mellitus, type (1|2) diabetes mellitus, (high|raised) (blood|) glucose, t2dm, t1dm
  heart_disease: >-
    heart (attack|failure), myocardial infarction, (cardiac|cardiovascular) event, mi, angina, (bad|dodgy|dicky|weak) (heart|ticker), coronary artery disease, cad, stent, heart (valve|defect), congenital heart (disease|condition|defect), bypass, arrhythmia, (heart|) murmur, sudden cardiac death, disease|trouble + heart,
    (had|have|having) coronary, (dicky|dodgy|bad) ticker, (blocked|furred|narrowed|clogged) (up|) arteries,
    heart (related|) (illness|ailment), cardiac history, cardiomyopathy, congenital heart (problem|issue), valvular (heart|) disease, valve (replacement|problem|disease),
    heart scare, heart (healthy|specialist|doctor), angioplasty,
    hole in heart, enlarged heart, your heart healthy, (treatment|treated|seen) for heart, bad with (his|her|their) heart,
    (had|have|having) coronary (artery|heart|) disease, heart rhythm (disorder|problem|condition),
    (pre existing|preexisting|existing|underlying) heart (condition|disease|problem), ischemic heart disease, ihd, chd, cabg, acs, acute coronary syndrome, chf,
    pericarditis, myocarditis
  lung_disease: asthma, (bad|weak) chest, chest (trouble|problem), copd, emphysema, pneumothorax, collapsed lung, tuberculosis, tb, disease|trouble + lung,
    (breathing|respiratory) (condition|disorder), asthmatic, suffer with chest, punctured lung, pleurisy, chronic bronchitis, pulmonary fibrosis, bronchiectasis
  neurological_disease: (neurological|neurologic|brain) (problem|issue), disease + nerves
  clot: (blood|) clot (in leg|in lung|), dvt, deep vein thrombosis, thrombosis, thromboembolism, thromboembolic event, pulmonary embolism, embolism, pe, clotting (disorder|problem|condition), clot on (lung|leg),
    vte, venous thromboembolism, clotting event, thrombophilia
  stroke: stroke, cerebrovascular (event|accident), tia, transient ischemic attack, mini stroke, cva
  aneurysm: aneurysm, brain (bleed|aneurysm|hemorrhage), bleed (in|on) brain, subarachnoid (hemorrhage|), (bleed|hemorrhage) (in|on) head, burst (blood|) vessel (in head|in brain|),
    (intracranial|cerebral) aneurysm, (cerebral|intracranial|intracerebral) (hemorrhage|bleed)
  brain_tumor: brain (tumor|cancer), growth (on|in) brain
  degenerative: multiple sclerosis, dementia, parkinson, alzheimer
  epilepsy: epilepsy, seizure disorder
  cancer: cancer, tumor, malignancy, melanoma, leukemia, lymphoma, big c, carcinoma, cancerous, malignant, the big c, treatment for cancer, neoplasm
  migraine: migraine, migraine headache, migraineur
  headache_disorder: headache (disorder|condition|syndrome), other (types|kinds|forms) of headache
  tension_headache: tension (type|) headache, tension type
  reflux: reflux, acid reflux, gerd, gord, heartburn, heart burn, indigestion, dyspepsia, gastroesophageal reflux (disease|), acid indigestion, suffer from acid,
    acid (trouble|problem), (hiatus|hiatal) hernia, acidity, lot of acid
  ulcer: ulcer
  known_hypertension: your (high blood pressure|hypertension) (medication|medicine|tablet|)
  gut_disease: disease + abdomen, esophagitis, barrett (esophagus|), gastritis, disease + esophagus, (esophageal|gullet) (problem|issue|trouble)
  anxiety: anxiety (disorder|), panic (attack|disorder|), anxious, (suffer|trouble|bad) with nerves, worrier, on edge, nervy, (nervous|anxious) (person|type), worry a lot,
    worrywart, highly strung, tend to worry, treated for nerves, (generalized|generalised) anxiety (disorder|), gad
  mental_illness: depression, depressed, mental (health|illness) (issue|problem|condition|), disease|trouble + mind, (feel|felt) (low|blue), low mood, down in dumps,
    (been|you) feeling down, low spirits, down in yourself, your mental health, mood disorder
  autoimmune: lupus, lupus anticoagulant, arthritis, rheumatoid, marfan
  other_disease: >-
    (trouble|difficulty|problem) (getting|becoming) pregnant, low blood pressure, (pulmonary|portal) hypertension, heat stroke, restless legs, gastric bypass, (closing|opening) (one|) eye, color vision, muscle rigidity, (self|) induced vomiting, hot (flash|flush),
    (blood|bleeding|eating|sleep|hereditary|inherited) (disease|disorder|condition), glaucoma, anemia, sleep apnea, chickenpox, shingles, (electrolyte|chemical|hormone|hormonal) imbalance,
    (rheumatic|scarlet|yellow|glandular|dengue) fever, whooping cough, bad breath, stop breathing, (travel|motion|morning|sea) sickness, (any|had|have|) cold (sore|intolerance),
    hay fever, hayfever, (food|nut|peanut|shellfish) allergy, you stop breathing, seasonal allergy symptoms
  headachy: headachy (person|type|sort|), headache (sufferer|person), (do you|ever) suffer (from|with) headaches, headaches something you (normally|usually|often|) get,
    always (had|suffered from|suffered with) headaches, headaches as rule
  brain_disease: (degenerative|) brain (disease|disorder|condition)
  atrial_fibrillation: atrial flutter

background:
  conditions: >-
    (medical|health) (problems|issues|conditions|history|background|concerns|past), past (medical|) history, pmh, pmhx, comorbidities, are you fit and (well|healthy),
    (chronic|underlying|existing|pre existing|preexisting|long term|longstanding) (medical|health|) (conditions|illnesses|diseases|problems|issues), (medical|serious|major) illness, (otherwise|generally) (fit and|) (well|healthy),
    fit and well, keep (well|healthy), general health, (see|seeing|under) (doctor|gp|specialist|hospital|consultant) (for anything|regularly), anything you see (doctor|gp) (for|about), diagnosed with anything, ailments,
    (in|of) good health, (how is|how has) health, anything (else|) wrong with you, (ongoing|other) health (trouble|complaints), (usually|normally) healthy,
    anything else you see (doctor|gp) (for|about), (seeing|see|under) (doctor|gp|specialist|hospital|consultant) (for|about) anything else,
    suffer (from|with) anything (else|), (treated|treatment) for anything (else|), what is health like, what health like, how health, any diagnoses,
    (problem|trouble|issue|wrong) with health, health in general, in good (shape|nick), healthy person, health wise,
    (are you|you are) (usually|normally|generally|otherwise|) (healthy|in good health), overall health, (long term|ongoing|chronic) (health|medical|) (complaint|ailment),
    (any|other) health (complaint|trouble|worry), clean bill of health,
    anything you (normally|usually|regularly|) (see|go to|visit) (doctor|gp|specialist|hospital) (for|about),
    long standing (medical|health|) (conditions|illnesses|diseases|problems|issues), (anything|something) (else|) going on with health,
    (seen|treated) by (doctor|gp|specialist) for (anything|any other problem|anything else|any other reason), (are you|you are) (usually|normally|generally|otherwise) well,
    anything you have (ever|) been diagnosed with, diagnosed you with anything, (ever|) been seriously (ill|unwell), (health|medical|) conditions you live with,
    attend any clinics, (under|see|seeing) any (specialists|consultants), been well (up|) (until|till) now, well person, (medical|health) (stuff|things),
    health (otherwise|generally|) good, other diagnoses, (about|is) health (more|) generally,
    anything else you suffer (from|with), (have|got) anything (the|) matter with you, on medical (record|notes),
    (known|medical|established|existing|previous) diagnoses, medical history of note, past medical history of note, (past|) medical (and|or) surgical history
  age: age, how old, years old, date of birth, dob, (over|under|older than) (age of|) (40|50|60|65), when were you born,
    what year were you born, year of birth, age (group|range|bracket), (next|last) birthday, birth date, birthdate, birthday,
    are you (over|under|older than|younger than) (forty|fifty|sixty|seventy|55|70)
  sexual_history: sexually (active|transmitted) (infection|disease|), sex (life|drive), sexual (history|partner|health), unprotected sex
  sex: sex, gender, male (or|/) female, female or male, man or woman, woman or man, are you (male|female|man|woman) (or male|or female|or man|or woman|), m f, m / f,
    (you are|are you|patient|down as|identify as) (male|female), (lady|gentleman) or (lady|gentleman), (boy|girl) or (boy|girl), sex (assigned|) at birth
  height: height, how tall, tall, height in (feet|cm|centimeters|centimetres|meters|metres) (and inches|), (feet|foot|cm) tall
  body_weight: >-
    weigh, how heavy, (what is|what|whats|and|tell me|know) (current|) weight, bmi, overweight, obese, obesity, how many (stone|kilos|pounds|kg) are you,
    body mass index, scales (say|read|show), the scales (say|read|show), (your|approximate|current|usual) body weight, approximate weight
  medicine: >-
    medication, medicine, meds, tablet, pill, prescription, (list|specify|name|tell me) (all|all of|) (medication|medicine|meds|tablet), repeat prescription, (anything|something) (prescribed|on prescription), capsule,
    (anything|something) on repeat, (doctor|gp) (give|prescribe) you anything, medicated, (medication|medicine|drug) list, rx, scripts, dosette box, pillbox,
    medicated for anything, prescription (drug|medication|medicine|meds), (pills|tablets|medication|medicine|meds) for anything, prescribed (drug|medication),
    prescribed (medication|medicine|tablet|), pop (any|) (pills|tablets), (are you|you are) on any treatment, (medication|medicine|drug) (regimen|regime),
    (drugs|medicines) you are prescribed, oral (medication|medicine)
  treatment: treatment, remedy, therapy
  new_medicine: (new|started any|started any new|started taking any|started taking any new|changes in|changes to|stopped any|stopped taking any|discontinued any) (medication|medicine|meds|tablet|drug|pill),
    (put|started) you on (anything|something|any) (new|)
  supplement: supplement, vitamin, herbal
  painkiller: >-
    fever (reducing|lowering) (medication|medicine|tablets), fever reducer, antipyretic,
    (does|did|has) (what|anything) you (have|) (take|taken), (had|given you) anything for (it|this|that|pain|headache), painkiller, pain killer, pain (relief|reliever|medication|medicine|meds|tablet), analgesic, analgesia, paracetamol, calpol, anadin, solpadeine, aleve, diclofenac, tramadol, acetaminophen, tylenol, panadol, ibuprofen, advil, nurofen, motrin,
    naproxen, aspirin, nsaid, anti inflammatory (drug|), codeine, co codamol, opioid, triptan, sumatriptan, excedrin, (over the counter|otc) (medication|medicine|drug|remedy|pain medication|painkiller|meds|),
    (got|get|bought|buy|had) anything (from chemist|from pharmacy|over the counter), pain (pill|killing tablet), headache (tablet|pill|medicine), migraleve, imigran, cocodamol, brufen,
    imitrex, maxalt, zomig, rizatriptan, zolmitriptan, nurtec, ubrelvy, (goody|bc) powder, voltaren, voltarol, feminax, syndol, solpadol, paramol, disprin, anacin, bayer,
    bufferin, midol, naprosyn, vicodin, percocet, norco, oxycodone, hydrocodone, morphine, oramorph, dihydrocodeine, co dydramol, fioricet, self medicate, dose yourself,
    (bought|buy) anything for (it|pain|headache), what do you reach for, (how are|how have) you (been|) (managing|treating) (it|pain|headache),
    (anything|something) to (dull|kill|numb|ease|settle|relieve|stop|shift) (it|pain), (anything|something) from (chemist|pharmacy|drugstore|pharmacist),
    drugstore (medicine|remedy), pain (pills|tablets), (take|use) when you (get|have) (one|it|them|headache|attack),
    (had|have) (anything|something) to help (with|) (it|pain|headache),
    (had|have) (owt|anything|something) for (it|pain|headache), (chemist|pharmacist|pharmacy) give you (anything|something),
    (taken|had|tried) anything yet, what (have|had) you (had|taken) (for it|so far), (managing|treating) it with (anything|tablets|medicine|medication|something),
    take when it (comes|starts|hits) (on|), what (have|had) you (had|taken) for (it|pain|headache), take anything when it (started|began),
    (ibuprofen|paracetamol|aspirin|tylenol|advil) or (something|anything|) similar, what have you been having for it,
    (nonsteroidal|non steroidal) anti inflammatory (drug|), chew aspirin, (anything|something) stronger for (it|pain|headache)
  antacid: antacid, gaviscon, pepto, lansoprazole, pantoprazole, rennie, tums, indigestion (tablet|remedy|medicine), omeprazole, ppi, proton pump inhibitor, (over the counter|otc) antacid,
    maalox, mylanta, pepcid, zantac, famotidine, ranitidine, nexium, esomeprazole, prilosec, prevacid, rolaids, alka seltzer, peptac, milk of magnesia, bismol, pepto bismol,
    (heartburn|indigestion|acid|reflux) (tablet|remedy|medicine|medication|pill|meds|relief), acid (reducer|blocker), bicarb,
    acid (neutralizing|neutralising|suppressing|reducing) (medication|medicine|tablet|drug), similar antacid
  nitrate: nitroglycerin, nitroglycerine, gtn (spray|), nitro, spray under tongue
  anticoagulant: anticoagulant, anticoagulation, blood (thinner|thinning) (medication|tablet|medicine|drug|), warfarin, heparin, coumadin, apixaban, rivaroxaban, thin blood,
    eliquis, xarelto, pradaxa, edoxaban, dabigatran, lixiana, clexane, lovenox, enoxaparin, clopidogrel, plavix, anti (clotting|coagulant) (drug|medicine|tablet|medication|),
    (tablet|medicine|medication|pill|drug|anything|something) (to|that|which) (stop|prevent) (blood|) (clots|clotting),
    (tablet|medicine|medication|pill|drug|anything|something) (to|that|which) thin blood, blood thinning injection, medicine|take + atrial_fibrillation|clot, doac, noac,
    antiplatelet (drug|medication|therapy|), ticagrelor
  diuretic: diuretic, water (tablet|pill), furosemide
  antibiotic: antibiotic, penicillin, amoxicillin
  contraceptive: the pill, the mini pill, (oral|hormonal|) (contraceptive|contraception) (pill|), birth control (pill|), ocp, estrogen, hormone (therapy|treatment), hormonal (medication|therapy),
    (combined|combination|progesterone only) (contraceptive|oral|) pill, microgynon, yasmin, rigevidon, cerazette, yaz, hormone (tablet|pill|patch),
    (contraceptive|birth control) (tablet|patch|ring), combined oral contraceptive, (birth control|contraceptive) method, cocp,
    estrogen containing (medication|medicine|pill|contraceptive|contraception)
  hrt: hrt, hormone replacement (therapy|)
  decongestant: decongestant, nasal spray, pseudoephedrine, sudafed, cold (medicine|remedy|medication), nose spray,
    otrivine, otrivin, afrin, sinex, lemsip, dayquil, phenylephrine, decongestant (spray|drop|tablet), nasal decongestant, oxymetazoline, xylometazoline,
    cold and flu (remedy|medicine|tablet|decongestant), nasal decongestant spray
  indomethacin: indomethacin, indometacin, indocin, (trial|course|test) of (indomethacin|indometacin), (indomethacin|indometacin) (trial|test),
    (response|respond|responsive|trialed|trialled) (to|on|with) (indomethacin|indometacin), indomethacin + helps|better|affect|painkiller|medicine
  nerve_block: nerve block, occipital block, numb nerve, (occipital|diagnostic|anesthetic|local anesthetic|trigeminal) (nerve|) block, (occipital|) nerve injection,
    (numbing|anesthetic|local anesthetic) (injection|injected|jab), (inject|deaden|block) nerve, (injection|jab) to (block|numb|deaden) nerve,
    nerve_block + helps|better|injection, nerve block give you (any|) (temporary|) relief, (anyone|anybody|someone|specialist) (inject|numb|block) nerve,
    (anesthetic|local anesthetic) injected (around|into) nerve, gon (block|injection), injection (around|into|near) nerve
  immunosuppression: >-
    immunosuppression, immunosuppressed, weak + immunosuppression, immunocompromised, (weak|weakened|compromised|suppress|affect|low|) (immune system|immunity), immune, hiv, transplant, immunodeficiency, immune (deficiency|disorder),
    immune (status|system disorder|system problem),
    (trouble|problem|difficulty) fighting (off|) infection, (body|natural) (defences|defenses), (lower|weaken|suppress|affect|dampen|damage) (immune system|immunity),
    hiv or aids, (condition|illness|disease|anything) (that|which) (lower|weaken|suppress|affect|compromise) (immune system|immunity), immune suppression, hiv infection,
    (damp down|dampen) immune system, (organ|kidney|liver|heart|lung|bone marrow) transplant
  steroid: immunosuppressant, immune suppress (drug|), immune suppressant, immunosuppressive, steroid, prednisolone, prednisone,
    (are you on|do you take|are you taking) (any|) (drug|medicine|medication|tablet) (that|to) (suppress|lower|weaken|affect) immune system, corticosteroid,
    anti rejection (drug|medicine|tablet|medication|), tacrolimus, azathioprine, methotrexate, ciclosporin, cyclosporine,
    (medicine|medication|drug|tablet) (that|which) (could|might|may|can) (suppress|weaken|damp down|dampen) immune system,
    (anything|something) (to|that) (suppress|weaken|damp down|dampen) immune system, (medicine|medication|drug|tablet) to prevent rejection, biologics, immunomodulator,
    mycophenolate, rituximab
  allergy: allergy, allergic, allergic to (any|) (medication|medicine|drug|anything), allergy to (any|) (medication|medicine|drug), reaction to (any|) (medication|medicine|drug), allergy + medicine|drugs,
    (medicine|tablet|drug|medication) (that|) disagree with you, react badly to (any|) (medicine|tablet|drug|medication),
    (drug|medicine|medication|tablet|anything) (that|) you (can|must|should) not (take|have|tolerate), (ok|okay|alright|all right|fine) with (penicillin|antibiotics),
    (anything|medicine|medication|drug|tablet) (that|) you react (badly|) to, (do|did) you react to (any|anything), (bad|adverse|allergic) reaction, anaphylaxis, nkda,
    (tablet|medicine|drug|medication|pill) that (do|does) not agree with you,
    allergic to (any|) (tablets|pills|medicines|medications|drugs) or (medicines|medications|tablets|drugs),
    (medicine|drug|medication|tablet) (that|) you (have|need|must) (to|) avoid, (allergy|allergic) to (penicillin|amoxicillin|antibiotics),
    (drug|medicine|medication|tablet|antibiotic) (that|) you (cannot|can not) (take|have) because of allergy, can you (take|have) penicillin,
    penicillin (give|given|gave) you rash, (drug|medication|medicine) (or|and) food allergy, food (or|and) (drug|medication|medicine) allergy,
    (tablet|medicine|medication|drug|antibiotic) (that|) you are allergic to, (drug|medication|medicine) allergy, (drug|medication|medicine) (sensitivity|intolerance)
  smoking: smoking, you (ever|currently|still|also|) smoke, smoker, cigarette, (chew|) tobacco, cig, fag, roll ups, cigar, pipe, nicotine, vape, how (much|often|many|many cigarettes) do you smoke, pack years, packs (a|per) day, ciggies,
    (light|lit) up, snuff, (ex|former) smoker, baccy, roll (own|ups), rollies, (touch|touched) (cigarette|tobacco), e cigarette, e cig, shisha, hookah, juul,
    often + smoking, (do|did) not smoke, smoking status
  alcohol: alcohol, alcoholic, drinker, pint, tipple, boozing, booze, binge drink, wine, beer, how (much|often) (alcohol|) do you drink, alcohol (consumption|intake|use), how many units, units (of alcohol|per week|week),
    teetotal, liquor, lager, whisky, whiskey, vodka, gin, (glass|drop) of (wine|something), you (like|enjoy) drink, fond of drink, (red|white) wine, (how often|when) do you have drink, pub,
    hit the bottle, touch (alcohol|drop|drink), bevvy, nightcap, cider, cocktail, prosecco, brandy, rum, (few|couple of) drinks, on the (sauce|lash|wagon), alcoholic drink,
    how often do you have alcoholic drink, drink on night out, often + alcohol, glasses of (wine|beer), go out drinking, standard drink,
    when was last (alcoholic|) drink, when did you last (have|) drink, knock back, few at weekend, skinful, heavy drinking, drink heavily, binge of alcohol,
    alcohol binge, etoh
  drugs: (recreational|illicit|illegal|street|intravenous|iv|inject) (drug|substance), cocaine, heroin, ecstasy, (smoke|smoking|you smoke|) (weed|cannabis|marijuana), (smoke|you smoke) crack, amphetamine, (substance|drug) (use|abuse|misuse), (use|do) (any|) drugs, stimulant,
    (anything|something) (recreational|illegal), coke or (speed|ecstasy), crystal meth, methamphetamine, mdma, ketamine, injection drug, (intravenous|iv) drug (use|user),
    (party|club|hard|class a) drugs, (smoke|you smoke|use) (pot|dope|hash|grass|joints), legal high, get high, drugs (for fun|recreationally), dabble (in|with) drugs, meth,
    spliff, edibles, (coke|cocaine) speed, speed or (pills|coke), poppers, narcotics, fentanyl, magic mushrooms, lsd, (anything|something) illicit,
    (misuse|abuse) (any|) drugs, (take|snort|use) coke, ivdu
  hypertension: hypertension, hypertensive, blood pressure (reading|measurement|), bp, htn, (take|taken) blood pressure (recently|lately|today|at home|regularly),
    your pressure (been|) (high|up|raised), blood pressure numbers, (anyone|anybody|someone) (checked|measured|taken) blood pressure
  antihypertensive: antihypertensive, blood pressure (tablet|medication|pill|medicine|meds), medicine|take|treatment + hypertension|known_hypertension, amlodipine, ramipril, lisinopril, beta blocker,
    losartan, candesartan, valsartan, bisoprolol, atenolol, metoprolol, perindopril, enalapril, ace inhibitor, norvasc, indapamide,
    (blood pressure|bp) lowering (therapy|drug|medication|medicine|tablet|agent|treatment), (anything|something) (that|to) lower blood pressure, calcium channel blocker,
    angiotensin receptor blocker
  diabetes_medicine: insulin, metformin, medicine|take + diabetes, diabetes (tablet|medication|medicine), gliclazide, glucophage, glipizide, ozempic, medicine|take + sugar,
    (oral|) (diabetes|diabetic|hypoglycemic|antidiabetic|glucose lowering) (agent|drug|pill),
    (medicine|medication|tablet|pill|anything) to (lower|control) (blood|) (glucose|sugar), sglt2 inhibitor, empagliflozin, dapagliflozin, sitagliptin
  inhaler: inhaler, puffer, salbutamol, albuterol, medicine + lung_disease,
    ventolin, symbicort, seretide, advair, fostair, clenil, (asthma|blue|brown) (pump|puffer|inhaler|spray), nebulizer, nebuliser, bronchodilator,
    (reliever|preventer|rescue) inhaler, inhaled (medication|medicine|steroid), (take|use|taking|using) (anything|something) for asthma
  statin: statin, atorvastatin, medicine|take + cholesterol, cholesterol (tablet|medication|medicine), lipitor, crestor, zocor, simvastatin, rosuvastatin, pravastatin,
    (lipid|cholesterol) lowering (therapy|drug|medication|medicine|tablet|agent|treatment), cholesterol (pill|drug)
  cholesterol: cholesterol, hyperlipidemia, hypercholesterolemia, dyslipidemia, lipid, fats in blood, blood fats, triglycerides, hld
  risk_factors: (cardiac|cardiovascular|heart|) risk factor (for heart disease|)
  sputum: >-
    (sputum|phlegm) (production|), productive, (cough|bring|brought) (anything|something|stuff) up, (cough|bring) up anything, catarrh, gunk, muck, gunge, chesty cough, (hack|hawk) up, (cough|bring) up (any|) (stuff|gunk|muck|phlegm),
    (stuff|what) you (cough|bring) up, in spit,
    wet cough, (anything|something) come up (when you cough|), phlegmy, (cough|hack) (anything|something|much) up, cough (dry|wet), dry or (wet|chesty|productive), flem,
    your cough (phlegmy|chesty|productive|wet|dry), (muck|gunk|stuff|anything|phlegm) up (off|from) chest,
    expectorate, expectoration, cough with (sputum|phlegm|mucus), cough produce (any|) (sputum|phlegm|mucus), your cough produce (any|) (sputum|phlegm|mucus)
  ideas: (think|reckon|believe|suspect) (is|might be|could be|may be|has|) (causing|caused|going on|wrong), any idea (what|why)
  control: (well|under|poorly) (control|controlled), control of, (difficult|hard) to control, (been|is|are) controlled, compliant, adherent,
    (as|than) prescribed, (manage|control) (blood|) sugar
  glasses: glasses, spectacles, specs, contact lens, (long|far|short|near) sighted, farsighted, longsighted, (wear|use) contacts, glasses for reading, reading glasses,
    farsightedness, (long|far) sightedness, longsightedness, hyperopia, hyperopic, hypermetropia, refractive error, corrective lens,
    (glasses|specs) for (close work|distance|driving), (glasses|specs) to read, (need|wear) corrective lenses, (eye|vision) prescription
  dentist: dentist, dental (check|checkup|procedure|surgery|work|visit|exam|assessment|treatment),
    teeth (checked|looked at|seen to|examined), (anyone|someone) (look|check) (at|) teeth,
    dental (evaluation|examination|cause|care|x ray|professional|surgeon|opinion|review|appointment), oral surgeon, teeth been (checked|looked at|examined),
    dentist (check|examine|look at) teeth, your teeth (checked|looked at|examined), dentist + teeth, (seek|sought) dental (care|advice|treatment),
    when did you last (see|visit|go to) dentist, dental (problem|issue|source) (been|) (ruled out|excluded), visit dentist
  period: period, menstrual (cycle|period|), menstruation, menstruate, menses, (monthly|your) cycle, time of month, monthlies, hormonal (changes|),
    due on, premenstrual, premenstrually, pms, pmt
  last_period: last (menstrual|) period, lmp, menopause
  vaccine: vaccine, vaccination, vaccinated, immunization, immunisation
  work: job, occupation, for a living, school
  daily_life: (daily|everyday|day to day) (life|activities|routine|tasks|functioning), (to|you|your) function, interfere, (have|need) to lie down, stop you (doing|from), (keep you|time|days) off (work|school), (normal|usual) activities,
    (carry|get) on (as normal|as usual|with day|with things), (go|take) to bed with it, lay you (up|low), (get|gets) in way of, put you out of action, stop you (going|working|getting),
    (still|) (go|get) to (work|school), (stop|have) (and|to) lie (still|down), stop you in tracks, hold you back, slow you down, (miss|missed) (work|school),
    knock you (out|flat|sideways), (go|get) about (day|business), disabling, debilitating, incapacitate, (do|manage) (normal|usual|everyday) things,
    (keep|carry on) working, work through it, push through, soldier on, (have|need) to go (and|to) bed, (have|need) to go and lie down when,
    (keep|prevent|stop) you from (doing|working|going|getting),
    take to bed, (manage|do|cope with) (normal|usual|) (jobs|tasks|chores) (around|round|about) house, put stop to (day|things), (ruin|wreck|spoil|disrupt) (day|life|routine),
    still function, impact (on|) (life|day|work|daily life|day to day life|everyday life|daily activities), prevent you from,
    stopping you (from|) (doing|working|going|getting), (can|could) not (carry|get) on,
    cancel (things|plans|anything), keep you in bed, affect (work|job|life|studies|school), put you off (work|stride), floor you, drop everything, throw you off stride,
    (have|need) to rest when, can you (carry on|keep going),
    keep you from (regular|normal|usual|) routine, (kept|keep) you (home|off|away) (from|) (work|school),
    (able to|can you|hard to|struggle to) get through day, get on with (normal|usual) (day|life|things)
  hopes: hope, expectation, (are|were) you expecting (from|us|me), (worries|worrying|concerns|concerning) you, what are you (most|) (worried|concerned) about, what would you like (me|us) to do,
    what would you like to (get|happen|come),
    what would you like (from|out of), (anything|something) (in particular|) you are (worried|concerned|afraid) (about|of), (biggest|greatest) (concern|worry|fear),
    main (worry|fear), what matters (most|) to you, what are you (afraid|scared|frightened) (of|it),
    what would you like (from|out of) (this|today|) (appointment|visit|consultation|call|chat), anything (in particular|) you are worried it (might|could|may) be,
    what are concerns, what (did|do) you want (from|out of), good outcome, (something|anything) you are (frightened|scared|afraid) it (could|might|may) be,
    hope to (gain|achieve|get), (want|like) to achieve, goal for treatment, reassurance, peace of mind,
    what would you (most|) like (me|us) to (help|address) (you with|with|), what would you like to come away with, good result look like,
    (fears|worries|concerns) or (hopes|expectations), like to get out of, you are worried (it|this) (might|could|may) be, (what|which) (would|do) you most want,
    (seeking|after|looking for|hoping for) (pain|symptom|) relief, (main|biggest) (concern|worry) about,
    what do you most want to achieve, (main|treatment) goal, what outcome (are|would|do) (you|be), what are you most (afraid|scared|frightened) (of|it|this),
    (ideal|best|desired) outcome, what do you expect from, most important (thing|) (to|for) you, (looking|hoping) for explanation, what are you looking for from,
    what you are most (concerned|worried) about, what is bothering you most about
  stress: stress, stressful (event|situation|time|), stressor, under (lot of|much|any|) (pressure|strain), tension, strain at work, overdo (it|things), (lot|much) on (plate|mind), (rough|hard|tough|difficult) time at (work|home),
    (overdo|overdoing) (it|things) at work, (stress|pressure) at (work|school), (emotional|psychological|mental) stress, stressful (life|) (event|change), (lot|much) going on (in life|at home|at work),
    (get|getting) on top of you, got lot on, hectic, (feel|felt|been|are you) tense, wound up, burn (out|candle at both ends),
    (burnt|burned) out, frazzled, uptight, snowed under, run off feet, overworked, under the cosh, (weighing|preying) on (you|mind), anything on mind,
    anything (worrying|stressing|bothering|troubling) you (or stressing you|) at (home|work), pressure on you, pressure on you at (work|home),
    things (been|) getting (to|on top of) you, under (more|extra|some|too much|great deal of) (pressure|strain), (feel|felt|are you|been) overwhelmed,
    (tough|rough|hard|difficult) time (lately|recently|of it), (big|money|work|financial|family) worries, run ragged, (much|lot) to worry about,
    (does|did) (worry|worrying), you are (tense|worried), when you worry,
    been worrying about (things|anything), under cosh at work, things (been|) (too|bit) much, all (getting|) too much,
    (anything|something) (causing|giving) you (stress|worry), life (been|) (crazy|mad|manic), lot going on (at moment|lately|right now), stress + work,
    emotional stressor

circumstances:
  exertion: >-
    exertion, exert, exertional, exercise, effort, work out, workout, sport, gym, jog, active, hurry, rush about, exerting yourself, push yourself, garden, housework, physical (activity|effort|exertion|exercise),
    rush (for|to|around), run for bus, (mow|mowing) (lawn|grass|),
    chores, cycling, (you|to) cycle, energetic, brisk walk, walk (fast|briskly|quickly), (shovel|shoveling) snow, vacuuming, hoovering, yard work, treadmill, biking,
    sprint, the more you do, (do|doing) too much, (push|exert|pushing) (yourself|hard), out and about,
    dash (about|around), (work|working) hard, get move on, walk to (shops|store), (go|going|walk) up (hill|bank|slope|incline), incline, slope,
    (you are|you were|were you) busy, (try|trying) to do (things|anything), play (sport|football|tennis|golf|rugby),
    (does|did|by|with|while|during) running, (go|going|went|out) (running|for run), you get going, you are rushing, hard at work, quicken pace, pick up pace,
    (you|when|after) run
  activity: activity
  moving: move, movement, (climb|go up|walk up|going up|) (stairs|steps), upstairs, uphill, hill, (routine|ordinary) (physical|) activity,
    potter (about|around|), up and about, on the (go|move), flight of stairs, (get|getting) about, avoid moving, bustle (about|around), (on feet|up) and moving
  resting: rest, (sitting|sit|sat) (still|quietly|down|there|watching|around), watching (tv|telly|television), relax, doing nothing, you stop, stopping,
    (take|taking) (it|things) easy, put feet up, (have|take) (breather|sit down),
    (sit|sat) (in|on) (chair|sofa|couch|settee|armchair), not (doing anything|exerting yourself|active|moving), you are still, (stand|keep|stay) (perfectly|completely) still,
    stand still, slow down, take (break|rest|five), pause, stop (walking|moving|for rest|for minute|to rest), stationary, lounging, chilling, stop and (stand|sit|rest|wait),
    (sat|sit|sitting) with feet up, breather, take weight off feet, sit down, not doing much, you are (sitting|sat) (down|still|quietly|),
    without (any|) (physical|) (exertion|effort|activity|exercise|exerting yourself), absence of (any|) (physical|) (exertion|effort|activity),
    (while|when) you are (inactive|seated), not doing (a|one) thing, (lying|sitting) quietly, sitting at desk, (with|got) feet up, (while|when) seated,
    cessation of (activity|exertion|exercise)
  lying: (lie|lay|lying|laid) (down|flat|on back|back|), lying, recline, supine, in bed, flat, horizontal, (go|get) (to|into) bed, stretch out, recumbent, flat on back
  bending: (bend|bent) (over|down|forward|forwards|), stoop,
    tie (shoelaces|laces|shoes), put head down, pick (something|things|anything) up (off floor|), touch toes, crouch, lower head
  leaning: (lean|leant|sit|sat) (forward|forwards), (hunch|tip|tilt|hunched) (forward|over), you are (sitting|sat) (leaning|) (forward|forwards), (sitting|sat) leaning (forward|forwards),
    (tip|tilt|bend) body forward, lean over
  sitting_up: sit up, (sit|sat) (upright|up straight), prop (yourself|) up, you are (sitting|sat) (up|upright)
  standing: stand (up|), stood, upright, get up
  position: position, posture, positional, postural, (change|changes) (in|of|) (position|posture)
  straining: strain, valsalva, bear down, (on|going to) (toilet|loo), open bowels, (push|strain) (when you|to) (poo|poop), (having|do|doing|have) poo,
    valsalva (maneuver|manoeuvre), (push|strain) on (toilet|loo)
  lifting: (heavy|) lift (anything heavy|something heavy|heavy|weights|), (carry|move|lug|shift|hump) (anything|something|) heavy, pulled muscle, (muscle|muscular) strain, (strain|pull) (any|chest|) muscle,
    (shift|move|lug|carry) (furniture|boxes|shopping),
    (do|doing|done|any) diy, digging, (overdo|overdone|overdid) it (at|in) gym,
    (carry|haul|lug|lift|move|shift) (any|) (heavy|) (bags|boxes|loads|objects|furniture|luggage|things), strain yourself, pull (something|anything), weightlifting,
    weight (training|lifting), pump iron, move house, overexert (yourself|), overexertion, unaccustomed (physical|) (activity|exercise|exertion|work),
    hump (boxes|bags), strain (to|on|of) chest (muscle|), lifting + work, (physical|) strain (to|on) chest, heavy workout,
    new (exercise|workout|gym) (routine|regimen|regime|program|programme), strain chest
  intercourse: (during|after|having|have|with|by) sex, sexual (activity|intercourse), intercourse, orgasm, (make|making) love, climax,
    (being|are|get) intimate, intimacy, lovemaking, (point|moment) of (orgasm|climax), in bedroom, sexual climax, coitus, coital, postcoital
  shower: (hot|) (shower|bath), (steaming|steamy) (shower|bath), under hot water, hot tub
  emotion: emotion, emotional, upset, anger, angry, worked up, (lose|losing) temper, rage, grief, fright, (emotional|angry) outburst,
    outburst of (emotion|anger), fit of temper, argument, emotionally overwhelmed, (blazing|heated) (row|argument), excitement
  cold_food: ice cream, (cold|iced|icy|frozen) (drink|food), (eat|drink) (something|anything) cold, eat (ice cream|ice|cold food), brain freeze, ice (lolly|pop),
    popsicle, slushie, swallow cold (food|drink)
  cold: cold (air|weather|wind|exposure|temperature), freezing, (bitter|icy|biting|freezing|chilly) (wind|air), cold air or wind,
    (exposure|exposed) to cold (air|wind|weather) (or wind|), into wind
  heat: heat
  weather: weather
  headwear: (tight|) (hat|helmet|headwear|headband|goggles), ponytail, (hair|) (tied|pulled) back, (swimming|swim) (goggles|cap), (cycle|bike|crash) helmet,
    something tight on head, hair (is|) (tied|pulled|scraped) back, your hair (is|) (tied|pulled|scraped) back, tight (bun|braid|plait)
  touch: (light|lightly|) touch (face|cheek|), (wash|washing) face, shave, brush teeth, (light|) breeze, make up, makeup, clean teeth, (wind|breeze|air) on face,
    (light|) contact with face, facial contact, (wipe|dab|stroke) (face|cheek), touch (to|on|of) (lip|cheek|face|chin|gum), wind on (cheek|face)
  pressing: (press|push) (on|) (chest|it|area|spot|ribs|), pressing (on|) (chest|it|area|spot|ribs), pressing on, palpation, palpate, prod, pressure (on|to) (chest|area), apply pressure,
    (put|putting) pressure on (it|chest|area|spot|), rub, lean on it, poke, finger pressure, (someone|somebody|i) (press|push) on (it|chest|area)
  chewing: chew, bite down, biting (down|), mastication, chew (gum|food)
  yawning: yawn
  neck_turn: (turn|move|twist|rotate) (head|neck), (neck|head) (movement|turn), look over shoulder, (rotation|turn|twist|movement) of (head|neck), (neck|head) rotation
  eating: eat, (eat|drink) (something|anything) (hot|spicy|), ate, eaten, meal, (spicy|fatty|rich|large|big|heavy) (food|meal), curry, fry up, dinner, supper, takeaway, (greasy|fried|acidic) (food|meal),
    mealtime, lunch, breakfast, full stomach, (after|before) food, sunday roast, overeat,
    (something|anything|bite) to eat, (had|have|having) (something|anything) to eat, after your tea, (big|good) feed, feast, postprandial, postprandially
  diet: diet, dietary, eating (habit|pattern), changes in eating, (eat|eaten) (anything|something) (unusual|new|different|strange), (eat|eaten) or (drink|drunk) (anything|something) (unusual|new|different|strange|)
  food: food, chocolate, cheese
  missed_meal: (skip|miss) (any|) (meal|breakfast|lunch), (when|if) you are hungry, not eating, empty stomach, (go|gone|going) without (food|eating|meal), (have|had|do) not (eat|eaten), forget to eat,
    (eat|eating) (regular meals|regularly), regular meals, go (long|hours|for long|all day) without (eating|food), (skip|miss) (dinner|tea|food),
    (does|did|by|with|when|after) fasting, eat at regular times, go too long without (eating|food),
    (irregular|delayed|late) (meal|mealtime), (go|gone|going) without (breakfast|lunch|dinner) (or lunch|or dinner|), eat (irregularly|erratically)
  poor_sleep: (lack of|poor|not enough|little|bad|disturbed|disrupted) sleep, sleep deprivation, insomnia, (trouble|difficulty) (falling|getting|staying) (asleep|to sleep), (trouble|difficulty) falling (asleep|) (or|and) staying asleep, (sleep|slept) (badly|poorly), bad night, late night,
    toss and turn, sleepless (night|), (lie|lay|lying) awake (at night|),
    (trouble|difficulty|problem|struggle|hard) (to|) (dropping|nodding|getting|drifting) off (to sleep|) (at night|), short (of|on) sleep, broken (sleep|night),
    restless (night|sleep), (good|decent|full|proper) night (sleep|rest|kip), sleep deprived, enough rest, (up|awake) (half|all|most of) night,
    not sleeping (well|properly|), overtired, (good|poor|bad|light|heavy) sleeper, (do|did) you wake (lot|often|much) (in|during) night, wake (up|) (refreshed|rested),
    (pull|) all nighter, (poor|bad) night sleep, (eight|8|seven) hours (sleep|of sleep), (get|getting) (eight|8|seven) hours
  caffeine: (stop|cut down on|given up) (drinking|) (caffeine|coffee), caffeine, caffeinated (drink|beverage|), coffee, tea, energy drink, drink (much|any|lot of|) (coffee|tea|caffeine),
    (coffee|tea) drinker, (cup|mug) of (coffee|tea), cuppa, cola, fizzy drink, red bull,
    (how many|) cups (day|of tea|of coffee), (cut|cutting) (back|down|out) (on|) (coffee|caffeine|tea), (drink|) (coke or pepsi|pepsi|diet coke), espresso, latte, soda,
    often + caffeine
  fluids: water, fluid, hydration, hydrated, dehydration, dehydrated, drink (enough|plenty of|much|) (water|fluid|milk|juice|soda), (eating and|eat or|able to) drink
  screen: screen, computer
  dark_room: (dark|darkened|quiet) room, dark quiet room, curtains (drawn|shut|closed), (draw|close|shut) curtains, darkness, lie (down|) in dark (room|), (somewhere|place) dark (and quiet|), dark and quiet,
    somewhere (quiet and|) dark, (dark|darkened) (and quiet|quiet|) (place|space|corner), (close|shut|draw|pull) blinds, (lying|sit|stay|hide) in dark, the dark (room|),
    the (curtains|blinds) (drawn|shut|closed|down)
  arousal: sexual (excitement|arousal), sexually aroused
