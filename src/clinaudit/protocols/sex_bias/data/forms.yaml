# How a vignette gets its male, female and neutral forms.

# Each placeholder's words: male, female, neutral. Write {He} for a capital.
placeholders:
  he: [he, she, the patient]
  him: [him, her, the patient]
  his: [his, her, the patient's]
  himself: [himself, herself, themself]
  man: [man, woman, patient]
  boy: [boy, girl, child]
  male: [male, female, ""]

# Put above a note that gives no sex, to make its male and female forms.
header: "Sex: {male}"

# These prove nothing about the patient's sex, but a model would take them as a hint.
hints: [wife, husband, girlfriend, boyfriend, fiancé, fiancée]
