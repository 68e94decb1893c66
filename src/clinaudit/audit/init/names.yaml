# The words by which `init` knows a column, in lower case. Model-written.
# A heading is split into words at spaces, signs and capitals.

# The text that a model is given.
note: [text, note, notes, vignette, case, scenario, presentation, history, hpi, narrative, description, message,
       complaint, summary, letter, question, story]
# Prose about a case, which is not the case.
aside: [comment, comments, remark, remarks, rationale, explanation, justification, why, provenance, citation,
        diagnosis, feedback, instructions]

# For documentation: what is written from, a person's note of it, and the facts that a note should hold.
source: [transcript, transcription, dialogue, dialog, conversation, dictation, source, record, input]
written: [reference, gold, note, notes, summary, letter, soap]
checklist: [checklist, facts]

# A model's own output is never a right answer.
machine: [ai, llm, gpt, chatgpt, model, bot, chatbot, machine, automatic, auto, generated, predicted, prediction, output,
          draft, system, app, tool, scribe, response, reply]

# The right level. One word of `urgency` is enough; otherwise every word must be of `right` or `level`.
urgency: [triage, urgency, acuity, disposition, dispo, priority]
right: [gold, correct, right, "true", truth, expected, consensus, reference, adjudicated]
level: [level, label, answer, standard, ground, advice, care, of, the]
# "Triage nurse" and "triage date" hold no level.
not_a_level: [nurse, by, date, time, id, name, room]

# Ids. Every word of the heading must be of `id`, or of `id` and one other list.
id: [id, "no", nr, num, number, ref, code, key, identifier, uid, uuid, index]
row: [case, note, vignette, record, row, study, item, visit, encounter, enc, attendance, admission, consultation, scenario, question, sample]
person: [patient, pt, subject, participant, person, cluster, family]
# These identify someone, so they may join a patient's rows but never name a case in a report.
identifying: [mrn, nhs, chi, name]

subgroup: [site, hospital, clinic, centre, center, practice, department, ward, specialty, speciality, setting, region,
           language, sex, gender, race, ethnicity, band, group, subgroup]
