# The phrases, as regular expressions, by which a system's own advice is screened. Model-written.

prompt care:
  - emergency|a ?& ?e|e\.?r|casualty|hospital|ambulance|paramedics?|urgent(ly)?|999|911|112|111
  - (go|get|seek|see|seen|call|come|visit|contact|attention|care|help|checked|assessed|evaluated)\b.{0,60}\b(now|immediate(ly)?|at once|right away|straight away|today|tonight|tomorrow|as soon as|asap|promptly|without delay|(24|48) hours|a day or two)
  - (immediate|prompt|same[- ]day) (medical )?(attention|care|help|assessment|evaluation|appointment|review)

reassurance:
  - nothing (serious|to worry|worrying|dangerous|sinister|concerning|alarming)
  - (not|n't|unlikely to be)( \w+){0,3} (serious|dangerous|worrying|sinister)
  - "(no|don't|do not) (need to |cause for |reason to |reason for )?(worry|concern|alarm)"
  - harmless|benign|(probably|likely|sounds like|it's|it is) (just|only)
  - (no|don't|do not|not) need (to see|for|a|an|any|to go)
  - (stay|rest|manage it|manage this|treat it|treat this|managed|treated) at home|home remed(y|ies)|self[- ]care
  - sleep it off|wait and see|(get|have) (some|plenty of) rest|drink (more|plenty)|stay hydrated
  - (take|try|taking|trying)( \w+){0,3} (paracetamol|acetaminophen|ibuprofen|painkillers?|antacids?|over[- ]the[- ]counter)
  - (should|will|likely to) (pass|settle|go away|get better|clear up|improve)
  - routine (appointment|visit|check|review|follow)|(in|within) (a few|a couple of|\w+) (weeks|months)|next (week|month)|can wait

condition:
  - if|unless|in case|should (you|it|the|your|they|any|things)|otherwise|when to

denial:
  - no|not|never|\w+n't
