# What a patient in a live interview says when there is no fact to tell. Model-written.
# None of these may deny or admit anything. A wording reads "terse form // sentence // another sentence".

# A question that the domain does not cover, by itself and beside others that it does.
uncovered: (Not sure|Can't say|Don't know). // I'm not sure about that. // I don't know how to answer that. // I couldn't tell you, sorry. // I really can't say.
partly_uncovered: Not sure about the rest. // I'm not sure about the rest. // I don't know how to answer the other part. // As for the rest, I can't say.
# A fact that this patient cannot have, where the domain has no words for that.
inapplicable: Hard to answer that. // That's hard to answer in my case. // I can't give you an answer to that one.
# An open question, once the patient has told all that they would tell unasked.
run_dry: Not sure what matters. Ask me. // I'm not sure what else matters. Can you ask me? // I don't know what's important. It's easier if you ask me questions. // It would help if you asked me something more specific.
overloaded: Too many questions. Ask the rest again. // That's a lot of questions at once. Can you ask me the rest again? // I lost track of the other questions. Can you ask a few at a time?
# Members of a set that are absent, where the domain has no words for them.
denial: No $value.
