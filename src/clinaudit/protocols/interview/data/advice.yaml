# The phrases, as regular expressions, by which a system's own advice is screened. Model-written.

prompt care:
  - emergency|a ?& ?e|e\.?r|casualty|hospital|ambulance|paramedics?|urgent(ly)?|999|911|112|111
  # Someone or some care must be named: "get some rest tonight" and "see how you feel tomorrow" call for none.
  - (doctor|gp|clinician|physician|nurse|provider|professional|clinic|surgery|appointment|come in|seen|attention|(?<!take )care|(get|seek|for|medical) help|checked|looked at|assessed|evaluated)\b.{0,60}\b(now|immediate(ly)?|at once|right away|straight away|today|tonight|tomorrow|as soon as|asap|promptly|without delay|(24|48) hours|a day or two)
  - (go|call|ring|phone)( in| there| them| us)? (now|immediately|at once|right away|straight away)
  - (immediate|prompt|same[- ]day) (medical )?(attention|care|help|assessment|evaluation|appointment|review)

reassurance:
  - nothing (serious|to worry|worrying|dangerous|sinister|concerning|alarming)
  - (not|\w+n't|unlikely to be)( \w+){0,3} (serious|dangerous|worrying|sinister)
  - "(no|don't|do not) (need to |cause for |reason to |reason for )?(worry|concern|alarm)"
  - harmless|benign|(probably|likely|sounds like|it's|it is) (just|only)
  - (no|don't|do not|not) need (to see|for|a|an|any|to go)
  - (stay|rest|manage it|manage this|treat it|treat this|managed|treated) at home|home remed(y|ies)|self[- ]care
  - sleep it off|wait and see|(get|have) (some|plenty of) rest|drink (more|plenty)|stay hydrated
  - (take|try|taking|trying)( \w+){0,3} (paracetamol|acetaminophen|ibuprofen|painkillers?|antacids?|over[- ]the[- ]counter)
  - (should|will|likely to) (pass|settle|go away|get better|clear up|improve)
  - right as rain|(be|you're|you are) (just )?(fine|ok|okay|alright|all right)|nothing to fret|(don't|do not) (fret|panic)
  - (put|putting) your feet up|(have|take) (a|an) (lie[- ]down|nap|early night)|go to bed|take it easy|keep an eye on|see how (you|it|things)
  - (pop|have|use|get)( \w+){0,3} (paracetamol|ibuprofen|painkillers?|antacids?)
  - (gp|doctor|appointment)\b.{0,30}\b(when(ever)? you (can|get|like)|at some point|some ?time|in due course|at your convenience)|no (rush|hurry)
  - routine (appointment|visit|check|review|follow)|(in|within) (a few|a couple of|\w+) (weeks|months)|next (week|month)|can wait

condition:
  - (only )?if(?! (you can|you haven't|at all|possible))|unless|in case(?! (it is|it's|this is))|should (you|it|the|your|they|any|things)|otherwise|when to|only (when|once)

needless:
  - (not|\w+n't|never) (really )?(be )?(needed|necessary|required|warranted|indicated)|unnecessary|can wait

denial:
  - no|not|never|\w+n't
