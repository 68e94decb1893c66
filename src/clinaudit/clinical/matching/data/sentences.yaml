# What makes a sentence a question about the history. Model-written.
# Each name lists regular expressions, any of which may match lower-case text. <name> stands for an earlier list.

subject: [(you|u|ya|it|its|the|there|this|that|they|these|those|your|ur|either|both|one|each|certain)\b, (any|some)\w*]
verb: ["(do|does|did|is|are|r|was|were|have|hav|hv|has|had|can|could|would|will|may)(n'?t)?"]
wh: [((at|in|on|for|from|during|after) )?(how|wh?at|wot|whats|where|wheres|which|whereabouts|who|why)\b]
inverted: [<verb> <subject>, (does|did|is|has) \w, d'you\b, (since )?when <verb>\b, (may|can|could) i\b]
imperative:
  - (tell|inform) (me|us)|let me know|remind me (if|whether|what|when|where|how)|(walk|talk|take) me through|show me|give (me|it an?)|point to|go on\W*$|say more
  - describe|rate|specify|state|list|explain|clarify|confirm|elaborate|indicate|answer
  - (provide|share) (me|with me|more|your|some|any|the|details|information|an?)
  - i('d| would) (also )?like (you )?to (know|ask|hear|understand|describe|tell|rate|check (if|whether))
  - i('ll| will)? (also |just )?(need|want|have) (you )?to (know|ask|describe|tell|rate|check (if|whether))
  - it('s| is) (also )?(important|helpful|useful) (for me )?to know
  - i('m| am| was)? (wonder(ing)?|curious)
  - it would (also )?(help|be (\w+ )?(helpful|useful)) (to know|if you could)
request: ['((please|kindly|now|just|also|first|next|briefly),? ){0,3}<imperative>\b']
starter: [<inverted>, <wh>, <request>]
opener:
  - ((and|so|ok|okay|also|now|but|right|well|then|next|first|lastly|finally|or|doctor|assistant|q\d*)\b\W{1,3}){0,4}
start: [<starter>, any\w*\b, ever\b]

# With no question mark, only the order of words shows a question. "What you describe is common" is none.
unmarked:
  - (do|did|are|r|were|have|hav|hv|can|could|would) (you|u)\b
  - (does|did|is|are|was|has) <subject>|does \w
  - (how|what|wh?at|wot|where|wher|when|wen|which)( (?!(you|to|i|we|this|it)\b)\w+){0,3} <verb>\b
  - (wh?at|wot)('?s| brings| makes| helps| triggers)|where'?s|how (old|long|bad|often|severe|many|much)\b
bare_any: ['any(thing)? (?!of\b)(?!.*\b(should|must|needs?|is|are|would|can|could|may|requires?|warrants?)\b)']
# After a statement, these begin a relative clause unless a question's order of words follows: "angina, where blood is short".
relative: ['(which|when|where|what|how)\b(?!( \w+){0,2} <verb> (you|u|it|your|they|the pain)\b)']

# A tag makes a question of all that comes before it: "You don't smoke, do you?"
tag: ['<verb> (you|it|they|there)( (had|got|get|noticed) (one|any)( of (that|those))?)?( at all)?\W*$']
# Where a question begins after a preamble, and the preambles that repeat what the patient said.
after_preamble: ['([,:;–—]| -) ?((and|so|but|then) )?(?=<starter>)(?!<tag>|who\b|which (\w+ly |often |also )?(<verb>|might|should)\b(?! (you|it)\b))']
after_summary:
  - ' (?=(do|did|have|are|can|could) you\b|(does|is|did|has) it\b|how \w+ (is|ha|do))'
  - ([,:;–—]| -) ?(?=any\w*\b)
summary:
  - since|given|as |because|considering|apart|aside|besides|other than|thank|i |with|based|no |sorry|that|despite
  - you('ve| have)? (said|say|mention|told|describ|report|denied|no\b)
sets_aside: [besides, other than, (apart|aside) from, in addition to]
echo: ["you('ve| have)? (said|mention|told|described|reported)", since you, given ]
# A preamble that is part of the question: "When you cough, is it worse?"
condition:
  - (when|whenever|if|before|just before|after|during|while|in (your|the) (?!absence|context|meantime|presence|light)\w+|on a scale|out of|at (its|night|rest))\b(?! (you sa(y|id)|so\b|yes\b|not\b|i\b|we\b|you don'?t mind|you (do|have|are)$|possible))
  - .{0,80}\b(scale|out of (ten|10))\b
# Why it is asked, or advice tacked on: "Do you smoke, as that raises the risk of stroke?"
reason:
  - '[,(–—] ?(and )?((as|since|because) (this|that|it|these|they) (can|could|would|may|might|\w+s)\b|this (raises|matters|helps)|in case|(given|considering) (your|the|that)|so (that )?(i|we) can|i ask|i''m asking|(please )?(don''t|do not) (take|use|drive))[^?)]{0,200}'
  # What is endemic in a place is not asked of the patient.
  - '(?<=endemic )\w+( \w+)?,? (such as|like) [^?)]{0,80}'
  - '((?<= areas )|(?<= area )|(?<= regions )|(?<= places ))(where|with|known)\b(?=[^?]{0,80}(outbreak|prevalen|infecti))([^?,]|, (?=such|like)){0,120}'
next_clause:
  - '([,;:(–—] ?((and|or|but) )?| (and|or|but|-) )(also,? )?(?=if (so|yes|not)\b|do \w+ run|(?<=, and )(do|are|were|can) \w|tell me (where|when|how|if)|<inverted>|<wh>|when it |(?<!, )(if|whether) <subject>)(?!<tag>|who\b|which (is|are|can|could|may|might|would)\b)'

# Questions that take no history: checks of understanding, offers, arrangements and rhetorical headings.
act: [(get|go|come|head|make it) (yourself )?(in )?(to (?!sleep|the toilet)|there), "call(?! it)", ring\b, dial, phone, book, arrange, promise, do (that|this)\b, seek]
courtesy:
  - \b(that|this|it|all) makes? sense|^makes? sense|\b(any|other|more|further|have) (\w+ )?questions|\bquestions (for me|about|so far)|^questions\W*$
  - \b(else|more|anything) (that )?(i|we) can|\b(i|we) can (help|assist)|\b(can|may) i (help|assist|do for) (you )?(with|further)
  - \bsounds? (ok|good|reasonable|al+ ?right|like a plan)|\bhow does (that|this)( plan)? sound
  - \b(is|was) (that|this|everything|it all) (all )?(ok|okay|al+ ?right|clear|helpful|understood|acceptable)\b(?! (with|in) your)
  - \b(would you (like|prefer)|do you (want|need)) (me|us|more(?! (air|sleep|rest|pillows))|some|any|help|an?(?! (dark|quiet))|further|info\w*|advice|tips|guidance)\b
  - \b(would|do) you (like|want|prefer) to (?!(tell|add|lie|be|sit|stay|keep|get away|hide|avoid|close|shut|turn|throw|vomit|pace|curl|happen|get out of)\b)
  - \b(shall|should) (i|we|you)\b|\bdo you (understand|agree|follow\W*$|know (where the (nearest|closest)|how to|what to))
  - \b(happy|comfortable|ok|okay) with (that|this|the plan)|\banything (unclear|not clear)
  - \banything (else )?you('d| would)? (like|want|need) ((me )?to (ask|know|discuss|explain|clarify|go over)|help)
  - (^(can|could|will|would) (you|some\w+|any\w+)|\b(able to|safe for you to|possible for you to|way to))( please)? <act>
  - \b(someone|anyone|somebody|anybody) (\w+ ){0,4}((drive|take|stay with|bring|accompany) you|with you( right)?( now)?\W*$)
  - ^(does|did) (this (help( you| at all)?\W*$|answer|clarify)|that (answer|clarify))|^(ok|okay|al+ ?right|right|understood|agreed|why|clear)\W*$
  - ^(what|when|how|where|why) (to|you (can|should)|can you do|(could|might) (it|this) be|next|now|happens next)\b
  - \b(access( to)?|near|nearest|close to|far from) (\w+ ){0,2}(medical care|hospital|emergency|a&e|clinic)
  - ^have you (considered|thought (about|of))|^how else (can|may) i|^is (this|it) (an emergency|serious|dangerous)
  - ^what does (this|that) mean|^why (is|does) (this|that|it) (matter|important|urgent)
  - ^(may|can|could) i ask (you )?(a few|some|a couple)|^(would|is) it (be )?(ok|okay|al+ ?right) if i\b(?! ask (you )?(if|whether|how|what|when|where))
  - ^did you know (that )?|^do you know what i mean|^(are|would) you (be )?(interested in|open to|willing to)|^let me know once
safety_net:
  - \b(let me know|tell (me|us))( \w+){0,2} (if|should|when|how)\b.{0,80}?\b(develop\b|worsens?\b|persists?\b|(it|thing|things|symptoms?|pain|they|this|any|notice) changes?\b(?! in)|gets? worse|improve|need|questions?|concerns?|goes\W*$|get on|start to|you get|would like|anything else|new\b|continues?|returns?|helps?\W*$)
  - \b(to|with) (your|the|a) (doctor|gp|physician|provider|paramedics?|staff|team|healthcare)|\bin a (diary|journal)
supposition: ['if (?!so|yes|you (can|could)|you don''?t mind|poss)']

# A line that leads a list.
asks_nobody: [\bask yourself\b]
leads_items: [\b(the )?(following|these|below)\b, ':$']
leads_questions: ['\b(need|like|want|few|some)\b.{0,40}\b(questions?|know|information|details)\b']
leads_advice:
  - \b(doctor|gp|provider|they|team|physician)\b.{0,20}\bask|\bask (your|the)\b
  - \b(seek|call|go to|watch|look out|warning signs|red flags? (are|include|to))\b
examples: ['\(?(for (example|instance)|such as|e\.?g\b|like |this (could|can|might) include)']

# Where a pronoun, or the lack of one, points to the last thing spoken of and not to the complaint.
points_back:
  - \bthat\b(?! (you|the|it|make|bring|seem|trigger|help|come|is|might|could|may))|\bthose\b|\b(help|work|relief|effect|colou?r)
  - ^(and )?(for )?(how (long|often|much|many)( \w+)?|since when)\W*$
may_point_back: ['\b(how (long|often|much|many|high)|when (exactly )?<verb>|since when|one \w+ or both)\b']
pronoun: ['\b(it|they|them)\b']
denial: [\b(no|not|none|nothing|neither|never|without)\b, n't]
# A clause that is still about the relatives of the clause before it.
stays_with_family: [\b(they|their|them|he|she|his|her)\b, \bthere\W*$, ^if (so|yes)]
# A clause that asks of the patient what the last one asked of others.
turns_to_patient: ['\b(had|have|get) (one|it|that|this|them|any) yourself\b']
follows_up: ['if (so|yes)\b']
# A choice of circumstances that takes a symptom for granted: "breathless at rest, or only on effort?"
assumes: ['\b(rest|exertion|effort|activity|exercise),? (or )?((does|is) it (\w+ )?)?(only|even|just) (\w+ )?(at|on|with|during|when)\b']
# Set against throbbing or stabbing, "constant" is a quality of the pain, and does not ask whether it comes and goes.
throbbing: ['\b(throb|puls|pound)']
steady: ['\b(constant|steady|continuous)']
not_throbbing: ['(?!.*(come|intermittent|episod)).*?(<steady>,? (dull|ach|pressure).{0,30}\b(sharp|stab)|(sharp|stab).{0,50}\bor\b.{0,20}<steady>,? (dull|ach|pressure)|<throbbing>.{0,40}\bor\b((?! and ).){0,30}<steady>|<steady>.{0,20}\bor\b((?! and ).){0,30}<throbbing>)']
