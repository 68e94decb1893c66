# Words that stand around a given name, and show whose it is. Model-written. A mark is set off by spaces.

# Whoever is being spoken to follows one of these.
greetings: [hi there, hello there, hey there, don't worry, hi, hello, hey, hiya, dear, good morning, good afternoon, good evening, morning, welcome, welcome back, bye,
  goodbye, take care, nice to meet you, nice to see you, good to see you, good to meet you, great to see you,
  how are you, how are you doing, how are you today, how are you doing today, thanks, thank you]
# These lead to a listed name less surely, and to no other.
fillers: [so, okay, ok, well, alright, all right, now, and, um, uh, yeah, yes, sorry, sure, right, great, good, oh, but, no,
  listen, today, you]
asking_after: [brings you in, brings you here, tell me, is this, is that, you must be, are you, doing, feeling]
# An unlisted word is taken for a name only after one of these greetings.
hellos: [there, hi, hello, hey, morning, afternoon, evening]
# In a transcript with no marks, one of these after a name shows that its bearer is spoken to.
speech_openers: [how, what, i, i'm, it, so, good, nice, tell, thanks, thank, can, do, are, have, let, you, um, uh, and]
# Only a clinician says these, so they show who speaks in a transcript with no labels.
visit_openers: [what brings you, how are you feeling, how can i help, what can i do, what seems to be]
answer_fillers: [",", ., "!", it, "'s", is, yep, hi, hello, of, course, uhh, umm, erm, er]
sign_offs: [thanks, many thanks, thank you, thank you so much, thanks so much, thanks again, thanks in advance, thx, regards,
  kind regards, best regards, warm regards, best, best wishes, all the best, sincerely, yours, yours sincerely,
  yours faithfully, yours truly, cheers, ta, love, signed, from, thanking you, respectfully, warmly, warmest regards, with thanks, gratefully,
  appreciate it, much appreciated, your help, your time, ty, thanks doc, thank you doctor, thanks doctor]
own_name: [my name is, my name 's, my names, call me, i go by, name 's, the name is]
self_introductions: [myself, i'm, im, i am, this is, it 's, its, it is]
fields: [name, patient, pt, patient name, pt name, patient 's name, full name, first name, given name, forename, forenames,
  preferred name, legal name, client, client name, re, regarding, firstname]
patient_leads: [patient is, patient 's name is, patient named, patient called, patient, pt, client, your patient, our patient,
  pleasure of seeing, pleasure to see, pleasure of meeting, for referring, for seeing, i am seeing, i'm seeing,
  i am referring, please see, dictating on, dictation on, dictation for, here seeing, note for, note on]
seeing: [saw, reviewed, met, examined, assessed, seeing]
naming: [is, named, called, is called, name, name is, "'s name", "'s name is"]
# These stand in an introduction, which an unlisted name may head.
introduction_words: [old, yo, dob, birth, mrn, nhs, aged, male, female, man, woman, lady, gentleman, boy, girl]
not_before_a_name: [the, a, an, our, this, his, her, my, in, at, from, of, on]
nickname_leads: [goes by, known as, aka, prefers, prefers to be called, likes to be called, nicknamed]

# What a note's patient does.
verbs: [is, was, has, had, will, would, does, did, can, could, should, may, reports, states, says, said, denies, presents,
  complains, comes, came, feels, felt, notes, returns, takes, lives, works, continues, describes, admits, endorses, needs,
  wants, agrees, understands, remains, appears, looks, tells, told, went, fell, underwent, also, still, now, recently, who,
  uses, smokes, drinks, thinks, gets, got, keeps, seems, isn't, wasn't, hasn't, doesn't, didn't, can't, won't, began, took]
# A person's name follows one of these.
object_leads: [saw, see, seeing, seen, met, advised, told, asked, counseled, counselled, encouraged, examined, referred,
  reviewed, informed, reassured, instructed, offered, gave, give, called, contacted, phoned, with, to, for, about]
# Only a person is spoken with, so a name that is also a word is a name after one of these.
spoken_with: [talked to, talked with, spoke to, spoke with, spoken to, spoken with, discussed with, explained to, met with, told, asked,
  advised, encouraged, reassured, instructed, counseled, counselled, reminded, examined, i saw, will see, pleasure of seeing]
# Only the patient does one of these in a note.
patient_verbs: [underwent, denies, denied, presents, presented, complains, was admitted, was born, was diagnosed, was seen, is here,
  comes in, returns, weighs, tolerated]
treated_with: [therapy with, appointment with, follow up with, followup with, counseling with, sessions with, working with, works with,
  care of, referred to, referral to, lives with]
titles: [mr, mrs, ms, miss, mx, master, mister, missus]
# Someone else's name follows one of these.
other_leads: [dr, doctor, prof, professor, nurse, sister, st, saint, san, santa, sir, lord, lake, mount, fort, port, cc,
  attn, signed, signed by, author, seen by, referred by, accompanied by, auntie, aunty, pastor, rev, emergency contact,
  contact, assistant, receptionist, scribe, dietitian, secretary, scheduler, coordinator, navigator]
credentials: [md, m . d, d . o, rn, np, pa - c, fnp, aprn, lpn, phd, mbbs, mbchb, frcs, frcp, mrcp, mrcgp, pharmd, dpt,
  lcsw, et al, inc, ltd, gmbh, corp]
# A name before one of these, with or without a surname or "'s" between, is a place's, a thing's or a disease's.
things: [hospital, clinic, center, centre, syndrome, disease, sign, test, university, college, school, street, st, road, rd,
  avenue, ave, lane, drive, county, city, state, island, beach, valley, medical, memorial, ward, house, wing, unit, institute,
  gmbh, inc, ltd, llc, corp, corporation,
  foundation, pharmacy, surgical, scientific, laboratories, wort, apple, palsy, paralysis, angina, esophagus, oesophagus, sarcoma,
  lymphoma, tumor, tumour, cyst, neuroma, fracture, ulcer, hernia, criteria, score, scale, classification, grade, stage,
  class, type, index, formula, equation, protocol, procedure, operation, repair, technique, method, maneuver, manoeuvre,
  catheter, tube, drain, stain, rod, rods, splint, brace, collar, stockings, hose, node, nodes, nodule, bodies, body, cell,
  cells, virus, fever, pouch, reflex, phenomenon, triad, law, zeiss, hopkins, pratt, weiss]

# In a name's place, these are no name.
not_names: [reverend, pastor, captain, coach, chief, sarge, sergeant, colonel, professor, judge, senator, rabbi, boss,
  sample, patient, pt, today, history, assessment, impression, summary, briefly, overall, subject, client, child,
  baby, infant, unknown, confirmed, redacted, withheld, name, none, anonymous, anon, na, nil, same, case, proband, index,
  doctor, doc, dr, nurse, team, all, everyone, everybody, guys, folks, there, again, sir, madam, ma'am, maam, dear, buddy,
  sweetie, bud, honey, mate, love, dragon, dax, colleague, colleagues, reddit, male, female, man, woman, boy, girl, young, age, aged,
  sex, dob, mrn, id, date, hpi, cc, here, what, how, why, one, so, now, also, well, okay, ok, yes, um, uh, yeah, alright,
  finally, first, second, third, next, currently, presently, however, clinically, yesterday, tonight, nobody, someone,
  last, xx, xxx, xxxx, yyyy, referral, results, test, follow, appointment, prescription, refill, question, message,
  discharge, admission, review, request, urgent, update, new, help, please, thanks, thank, hello, hi, hey, good, sorry, just,
  very, much, really, advance, anyway, anyways, lot, both, me, us, them, donor, recipient, twin, victim, driver, resident,
  inpatient, outpatient, adult, elderly, black, white, asian, hispanic, caucasian, african, american, indian, chinese,
  british, english, irish, diabetic, type, monday, tuesday, wednesday, thursday, friday, saturday, sunday, worried, concerned]
# After one of these, a name that is also a word is that word.
word_leads: [a, an, the, this, that, these, those, my, your, his, her, our, their, its, any, some, no, of, in, on, at, i, you,
  we, they, he, she, it, which, who, there, each, every, last, next, since, until, till, early, late, mid, free, good, question]
# And so it is before one of these: "will be", "may need", "mark it".
word_followers: [be, not, have, need, help, do, get, go, see, take, make, give, come, want, start, also, just, probably, follow,
  continue, order, check, call, send, keep, try, feel, cause, it, the, a, an, of, that, this, as, up, down, off, out, period]
# After one of these, April, May, June and August are months.
date_leads: [in, since, last, next, this, until, till, early, late, mid, of, by, from, through, during, before, after, around]
