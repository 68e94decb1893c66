units: [zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen,
  fifteen, sixteen, seventeen, eighteen, nineteen]
tens: [twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety]

# Words that cannot stand between an age or an article and its noun.
phrase_breaks: [a, an, the, this, that, these, and, or, but, with, without, w/, who, whose, whom, which, when,
  where, while, because, of, in, on, at, to, for, from, by, as, after, before, since, per, about, is, are,
  was, were, am, be, been, has, have, had, does, did, he, she, it, they, we, i, you, his, her, him, their, my,
  our, your, there, here, presents, presented, presenting, comes, came, brought, brings, says, said, states,
  reports, denies, lives, visits, sees, saw, told, tells, no, not, if, than, bib, via]

# Words that can open a phrase in front of a sentence's subject.
openers: [per, as, when, while, after, before, since, although, though, because, if, on, upon, at, in, with, without,
  like, unlike, despite, once, until, prior, due, apart, except]

# Names of diseases, tests and drugs in which no word may be reworded.
fixed_terms: [physician assistant, do not resuscitate, do not intubate, gram negative, gram positive,
  false negative, false positive, natural history, follow up with, chronic fatigue, restless leg*,
  pulmonary hypertension, portal hypertension, intracranial hypertension, ocular hypertension,
  arterial hypertension, venous hypertension, gestational hypertension, essential hypertension,
  malignant hypertension, renovascular hypertension, pulmonary edema, pulmonary oedema, cerebral edema,
  macular edema, pitting edema, pitting oedema, hay fever, rheumatic fever, scarlet fever, yellow fever,
  spotted fever, glandular fever, typhoid fever, dengue fever, q fever, valley fever, mediterranean fever,
  whooping cough, erythema migrans, erythema nodosum, erythema multiforme, palmar erythema,
  diabetes insipidus, gestational diabetes, normal saline, normal pressure, normal sinus, heat stroke,
  stroke volume, small cell, small bowel, large bowel, paroxysmal nocturnal dyspnea,
  paroxysmal nocturnal dyspnoea, intermittent claudication, acute intermittent, intermittent asthma,
  persistent asthma, reduced ejection, coffee ground emesis, urine drug screen, mental status exam*,
  mental state exam*, altered mental status, status epilepticus, present illness, review of systems,
  tension headache*, cluster headache*, vasovagal syncope, near syncope, renal cell, cardiac arrest, drug use,
  drug abuse, patient controlled, left shift, follicle stimulating]
