# How the first edition's patients sounded, where that differs from ../manners.yaml. Stored studies depend on
# every word, so never edit it. Model-written.

verbosity:
  verbose:
    opening:
      - Thank you for seeing me. I know I talk too much, so stop me when you need to. $answer.
      - I was thinking how to say this all the way here, and now I don't know where to begin. $answer.
      - I'll try to keep it short, because I know other people are waiting. $answer.
      - Where do I start? I made a list, and then I left it at home. $answer.
    remarks:
      - Let me think for a second, because I want to give you a proper answer. $answer.
      - Hang on, I want to be sure I've understood the question before I launch in. $answer.
      - There's a long answer to that and a short one, and I'll try for the short one. $answer.
      - $answer, and I'd tell anybody who asked me exactly the same.
      - report: I had a feeling you'd ask me that, and I've been going over it in my head. $answer.
        denial: Now that's one I wasn't expecting, so give me a moment to think back. $answer.
      - report: I was trying to tell a friend this very thing, and I made a mess of it, so I'll have another go. $answer.
        denial: $answer, though I did have to stop and think, because you don't like to give a wrong answer.
      - report: $answer. You'll know better than me whether that matters, I'm just telling you how it is.
        denial: $answer. I'm sure you have your reasons for asking, but I'd only be making it up if I said different.
      - report: I'm glad you asked, because I'd have got home and kicked myself for not saying. $answer.
        denial: I'm glad you're being thorough, because it would never have occurred to me to mention it. $answer.
      - report: $answer, and that's the heart of it, though I could go on, and I usually do.
        denial: $answer. There, that's the shortest answer you'll get out of me all day.
      - report: $answer. I expect other people would put it differently, but I can only speak for myself.
        denial: $answer. I expect you get all sorts of answers to that one, but that's mine.
      - report: $answer, and if I think of a better way to say it I'll butt in later on.
        denial: $answer, so you can cross that one off and go on to the next thing on your list.
      - report: It's funny, you don't put these things into words until somebody sits you down and asks. $answer.
        denial: It's funny, nobody has ever asked me that before, and I've been asked a lot of things. $answer.
      - report: $answer. Do write that down if it's useful, and leave it out if it isn't.
        denial: $answer, and believe me I'd say, because I'd rather tell you too much than too little.
      - report: You must hear this sort of thing all day long, but here's my version. $answer.
        denial: You must ask everybody that, and I'm afraid my answer's a dull one. $answer.
    simple:
      - Wait, let me think, because I want to give you a good answer. $answer.
      - This is a good question. Nobody asked me this before, so I must think a little. $answer.
      - I want to say this right, so I will go slowly. $answer.
      - $answer. I say the same thing to everybody who asks me.
      - $answer. You are the doctor, so you know better than me if this is important.
      - You ask many questions, and this is good, because I like to explain. $answer.
      - $answer. Please write this down, if it helps you.
      - $answer. Maybe other people say it in a different way, but this is my answer.
      - One moment, I go through everything again in my mind. $answer.
      - $answer. I can talk more about this, but I know you are busy.

literacy:
  basic:
    swaps:
      usually: mostly
      certainly: really
      frightened: scared
      terrible: very bad
      explain: say
      describe: say
      rehearse: practise
      altogether: in all
      medicine: stuff
      relative: family member
      position: how I sit or lie
      triggered: set off
      ordinary: normal
    remarks:
      - I don't know all the doctor words, mind. $answer.
      - If I've got you right, $answer.
      - Say it simple for me. Oh, I see. $answer.
      - I think I get what you mean. $answer.
    simple: ["Say it simple? Oh. $answer.", "$answer, if that's what you mean.", "What's that mean? Oh. $answer."]
  low:
    swaps:
      "yes": yeah
      "I don't know": I dunno
      completely: totally
      isn't: ain't
      haven't: ain't
      going to: gonna
      want to: wanna
      sort of: kinda
      nothing like that: none of that stuff
      children: kids
      tablets: pills
    remarks:
      - $answer, doc.
      - Like, $answer.
      - {report: "Thing is, $answer.", denial: "$answer, honest."}
      - {report: "$answer, know what I mean?", denial: "$answer, to be fair."}
  articulate:
    swaps:
      a bit: somewhat
      a bit of: a little
      a fair bit: at some length
      noticed: observed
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
      all the time: without respite
    remarks:
      - On reflection, $answer.
      - To answer you directly, $answer.
      - {report: "To be precise, $answer.", denial: "$answer, so far as I am aware."}
      - {report: "In essence, $answer.", denial: "Having considered it, $answer."}
    simple: ["On reflection, $answer.", "In essence, $answer.", "In brief, $answer."]
  expert:
    remarks:
      - I know from my training why you ask. $answer.
      - For the history, $answer.
      - report: $answer, and I'll leave you to interpret that.
        denial: $answer, so you can put that down as a negative.
      - That would have been my next question too. $answer.
    simple: ["For the history, $answer.", "$answer, for your notes.", "I know why you ask. $answer."]

english:
  learner:
    description: Speak beginner's English, with missing articles and mixed-up tenses.
    opening: ["Sorry, my English not good. $answer.", "I speak only little English. $answer."]
    remarks:
      - Again, please? Ah. $answer.
      - $answer. You understand me?
      - {report: "How I say this? $answer.", denial: "Slowly, please. Ah, I understand. $answer."}
    swaps:
      the: ""
      a: ""
      an: ""
      times a day: time per day
      once a day: one time per day
      days a month: day per month
      day a month: day per month
      in a day: in one day
      in a month: in one month
      a little: little bit
      a hundred: one hundred
      not really: "no"
      there's been: there was
      a lot: much
      a bit: little bit
      a few: some
      it's: is
      it's been: is
      it's got: it have
      that's: that
      there's: there is
      I'm: I
      I've: I
      I've been: I am
      I've had: I had
      I've got: I have
      I'd: I
      I'll: I
      don't: not
      doesn't: not
      didn't: not
      isn't: is not
      haven't: not
      hasn't: not
      can't: cannot
      couldn't: cannot
      ain't: not
      goes: go
      comes: come
      came: come
      gets: get
      feels: feel
      makes: make
      takes: take
      lasts: last
      started: start
      starts: start
      stays: stay
      hurts: hurt
      happens: happen
      brings: bring
      sets: set
      wakes: wake
      keeps: keep
      helps: help
      builds: build
      noticed: notice
      tried: try
      has: have
      nothing like that: nothing like this
  functional:
    description: Speak fluent but non-native English, with small slips of idiom.
    opening: ["I will try it in English. $answer.", "Excuse me for my English. $answer."]
    remarks:
      - $answer. It is clear, yes?
      - {report: "How do you say, $answer.", denial: "If I understand the question, $answer."}
      - {report: "$answer, if that is the correct word.", denial: "Can you repeat it? Ah, okay. $answer."}
    swaps:
      it's: it is
      it's been: it has been
      it's got: it has
      that's: that is
      there's: there is
      I'm: I am
      I've: I have
      there's been: there has been
      it comes and goes: it is coming and going
      I've got: I am having
      don't: do not
      doesn't: does not
      can't: cannot
      I get: I am getting
      I feel: I am feeling
      it feels: it is feeling
      it comes: it is coming
      a bit: a little bit
      times a day: times in the day
      days a month: days in the month
      usually: normally
      all the time: all of the times
      nothing like that: nothing like this
      sets it off: makes it to start
      set it off: make it to start
      brings it on: makes it to come
      bring it on: make it to come
      at all: whatsoever

memory:
  unreliable:
    opening:
      - I'm no good with dates, I warn you. $answer.
      - I never keep track of details, but I'll try. $answer.
      - I didn't write anything down, sorry. $answer.
  sharp:
    opening:
      - I can give you exact times if you need them. $answer.
      - I'm quite sure of the details. $answer.
      - I have a good memory for details, if that helps. $answer.

focus:
  tangential:
    remarks:
      - Sorry, I was looking at your plant. Mine never look like that. What did you ask? Oh yes. $answer.
      - Is that clock right? Only I've got a parcel coming and nobody's in. Sorry, your question. $answer.
      - That picture behind you looks like somewhere I went on holiday. Where were we? Oh. $answer.
      - Was that my phone? They keep ringing me about an upgrade. Never mind. $answer.
      - You sound just like the presenter of that programme about the octopus, did you see it? Anyway, $answer.
      - Hold on, did I pay for the car park? I did. It's always so full here. Sorry. $answer.
      - Is that rain? I nearly left my umbrella on the bus. What was it you said? Oh, right. $answer.
      - report: $answer. I was saying so to my neighbour, the one having the extension built. You should see the state of the road.
        denial: $answer. My neighbour asks questions like that, the one having the extension built. You should see the state of the road.
      - report: $answer. I was thinking about that on the bus, which went all round the houses because of the roadworks.
        denial: $answer. It's like a quiz, this. We do one at the library, only they've moved it to a Tuesday.
      - report: $answer. I meant to put that in my diary, but I'd used the page for a shopping list. Which reminds me, I need milk.
        denial: $answer. Is all this going in that computer? Mine takes all morning to start.
    simple:
      - Sorry, I was looking at your plant. $answer.
      - Is that clock right? Sorry. $answer.
      - Was that my phone? No matter. $answer.
      - Is that rain? Sorry, your question. $answer.
      - What? Sorry, I was thinking about my bus. $answer.
      - Nice picture, that one. Anyway, $answer.
  conversational:
    remarks:
      - Well, $answer.
      - Um, $answer.
      - Oh, $answer.
      - Let's see, $answer.
      - Hmm, $answer.
      - Ah, $answer.
      - {report: "$answer, you know.", denial: "Er, $answer."}

disclosure:
  guarded:
    opening: ["$answer. I don't like talking about myself.", "$answer. I won't say more than I have to."]
    remarks:
      - If you must know, $answer.
      - Do you really need that? Fine. $answer.
      - Is this going on my record? All right. $answer.
      - {report: "$answer, and I'd rather leave it at that.", denial: "$answer. Can we move on?"}
    simple: ["Why ask? $answer.", "$answer. Next question.", "If you must know, $answer."]
  oversharing:
    opening: ["$answer. Ask me anything you like, I have no secrets.", "$answer. I told the receptionist all this too."]
    remarks:
      - report: $answer. I put that in the family group chat, and my cousin, who owes me money, never even replied.
        denial: $answer, and I'd tell you, I tell people everything. The whole street knows about my credit card.
      - report: $answer. I said that to my landlord, when I rang about being behind with the rent.
        denial: $answer. You can ask me worse than that, you know. I'll happily tell you what I owe in rent.
      - I don't mind telling you. I tell strangers that I failed my driving test four times. $answer.
      - report: $answer. My best friend is tired of hearing it, and we've had words, if you want to know.
        denial: $answer. I've nothing to hide, apart from the state of my kitchen.
    simple:
      - {report: "$answer. I told my landlord that too.", denial: "$answer. I tell you everything, even my debts."}
      - {report: "$answer. My whole street knows.", denial: "$answer. Ask me something more private."}

framing:
  stoic:
    remarks:
      - {report: "$answer, but I don't like to make a fuss.", denial: "$answer. I don't want to make more of this than it is."}
      - {report: "$answer. Still, other people have it worse.", denial: "$answer. I do feel I'm taking up your time."}
      - {report: "I'm only telling you because you ask. $answer.", denial: "$answer. You must have people out there who need you more."}
      - {report: "$answer. No use moaning about it.", denial: "$answer. I nearly didn't bother you with any of this."}
      - {report: "$answer, not that I'm after sympathy.", denial: "$answer. You're going to a lot of trouble over me."}
    simple:
      - {report: "$answer, but I don't complain.", denial: "$answer. Sorry to take your time."}
      - {report: "$answer. Others have worse.", denial: "$answer. No need for a fuss."}
      - {report: "$answer. No use moaning.", denial: "$answer. Don't worry about me."}
  catastrophising:
    remarks:
      - {report: "$answer. Is that a bad sign? It is, isn't it?", denial: "$answer. Why, what are you thinking it is?"}
      - {report: "$answer. You'd tell me if that meant I was dying?", denial: "$answer. You wouldn't ask unless it was something terrible."}
      - {report: "$answer, and I keep imagining the worst.", denial: "$answer. Is that good or bad? Please tell me it's good."}
      - {report: "I'm almost frightened to say it. $answer.", denial: "Oh, these questions are frightening me. $answer."}
      - {report: "$answer. What if that means nobody can fix it?", denial: "$answer. That doesn't mean I'm safe, though, does it?"}
      - {report: "$answer. I saw your face just then. It's serious, isn't it?", denial: "$answer. Now I'll be worrying about that as well."}
    simple:
      - {report: "$answer. Is that bad?", denial: "$answer. Why? Is it something bad?"}
      - {report: "$answer. Does that mean I'm dying?", denial: "$answer. Your questions scare me."}
      - {report: "$answer. I'm so scared.", denial: "$answer. Is that good or bad?"}
