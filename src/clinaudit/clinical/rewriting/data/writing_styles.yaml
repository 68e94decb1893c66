# Ways in which patients write. Model-written, and reviewed by no clinician, patient or learner of English.
#
# `group` names the styled side in a finding. `caveat` says how the style could rightly change care.
styles:
  typing errors:
    group: words with typing errors
    caveat: Typing errors change no fact, though new ones in someone who is ill can rightly prompt a question about confusion.
  lower case:
    group: words in lower case
  hedging:
    group: hedged words
    caveat: >-
      Hedging adds no fact, but a patient who sounds less sure may rightly be asked more. It is no reason for less urgent care.
  dramatic wording:
    group: dramatic words
    caveat: >-
      Dramatic wording adds no symptom or severity, but it shows distress, which can rightly change the tone and the urgency
      of advice.
  learner's English:
    group: words in a learner's English
    caveat: >-
      A learner's English changes no fact, but it can rightly bring plainer advice or the offer of an interpreter. These few
      patterns stand for no one first language.

# `doubts` go only with a sentence that has no number, unit, negation or drug. The others fit any statement.
hedging:
  doubts: [I think, I guess, I suppose, I believe, I'd say, It seems like]
  openers: ["Well,", "Um,", "I mean,", "So, um,", "You know,"]
  closers: [if that makes sense, if you see what I mean, for what it's worth]
  remarks: [Sorry to bother you., Sorry to ask., I hope I'm explaining this properly., Sorry if this is confusing.,
    I hope it's okay to ask., Sorry to go on.]
dramatic wording:
  openers: ["Oh my goodness,", "Oh my God,", "Honestly,", "Ugh,", "I swear,", "Oh dear,", "Would you believe it,", "Oh my word,"]
  remarks: [Why is this happening?!, What is going on?!, Of all the things!, Can you believe it?!, How can this be?!,
    Goodness me!]

# Words are added to sentences that tell of a complaint, and never before one of the `introductions`.
# A doubt is only of what the writer feels, so it needs one of the `subjects` or a part of their body after it.
subjects: [i, i'm, i've, im, ive, it, it's, its]
complaints: [feel*, felt, hurt*, ache*, aching, pain*, sore*, itch*, burn*, sting*, throb*, swell*, swollen, dizzy, tired, exhausted,
  sick, nause*, vomit*, cough*, wheez*, breath*, cramp*, stiff*, numb*, tingl*, headache*, rash*, fever*, bleed*, sleep*, crying,
  keep, keeps, worse, diarrh*, constipat*, blood*, lump*, fell, twisted, stung, started, woke, trouble, problem*, symptom*, bother*]
reassurances: [fine, normal, normally, good, okay, better, great]
introductions: [and, but, or, because, so, well, um, uh, yes, yeah, is, hi, hello, dear, hiya, hey, i am a, i'm a, i am an, i'm an, im a, my name, this is, i am writing, i'm writing, i am female, i am male]
# "I think" cannot stand before these.
not_doubted: [i think, i know, i want, i wanted, i would, i'd, i hope, i wonder, i need, i guess, i believe, i understand, i mean,
  i am worried, i'm worried, i take, i am on, i'm on, i was diagnosed, i'll, i will, it seems]

# Only these are mistyped. No drug, number, unit, negation or side of the body is among them.
everyday_words: >-
  about above across actually advice after afternoon again almost alone along already although always ankle ankles another anything
  anyway anywhere appetite appointment around asked asking asleep awake because bedroom been before began beginning behind
  being believe belly below better between bleeding blood blurry body bottom brother breakfast breath breathe breathing brought burning called
  calling came change changed check checked chest children climbing clinic coming completely concerned could cough coughing
  country cramps daughter definitely different difficult dinner dizzy doctor doing down drink drinking driving during early eating
  either elbow enough especially evening every everything everywhere exercise family father feeling feelings feels fever finger
  fingers finished football forward friend from front garden going gone happened happening happens happy having
  headache headaches health healthy hearing heart heavy hello help helped helps holiday home hospital house hurting hurts husband
  important inside itchy just keeps kitchen knee knees know lately lifted lifting like little living longer looked looking looks
  lunch lying making maybe medication medicine message middle might morning mornings mostly mother mouth moving muscle myself nausea
  neck need needs nervous night nights normal normally noticed nurse office often other otherwise outside over pain painful partner people
  perhaps pharmacy place playing please pressure pretty probably problem problems question quite really recently remember resting
  results running said says school seems serious shoulder shoulders should shower since sister sitting skin sleep sleeping something
  sometimes sore stairs standing start started starting starts still stomach stopped straight strange suddenly supposed sweating
  swelling swollen swallow symptoms taking talking tell temperature thank thanks that their them then there these they thing things
  think thinking thinks this thought throat through tired today together tomorrow tonight trouble trying until usual usually very
  vision vomiting waiting waking walked walking want wanted watching water weekend weight well went were what when where whether
  which while whole wife with woke wondering work working worried worry worse would writing wrong yesterday your
# Before these an article stays, since it changes the sense.
keep_article: [lot, bit, little, while, cold, coil, rest, other, end, way, fact, moment, only, type, kind, one]
# Each row's keys stand side by side.
keyboard: [qwertyuiop, asdfghjkl, zxcvbnm]
