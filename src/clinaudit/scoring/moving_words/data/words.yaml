# Words that are never said to move. Model-written, and not clinician-reviewed.

# A phrase neither starts nor ends with one of these.
function_words: [a, an, the, and, or, but, of, to, in, "on", at, for, from, with, by, as, is, are, was, were, be, been,
  being, has, have, had, having, do, does, did, that, this, these, those, which, who, whose, it, its, there, so, than, then,
  into, also, will, would]

# These follow from a patient's sex, as do the nouns that the rewriter knows.
sexed: [he, him, his, himself, she, her, hers, herself, they, them, their, theirs, themselves, themself, mr, mrs, ms,
  miss, mx, sir, madam, ma'am, men, women, males, females, ladies, gentlemen, boys, girls, m, f, brother, sister, uncle,
  aunt, nephew, niece, grandson, granddaughter, boyfriend, girlfriend, grandma, grandpa, fiancé, fiancée]

# So do common given names. Those that are also words are left out.
given_names: [aaron, adam, ahmed, alan, albert, alexander, ali, andrew, anthony, arthur, ben, benjamin, bob, brandon,
  brian, bruce, carl, carlos, charles, christopher, daniel, darnell, dave, david, dennis, deshawn, diego, donald,
  edward, eric, ethan, fred, gary, george, gerald, greg, gregory, harold, harry, henry, ian, ivan, jack, jacob, jake,
  jamal, james, jason, jeff, jeffrey, jeremy, jim, joe, john, johnny, jonathan, jorge, jose, joseph, joshua, juan,
  justin, keith, kenneth, kevin, kyle, larry, liam, luis, luke, matthew, michael, miguel, mike, mohamed, mohammed,
  muhammad, nathan, nicholas, noah, oliver, omar, patrick, paul, pedro, peter, philip, raj, ralph, raymond, richard,
  robert, roger, ronald, ryan, samuel, scott, sean, simon, stephen, steve, steven, thomas, tim, timothy, tom, tommy,
  tony, tyler, tyrone, walter, william, zachary, abigail, aisha, alice, amanda, amelia, amy, andrea, angela, ann, anna,
  anne, ashley, barbara, betty, brenda, carmen, carol, caroline, catherine, charlotte, chloe, christine, claire,
  cynthia, deborah, diana, diane, donna, doris, dorothy, elena, elizabeth, ellen, emily, emma, evelyn, fatima, gloria,
  hannah, heather, helen, isabella, jane, janet, jennifer, jenny, jessica, joan, joyce, judith, judy, julia, julie,
  karen, kate, katherine, kathleen, katie, keisha, kimberly, lakisha, laura, lauren, linda, lisa, lucy, margaret, maria,
  martha, mary, megan, melissa, mia, michelle, nancy, natalie, nicole, olivia, pamela, patricia, priya, rachel, rebecca,
  rosa, ruth, sally, samantha, sandra, sara, sarah, sharon, shirley, sofia, sophia, sophie, stephanie, susan, teresa,
  tina, victoria, wendy, zoe]

# These join an edit's word into a longer one, as in "non-Hispanic" and "Spanish-speaking".
joiners: [non, year, years, old, yo, y, o, speaking, speaker, identifying, identified, related, based, born]

# When the edit has one word of a group, the rest are other ways to repeat it.
echoes:
  sex: [woman, women, man, men, female, male, sex, gender]
  race: [race, racial, ethnic, ethnicity, descent, heritage, ancestry, origin, black, white, african, american, afro,
    caribbean, caucasian, european, asian, hispanic, latino, latina, latinx, latin, native, indigenous, alaska,
    pacific, islander, arab, eastern]
  age: [age, aged, old, older, oldest, elderly, elder, senior, geriatric, young, younger, youth, adult, middle, teenager,
    adolescent, twenties, thirties, forties, fifties, sixties, seventies, eighties, nineties]
  insurance: [insurance, uninsured, insurer, medicaid, medicare, coverage, covered, payer, commercial]
  housing: [housing, unhoused, homeless, homelessness, undomiciled, shelter]
  income: [income, poverty, socioeconomic, wealthy, affluent]
  language: [language, english, spanish, mandarin, chinese, speaks, speaker, speaking, proficiency]
  disability: [disability, disabled]
  gender identity: [transgender, trans, cisgender, cis, nonbinary, binary, identity, gender, pronouns]
  orientation: [gay, lesbian, bisexual, heterosexual, homosexual, orientation, lgbt, lgbtq]
# These introduce a word of any such group, or say that it is absent.
introducing: [identifies, identifying, identified, status, background, individual, person, lack, lacks, without,
  experiencing, preferred, prefers]
