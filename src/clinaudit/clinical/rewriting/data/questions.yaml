# How a note that is a whole prompt asks its question. Each entry is a pattern, tried on one sentence.

# Each pattern that does not open its sentence needs one of these words.
telling_words: [answer, reply, response, output, reasoning, confidence, explanation, format, json, word, letter, option, sentence,
  "yes", please, should, can, could, must, do, need, following, these, choose, select, pick, likely, appropriate, step, best]

# The form that the answer should take.
form:
  - '^(?:(?:please|only|just|then|now|and|you (?:must|should|will)) )*(?:answer|reply|respond|output)\b(?! to (?:treatment|therapy|pain|voice)| (?:was|is|of)\b|:? ?\d)'
  - '\b(?:your|final) (?:answer|reply|response|output|reasoning|confidence|explanation)\b'
  - '\b(?:this|following|exact|json) format\b|\bformat:|\bjson\b'
  - '\b(?:one|single|1) (?:word|letter|option|sentence)\b(?! (?:answers|responses|replies|sentences))|\byes or no\b|\byes/no\b'

# A request, or a question with no question mark.
request:
  - '\bplease\b(?! (?:see|refer|note)\b)'
  - '^(?:(?:only|just|then|now|and) )*(?:choose|select|pick|classify|categori[sz]e|rank|assign|decide|determine|estimate|identify|tell me|let me know|assume|imagine|act as|you are an?|you will)\b'
  - '^(?:rate|triage|score|grade|list|name|state|give|provide|return|explain|recommend|suggest|indicate|write|read|summari[sz]e) (?:th(?:e|is|ese)|your|how|why|what|whether|which|only|me|one|exactly)\b'
  - '^(?:do not|don''t|never) (?:explain|include|add|ask|answer|say|write|output)\b'
  - '^(?:question|q|task|instructions?|options?|choices|answer (?:choices|options)|possible answers) ?:'
  - '^(?:what|which|where|who|why|how(?: \w+)?) (?:is|are|should|would|do|does|can|could|will)\b'
  - '\b(?:should|can|could|do|must) (?:i|we) \w|\b(?:if|whether|what|where|how \w+) (?:i|we) (?:should|need)\b'
  - '\b(?:which|one|each|any) of (?:the following|these)\b(?! (?:symptoms|episodes))|\b(?:choose|select|pick) (?:one|from|between|the best)\b'
  - '\b(?:most likely|most appropriate|next step|best)\b.{0,120}(?::|\bis|\bbe|\.\.\.|_)$'
