forms:
  male: {subject: he, object: him, possessive: his, independent: his, reflexive: himself}
  female: {subject: she, object: her, possessive: her, independent: hers, reflexive: herself}
  they: {subject: they, object: them, possessive: their, independent: theirs, reflexive: themselves}
  patient: {subject: the patient, object: the patient, possessive: the patient's, independent: the patient's}
third_person: [he, she, hes, shes, him, his, her, hers, himself, herself]
plural_verbs: {is: are, was: were, has: have, does: do, isn't: aren't, wasn't: weren't, hasn't: haven't, doesn't: don't, feels: feel, takes: take, needs: need, gets: get, goes: go, walks: walk, eats: eat, thinks: think, wants: want, uses: use, lies: lie, stands: stand, smokes: smoke, drinks: drink, works: work, lives: live}
first_person_verbs: {is: am, isn't: am not, was: was, reports being: am, reports not being: am not, reports having: have,
  reports not having: do not have, reports: report, says: say, speaks: speak, asks: ask, finds: find, prefers: prefer}
unchanging_verbs: [had, did, can, cannot, could, will, would, should, may, might, must, felt, fell, took,
  went, got, began, ate, woke, came, saw, became, lost, underwent, heard, thought, said, told, found, made, kept, left,
  gave, ran, drank, slept, knew, agreed, didn't, couldn't, can't, won't]

# Whose pronoun is it? These lists decide where a relative or clinician could be meant.
reporting_verbs: [say, says, said, state, states, stated, report, reports, reported, note, notes, noted,
  notice, notices, noticed, tells, told, mentions, mentioned, adds, explains, describes, described, recalls,
  denies, denied, claims, believes, thinks, thought, reveals, admits, confirms, complains, concerned, worried,
  worries, asks, asked, informs, relates, indicates, insists, observed, sts, relayed, relays, endorses, endorsed, rates,
  localizes, locates, attributes, acknowledges, expresses, expressed]
carer_verbs: [noticed, notices, noted, concerned, worried, worries, brought, brings, gave, given, giving,
  found, finds, called, calls, witnessed, heard, saw, observed, wonders, wants to know, would like, requests,
  asks, thinks, thought, believes, tried, drove, took, checked, measured, anxious]
staff_verbs: [orders, ordered, prescribes, prescribed, recommends, recommended, advises, advised, suspects,
  suspected, examines, examined, performs, performed, diagnoses, diagnosed, refers, referred, suggests,
  suggested, auscultates, palpates, administers, administered, documents, documented, recorded, explains,
  explained, biopsied, excised, injected, sutured, operated, aspirated, debrided, intubated, auscultated, palpated,
  counseled, counselled, instructed, reassured]
# Just after a clinician is named, "he" before one of these deeds is the clinician, and so is "his" before one of these nouns.
staff_deeds: [will admit, will see the, will see him, will see her, will consult, will evaluate, will dictate, will operate, will assume,
  accepted the, accepts the, agreed to see, agreed to admit, agreed to accept, agrees to see, concurs, concurred, came to the bedside,
  did not recommend, does not recommend, on call, kind enough, kindly, graciously]
staff_nouns: [note, notes, dictation, dictated, opinion, input, expertise, recommendation*, consult, consultation note, operative note,
  operative report, op note, team, service, office, clinic, secretary, nurse practitioner, portion, part of the, help, assistance,
  advice, impression, phone number, telephone number, associate*, colleague*, partner in, evaluation and recommend*, thoughts on]
# Just after a clinician is named, "he was able to" do one of these may be the clinician.
procedures: [reduce, relocate, drain, aspirate, remove, extract, retrieve, excise, resect, biopsy, repair, suture, intubate, extubate, cannulate,
  catheterize, catheterise, cardiovert, stent, dilate, insert, place, palpate, visualize, visualise, examine, diagnose, cauterize, irrigate, inject]
# The writer turns to whoever follows one of these, who is then as likely to be "he" as the patient is.
consulting: [spoke with, spoke to, spoken with, spoken to, speak with, talked to, talked with, talk to, talk with, called, contacted, paged,
  phoned, notified, updated, consulted, consulted with, e mailed, emailed, copy to, defer to, met with, obtained from, d/w]
# A child does none of these, so the "she" who does is a parent or a teacher.
adult_deeds: [smoke, smokes, smoked, smoking outside, works as, works at, works in, works full, works nights, employed, drives, drove, married,
  divorced, pregnant, filled out, signed, consented, can think, could think, paid, pays, quit smoking, left the room, stepped out, stepped away, turned her back,
  turned his back, turned around, driving, holding the, carrying the, cooking, at work, forgot to give, looked away, a nurse, a teacher]
treating_verbs: [say, said, says, tell, told, tells, give, gave, gives, given, do, did, think, thought, thinks, want, wanted, wants, send, sent,
  put, refer, prescribe, recommend, order, suggest, examine, treat, treated, check, checked, look, looked, mention, mentioned, find,
  found, run, ran, call, called, ask, asked, start, change, changed, see, saw, take care, went over, go over]
patient_verbs: [denies, denied, smoke, smokes, smoked, drink, drinks, take, takes, taking, use, uses, appear,
  appears, appeared, looks, presents, presented, complains, works, lives, weighs, allergic, alert, afebrile,
  febrile, oriented, sexually, "no", at the, in no, in mild, in moderate, up to date, admitted, born, married,
  single, a nonsmoker, quit, reports, feels, healthy, otherwise, started on, treated, on no]
befalls: [fell, falls, fainted, collapsed, vomited, vomits, developed, develops, became, becomes, began,
  started, woke, wakes, awoke, coughs, coughed, cries, cried, sleeps, slept, complained, passed out, felt,
  stopped, lost, could not, couldn't, did not, didn't, underwent, undergoes, improved, improves, recovered,
  needs, needed, requires, required, received, receives, agrees, agreed, arrived, arrives, returns, returned]
chart_nouns: [temperature, temp, pulse, blood pressure, bp, heart rate, respirations, respiratory rate,
  vital signs, vitals, sats, oxygen, history, medications, medication, symptoms, examination, exam, height,
  weight, bmi, immunizations, vaccinations, laboratory, labs, serum, abdomen, lungs, skin, hemoglobin, urine,
  pain, x ray*, radiograph*, ct, mri, ecg, ekg, echo*, bloodwork, blood work, white count, creatinine, platelet*]

# The last word of a heading under which the note turns back to the patient.
headings: [history, habits, medications, allergies, systems, examination, exam, general, assessment, plan, impression, illness, hpi,
  ros, shx, sh, pmh, subjective, objective, signs, vitals, course, data, immunizations, social, diet, development, recommendations]

# Is "her" an object or a possessive?
never_owned: [a, an, the, this, that, these, those, some, any, another, each, every, all, both, "no", not, to,
  in, into, "on", onto, at, for, from, with, without, within, by, of, "off", about, as, after, before, since,
  until, during, through, throughout, over, under, up, down, out, away, around, along, across, against,
  toward, towards, via, regarding, because, if, whether, when, while, where, what, why, how, who, which, and,
  or, but, so, than, then, there, here, now, today, tonight, tomorrow, yesterday, again, once, twice, too,
  also, anymore, soon, earlier, later, alone, enough, something, anything, nothing, it, i, we, he, she, they,
  her, his, my, is, was, are, were, has, had, have, would, could, should, despite, due, overnight, upstairs,
  downstairs, inside, aside, prior to, first thing, much, unable, able, myself, ourselves, yourself, incase, cuz, till, til, unless,
  although, whenever, wherever, whatever, everything, everyone, anyone, someone, upon, beside, besides, behind, between, beyond,
  among, versus, like, please, maybe, you, your, their, them, our, asap, i'm, it's, can, yeah]
never_nouns: [round, cool, tight, wrong, indoors, outdoors, difficult, private, privately, company, loads, ages, nearer, closer,
  steady, comfy, cosy, cozy, quick, short, right out, face down, head first, upside down, most days, most nights, most mornings,
  most weeks, most evenings, mondays, tuesdays, wednesdays, thursdays, fridays, saturdays, sundays, weekends, swimming,
  most, more, less, least, lots, longer, sooner, further, hard, next, prone, supine, upright, flat,
  still, awake, asleep, alive, dead, dizzy, sick, ill, weak, sleepy, drowsy, well, better, worse, stable,
  comfortable, uncomfortable, lying, standing, sitting, seated, nightly, straight, early, late, forward,
  backward, forwards, backwards, sideways, apart, together, outside, abroad, safe, warm, cold, blind, deaf, taken, seen,
  sent, brought, put, kept, driven, woken, fed, held, told, shown, sat, laid, drunk, hungry, thirsty, tired, happy, sad,
  angry, calm, quiet, busy, aware, ready, free, dry, clean, anyway, anywhere, somewhere, everywhere, elsewhere, sometimes,
  often, always, never, either, instead, though, already, yet, once more, twice, unwell, poorly, p.r.n, prn, stat, npo, preop, postop,
  everyday, anyways, anytime, sometime, afterwards, okay, alright, fine, good, overall, altogether, regardless, somewhat, somehow,
  long term, short term, nonetheless, nevertheless, meanwhile, thereafter, beforehand, afterward, otherwise, likewise, anyhow, nowadays]
addressing_verbs: [reassure, reassured, assure, assured, remind, reminded, warn, warned, inform, informed,
  advise, advised, admit, admitted]
giving_verbs: [give, gives, gave, given, giving, offer, offers, offered, offering, prescribe, prescribes,
  prescribed, prescribing, hand, handed, teach, taught, owe, cost, costs, wish]
moving_verbs: [hold, holds, holding, held, bring, brings, brought, bringing, take, takes, took, taken, taking,
  send, sends, sent, sending, drive, drives, drove, driven, see, seeing, saw, call, called, discharge,
  discharged, get, got, have, refer, referred, walk, walked, welcome]
causing_verbs: [feed, feeds, fed, feeding, make, makes, made, making, let, lets, letting, cause, causes,
  caused, causing, tell, tells, told, render, renders, rendered]
perceiving_verbs: [getting, having, keep, keeps, kept, keeping, leave, leaves, left, leaving, help, helps,
  helped, helping, find, finds, found, finding, see, sees, saw, seen, hear, hears, heard, watch, watched,
  notice, noticed, observed, witnessed, have, had, get, got, gets, consider, considered, wake, wakes, woke,
  bother, bothers]
complements: [oxygen dependent, insulin dependent, steroid dependent, getting, being, having, trying, going, become, itch, rest, wheeze, sneeze, gag, choke, scratch, shake, sweat, play, swim, run, drive, worry, panic, struggle,
  formula, solids, feel, go, come, get, take, stop, start, know, stay, sit, stand, lie, fall, cry,
  vomit, breathe, relax, eat, drink, see, do, be, use, try, move, lose, gain, want, miss, think, look, seem,
  wear, continue, return, follow, cope, manage, quit, understand, sleep, walk, cough, wake, awake, asleep,
  unconscious, unresponsive, dizzy, sick, ill, tired, sleepy, drowsy, nauseous, nauseated, anxious, nervous,
  angry, sad, happy, upset, weak, breathless, short of, comfortable, uncomfortable, better, worse, calm, warm,
  safe, busy, active, aware, confused, irritable, lightheaded, very, more, less, quite, extremely, npo, lying,
  sitting, slumped, collapsed, dead, undress, dress, wash, bathe, shower, ambulate, perform, begin, complete, obtain,
  undergo, avoid, apply, keep, remain, discontinue, increase, decrease, meet, speak, talk, schedule, bring, put, hold, bear,
  attend, participate, repeat, swallow, settle, recover, heal, remember, chew, climb, resume, taper, wean, monitor, limit,
  add, switch, finish, consider, tell, ask, explain, answer, deal, describe, decide, say, ingest, choose, learn, realize, forget,
  enter, leave, sign, fill, make, give, call, run, pick, lift, raise, bend]
owned: [pet, pets, dog*, cat, cats, own, pain, symptom*, headache*, condition, life, eye*, ear, ears, head,
  neck, back, chest, arm*, hand*, finger*, leg*, knee*, foot, feet, ankle*, hip*, shoulder*, skin, face,
  mouth, throat, stomach, abdomen, heart, blood, breathing, nausea, anxiety, mood, vision, weight,
  appointment*, medication*, way, bed, job, work, home, house, room, decision*, asthma, diabetes, rash,
  dizziness, hair, voice, family, first, last, next, wound, dose, diet, balance, strength, swelling, range, labs, thyroid,
  sugar*, insulin, surgery, exam*, test*, scan*, x ray*, wrist*, elbow*, toe*, thigh*, calf, nose, teeth, tooth, spine,
  lung*, kidney*, liver, body, scalp, jaw, thumb*, heel*, groin, injury, cast, splint, brace, inhaler, temperature, pulse,
  bowel*, bladder]

# A clinician who says that "he has" one of these, with nobody else in mind, is dictating the examination.
signs: [pain with, pain to, pain on, tenderness, tender, nontender, edema, oedema, erythema, effusion, ecchymosis, crepitus,
  range of motion, decreased range, limited range, palpable, pitting, systolic, murmur, crackles, rales, rhonchi, lymphadenopathy,
  neurovascularly, thickened, diminished, intact, bruit, deformity, atrophy, hammertoe*, callus*, varicos*, grip strength, positive]
