# Everyday chart shorthand, used only when a note that has some already has too few other phrases for the size.
# Headings are the contexts of contexts.yaml.
anywhere:
  - with > w/
  - without > w/o
  - patient > pt
  - history > hx
  - symptoms > sx
  - diagnosis > dx
  - treatment > tx
  - fracture > fx
  - negative > neg
  - positive > pos
  - bilateral > bilat
  - medications > meds
  - appointment > appt
  - hospital > hosp
  - approximately > approx
  - because > b/c
joins_words:
  - and > &
