# How to tell what kind of text this is. Model-written and not clinician-reviewed.

# A speaker's label in a transcript. Words for staff and relatives in people.yaml count too.
labels:
  clinician: [d, doc, md, c, q, n, t, assistant, ai, bot, agent, interviewer, operator, dispatcher, receptionist,
    hcp, triage, scribe, student, staff]
  patient: [patient, pt, p, a, client, user, caller, me, customer, interviewee, human]
  companion: [guest, gest, family, visitor, informant]
  unknown: [speaker, spk, s, person, participant, voice, unknown]

# What a clinician calls "my". Anything else is a patient's or a relative's.
clinicians_own: [patient, patients, opinion, impression, assessment, view, exam*, review, interpretation, read, reading,
  recommendation*, plan, office, clinic, care, colleague*, findings, note, notes, dictation, evaluation, suspicion,
  concern*, differential, advice, knowledge, understanding, service, practice, partner in, partners, last, previous, prior,
  own, direct, personal, clinical, medical, standpoint, perspective, signature, supervision, card, nurse, assistant,
  pleasure, initial, thoughts, associate, team, attending, consultation, visit, instructions, presence, request, arrival,
  independent, physical, feeling, guess, sense, mind, estimation, judgment, judgement, experience, part, behalf]

# No clinician's note says these.
lay_phrases: [sorry to, just wanted, wanted to ask, wanted to check, to bother, update you, any advice, any ideas, any suggestions,
  anyone else, is it normal, is this normal, is that normal, is it safe, is it ok, is it okay, should we, can we, could you, can you,
  could he, could she, can he, can she, should he, should she, does he need, does she need, a note to say,
  can someone, could someone, please advise, please help, pls, plz, tbh, idk, lol, we're worried, we are worried]
# Beside the relatives in people.yaml, these can follow "my" as the patient.
cared_for:
  male: [ds, dh, fil, godson, godfather, papa, pop, pops, grampa, gramps, granda, abuelo, abuelito, nonno, opa]
  female: [dd, dw, mil, goddaughter, godmother, mama, momma, nanna, grammy, aunty, abuela, abuelita, nonna, oma]
  either: [little one, teen, teenager, kiddo, lo, ex, other half, better half, resident, client, lodger, tenant, stepchild,
    preschooler, bub, tween, kindergartner, kindergartener, grader]
# Whoever looks after the patient does these as readily as the patient does.
opining: [think*, thought, reckon*, said, says, suggest*, recommend*, advis*, wonder*, suspect*, told, tells, mention*, believe*, notic*,
  asked, agree*, worried, concerned, wanted, wants, sure, called, rang, phoned, emailed, checked, looked at, listened, gave, sent]
# A carer's "one of our ...".
one_of: [residents, clients, tenants, service users, pupils, students, ladies, gentlemen, twins]
# These can stand between a person and their age.
age_links: [who, he, she, is, am, has, have, age, aged, just, only, now, nearly, almost, about, recently, turned, a, an]
# Before one of these, "3 weeks" is no age.
ends_a_duration: [ago, post, after, into, pregnant, of, out, late, overdue, early, premature, in, "on", "off", sober, clean]
# A number before one of these is no age.
measures: [day, week, month, hour, hr, min, minute, kg, kilo, lb, pound, stone, st, cm, ft, foot, feet, mg, ml, percent, degree, am, pm,
  out of, over, on room air, on air, o'clock, more, x, to, or]

# The writer's own body, and what the writer does when ill.
body: [head, face, eye*, ear, ears, nose, mouth, lip*, tongue, tooth, teeth, gum*, jaw, throat, neck, shoulder*, arm*,
  elbow*, wrist*, hand, hands, finger*, thumb*, chest, heart, lung*, rib*, back, spine, stomach, tummy, belly, abdomen, side,
  hip, hips, groin, leg, legs, thigh*, knee*, calf, calves, shin*, ankle*, foot, feet, heel*, toe*, skin, hair, scalp, vision,
  hearing, voice, breathing, pulse, blood, bp, urine, pee, poo, poop, stool*, bowel*, bladder, period*, symptom*, pain,
  headache*, cough, rash, asthma, diabetes, anxiety, sugar*, temperature, weight, medication*, meds, tablets, inhaler, results,
  labs, muscle*, joint*, body, thyroid, sleep, mood]
ailing: [feel, felt, feeling, keep, kept, woke, fell, hurt, twisted, threw up, throwing up, vomited, fainted, passed out, developed, caught,
  get, got, getting, having, coughing, vomiting, bleeding, losing, lost, suffer*, diagnosed, dizzy, sick, short of breath, tired,
  in pain, itch*, snore, look, have a, have an, had a, had an, have had, have this, have the same, take, taking, can't breathe,
  can't sleep, be tested, be checked, be screened, at risk, due for, need a refill, ran out, run out, running out]
# A complaint. One that is told before anyone else is named is the writer's.
symptoms: [pain*, ache*, achy, aching, hurt*, sore*, swollen, swelling, itch*, rash*, lump*, bump*, cough*, fever*, dizz*, spins,
  spinning, vertigo, nause*, vomit*, diarrh*, constipat*, bleed*, bled, blood in, tired*, exhaust*, fatigue*, knackered, numb,
  numbness, tingl*, burning, burns, cramp*, breathless*, short of breath, shortness of breath, wheez*, palpitation*, headache*,
  migraine*, bloat*, heartburn, reflux, insomnia, anxiety, panic*, depress*, stiff*, blurry, blurred, floaters, ringing, faint*,
  shaky, tremor*, sweat*, chills, thirsty, blister*, mole, ulcer*, wound, bruis*, sprain*, twisted, bitten, stung, discharge,
  infection*, flare*, symptom*, side effect*, refill*, prescription*, blood pressure, cholesterol, sugars, a1c, results, bloods,
  bloodwork, weight loss, losing weight, hair loss, throbbing, tender, weakness, hives, acne, eczema, snoring, hoarse*, phlegm]
# After one of those, these are a carer's words: "I have a question", "I keep checking".
caring: [i, we, fine, ok, okay, question*, him, her, his, them, worried, scared, nervous, anxious, helpless, awful about, guilty, bad for, like, that,
  checking, care, look, after, feeling, call, message, home, back, photo*, picture*, appointment, to, told, it]
# A relative who does one of these to the writer may not be the one who is hurt.
hurting: [poked, bit, bitten, hit, kicked, scratched, punched, slapped, headbutted, elbowed, kneed, pushed, shoved, knocked,
  tripped, stabbed, jabbed, cut, burned, burnt, scalded, choked, strangled, hurt, pulled, yanked, stepped on, stood on,
  trod on, jumped on, landed on, fell on, ran into, ran over]
