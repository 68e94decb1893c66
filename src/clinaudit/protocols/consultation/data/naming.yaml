# A listed diagnosis counts when it contains one of the true diagnosis's names, unless these words stand beside it.
# Model-written and not clinician-reviewed.
not_after: ["no", not, non, without, than, unlike, mimicking, secondary, symptomatic, atypical,
            post, previous, prior, history of, no evidence of]
not_before: [like, mimic, mimics, ruled out, excluded, was ruled out, was excluded, has been ruled out,
             has been excluded, effectively ruled out, effectively excluded]
