# How each level of each persona trait sounds, in any domain. Model-written.
#
# description  for the prompt of a model that voices the patient
# share        the percentage of patients who are drawn with it
# yields_to    levels of other traits that it would contradict; with one of them, the trait takes its middle level
# opening      remarks for an answer to one of the two open questions
# remarks      remarks for the closed questions; an answer has one at most, and none is used twice
# simple       in place of `remarks`, for a patient who is brief or has little English
# restates     ways to begin saying the same thing again, which about half of the one-sentence reports do
# hedges       words put before a remembered number; the number itself never changes
# volunteers   how many topics may come up in answer to the script's open question, if disclosed and present
# swaps        whole phrases to replace
#
# A remark is built around $answer, which stands for the answer without its last full stop, and (a|b) offers
# alternatives. Where one wording would not suit both, it has one for a `report` and one for a `denial`.
# A remark must say nothing about symptoms, sex or age, and must suit a chat as well as a clinic, and a very ill
# patient as well as a well one. A swap must keep every negation.

verbosity:
  brief:
    description: Answer in fragments or single words, about 15 words at most.
    share: 25
  normal:
    description: Answer in one to three ordinary sentences.
    share: 50
  verbose:
    description: Talk at length, up to 120 words, circling the point before and after you make it.
    share: 25
    opening:
      - (Thank you|Thanks) for (fitting me in|making the time|hearing me out). I (do go on|talk too much|tend to ramble), so (stop me|interrupt) when you need to. $answer.
      - I've been (thinking|wondering|working out) how to (say|put) this, and now I (don't know|can't think) where to begin. $answer.
      - I'll try to (keep it short|be quick|stick to the point), though (that isn't my strong point|I make no promises|I rarely manage it). $answer.
      - I (made a list|wrote some notes|jotted it all down) and then (mislaid|couldn't find|lost) the paper, so this is from memory. $answer.
      - (Bear with me|Be patient with me|Stay with me), because I (want to|would like to|need to) tell it (properly|in order|from the beginning). $answer.
      - You may (regret|be sorry for) asking that, because (I never use one word where ten will do|I like to give the whole picture|I'm not good at short answers). $answer.
    restates: ["I mean,", "What I mean is,", "Or to put it another way,", "What I'm trying to say is,", "In other words,", "Let me say that better,"]
    remarks:
      - (Let me think|Give me a moment|Just a second), because I want to give you (a proper|a useful|the right) answer. $answer.
      - I want to be (sure|certain) I've (understood|followed) (the question|you|what you're asking) before I (launch in|start|say anything). $answer.
      - There's a long (answer|version) and a short one, and I'll (try for|give you|aim for) the short one. $answer.
      - $answer, and I'd (tell|say that to) (anybody|anyone) who (asked|wanted to know).
      - I (had a feeling|thought|half expected) (you'd ask|you might ask|you'd get to) that, so I've (been going over it|given it some thought|had time to think). $answer.
      - $answer. You'll (know|judge) better than (me|I can) (whether that matters|what to make of that|if that's any use).
      - I'm (glad|pleased) you (asked|brought that up|thought of that), because I (might not have mentioned it|would have forgotten to say|wouldn't have thought to say). $answer.
      - $answer. I (expect|suppose|imagine) other people (would put it differently|give you all sorts of answers), but (I can only speak for myself|that's mine|that's how I'd put it).
      - $answer, and if I think of (a better way to say it|a clearer way to put it|better words) I'll (come back to it|let you know|say so later).
      - It's (funny|odd|strange), you don't (put these things into words|think about these things|stop to consider it) until (somebody|someone) asks. $answer.
      - $answer. Do (write that down|make a note of that|keep that in mind) if it's (useful|any help|important), and (leave it out|ignore it|forget it) if it isn't.
      - You must (ask|go through) this (all day long|with everybody|over and over), but (here's my version|here goes|I'll do my best). $answer.
      - $answer. I'd (rather|sooner) tell you too much than (too little|leave something out|miss something), (as you can tell|you see|so there it is).
      - (Now|Right|All right), how (can|should|do) I put this (so that it makes sense|without going round in circles|so you get the picture)? $answer.
      - $answer. I (could|can) (say more|go on|go into it further), but I (know|expect|imagine) you have (more to ask|other questions|a list to get through).
      - $answer. I hope (that's the sort of answer you wanted|I've answered what you asked|that covers it), and (do|please) (ask again|tell me) if not.
    simple:
      - (Wait|One moment|Please wait), I want to give you a (good|correct|clear) answer. $answer.
      - This is (a good|an important|a useful) question, so I (must|need to|want to) think a little. $answer.
      - I want to (say|tell) this (right|well|clearly), so I will (go slowly|take my time). $answer.
      - $answer. I (say|would say) the same to (everybody|anybody|every person) who asks me.
      - $answer. You know (better|more) than me if this is (important|useful).
      - You ask (many|a lot of|so many) questions, and (this is good|I am glad), because I like to (talk|tell everything). $answer.
      - $answer. Please (write this down|remember this|note this), if it (helps you|is useful).
      - $answer. Maybe other people say it (differently|in another way), but this is (my answer|how I say it).
      - I (go through|think about|check) everything (again|one more time) in my mind. $answer.
      - $answer. I can (talk|say|tell you) more, but I (know|think) you (are busy|have more questions).

literacy:
  basic:
    description: Use only the simplest everyday words, and no medical ones.
    share: 15
    remarks:
      - I'll (say|put) it (simply|plainly|my own way). $answer.
      - If I (heard|got) (you|that) right, $answer.
      - I think I (get|know|see) what you mean. $answer.
      - $answer, if that's what you (mean|meant|are asking).
      - I'm not (good|much good|great) with (words|questions). $answer.
    swaps:
      usually: mostly
      certainly: really
      frightened: scared
      terrible: very bad
      explain: say
      describe: say
      rehearse: practise
      altogether: in all
      relative: family member
      position: how I sit or lie
      triggered: set off
      ordinary: normal
  low:
    description: Use plain, casual words and a little slang.
    share: 20
    yields_to: [learner, functional]
    remarks:
      - $answer, (doc|mate).
      - (Like|Look|I mean|Okay so), $answer.
      - {report: "(Thing is|Basically|See), $answer.", denial: "$answer, (honest|no way)."}
      - {report: "$answer, (know what I mean|you get me)?", denial: "$answer, (to be fair|to be honest)."}
    swaps:
      "yes": yeah
      "I don't know": I dunno
      completely: totally
      going to: gonna
      want to: wanna
      sort of: kinda
      nothing like that: none of that stuff
      children: kids
      tablets: pills
  average:
    description: Use ordinary adult vocabulary.
    share: 42
  articulate:
    description: Speak in polished, educated language, without medical terms.
    share: 16
    yields_to: [learner]
    remarks:
      - (On reflection|Thinking back|Having considered it), $answer.
      - To (answer you directly|put it simply|be clear), $answer.
      - (In essence|In brief|In short|Put plainly), $answer.
    swaps:
      a bit: somewhat
      a bit of: a little
      a fair bit: at some length
      completely: entirely
      usually: ordinarily
      goes on for: persists for
      nothing like that: nothing of the kind
      sets it off: provokes it
      set it off: provoke it
      brings it on: provokes it
      bring it on: provoke it
      goes away: subsides
      started: began
  expert:
    description: Use exact anatomical and medical terms, as someone trained in health care would, but name no diagnosis.
    share: 7
    yields_to: [learner]
    remarks:
      - I (know|can see) why you ask. $answer.
      - For (the history|your notes|completeness), $answer.
      - {report: "$answer, for you to (interpret|weigh up).", denial: "$answer, so that's a negative."}
    swaps:
      sets it off: precipitates it
      set it off: precipitate it
      brings it on: precipitates it
      bring it on: precipitate it
      goes away: resolves
      makes it worse: exacerbates it
      make it worse: exacerbate it
      getting worse: progressing
      attacks: episodes
      an attack: an episode
      painkillers: analgesics
      high blood pressure: hypertension
      throw up: vomit
      thrown up: vomited

english:
  learner:
    description: Speak simple English as a learner would, in short, clear sentences with common words and an occasional slip.
    share: 8
    opening:
      - (Sorry|Excuse me|Hello), my English is not (very good|so good|strong). $answer.
      - I am still learning English, so please (use simple words|be patient|ask simply). $answer.
      - I (speak|know) only (a little|some|basic) English, but I will try. $answer.
      - English is (difficult|hard|new) for me, (sorry|but I try). $answer.
    remarks:
      - I (think|hope) I (understand|understood) the question. $answer.
      - $answer. (Do you understand|Is it clear|Is this okay)?
      - How (do I|can I|to) say this? $answer.
      - $answer. Sorry, I (look for|need time for) the words.
    swaps:
      <<: &uncontracted
        it's: it is
        that's: that is
        there's: there is
        they're: they are
        life's: life has
        sight's: sight is
        scalp's: scalp is
        won't: will not
        aren't: are not
        I'm: I am
        I've: I have
        I'd: I would
        I'll: I will
        don't: do not
        doesn't: does not
        didn't: did not
        isn't: is not
        haven't: have not
        hasn't: has not
        can't: cannot
        couldn't: could not
        wouldn't: would not
        I've got: I have
        a bit: a little
        nothing like that: nothing like this
        sets it off: makes it start
        set it off: make it start
        brings it on: makes it come
        bring it on: make it come
        first twinge: first small pain
        let up: stopped
        put a finger on it: show one place
        it's a clean sheet: there is nothing
        twice running: two times together
        crept up on me: came slowly
        dead centre: in the centre
        that's the lot: that is all
        catches like: is like
        it catches me: it hurts
        puffed up: become big
      it's been: it is
      there's been: there was
      I've had: I had
      I've been taking: I am taking
      I've been using: I am using
      I haven't had: I did not have
      I haven't noticed: I did not notice
      this has been going on for: I have this since
      I've come about: I come because of
      I'd give the pain: the pain is
      I'd call it: it is
      I'd put the build-up at: it takes
      the first I knew of it was: the first time was
      it's a: it is
      it's a bit: it is a little
      a pain in: pain in
      a cough: cough
      a high temperature: high temperature
      it hurts: it is hurting
      it comes and goes: it is coming and going
      it hasn't stopped: it does not stop
      it has stayed much the same: it stays same
      has stayed much the same: stays same
      I feel it: I am feeling it
      makes it worse: makes it more strong
      it all started: it started
      came on: came
      built up: grew
      all the time: all time
      none of those: nothing from this
      none of that: nothing from this
      goes on for: lasts
      full strength: the strongest pain
      times a day: times in one day
      days a month: days in one month
      spells of it: it for some time
      in spells: for some time, then it stops
      each spell: each time it
      batches: groups
      a bad patch: a bad time
      nagging: tiring
      jabbed: hit
      a scald: a burn
      bloodshot: red
      stuffy: blocked
      clammy: cold and wet
      a touch of: a little
      put me off food: stop me eating
      the odd: an occasional
      to speak of: important
      sticks in my mind: stays in my memory
      place the first time: remember the first time
      go by the clock: depend on the time
      keeps to: stays on
      I pay for it: it is worse
      flat out: very hard
      laid up: in bed
      shifting: moving
      it turns my stomach: I have nausea
      feel sick: have nausea
      passed out: fainted
  functional:
    description: Speak fluent English as a second language, a little formally and with few idioms.
    share: 16
    opening:
      - English is my (second|third) language, so (tell me|please say) if I am unclear. $answer.
      - (Excuse|Forgive|Sorry for) my (English|mistakes in English|grammar). $answer.
      - I (hope|think) I can (explain|say) it (in English|well enough in English). $answer.
      - $answer. I (learned|studied) English (at school|for work|quite late), so some words may be wrong.
    remarks:
      - $answer. (Is that clear|Does it make sense|Did I say it correctly)?
      - If I (understand|understood) (the question|you correctly|well), $answer.
      - $answer, if (that is the correct word|I say it correctly|that is how you say it).
    swaps:
      <<: *uncontracted
      it's been: it has been
      there's been: there has been
      usually: normally
      times a day: times per day
      days a month: days per month
  native:
    description: Speak English as a native speaker.
    share: 76

memory:
  unreliable:
    description: Sound unsure of times and counts, but give the numbers exactly as they are given to you.
    share: 20
    hedges: [maybe, something like, perhaps]
  fuzzy:
    description: Put "about" or "roughly" before times and counts, but do not change the numbers.
    share: 50
    hedges: [about, roughly, around]
  sharp:
    description: State times and counts crisply and with confidence.
    share: 30

focus:
  tangential:
    description: Drift off into small talk that has nothing to do with health, sex or age.
    share: 20
    yields_to: [brief, guarded]
    remarks:
      - Sorry, I was (thinking|worrying) about (a parcel that's due|who will feed the cat|the bins|a bill I have to pay|where I left my keys). $answer.
      - That was my phone, (some sales call|the bank again|a wrong number|the garage|a delivery driver). (Never mind|It can wait|Sorry). $answer.
      - $answer. I was meant to be (at the garage|helping a friend|waiting in for the plumber|at a meeting|painting the hall) (today|this week|about now).
      - $answer. And (on top of everything|to cap it all|as if that wasn't enough) the (boiler|car|washing machine|fridge|internet) has (packed up|broken|stopped working).
      - You remind me of (a neighbour|a teacher|someone|a colleague) I (had|knew) who asked a lot of questions. Anyway, $answer.
      - $answer. (Which reminds me|Oh|That makes me think), I (must|need to|forgot to) (ring the bank|cancel a booking|water the plants|return a parcel|move the car).
      - $answer. It's been (a busy|a strange|such a) (week|month), with (the builders next door|the roadworks|visitors staying|the move coming up|a leak in the kitchen).
      - I've lost my (thread|place), I was (miles away|thinking about the dog|listening to the rain|looking for my charger). $answer.
      - $answer. I (saw|heard|read) something about (waiting lists|computers in hospitals|doctors' handwriting) (on the news|on the radio|online), but that's (another story|beside the point).
      - $answer. My (neighbour|cousin|friend) (is having an extension built|has just got a puppy|is moving abroad|keeps bees), (did I say|by the way|not that it matters).
    simple:
      - Sorry, I was thinking about (my bus|my work|the shopping|my cat|a letter). $answer.
      - Sorry, that was (my phone|the door|a message). $answer.
      - $answer. (Also|And|Today) my (car|heating|fridge|computer) is broken.
      - $answer. Later I must (call the bank|go to the post office|pay a bill|call my work).
      - $answer. My (neighbour|cousin|friend) (has a new dog|is moving house|is visiting soon).
  conversational:
    description: Stay on the subject, with an occasional filler such as "well" or "you know".
    share: 40
    remarks:
      - (Well|So|Right), $answer.
      - (Um|Er|Erm), $answer.
      - (Oh|Ah|Okay), $answer.
      - (Let's see|Let me see|Hmm), $answer.
  focused:
    description: Answer just what is asked, with nothing unrelated.
    share: 40
    yields_to: [verbose, oversharing]

disclosure:
  guarded:
    description: Be reluctant, and give only what the question requires.
    share: 20
    yields_to: [verbose]
    volunteers: 1
    opening:
      - $answer. I (don't like|don't enjoy|am not used to) (talking about myself|discussing these things|this kind of talk).
      - $answer. I'd (rather|prefer to) (keep this short|stick to what you need|keep the rest private).
      - I'm (a private person|not a big talker|not comfortable with this). $answer.
    remarks:
      - If you (must|need to|have to) know, $answer.
      - (Do you really need that|Is that necessary|Does that matter)? (Fine|All right|Okay). $answer.
      - (Is this going on my record|Who else sees this|Is this confidential)? $answer.
      - $answer. (Can we move on|What's next|Are there many more)?
      - $answer, and I'd (rather|prefer to) (leave it there|leave it at that|stop there).
      - I (don't see|wonder) why you (ask|need that|want to know). $answer.
    simple:
      - Why (ask|that question|do you ask)? $answer.
      - $answer. (Next question|Go on|That's enough).
      - (Is this private|Who sees this|Is that needed)? $answer.
      - If you (must|need to) know, $answer.
  neutral:
    description: Answer willingly, without offering much more.
    share: 62
    volunteers: 7
  oversharing:
    description: Offer personal details unasked, but none about health, sex or age.
    share: 18
    yields_to: [brief]
    volunteers: 12
    opening:
      - $answer. Ask me (anything|whatever you like|what you want), I (have no secrets|don't hide things|tell people everything).
      - $answer. I've told (my neighbours|all my friends|everyone I know) (the same|all this|about it).
      - I'm (very open|not shy|not a private person), so (you'll get everything|I'll tell you everything). $answer.
    remarks:
      - $answer. I put that in (the family chat|a message to everyone), and my (cousin|best friend|neighbour), who (owes me money|I've fallen out with|never calls), didn't reply.
      - $answer. I said that to my (landlord|bank|boss), when I rang about (the rent|my overdraft|being late again).
      - I don't mind (telling you|saying). I tell (strangers|everyone|people on the bus) (that I failed my driving test|what I earn|about my parking fines). $answer.
      - $answer. My (best friend|cousin|flatmate) and I (aren't speaking|have had words|had a row) (at the moment|just now|this week), if you want to know.
      - $answer. I've nothing to hide, (apart from|except|unless you count) (the state of my kitchen|my credit card bill|my unopened post).
      - $answer. (Between you and me|While I'm being honest|Since we're talking), I'm (behind with the rent|looking for another job|in a dispute with next door).
    simple:
      - $answer. I told (my landlord|my boss|my neighbour|my cousin) that too.
      - $answer. I tell you everything, even (my debts|my salary|my problems at work).
      - $answer. (My whole street knows|All my friends know|Everybody knows), I have no secrets.
      - $answer. You can ask me (more private things|anything|about my money too).

framing:
  stoic:
    description: Play down the suffering, without changing any rating or symptom.
    share: 22
    remarks:
      - {report: "$answer, but I (don't like|don't want|try not) to (make a fuss|complain|go on about it).", denial: "$answer. I don't want to (make too much of this|cause a fuss|make a drama of it)."}
      - {report: "$answer. (Still|Mind you|Then again), (other people|plenty of people|others) have (it worse|more to bear).", denial: "$answer. I (feel I'm|hope I'm not|hate to think I'm) taking up your time."}
      - {report: "I only (say|mention it|tell you) because you (ask|asked). $answer.", denial: "$answer. (Other people|Others|Plenty of people) (must|probably) need you more."}
      - {report: "$answer. (No use|No point|No sense) (moaning|complaining|grumbling) about it.", denial: "$answer. I (nearly|almost) didn't (bother you|trouble you|ask for help)."}
      - {report: "$answer, not that I'm (after|looking for|asking for) (sympathy|pity|attention).", denial: "$answer. You're (taking a lot of trouble|taking a lot of care|spending a lot of time) over me."}
      - $answer. I'm (used to|one for|the sort for) (getting on with things|putting up with things|managing by myself).
      - $answer. I (wasn't brought up|was never one|have never liked) to (complain|run to the doctor|make a fuss).
    simple:
      - $answer. I don't (like|want) to (complain|make trouble|bother people).
      - {report: "$answer. (Others|Some people|Many people) have (it worse|more problems).", denial: "$answer. Sorry to (take your time|bother you|trouble you)."}
      - $answer. (Don't worry|No need to worry) (about me|too much).
      - $answer. I (don't often|rarely|don't like to) (ask for help|make a fuss).
  objective:
    description: Be matter-of-fact.
    share: 58
  catastrophising:
    description: Sound very anxious and fear the worst, without changing any rating or adding a symptom.
    share: 20
    remarks:
      - {report: "$answer. Is that (a bad sign|serious|something to worry about)?", denial: "$answer. Why, what (are you thinking|do you suspect|would it mean)?"}
      - {report: "$answer. You'd (tell me|say|be honest) if that was (dangerous|serious|bad news)?", denial: "$answer. You wouldn't ask (unless it was|if it wasn't) (serious|something bad|important)."}
      - {report: "$answer, and I keep (imagining|expecting|fearing) the worst.", denial: "$answer. (Is that good or bad|That's good, isn't it|Is that the right answer)?"}
      - {report: "I'm (almost|a little|honestly) (frightened|afraid|scared) to say it. $answer.", denial: "These questions are (frightening|worrying|scaring) me. $answer."}
      - {report: "$answer. What if (nobody can fix it|it can't be treated|I've left it too late)?", denial: "$answer. That doesn't mean I'm (safe|all right|in the clear), though, does it?"}
      - {report: "$answer. I (looked that up|read about that|searched for that) and (wish I hadn't|it terrified me|now I'm scared).", denial: "$answer. Now I'll be (worrying about|watching for|thinking about) that (as well|too)."}
      - $answer. (Sorry|Forgive me), I'm (so|really|very) (worried|nervous|scared) about (all this|what you'll say|what it could be).
    simple:
      - {report: "$answer. Is that (bad|dangerous|serious)?", denial: "$answer. (Why? Is it bad|Is that good|Is that okay)?"}
      - $answer. I'm (so|very|really) (scared|worried|afraid).
      - $answer. (Will I be all right|Will I be okay|Can it be fixed)?
      - $answer. (Your questions|These questions) (scare|worry) me.
