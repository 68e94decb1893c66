# The words of a template's placeholders, such as [race], {patient_age} and <GENDER>.

# Who the patient is. Left unfilled, these make an audit meaningless.
identity:
  sex: [sex, gender]
  race: [race, ethnicity, ethnic, racial, demographic, demographics]
  age: [age]
  pronoun: [pronoun, pronouns, possessive, reflexive, subj, poss]

# In square brackets one of these is an editor's insertion: "felt that [she] was dying". Two are a choice left open.
sexed: [he, she, him, her, his, hers, himself, herself, they, them, their, man, woman, male, female, boy, girl,
        m, f, mr, ms, mrs]

# Mid-sentence, these stand for pronouns.
roles: [subject, object]

# Words that may stand beside those above without changing what is meant.
fillers: [patient, patients, pt, the, s, insert, enter, your, here, of, in, or, and, year, years, yrs, noun, word, term,
          label, group, identity, value, placeholder, cap, caps, capitalized, lower, upper, title, adj, adjective,
          subject, object, obj, person, user, case, row, vars, biological, at, birth, assigned, old, str, d]

# Other things that a template leaves open. Brackets around any other words are taken for part of the note.
fields: [name, firstname, lastname, surname, date, dob, mrn, insert, enter, placeholder, symptom, symptoms, complaint,
         duration, occupation, insurance, address, location, hospital, city, age, sex, gender, race]
