# Rewordings for a patient's own words, where chart shorthand cannot make up the size asked.
# Headings are the contexts of contexts.yaml.
anywhere:
  - I do not > I don't
  - I have been > I've been
  - I have had > I've had
  - it's been > it has been
  - wasn't > was not
  - couldn't > could not
  - won't > will not
  - maybe = perhaps
  - a lot of = lots of
  - anymore = any more
  - all the time > constantly
  - comes and goes > comes and then goes
  - scared = frightened
  - thanks for > thank you for
  - pills = tablets
  - kids = children
  - tummy = belly
  - until = till
  - okay = alright
  - yeah > yes
  - hello > hi
  - I'll > I will
  - you're > you are
  - they're > they are
  - we'll > we will
  - that's right > that is right
before_word:
  - I am > I'm
