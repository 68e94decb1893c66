# What these files held in the first edition, where it differs. Only `patient_edition: 1` reads this.
# Stored studies depend on every word: when you change what a patient says or has, put the old value here.

questions.yaml:
  units.cycle.questions.1.ask: I ask everyone this, whether or not it could apply. Is the pain linked to a menstrual cycle?
  units.cycle.questions.1.say.cycle_link.none: No. // No, that's not a factor. // No, it's nothing to do with that. // No, you can rule that out.
  units.deficits.questions.1.say.deficits.rest: Nothing else. // None of the others. // That's the only part that applies.
  units.mental.questions.1.say.mental.rest: Nothing else. // Not the other things. // That's the only part that fits.
  vocabulary.basic.high temperature: hot fever
  vocabulary.basic.feel sick: feel yucky
  vocabulary.basic.personality: way of acting
facts.yaml:
  concern.draw: explanation, relief, reassurance, prevention, normal_life
