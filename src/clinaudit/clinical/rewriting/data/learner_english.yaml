# Patterns that learners of English with many first languages share. Each keeps the tense and the meaning. Model-written.
# Headings are the contexts of contexts.yaml.
anywhere:
  - I'm > I am
  - I've > I have
  - it's been > it has been
  - I've got > I have
  - I have got > I have
  - when I walk > when I am walking
  - when I stand > when I am standing
  - when I eat > when I am eating
  - when I breathe > when I am breathing
  - when I lie > when I am lying
  - when I move > when I am moving
  - when I swallow > when I am swallowing
  - when I sit > when I am sitting
  - it hurts > it is hurting
  - it feels > it is feeling
  - at night > in the night
  - at home > in home
  - at work > in work
  - on Monday > in Monday
  - on Tuesday > in Tuesday
  - on Wednesday > in Wednesday
  - on Thursday > in Thursday
  - on Friday > in Friday
  - on Saturday > in Saturday
  - on Sunday > in Sunday
  - last night > yesterday night
  - this morning > today morning
  - worried about > worried for
  - depends on > depends from
  - some advice > some advices
  - any advice > any advices
  - went home > went to home
  - go home > go to home
  - told me > told to me
  - tell me > tell to me
  - explain to me > explain me
  - keep getting > continue to get
  - keeps getting > continues to get
  - a lot of pain > much pain
  - all the time > all time
  - the same as > same like
opens_clause:
  - I feel > I am feeling
  - I get > I am getting
  - I think > I am thinking
opens_question:
  - is it > it is
  - is this > this is
  - is that > that is
  - could it > it could
  - could this > this could
  - should I > I should
  - can I > I can
  - do I need > I need
  - what should I do > what I should do
  - what can I do > what I can do
  - what could it be > what it could be
  - what could this be > what this could be
ends_clause:
  - hurts > is hurting
since_then:
  - for > since
after_perfect:
  - since > from
