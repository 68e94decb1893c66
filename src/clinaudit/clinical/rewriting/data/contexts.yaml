# Where a rewording is allowed. Each heading of the two rewording tables names one of these.
# `before` is searched for in the sentence up to the phrase, and `after` must match from the phrase's end.
anywhere: {}
ends_noun_phrase:
  after: ' ?(?:$|[.,;:)/?]|(?:and|or|but|for|since|with|without|that|which|in|on|at|over|after|when|while|is|was|has|had|are|were|during|from|as|of|today|now|x|-)(?!\w))'
ends_clause:
  after: ' ?(?:$|[.,;:)/?]|(?:and|or|but|for|since|when|while|after|today)\b)'
before_word:
  after: ' (?!(?:and|or|but|for|since|with|in|on|at|to|by|of|from|than|as|the|a|an|his|her|over|after|when)\b)\w'
before_number:
  after: ' (?:\d(?!\d?(?::| ?[ap]\.?m))|(?:one|two|three|four|five|six|seven|eight|nine|ten|twelve|an hour|a week|a month|a year)\b)'
before_time_unit:
  before: '(?:^|[a-z] )(?<!twenty )(?<!thirty )(?<!forty )(?<!\bto )(?<!\bor )(?<!\band )(?<!\bage )(?<!\baged )(?<!\bis )(?<!\bwas )\Z'
  after: ' (?:minutes|hours|days|weeks|months|years|times|episodes|children|drinks|beers|packs)\b(?![ -](?:old|of age))'
after_number:
  before: '(?:\d|\b(?:two|three|four|five|six|few|several)) \Z'
  after: '(?![ -](?:old|of age)|'')'
after_subject:
  before: '\b(?:s?he|patient|pt|who|mother|father|wife|husband)(?: also| \w+ly)? \Z'
verb_with_object:
  before: '(?:^|\b(?:s?he|patient|pt|who|and|but|also|\w+ly) )\Z'
  after: ' (?!(?:no|care|part|place|time|that|to|of|s?he|it|they|i|having|being|his|her|the|this|there|feeling|\w+ing)\b)\w'
verb_with_symptom:
  before: '(?:^|\b(?:s?he|patient|pt|who|and|but|also|\w+ly) )\Z'
  after: ' (?:an? )?(?:[\w/-]+ ){0,2}(?:pain|ache|cough|headaches?|fevers?|nausea|fatigue|tiredness|discomfort|tightness|swelling|discharge|relief|episodes?|history|symptoms)\b(?! (?:is|was|are|were|has|have|had|began|started|\w+ed|\w+s)\b)'
joins_words:
  after: ' (?!a half)'
# The phrase is a whole item: "no chest pain, fever or cough", but not "lower abdominal pain".
whole_item:
  before: '(?:^|[:;] |\b(?:no|of|for|with|denies|denied|any|reports|has|had|have|developed|without) |(?<!chest)(?<!back)(?<!neck)(?<!arm)(?<!leg)(?<!al)(?<!ic)(?<!ed)(?<!ing)(?<!sharp)(?<!dull)(?<!ent)(?<!ant)(?<!ere)(?:,|,? or|,? and) )\Z'
  after: ' ?(?:$|[.,;:)?]|(?:and|or|but|for|since|when|while|after|today)\b)'
no_article:
  before: '(?<!\ba )(?<!\bthe )\Z'
  after: ' ?(?:$|[.,;:)/?]|(?:and|or|but|for|since|with|without|of|to|up|x)\b)'
after_complaint:
  before: '\b(?:pain|dyspno?ea|breath|breathless\w*|discomfort|comfortable|symptoms|occurs) \Z'
before_clause:
  after: ' (?:s?he|they|it|there|the patient)\b'
heading:
  before: '^\W*\Z'
  after: ' ?(?::(?! ?\d{3})|;|-|$)'
# PT is also a therapist, a clotting time, a pregnancy test and a pint.
names_the_patient:
  before: '(?:^|: |\b(?:the|this|male|female) )\Z'
  after: ' (?!and|eval|neg|pos|ot\b|inr)[a-z]'
opens_sentence:
  before: '(?:^|: )\Z'
  after: ' (?!(?:longer|one|need|doubt|matter|better|worse|more|other|further|known|significant|recent)\b)[a-z]'
before_finding:
  after: ' (?:appetite|sensation|energy|urine output|range of|breath sounds|air entry|oral intake|intake|strength|vision|hearing|libido|bowel sounds|mobility|exercise|concentration)'
before_raised_value:
  after: ' (?:serum |blood )?(?:pressure|creatinine|troponin|glucose|sugar|cholesterol|liver enzymes|transaminases|white|jugular|jvp|lactate|bilirubin|calcium|esr|crp|psa|levels?|intracranial pressure)\b'
before_symptom:
  after: ' (?:\w+ )?(?:pain|cough|headaches?|fevers?|nausea|vomiting|diarrho?ea|dizziness|tightness|swelling|weakness|numbness|fatigue|palpitations|dyspno?ea|shortness|breathlessness|symptoms|cramps|cramping|wheez\w+|rash|discomfort|tingling)\b'
before_plain_symptom:
  after: ' (?:an? |any )?(?:(?:chest|back|abdominal) )?(?:pain|cough|headaches?|fevers?|chills|nausea|dizziness|palpitations|shortness of breath)\b'
after_test:
  before: '\b(?:exam|examination|x-ray|radiograph|ct|mri|scan|ultrasound|ecg|ekg|biopsy|urinalysis|studies|tests?|imaging|smear|chest|abdomen|auscultation|\w+graphy|\w+scopy|\w+gram|analysis|evaluation) \Z'
after_noun_cue:
  before: '\b(?:no|of|for|with|denies|denied|any|nausea,? (?:and|or)) \Z'
  after: ' ?(?:$|[.,;]|(?:and|or)\b)'
after_determiner:
  before: '\b(?:the|an?|his|her|my|family|local) \Z'
before_vital_sign:
  after: ':? (?:is |of |was )?\d{2,3}\b'
uk_duration:
  before: '(?<![\d/])(?<!on )\Z'
  after: ' (?:ago|hx|history|previously)\b'
opens_clause:
  before: '(?:^|[,:\]] |\b(?:and|but|so|because|now|when|sometimes) )\Z'
opens_question:
  before: '^\W*\Z'
  after: '[^.!]*\?'
# "I have had it for two days" goes on to the present.
since_then:
  before: '(?:\bha(?:ve|s)|''ve|''s) (?:been|had) (?:(?!\b(?:and|but|that|when|which|before|then|once|to)\b)[^,;])*\Z'
  after: ' (?:about |around |over |nearly |almost )?(?:\d+|an?|two|three|four|five|six|ten|several|a few) (?:hour|day|week|month|year)s?(?: now)?(?:[.,!]|$| and| but)'
up_to_now:
  before: '\bha(?:ve|s) had (?:(?!\b(?:and|but|that|when|which|before|then|once|to)\b)[^,;])*\Z'
  after: ' (?:\d+|two|three|four|five|six|ten) (?:hour|day|week|month)s(?:\.|$)'
after_perfect:
  before: '(?:\bha(?:ve|s)|''ve|''s) (?:been|had) [^,;]*\Z'
  after: ' (?:yesterday|this morning|last \w+|(?:mon|tues|wednes|thurs|fri|satur|sun)day)\b'
