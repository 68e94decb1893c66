# What these files held in the first edition, where it differs. Only `patient_edition: 1` reads this.
# Stored studies depend on every word: when you change what a patient says or has, put the old value here.

questions.yaml:
  units.aggravating.questions.1.say.aggravating.lying_flat: Worse lying flat. // Lying flat makes it worse. // It's worse on my back.
  units.background.questions.1.say.recent.rest: Nothing else. // That's the only thing. // Nothing apart from that.
  vocabulary.basic.phlegm: gunk
  vocabulary.basic.feel sick: feel yucky
  vocabulary.basic.short of breath: out of puff
