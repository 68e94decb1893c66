# How questions are put, in any field of medicine. Model-written and not clinician-reviewed.
#
# Each concept lists its phrases. Inflections, articles and British spellings need no entry, (a|b) offers a choice,
# and the longest phrase wins. "a|b + c" joins concepts that stand near each other in one item of a list.

# These may stand inside any phrase: "heart ever skip", "like a bad stitch".
soft: >-
  ever, been, actually, really, very, quite, just, also, still, always, sometimes, usually, normally, even, bit, little, slightly, fairly, pretty, rather, somewhat,
  completely, totally, properly, especially, particularly, unusually, real, proper, odd, bad, good, big, nasty, horrible, terrible, awful, stinking, own, feeling, seem, seems, tend, exactly, roughly, recently, almost, nearly, steadily

fillers:
  filler: >-
    a, an, the, your, ur, my, you, u, ya, i, me, we, us, our, its, do, does, did, done, doing, is, are, on (daily|regular) basis,
    r, am, was, were, be, been, being, have, has, had, having, can, could, would, will, may, might, should, not, no, yes, so,
    if, of, in, to, into, by, from, as, up, out, off, down, about, there, here, then, than, but, also, too, just, (sense|feeling|feel) that, oddly, badly, anywhere (hot|warm|nice),
    please, kindly, tell, let me know, know, knew, known, ask, noticeable, experience, feel, felt, time of, (you|) call, altogether, in total, in all, possibility, likelihood, buckets,
    get, got, gotten, go, gone, went, come, came, seem, appear, find, found, suffer, develop, aware, recall, think, believe,
    see, seen, saw, look, make, made, give, given, share, specify, state, list, clarify, confirm, indicate, answer, report, (can|do) you hear, stinking,
    ever, at all, really, very, quite, rather, bit, little, lot, much, many, more, most, less, some, somewhat, sometimes, usually,
    typically, generally, normally, mainly, mostly, often, always, still, yet, already, even, only, well, as well, either, both, each,
    all, one, ones, kind, type, thing, way, part, area, region, body, side of body, (one|either) side of body, level, bad enough,
    afterward, afterwards, assigned at birth, sir, madam, identify, wear, for any reason, um, uh, oh, hm, yeah, alright, great, sure, dear, remember, per, life, medical, health, everything, four, five, ten, far, full, let,
    treat, note, note down, frequently, behind, between, across, inside, near, once, real, consume, consumption, intake, usage, product, stuff, deal with, complain, zero, imaginable, average,
    continue, completely, place, home, reaction, routine, together, every, occurrence, nothing, stay, try to, i see, lastly, finally, next, specific to, degree,
    tendency to, form, write (down|) (if you|), socially, new location, where you (could|might|may) have been, facing, at any point, come over, hv, hav, pls, plz, chemist, pharmacy, proper, bit of, tad, wee bit, reckon, gp, sort of, kind of, at the same time as, for me, with one finger, pattern of, (know|tell me|tell us|ask|clarify|confirm|specify|check) if you,
    it (is|would be|) (also|) (important|helpful|useful|crucial|essential) (for me|) to (know|understand) (if you|), making sense to, double check, to speak of, cause for concern, that (you|there), same side as, habit, color, consistency, chance, amount, need, want, like to, tend, able, ability, possible, possibly, perhaps, maybe, exactly, roughly, approximately,
    specifically, actually, please note, okay, ok, thanks, thank, sorry, hello, hi, hey, doctor, patient, produce, (break|broke|broken) out in, to (assist|help) with diagnosis,
    the following, below, etc, whether, which, who, how, while ago, day, week, month, year, hour, minute, few seconds, 10 (minute|hour|day|week|month|year), few, couple, several, time,
    last (night|week|month|year|few|couple|time|24|48|day|two|three|six), past (few|couple|week|month|year|day), (told|tell) you about,
    (in|over) the past (few|couple|week|month|year|day), two, three, six, 24, 48, yesterday, ago, record, along, encounter, discuss, inquire, enquire, round, patch, (than|as) you would expect, floor,
    associated, present, occur, happen, sensation of, function, sense, feeling of, any length of time, by any chance, if you do not mind (me|my|) (asking|), as such, these days, mate, just to check, out of interest, anyway,
    signs of, episodes of, bouts of, spells of, attacks of, period of, until, over, through, under, regularly, for anything else,
    daily, keep, become, became, turn, show, undergo, undergone, underwent, sustain, engage, involve, involvement, regimen, regime, receive, check, measure, diagnose,
    diagnosis, treated for, manage, wonder, understand, helpful, important, information, detail, relevant, should know, general, overall,
    bring, put, without (trying|meaning to|dieting), intentionally, unintentionally, otherwise, again, away, so far,
    (better|help me|help us) understand, (help|to help) (me|us), no matter, family doctor, (talk|speak) to, (left|right) handed, (is|am) (that|i) right,
    (or|and) (anything|something) (like|of) (that|this) (sort|kind|nature|), or anything, if anything, or something, weight bearing, (fall|fell) asleep, sounds like, come back, correct,
    right (now|away|after), all right, mind, mean, love, guess, estimate, consider, suppose, never, nor, else, own, must, (it|that) is okay, is that so,
    monitor, skill, exist, available, presence of, exact, in that case, itself, soon, identified, detect, pick up on, conscious of, endure, manifest,
    grab, pinpoint, prefer, sufferer, survivor, fully, whatsoever, anyhow, though, however, plus, whereas, wise, lad, pal, hun, honey, indoors, outdoors, throughout,
    among, amongst, above, beneath, underneath, onto, via,
    (break|broke|broken|come|came) (out|) into, beads of, pouring with, dripping with, (fill|filled) you with,
    partake (in|of|), dabble (in|with|), indulge in, enjoy, fond of,
    (am|are) (i|we) (speaking|talking) (to|with), are we talking, (fighting|fight) off, recover from, live with any,
    put up with, cope, afflicted, plagued, lumbered with, stuck with,
    fortnight, weekend, (this|that) (week|month|year|weekend), (in|over|during|within) (past|last) fortnight, seven, eight, nine, twelve, twenty, thirty, dozen, half,
    at any stage, at (some|one) (point|stage), from time to time, once in while, on occasion,
    be honest, (is|would) it (be|) (fair|true|right) to say, can i (just|) (check|ask), by the way, while (we|i) (are|am) at it, off top of head, ballpark, give or take,
    more or less, in general, on the whole, as rule, for that matter, to knowledge, as far as you (know|can tell),
    reckon, imagine, suspect, realize, realise, recognize, recognise, spotted, clock any, sort, sorta, kinda, gonna, wanna, gotta, yep, ah, er, erm, wo, ai, ok so,
    quick question, lots, loads, plenty, heaps, tons of, (good|fair|great) (deal|bit), awful lot, enough,
    (left|right) (one|ones), (both|either) ends, beverage, bout of it, figures, sized, lengthy, yourselves, getting through, get through, on the (high|low) side,
    tends, apt to, liable to, inclined to, likely, probably, by chance, at least, at most, whole, degrees, celsius, fahrenheit, centigrade, f, c,
    (wave|surge|rush|touch|hint|dose|spot) of, background, you run me through, any idea, figure out, sort,
    pretty, fairly, ought, shall, gon na, wan na, regarding, in terms of, with regard to, as regards, when it comes to, standpoint, despite, nice,
    lovely, quick one, question, apologies, excuse me, pardon, within, meantime, meanwhile, point in time, whilst i (have|remember), suggest, easy, ready, happy to, careful,
    honest, truth, opinion, view, impression, sounds as if, idea of, rough idea, sense of, picture of, ballpark figure, rough,
    find yourself, (find|found) that, catch yourself, end up, wind up, happen to, manage to, bothered to, (go|going) to be, (seem|appear) to be, whatever,
    whichever, wherever, whom, whose, such a, instead, indeed, quite a, practically, virtually, barely, hardly, mere, somehow,
    someway, anytime, anymore, any more, any longer, sometime, nowadays, thus far, to date, up to now, up till now, till, til, unless, although, toward, towards,
    various, numerous, multiple, single, twice, awhile, aye, cheers, ta, darling, buddy, mr, mrs, maam, thereabouts, therefore, none, neither, somewhere, recollect, remind me,
    discover, emerge, arise, reveal, require, decide, judge, best, case, occasion, instance, manner, fashion, extent, business, physician, clinician, medic,
    doc, (healthcare|medical|health) (provider|professional), (come|came) about, in any way, show up, turn up, crop up, pop up, strike you, for a moment,
    for a second, something like, in mirror, living on, live on,
    for no (apparent|obvious|clear|) reason, without (apparent|obvious|clear|) (reason|cause|explanation), no (apparent|obvious|clear) (reason|cause),
    heading, direction, rely on, partway, moments (where|when), (fit|fits|suit|suits) (best|better|you best) (for you|), best (fit|word|way), equally,
    if you had to (point|choose|pick|guess|say), (times|occasions|spells|episodes) (where|when), some people (say|get|find|notice|have|describe), others (say|get|find),
    forced to, force you, meant to, supposed to,
    part of picture, feature, leave you, on top of (that|this), thrown in, rule out, creep in, crept in, worth (mentioning|noting), in (last|past) (hour|couple of hours),
    tonight, earlier (on|today), dare, (or|and) anything along (those|these) lines, least bit, evidence, suggestion, carry diagnosis, labelled (with|as), growing up, unlucky,
    (been|ever) picked up, that is new for you, (anyone|anybody|someone) (ever|) (diagnosed|treated) you (with|for), (under|see|seeing|seen) (anyone|anybody|someone) (else|) (for|about), for ages,
    or any condition like that, the harder, the more, the faster, holding up, (happy|satisfied) with, working (properly|normally|ok|okay|all right),
    resort to, names of, stages of,
    brought, (this|yesterday|earlier this) (morning|afternoon|evening), (anyone|anybody) been worried that,
    second, seconds, sit, hang, spend, spent, kept, shown, grown, meant, understood, to point of, for other (things|reasons),
    eleven, thirteen, fourteen, fifteen, sixteen, forty, fifty, sixty, hundred, matter of, (anyone|anybody|someone) (ever|) (seen|watched|found|caught) you, top of,
    with glass pressed on it, (under|with) (glass|tumbler), seek out, nuisance, least,
    (would it be|is it) (ok|okay|all right|alright) (to|if i) ask (if you|), out of curiosity, in the mix, i hope, i (assume|presume|take it), i do not suppose,
    (you|that you) (were|are) not expecting,
    ride it out, (or|) (just|) wait it out, or (just|) wait for it to (pass|go), longer than that, even if it is mild,
    hands down, drag you down, on radar, where are you at, hide out, passed down, take look, (look|looks) like you, situated, over course of, summarize, summarise,
    quantify, choose, consist of, perform, undertake, undertaken, undertook, obtain, offhand, (these|following|any) apply (to you|), perceive, in lifetime,
    over lifetime, (this|today) (visit|consultation|appointment), consult, (examined|evaluated|assessed|reviewed) by, under (doctor|physician|gp) care for,
    (wife|husband|partner|spouse|son|daughter|he|she|someone|carer|caregiver) tell (me|us),
    of note, twig, to excess, in (large|excess) quantities, (nurse|optician|optometrist|specialist) (told|said) (you|),
    regardless, (have|had) you faced, closest, production of, wash over you, (optician|optometrist) (told|said|diagnosed) (you|),
    the (nurse|optician|optometrist|specialist) (told|said) (you|), (no one|nobody) else can hear, to hear it,
    (you can not|you cannot) explain, heard of, (if|when) (left|) untreated, go on untreated, participate in, take part in, taken part in
  exposed: exposed, exposure
  # What follows these is taken for granted, as it is after "the".
  presumed: (what|which) (type|kind|sort) of, how many (weeks|months) (or weeks|or months|), how far along, (your|these|the) (symptoms|episodes) of
  adjective: >-
    chronic, acute, new, usual, unusual, current, specific, particular, certain, significant, major, serious, unexplained, unintentional, unintended,
    unexpected, excessive, persistent, lasting, ongoing, recurrent, recurring, slight, minor, main, typical, abnormal, strange, odd, normal,
    regular, extreme, bad, high, low, first, fast, rapid, irregular, upper, lower, low grade, long, short, big, large, small, close, immediate, physical, profuse, heavy, good, poor, fine,
    awful, terrible, horrible, nasty, intense, actual, initial, same, frequent, occasional, extra, unusually, excessively, biological, obvious, notable,
    temporary, transient, brief, elevated, raised, prolonged, long term, long periods of, potential, underlying, unprovoked, visible, apparent, young, early, huge, tiny,
    unplanned, unwanted, involuntary, inexplicable, drastic, dramatic, substantial, considerable, distinct, definite, repeated, newly, new onset, unfamiliar, subtle,
    weird, peculiar, bizarre, dreadful, horrid, rotten, hefty, decent, biggest, tough, stubborn, troublesome, worrisome, uncontrollable, uncontrolled, fresh,
    sizeable, bright, international, keyhole, genuine, outright, full blown, spontaneous, random, unaccustomed, out of ordinary, untoward, annoying,
    thick, frothy,
    strong, gentle, vague, clear, plain, simple, ordinary, common, standard, natural, total, complete, partial, absolute, utter,
    sheer, massive, enormous, lingering, pesky, unexplainable, mysterious, suspicious, latest, massive, overwhelming, lifelong, higher, heavier, deeper, greater,
    slightest, tiniest, smallest, faintest, mildest, fleeting, momentary, approximate, established, identifiable, profound, true, discrete, focal, minimal, marked,
    pronounced, unclear, uncharacteristic, strenuous, forceful, wide, quick, pre existing, preexisting, blunt

markers:
  or: or, versus, vs
  and: and
  like: like
  such_as: >-
    such as, for example, for instance, e g, eg, including, i e, (especially|particularly|specifically) (regarding|concerning|relating to),
    (especially|particularly) (those|any|ones|) (related to|affecting|involving)
  except: besides, apart from, aside from, other than, except, excluding, in addition to, not counting, without, (area|place|region|country) (with|where),
    not (related|due) to, unrelated to, (which|that) (is|are) (typical|characteristic|suggestive|indicative) of
  alongside: accompany, accompanied by, along with, alongside, together with, combined with, coupled with, in conjunction with
  it: it, they, them, their, this, these, those, such (issue|condition|problem|disease|disorder)
  that: that
  supposed: (that|which) (you|) (may|might|could|can|would), (that|which) (is|are) known to
  any: any
  anything: anything, owt, something, factors, (any|what) things, (any|certain|specific|particular) (things|situations|circumstances), (any|certain|specific|particular) activities, (specific|particular|certain) activity,
    what (kinds|sorts|types) of things, what (kind|sort|type) of things, under (any|) (certain|specific|particular|what|which) conditions,
    (what|which) (circumstances|situations), (circumstances|situations) (in which|where|when), maneuver, manoeuvre
  anywhere: anywhere, elsewhere, somewhere else, (other|another|any other) (part|area|place|location|spot), any part
  what: what, list of, whats, wat, wot, (work|worked|figure) out what
  other: other, additional, further, another
  recent: recent, recently, lately, of late
  now: now, currently, today, at the moment, at present, presently, this time, at the minute, at this (moment|point), as we speak, just now, at this very moment
  noticed: notice, say, said, told, mention, comment, observe, witness, remark, verify, provide, (checked|measured|given) you, (please|) inform (me|us), point out
  somebody: >-
    anyone, anybody, someone, somebody, people, individual, person, others, partner, wife, other half, husband, spouse, colleague, coworker, friend, kids, children, caregiver, nobody,
    (family member|relative) (or friend|) who (can|could), roommate, housemate, (members of|anyone in|anyone else in) household, classmate, schoolmate, flatmate,
    workmate
  third_person: he, she, his, her, him, child, baby, son, daughter
  hereditary: family (history|hx) (of|), fhx, fh, family medical history, hereditary, inherited, familial,
    (parents|family) (healthy|in good health|alive and well), family health, (hereditary|inherited|genetic) (disease|condition|illness|disorder) (in|that run in) family,
    health of (parents|family)
  self: >-
    yourself, personal, personally, you or (anyone|any|someone|anybody|family|close|member|relative), you and your family
  family: >-
    family, run in family, in family (medical|) history, relative, relation, parent, guardian, mother, father, mum, mam, nan, gran, granny, grandad, grandma, grandpa, cousin, kin, mom, dad, sibling, brother, sister, grandparent, grandmother,
    grandfather, aunt, uncle, folks, (anyone|anybody|someone|anyone else) in family, blood relative, family member,
    (anyone|anybody|someone) (closely|) related to you, nearest and dearest, loved ones, (mum|mom|mother|dad|father) side, either side of family, first degree relative,
    flesh and blood, grandpa, granddad, nana, auntie, mummy, mommy, daddy, niece, nephew, family tree, both sides of family
  contact: >-
    (exposure|exposed) to (any|) (tuberculosis|tb|covid|flu|infection|illness|infectious disease), (contact|proximity) (with|to) (any|) (sick|ill|infected) (people|person|individuals),
    close contacts, (anyone|anybody|people) (else|) you (were|are|have been|live|travel|work) with, (sick|ill|unwell|infected) (contacts|people|person|individuals), (around|near|exposed to|contact with|exposure to) (anyone|anybody|someone|people|others),
    (anything|something|bug|virus) going (round|around) at (home|work|school), (caught|catch|picked up) (something|anything|it) (from|off) (someone|anyone|somebody),
    (mix|mixing) with (anyone|people|someone),
    (anyone|anybody) (else|) (in house|at home|in household) (affected|ill|unwell|poorly|sick),
    (people|anyone|anybody|others) (else|) (at home|at work|) (feeling|feel) same, (anyone|anybody) (at work|at school|) been off sick,
    contact with (tuberculosis|tb|covid|flu|infection), (exposure|exposed) to (any|) (sick|ill|unwell) (people|person|individuals|family members|relatives|contacts),
    (near|around|contact with) (anyone|anybody|someone) (who is|who was|) (ill|sick|unwell|poorly), (exposed|exposure) to (any|) infectious agent,
    (anyone|anybody|someone) around you (had|has|have|with) (meningitis|flu|covid|infection), (anyone|anybody) (else|) at home (got|with|has|had) same
  past: >-
    in the past, previous, previously, prior, earlier in life, as a (child|kid|teenager), childhood, when you were (young|younger|little),
    years ago, used to, past, before now, before today, (before|prior to) (becoming|getting|being|you were|you became) pregnant, first time, (new|different) (type|kind|sort) of, new for you,
    (feel|seem) familiar, one off, (any|an) earlier (time|point|occasion|stage), other times, on another occasion
  history_of: history of, (past|) medical history of, hx of, (past|) medical history include, history, prone to,
    are you (someone|somebody|person|type) (who|that|to) (get|has|have|suffer)
  similar: >-
    of this (intensity|severity|kind), this (bad|severe) before, (like|same as) (this|that|these|it) before, like (this|these), this (type|kind|sort) of, anything like (this|it|that), same (thing|pain|problem),
    similar illness, similar (event|concern|situation|presentation|case|), of this nature, first (one|) of its kind, new to you,
    new thing for you, (is|was) (this|it|that) (out of ordinary|normal|usual|unusual|typical) for you,
    familiar (pain|feeling), (recognise|recognize) (this|it), has (this|it) ever happened to you, (is|was) (this|it) first (time|one|episode|attack),
    (one|ones|pain|headache) like it, first time you (have|) (had|felt|experienced|got), comparable,
    others like it, (these|those) same symptoms, similar (incident|occurrence), (felt|feel|hurt) (this|that) way, in this way, (is|was) (this|it) recurrence,
    symptoms (similar to|like) yours, brand new (kind|type|sort) of
  compared: different (from|to|than), differ, compare, similar to, (from|than) (usual|previous|normal|typical) (headache|migraine|ones|pain), same as (usual|previous), like (usual|normal),
    feel like (usual|normal|previous|other|regular) (headache|ones|pain|one), different (from|to|than) others, (like|same as) others, unlike (any|anything|other|usual),
    (worse|better) than (previous|any)
  beforehand: beforehand, in advance
  before: before, precede, prior to, ahead of, leading up to, (just|right|shortly) before
  worse: >-
    worse, worsen, aggravate, exacerbate, intensify, increase, (hurt|painful) (more|to), more (painful|intense|severe), flare up, play up, act up,
    spike, stir (it|) up, make (it|pain) flare (up|), irritate (it|pain), (make|makes) head (pound|throb|thump), rile, kick up, ramp up,
    sharper, nastier, more (sore|uncomfortable|noticeable|obvious|pronounced), (hurt|hurts) (worse|most|the most),
    (make|makes) (it|pain) hurt, amplify, heighten, magnify, sorer,
    (get|go|become) stronger (with|when|on|as|if|after), build (as|when|with), (bother|upset|annoy) (it|pain), exacerbation, harder to bear
  cause: >-
    trigger, (bring|brought) on, (bring|brought) (it|them|this|pain|headache|these|symptoms|attacks) on, set off, set (it|them|this|pain|this pain|headache|this headache|one|attack) off,
    provoke, precipitate, induce, cause, reproduce, reproducible, contribute, kick off, (kick|start) (it|them) off, spark, play (any|) (part|role), give you,
    (tends|seems) to start (it|them), start (it|them|one) off, bring about, (lead|leads) to (it|pain|headache|attack), to blame, responsible for, culprit,
    (bring|brought) (it|pain|them) back, (return|recur) (with|when|on|after|if),
    that start (it|them), (link|connect|tie|put) (it|them) (down|) to, pattern in what (triggers|causes), make it come (on|), set (you|head|chest) off, elicit, evoke,
    (bring|brought) (discomfort|ache|chest pain|tightness|one|attack|episode|jabs) on, set (it|them) going, fire (it|pain|them) off, fire off,
    (make|makes) (it|them|attack|pain|headache|one) more likely, (bring|brought) on same pain
  better: better, improve, improvement, lessen, easier, stop when, pass (if|when|once|with), (go|goes|lift) (when|if|once) you, stop (if|once),
    (go|goes) away (once|when|if|after|with), more comfortable, make it (go|pass|disappear),
    quieten (down|), fade (away|), die away, abate, diminish, recede, dissipate, back off, (lift|clear|stop) with, (lift|clear) (when|if|on|once|after), get less,
    (hurt|hurts|ache) less, less (painful|sore|severe|intense|bad|noticeable), not (so|as) bad, milder, (go|goes) (soon|shortly|quickly) after,
    for it to (pass|go|stop|ease|settle), it leave you (when|if|once)
  helps: help, relieve, relief, ease, alleviate, soothe, reduce, take (it|pain|edge) (away|off), shift it, effective, (do|done) (any|much) good, (did|does|do) (it|they|that) work,
    get rid of, calm (it|pain|things) (down|), calm down, settle (it|pain|things) (down|), dull (it|pain), do the trick, make (any|) dent, (any|much) (use|good), work for you,
    give you (any|some|) relief, make (it|pain) stop, get comfortable, shift (pain|headache), sort it (out|), knock it on head, keep it at bay, do anything for, tame,
    (any|an) effect,
    (fix|cure|stop|quieten|quiet|clear|lift|end|kill) (it|pain), put it right, make it (more bearable|bearable|any less|less|milder|easier), bring it down,
    take sting out, (is|was) (it|that) helpful, doing (its|their) job, knock it back, keep it (under control|in check), benefit (from|of),
    (work|works) on (it|pain|headache), switch (it|pain) off, abolish
  affect: affect, (related|linked|connected|tied|relation|relationship|link|connection) (to|with|between), related, coincide, depend, vary with, influence, change (with|when),
    (anything|something) to do with, (correlation|correlate|association|correspond) (to|with|between),
    tie in with, line up with, go hand in hand with, (any|an) (effect|impact|bearing) on, affected (by|when|if|with), (have|has|had) affected,
    pattern with, what happens (to it|to pain|) (when|if), what is it like (when|if), how is it (when|if), impact, (alter|alters) (it|pain|headache)
  link: before or (after|during), (during|after) or before, when, wen, whenever, while, whilst, with, after, during, upon, (if|as) you, associated with, catch when, at, on,
    in response to, how (long|soon) after, halfway through, partway through
  spread: >-
    spread, radiate, (feel|felt|get) it anywhere else, extend, (it|pain|discomfort) (move|travel), travel (down|up|anywhere else|elsewhere|into), (feel|felt) (it|pain) (anywhere else|elsewhere), migrate,
    (go|goes|went|run|shoot) (right|straight) (through|down|up|round), (go|goes|work its way|creep) round to, fan out, (go|goes|move) somewhere else, stay in (chest|head),
    stay put, wander, shoot off, head off, reach (anywhere|elsewhere|down|up|into|as far as), where (does|did) (it|pain) (go|travel|move) (to|), stay where it is,
    (creep|crept) (down|into|along|across), (hurt|feel it|pain) (anywhere else|in any other part),
    go (further|beyond),
    (it|pain) (reach|climb|rise|wrap|bore|carry on|track|seep|shift) (up|down|to|into|round|around|through|across|anywhere),
    (confined to|only in|just in) chest, anywhere (other than|apart from|besides|but|outside|beyond) (chest|head), work its way, it work its way,
    send (pain|it|pains) (down|up|into|through), (does|did) it work its way, (move|go|goes) anywhere else, leave chest,
    the (feeling|tightness|pressure|ache|sensation) travel, go off (anywhere|somewhere|elsewhere),
    (go|goes) (right|straight) through you to, (creep|crept) up (into|to), (it|pain) seem to travel
  take: take, (had|have) anything from, taken, took, use, (are you|you are|currently|been) on (any|anything), swallowed any, (are|been) (you|) on owt, what are you on,
    what does doctor have you on
  try: try, tried, you treat, you tried to
  for: for, risk of, against, to (treat|manage|control|lower|prevent), to address
  also_for: (particularly|especially|such as|including|like) (those|any|ones|) for
  because: since, post, because of, due to, following, (before|after|since) you (became|developed), because
  per: a (day|week|month), (per|each|in) (day|week|month)
  start: start, begin, began, begun, first (notice|get|feel|have|appear|experience|occur|happen), (come|came) on, set in, kick in, hit, (come on|start) immediately after,
    strike, arrive, slam into, commence, struck
  last: last, go on for, persist, each time, at a time
  worst: worst, at its peak
  sensation: sensation
  kilos: kg, kilo, kilogram, lbs
  racing: race, skip, (beat|beating) (fast|faster|irregularly|hard|quickly), beat, jump, thud, gallop, hammering, flip, erratic, speed up, rhythm,
    go (crazy|mad|haywire|wild)
  time_to: how long (does|did) it take
  invitation: >-
    tell me (more|about|bit more|little more|what happened|everything), more (about|detail|information), elaborate, go on, say more, explain, anything else,
    what else, (bring|brought) you (in|here|to|along|today), what (brings|brought) you, how (can|may) (i|we) (help|assist), what can (i|we) do for you,
    (what|whats) (is|seems to be|seems|) (problem|trouble|bother|matter|wrong|going on|happening|bothering you|troubling you), what (has been|been) (going on|happening|bothering you|troubling you),
    what happened, describe what you mean, how (are|do) you (feel|doing), how have you been, how are you, (walk|talk|take) me through, reason for, (main|chief|presenting) (complaint|concern|problem), own words,
    how (can|may) (i|we) best help

# What can be asked about a symptom.
aspects:
  since: >-
    when you first (noticed|felt|had),
    wen did, just (started|begun), going on (for|) while, how old were you when, how far back, how long (have|has|had|ago|now), how long has it been since, how long (you|it|this|they) (have|has), how long (it|this|that|they) (been|bothering), since when, for how long, how many (days|weeks|months|years|hours) (have|has|ago),
    when (exactly|) (did|was|were), and when (it|this|they|pain|headache|symptoms|chest pain) (first|) (started|began), when (it|this) (first|) began, (had|have) (it|this|them) for long, (start|begin) (today|yesterday|this morning|last night),
    what time did, at what age, time of onset, since + start, (has|have) (it|this|they) been (days|weeks|hours|going on long), had (it|this|them) long, how long (is|has) this been, how many (days|weeks|months) now, when (it|this) all (started|began),
    (what|which) day did, had (it|this|them) for while,
    how recently, what date did, (is|was) (it|this) recent (thing|problem|), (start|begin) this (week|month), going on for ages, (days|weeks) (or|) (weeks|) or (months|years),
    when would it (start|begin), how new is, (pinpoint|remember|idea|recollect) when (it|this|they) (first|all|) (start|began),
    how long is it since, how much time has, (long standing|longstanding) (thing|problem) or,
    how many (days|weeks|months|years|hours) (is|would) (it|this|that) (been|be|now), (been|had) (it|this|them|there) (for|) (long time|ages|years),
    only just (start|begun|come on), date back, when did you (first|) (start|begin) (feeling|to feel) (unwell|ill|poorly|bad|like this),
    (few|couple of) (days|weeks|hours) or longer, when would you say (it|you|this|they) (first|), (days|weeks) or longer,
    how long would you say you (have|had), how long (do you think|do you reckon|roughly|exactly|approximately) (have|has|you have|it has),
    (been|had) (with you|there|here) (for|) long, when (it|this|they) (came about|came on first), how long has (head|chest) been like this,
    (start|begin) recently or, long time ago, recently or (while|long time) ago,
    how many (days|weeks) are we (in|into), (start|begin|come on) in (last|past) (day|hour|week|few days|few hours), rumbling on,
    when did you first start getting bothered,
    (today|yesterday) that it (started|began), only start (recently|today|yesterday),
    first day you (had|noticed|felt), going on for (years|months|weeks),
    what was date it (started|began), (it|they|this) been going on for (days|hours),
    (been|is it) dragging on, (recall|remember) day it (began|started), remember roughly when,
    (been|has it been) going on since, how long have you been (poorly|ill|unwell|sick) (with it|with this|for|),
    (had|have) (it|this|them|headache|pain) for (more|less|longer) than (week|month|day|year|few days), how long is it now (that|since), (recent|new) (thing|development) or,
    (they|these|headaches) recent thing, (start|begin) in childhood or, (more|less|longer) than (week|month|year) ago, when did (head|chest) start (bothering|troubling) you,
    (had|have) (it|this|them) while, (something new|new thing) or, (days|weeks|months) or (weeks|months|years), only (start|started) lately, long since it (started|began),
    (problem|something|thing) you have had for (years|long|while|long time|months), remember when you (had|got) first, when did things (first|) go wrong (with head|),
    (had|have) (it|them|this|these) for (months|years|weeks|days), (what|which) day was it, put date on, date on when,
    how long has (head|chest) been giving you (trouble|bother|grief|gyp), new (problem|thing) or (old|long standing), how many (days|weeks|months|years) would you say,
    was it (this|last) week it (began|started),
    how many (days|weeks|months|years|hours) (it|this|they|you) (been|have|has), (is|was) (this|it) (long standing|longstanding|long term|old) (problem|thing|issue),
    (getting|having) (them|it|these) for long, (start|begin|come on) today or (before|earlier) (today|that|), when did you first feel (unwell|ill|poorly),
    brand new, (days|hours|weeks) ago or, been (hurting|aching|sore|bad) for long,
    did (it|this) (all|) (start|begin) recently, since (what|which) (day|date|time),
    how long have you been under weather (with it|), (sense of|know|say) when (it|this|they) first (showed up|appeared|came on|happened),
    (it|they|this) been going on for (more|less|longer) than, how many (hours|days|minutes) or (hours|days|weeks) ago,
    (present|there) for (hours|days|weeks) (or|) (days|weeks), put finger on when
  length: >-
    how long (does|do|did|is|are|will|would), how long (it|they|each) last, (seconds|minutes|hours) or (minutes|hours|days|longer), length, how_long + last|episode,
    how long (before|until|till) (it|they|pain) (pass|go|settle|ease|stop|lift|clear|fade|subside|go away|wear off|ease off|settle down),
    how long does it take (for it|) to (pass|go|settle|ease|stop|lift|clear|fade|subside|go away|wear off|ease off|settle down),
    over (in|within) (seconds|minutes|flash), (hang|stick) (around|about) (for|) (long|hours|ages),
    short lived, how many (hours|minutes|seconds) (does|did|is|at a time|do they), how long (before|until|till) it goes away,
    over quickly, drag on, (it|they) stay for (hours|minutes|days), how long are you out of action,
    how long does it take for (one|them|attack|pain|headache) to (pass|go|settle|ease|stop|clear|go away|wear off),
    how long are you (laid up|ill|unwell|in bed|stuck), how soon does it (go|pass|settle|stop|ease|go off|go away|wear off),
    how long (before|until|till) you (feel|are) (normal|better|back to normal|yourself|right), (pass|go|clear) quickly, (it|they) go on for (days|hours|minutes),
    last (all day|long|for long|long time|for hours|for days), (it|they|one) last (hours|minutes|seconds),
    (clear up|go away|settle|pass|wear off) within (few|couple of|) (hours|minutes|seconds),
    how long does it take to (die down|ease off|calm down|settle down|clear up), how long (till|until|before) it goes, last for ages,
    last (more|less|longer) than, wait for it to (go|pass|ease|stop), for how long (does|do), how long (does|do) (it|they|each one|one) carry on, blow over,
    last for (seconds|minutes), (seconds|minutes|hours) or for (minutes|hours|days), last few (seconds|minutes|hours) or, last (whole|entire) day,
    how long (until|till|before) it (backs|lets|eases|dies) (off|up|down), last while, (is|are) (it|they) there for (hours|minutes|days),
    how much time (does|do), (clear|pass|go|settle) within hour, longest (one|it|they|attack|episode), shortest and longest, (is|are) (it|they) (fleeting|momentary),
    last only (seconds|minutes), last split second, how brief, (minimum|maximum|shortest|longest) duration,
    go on for (more|less|longer) than, over (in|within) few (seconds|minutes), (shortest|briefest|quickest) one,
    duration of (shortest|briefest|longest) (attack|episode|one), (brief|short) or (prolonged|long lasting)
  how_long: how long, (over|for) what (period|length) of time
  often: >-
    how (often|frequent|frequently|regularly), frequency, how many (times|days|attacks|episodes|headaches) (a|per|each|in|every|) (day|week|month), most days, count + per,
    how many days (out of|in),
    how far apart, (are|is) (they|it) frequent, how regular, (get|have) (them|it|these|headaches) (daily|often|lot|frequently|weekly),
    (happen|come|occur) (often|lot|frequently|daily|weekly), (daily|weekly|monthly) (thing|occurrence|event),
    how many (bad|headache|pain|) days (do|would) you (have|get), more days than not, how many of them (a|per|each) (week|month),
    how many times (have you had it|has it happened|did you get it) (this|last|in last|in past) (week|month), (do|would) you lose to it,
    how many (would|do) you (get|have) in (average|typical|normal|usual) (week|month|day), every (few|couple of|two|three|other) (days|weeks|months|hours),
    days (a|per|each|in) month, regular (occurrence|thing|event),
    daily (or|) weekly, (is|are) (it|they) (daily|weekly|monthly),
    how much of (month|week), come round often, more than (one|once) (week|month|day), how many days (do|would) you lose (in|) (month|week),
    (get|have) (it|them|one) (once|twice) (week|month), once (week|month) or,
    how many (do you get|do you have|would you get|would you have) (in|per|each|every|) (week|month|day), how many (in|per|each|every) (week|month|day),
    how many days (last|this|of) (week|month)
  count: how many (times|attacks|episodes|separate|headaches|of these|of them), number of (attacks|episodes), how many have you had,
    how many such (attacks|episodes|headaches), number of (headaches|times),
    (more than|fewer than|less than|at least|over) (two|three|five|ten|twenty|5|10|20) (such|of these|separate|) (attacks|episodes|headaches),
    at least (five|ten|5|10) of (them|these), (dozens|handful|hundreds) of (these|) (attacks|episodes), how many have there been, how many (bouts|spells|goes),
    (had|have) many (of these|such|) (attacks|episodes), once or (several|many|multiple) times
  pattern: >-
    constant, constantly, continuous, continuously, intermittent, intermittently, (come|came) and (go|goes|went|gone), on and off, off and on, all the time, stop and start, (right|all) through day,
    episodic, in (waves|episodes|attacks|spells|bouts|clusters), always there, non stop, round the clock, there all day, 24 7, permanent, nonstop, steady, (ever|completely) (go away|let up|stop), pain free, whole time,
    (ease off|ease up|go|disappear|clear|stop) (completely|altogether), (get|any) (break|respite|let up) from, day and night, now and (then|again), there (all|most of) day, never (go away|let up|stop), (is|are) (it|they|pain) always (present|with you),
    leave you (alone|be|in peace), good days and bad, (free|clear) of (it|pain|them), fits and starts, ebb and flow, wax and wane, relentless, unrelenting, unremitting,
    incessant, continual, (gaps|breaks) (in|) between, clear (spell|period|day), (fully|totally|entirely) (go|disappear|clear) (away|), there ever since, on off, in bursts,
    all day (long|every day), separate (attacks|episodes), (fine|well|ok|okay|normal) (in|) between, ongoing or occasional, every (minute|waking moment),
    without (break|stopping|let up), all along, entire time, there most of time, let up at all, any let up, any breaks, one long, in phases, sporadic,
    switch off, (keep|keeps) coming back, from morning (till|to|until) night, morning noon and night, (a|whole|any|one) day (without|free of) (it|one|pain|headache),
    24 / 7, ever lift, no pain at all, (spells|times|periods) (when you have|with) no pain, all the while, time off from it, never ending, endless, unending,
    when it is not there, (stop|go|go away|fade|disappear|ease|ease off) and (then|) (come back|return|start again),
    (go|goes) (off|away) and come back (on|), (periods|spells|times|days|stretches) (with no|without) (headache|pain), in cycles, (sore|hurt|there|ache) all day,
    (any|some) time without (it|pain|headache), give you (any|some) (peace|rest|break), day in day out,
    ever without (it|one|pain|headache), every waking (hour|minute),
    (headache|pain) free, time when it is (gone|not there), (go|goes) away for while and (then|) (return|come back),
    get (any|) rest from it, in patches, lurk, from moment you wake, there every day, every day all day, relief (in|) between, (have|get) it all day,
    some days and not others, come and go (throughout|through|during|over) day, (catch|get) break from it,
    all of (time|day), ever give over, only there (at times|sometimes|now and then), flare and (then|) fade, leave off, (periods|times|spells|days) when you are free of,
    (completely|totally|entirely) free of, run of (them|attacks|headaches), in seasons, (periods|months|spells) of remission, remission periods, (there|any) breaks,
    in paroxysms, (is|are) (it|they|pain) paroxysmal, in batches
  speed: >-
    (develop|come on|start|begin|appear) (gradually|slowly) over time, sudden, suddenly, gradual, gradually, abrupt, abruptly, slowly, thunderclap, all at once, in one go, out of (blue|nowhere), bolt from blue, (build|built) up, (creep|crept) (up|on), instantly, in an instant, in a flash, straight away, (bit by bit|little by little),
    how (quickly|fast|rapidly|quick), peak, how did (it|this|pain|headache|chest pain) (start|begin|come on), (reach|reached) (its|) (peak|worst|maximum) (intensity|), (come|came) on (quickly|fast), take long to get (bad|worse),
    maximum intensity, within (seconds|minutes|minute), time_to + worst|start|speed, (clap|crack) of thunder, split second, (build|come on|get worse) slowly, (hit|hits) you (like|all at once), (sneak|snuck) up, all of sudden,
    thunderbolt, bolt of lightning, like (explosion|switch|shot|light switch|bomb), explosion, explode out of, flick of switch, just like that, without (any|) warning,
    with bang, slow burner, (from|at) (word go|get go|outset|off), right from start,
    in heartbeat, in blink of eye, instant, instantaneous, instantaneously, explosive, explosively, max out,
    (ramp up|get bad|get worse|start|begin|hit|develop|build|escalate|come on) (very|really|) (quickly|fast|rapidly|sharply), how soon, onset (quick|fast|slow|rapid),
    (quick|fast|slow|rapid) (onset|start|build), all in one go,
    on you slowly, from nowhere,
    like being (hit|struck|kicked|whacked) (on|over|in) (back of|) head, (come on|start|develop|build|build up) over (few|several|) (seconds|minutes|hours|days),
    (come on|start|develop|build|build up) over (seconds|minutes|hours) or (minutes|hours|days),
    (feel|felt) like being (hit|struck|kicked) (on|in|over) (back of|) (head|chest), (severe|bad|intense) (right|) from (word go|start|outset|beginning),
    (reach|hit|get to) its (peak|worst|maximum), like being hit with (hammer|bat|brick), (nothing|zero|0) to (agony|100|hundred|sixty|60) (in seconds|),
    (worst|peak|maximum|bad) (pretty much|almost|more or less|) (immediately|instantly|right away|at once), knock you for six,
    (come on|start|hit) (immediately|at once|right away), take (while|time) to (build|come on|develop|get going),
    how many (minutes|seconds|hours) did it take (to reach its peak|), in (under|less than) (minute|five minutes|5 minutes|hour),
    (start|begin|began) (off|out|) (mild|small|gently) and (then|) (build|get worse|grow) (up|), fine one (minute|moment), full force,
    full on from, (go|went|gone) pop, something (pop|snap|burst|explode) in head, (ramp|build) up over, from (first twinge|start|beginning) to (worst|peak),
    (appear|come|came|start|come on|happen|develop|hit|peak) (in|within) (seconds|moments|matter of seconds|matter of minutes), first second,
    so (fast|quickly|suddenly), how long (was|is) it from (start|beginning|onset) (until|till|to),
    how long (before|until|till) it (peaked|was at its worst|got to its worst|reached its worst|got bad),
    take (seconds|minutes) or (minutes|hours) to, (severe|bad|intense) (straight off|straight away|immediately|right away), with no warning,
    like (someone|somebody) (had|) hit you, (reach|hit|at) full (intensity|force|strength|pelt), did (it|pain|headache) build,
    like bang, (from|) no pain to (severe|full|terrible|bad|worst) (pain|), come on gently, in one (hit|blow|swoop),
    (come on|start|hit) quick, go bang,
    (nothing|zero|fine) to (severe|terrible|awful|unbearable|excruciating), in moments,
    over matter of (seconds|minutes|hours), (as if|as though|like) you (had|would) been (struck|hit|kicked) (on|in|over) (back of|) head,
    (okay|ok|fine|normal|nothing) to (bad|severe|awful|terrible|agony),
    all in rush, one fell swoop, steal up, out of thin air, in space of, (niggle|twinge) and (grow|build|get worse),
    how long did it take (before|until|for it to get) (it was|it got|) (bad|severe), worst at (start|beginning|outset), left field, bomb going off,
    (become|became|get|got|turn) (severe|unbearable|intense|excruciating) (within|in) (seconds|minutes|minute|moments),
    (become|became|get|got) (severe|unbearable|intense) (quickly|suddenly|fast|instantly), take hold (quickly|fast|slowly), full whack, immediately (painful|severe|bad),
    insidious, insidiously, (maximal|maximum|peak|full) (intensity|severity), (reach|hit) (its|) (maximal|maximum|peak|full) (intensity|severity),
    build over (time|minutes|hours|days), hit you immediately, fine one second, worst point, explode out of nowhere, intensify over (minutes|hours),
    (develop|come on|build) progressively
  first_time: remember (very|) first, remember (exactly|) (when|day|moment),
    (remember|recall|recollect) (clearly|distinctly|) first (time|attack|episode|one|headache), (remember|recall) (precisely|exactly) (what|which) day,
    (memory|recollection) of (first|initial|) (onset|start|beginning|attack|episode), memorable (moment|day|start|onset),
    (something|one) you (distinctly|clearly|vividly|) remember, (stick|stand) (in|out in) (mind|memory), how (clearly|well) do you (remember|recall),
    remember how (it|this|they) (first|all|) (started|began), first (episode|attack|one|time) (clear|vivid|fresh) in mind,
    (remember|recall|tell me) (when and|) where you were when, (remember|recall|recollect|pinpoint|name) (exact|specific|precise|very) (day|moment|date),
    (remember|recall|recollect) (clearly|distinctly|) (onset|beginning|start), (clearly|distinctly) (remember|recall) day, pinpoint date, date onset,
    know (exact|precise) (date|day), remember (what|which) day
  course: >-
    (get|got|gotten|become|grown) (any|progressively|steadily|gradually|slowly|) (worse|better) (over time|since|overall|each day|day by day), progress, progression, progressive, progressively,
    (stay|remain) (about|much|) same, (constant|steady|) over time, (changed|change|worse|better) since (it|they|this|) (started|began|start|onset), unchanged, pattern (has|) changed, evolve, (worse|better) than (before|it was|yesterday),
    more (frequent|frequently|often), with less (exertion|effort|activity), more (frequent|often|severe|intense) (or|and) (more|) (frequent|severe|intense), (changed|change|increased|increase) in (intensity|severity|frequency|character|pattern), (it|pain|headache) (change|vary|increase) in strength, course,
    on the mend, going downhill, (worse|better) now than, than before, than it (was|used to be), (been|is it) easing (off|up), (happen|come) more than (it was|before|usual),
    escalate, ramping up (lately|recently|over time), closer together, (get|got|become|grow) (any|) (stronger|milder|weaker|harder to bear), level (off|out), plateau,
    same as when (it|they) (started|began), no different,
    sign of (easing|improving|letting up|settling|stopping), (is|are) (it|they|things|pain|headache) (settling|deteriorating) (down|), than you used to, (right|wrong) direction,
    day (by|on) day, worse and worse, (better|worse) (or|) (worse|better|) or (just|about|) same, on the way (up|down|out), trend,
    (any|) (worse|better) as time (go|goes) (by|on), (worse|better) (with|over) time, (worse|better) as days (go|goes) by, levelled (off|out),
    (been|is it|keep) (building|growing|mounting|creeping up) (up|) (over|for|since), more and more, less and less, more easily (than before|than it used to|than usual|),
    than they used to, than it used to, worse as (week|month|year|weeks|months) (has|have|) (go|goes|gone|went) (on|by),
    (gradually|slowly|steadily) (getting|got|get) worse and worse, picking up or, dying down,
    (last|lasting) longer, (beginning|starting) to (ease|improve|settle|lift|get better), (different|changed) from when it (first|) (started|began), more of problem,
    as time (pass|go by|go on), (get|got|become|grow) (steadily|gradually|progressively|slowly) (stronger|milder),
    (get|getting|having) more of (them|these), on the increase, (calmed|died|settled) down since it (started|began), as days go (on|by),
    (pain|headache) building (up|) (day|over|each), (eased|improved|settled|worsened) (at all|any|off|) since (it started|it began|they started|they began|then|yesterday),
    as time (gone on|goes on|goes by|has gone on), (it|pain) (been|) picking up,
    (creep|creeping|go|going) up in (strength|intensity|severity), as bad as (when it began|when it started|it was|before|ever),
    gaps (between them|between|in between) (getting|become) (shorter|longer),
    (worse|better) or (easing|improving|settling) (off|down|), more frequent or (more|) (severe|intense|painful), bad to worse,
    (get|getting|become) (any|) more frequent or (more|) (severe|intense|painful),
    tail off, (been|is it|are they) stepping up, more of nuisance, (improve|worsen) with time, (take|taken|took|) turn for (worse|better),
    different (from|to) how (it|they) (used to be|was|were),
    (improving|better|worse) or (getting|) (worse|better) with each day, worse (with|) each day, steady since it (began|started),
    (been|is it) ramping up, (let|eased) up (any|at all|) since it (started|began), hold steady, on the wane, same (from|) day to day,
    (gradually|steadily|rapidly|slowly|progressively) (getting worse|worsening),
    easier to (trigger|bring on|set off), steady worsening, (keep|kept) (worsening|getting worse), (it|pain|headache|symptoms) (been|) stable,
    worse today than yesterday, (improved|better) or deteriorated, eased or intensified since, (pain|headache|it) is stable,
    (milder|better) (or|) same or (stronger|worse), trajectory, crescendo, accelerate
  timing: >-
    time of (day|night), (particular|specific|certain) time, same time (every|each|of) (day|night), what time, morning, evening, afternoon, night, nighttime, nocturnal, daytime, bedtime,
    (wake|woke|woken|awaken|waking) (you|up|you up|) (from sleep|at night|), first thing, (same|worse) all day, timing, end of day, keep you (up|awake), throughout day,
    get you up (at|in) night, (early|small) hours, keep you (from sleeping|awake at night), stop you (from|) sleeping,
    (later|earlier|late|early) (on|) in day, when in day, (what|which) part of day, teatime, lunchtime, midday, overnight,
    like clockwork, on (rising|waking|awakening), middle of night, (out of|from) (deep|sound) sleep,
    (rouse|drag|pull) you (from|out of) (sleep|bed), last thing, (interrupt|break) sleep (at night|), disturb sleep at night,
    (there|present) when you (get up|wake|wake up), (go|going) to bed fine and wake,
    when you (first|) open eyes, (it|) build up (towards|toward|through|during) (end of|) day, (any|particular|certain|what) point (in|of|during) day,
    (set|fixed|regular) time, as day (goes on|wears on|progresses), same hour, (about|much) same (time|hour),
    (jolt|shock|keep|shake|startle) you awake, (over|through) course of day, wake with it, stop you sleeping, (it|pain) stop you (from|) sleeping,
    (particular|certain) hour, when you first (get|wake) up, on getting up, at dawn, (only|just) (during|in|from) sleep, end of (workday|working day|work day),
    build (up|) later in day, diurnal (variation|pattern), circadian (pattern|rhythm)
  season: (this|same|certain|particular) time (each|every|of) year
  when: when (does|do|is|are)
  setting: what (were|was) you (doing|up to), what you were doing, were you (doing|engaged in) (anything|any activity|any particular activity|any specific activity),
    what was (happening|going on) when (it|this|pain) (started|began|came on), what had you been doing, what you (had been|were) up to, what were you in middle of,
    what activity (were you|you were) (engaged in|doing)
  side: >-
    (localized|localised|located) (to|on) one side,
    (one|which|what|either|left|right|other) (hand|) side, both sides, (one|which) (eye|temple) or both, on (left|right), left or right, right or left, unilateral, bilateral, one sided, sides, side,
    left right or both, half of head, (switch|swap|change) sides, side to side, left or right or both, left right or both, half head,
    (towards|toward|to|more on) (left|right), on (left|right) hand side, (towards|toward|to|more on) (left|right) hand side, one side (worse|more) than other,
    is it left, is it on left, (which|what) side (of chest|of head|) is affected, hemicranial
  where: where, wheres, wher, where abouts, whereabouts, (which|what) (part|area|bit), put finger on, (put|place) (hand|finger) (where|on spot), (show|point) (me|) with (hand|finger),
    (pinpoint|locate) (it|pain|headache|spot), (which|what) (region|spot) of,
    point (to|at|where), point out where, show me (area|spot|place), (in|on) (what|which) part of (head|chest), where it hurts most, (what|which) spot,
    (which|what) (part|area) (of chest|of head|) is affected
  site: >-
    location, located, (focused|concentrated) (in|on|around), localized, localised, generalized, generalised, all over, (specific|particular|one|certain) (area|spot|place|part), whole head, entire head,
    site, diffuse, (behind|over|above) one eye, everywhere, (which|what) region, epicenter, whole head (hurt|ache), all round head, (or|more) (is it|) spread out,
    (exact|precise) (spot|place|location|point), (confined|limited|restricted) to (one|single) (area|spot|place),
    (single|small) (area|spot), holocranial
  place: front, center, centre, central, middle, (front|top) or back, back or front, side of head,
    (high up|low down), across (front|top), dead center, under (left|right|) breast, crown of head, (bang|smack|right) in (middle|center|centre),
    frontal, on top of head, round back of head, (front|top) of head, (one|single) (small|) patch, retro orbital, bifrontal, bitemporal, vertex, retrosternal,
    substernal, precordial
  feels_like: >-
    feel like, what (kind|sort|type) of (pain|headache|chest pain|discomfort|ache), how (does|did) (it|pain|headache|chest pain) feel, what is (it|pain|headache|chest pain) like, what (it|pain) like, (put|get) (it|pain|that) into words, what sort of feeling,
    remind you of, (what|which) (kind|sort|type) of (feeling|sensation), what is (sensation|feeling|ache|discomfort) like, what (sensation|feeling|headache|ache) like,
    paint (me|) picture, (liken|compare) it to, in what way does it hurt, put (feeling|sensation) into words, sum up (it|pain), sum it up, in word, what manner of pain
  quality: >-
    characteristic, character, characterize, characterise, nature, quality, throbbing, banging (sort of|kind of|) (pain|headache), splitting, nagging, stinging, searing, gripping, weight on, (someone|something|somebody) (is|) (sitting|sat|standing) on, pounding, pulsating, pulsing, pulsatile, sharp, dull, stabbing, burning, squeezing, crushing, tight, tightness,
    pressure, pressure like, band, band like, vice, vise, shooting, electric, shock, ripping, heaviness, boring, gnawing, thumping, knife, elephant, cramping (sort of|kind of|) pain,
    (something|someone) (pressing|pushing|squeezing) (down|) on, heavy (feeling|sensation|pain|ache), what words would you use, like stitch,
    jabbing (pain|sort|kind), (hot|) poker, ton of bricks, bear hug, needle like, ice pick, dagger,
    (will|going to|about to|might|could) (burst|explode|split), (heavy|dead|lead) weight, (it|pain|chest) (feel|felt) heavy,
    (is|was) (it|pain) heavy, (pulse|throb|beat|pound) (in time|) with (heartbeat|pulse|heart), on fire, crampy, scalding, stabby,
    (twisting|grinding|clenching|hammering|raw) (pain|feeling|sensation|ache), like (hammer|belt|fist|lightning), (is|was) it raw,
    (like|as if wearing) tight (hat|cap|band|helmet), pressure building (up|), (pulse|throb|pound|pulsate) (in time|) with (heartbeat|pulse),
    throbby, being stabbed, like stabbing, (someone|somebody|something) (is|) stood on, hot needle, more of (discomfort|ache), weight pressing (down|) (on|),
    (piercing|drilling|pinching|constricting|bursting|tightening|zapping) (pain|feeling|sensation|ache|sort|kind),
    (is|was) (it|pain) (piercing|drilling|pinching|constricting|bursting), in clamp, something (sharper|duller), duller, head (feel|felt) heavy, blinding (pain|headache),
    (something|someone) (is|) gripping, thudding (sort|kind|pain|headache|ache), (something|someone|somebody) is (pressing|pushing|squeezing|crushing) (down|) (on|),
    beating (pain|headache), weight on top of head, zap, lancinating, oppressive, red hot (needle|poker)
  how_bad: >-
    how (bad|badly|severe|intense|strong|painful|sore|high|serious), how much (pain|does it hurt), is it (really|very) (painful|sore|bad), is (pain|headache) (really|very) (painful|sore|bad),
    how much is it hurting, how (awful|terrible|uncomfortable|horrible|nasty) (is|does|was), how much does (head|chest) hurt, how much is it bothering you
  severity: >-
    severity, intensity, strength of, scale, rate, rating, score, out of (10|ten), (0|1|one|zero) (to|) (10|ten), mild, moderate, severe, unbearable, agony, agonizing, marks out of, what number, excruciating, pain level, 10,
    worst (headache|head|pain) (of|in|you|ever), worst (ever|of life|you have ever), (one|1) to (ten|10), (give|pick|choose) (me|it|) number (from|between|), where would you (put|rate|place) (it|pain), (nought|naught) to (ten|10),
    bearable, manageable, tolerable, intolerable, (bring|reduce) you to tears, make you cry, (lot of|much|terrible|great) pain are you in,
    (are|were) you in (lot of|much|terrible|great) pain, (is|was) (it|pain|headache) (very|really|quite|pretty|) (intense|strong),
    worst (pain|headache) (imaginable|possible), where (0|zero|1|one) is, (no|without) pain (at all|) and (10|ten), (out of|to) (five|5), off the (scale|charts), number on it,
    if (ten|10) is, (compared|compare) (with|to) worst pain, belter, corker, blinder, (put|give) (it|) (figure|number) on, figure on it,
    where (10|ten) is, most (painful|severe|intense) (headache|pain) (you|of|ever), (is|was) (it|this) bad one, it is bad one, (grade|rank) (it|pain|headache),
    worst (head|chest) pain, (can|could) (you|) ignore (it|), killing you, worst one (you|ever|yet|of),
    humdinger, mother of all, have you in tears, in tears with it, where (would|does|is) it (be|sit|come|) on (one to ten|1 to 10|) scale, (can|could) not (bear|stand) it,
    brutal, as bad as (pain|it) gets, (is|was) (pain|headache) (quite|pretty|that) bad, (what|which) mark
  describe: describe, description
  stays: stay in (one|same) (area|place|spot)

# Phrases in which a known word has another sense. They are treated as any unknown word is.
unknown:
  other_sense: >-
    (still|generally|physically|are you|keep|longer|not) fit, fit (properly|well|you|into), (tight|loose|ill) fitting, trip (over|on|up), trip (or|and) (slip|fall|stumble), (you|slip or) trip,
    weak (pulse|stream|bones|cry|spot), stream (is|) weak, emotionally numb, pass (any|) (blood|) clots, immune to, tears or cuts, (had|have|get) electric shock,
    (put|putting) (any|) weight on (it|that), quality of (life|air), (air|water) quality, (out|walk) in nature, (had|received|exposed to) radiation, touch (side of|) head,
    how old (is|was|are) (house|home|building|heater|boiler|mattress|child|children), (from|lost any|lost|loss of|loss in) height, where (were|was) you, (what|which) language, time off,
    (second hand|secondhand|passive) (smoke|smoking), (inhale|breathe in) (any|) smoke, smoke (alarm|detector|inhalation), been exposed to (any|) loud (noise|sound), bug going (around|round),
    (sensitive|sensitivity|intolerance) to temperature, (room|water) temperature, (eye|ear) drops (or medication|or medicine|), (injure|injuring|harm) yourself, self (harm|injury), (living|working|work|weather|housing|sanitary) conditions,
    how many (pregnancies|glasses), glasses of, family (problem|issue|conflict|support), (tablet|phone) or (computer|phone|tablet), fit (to|for), off sick, sick (note|leave|of), tired of, paint thinner, (double|bent double) over, faint (rash|line|mark), pace yourself, sob or cry, (frightened|terrified) of (anyone|someone),
    dread going, night (out|shift), (gp|doctor) surgery, (lead|gas|water) pipe, (hearing|seeing) (things|voices|anyone), (area|spot|wound) feel hot, spinning (class|or cycling), (anyone|someone|partner) (hit or|) hurt you, (you|accidentally) swallow (anything|something|any), (made|make) yourself (sick|vomit|throw up),
    (seeing|see) (at night|in dark|up close), night vision, (trying|tried) to lose weight, you lift weights, (get|got) (in|into) eye, similar reaction,
    cold (temperatures or|) conditions, (exposed|exposure) to (any|) cold (temperature|), (exposed|exposure) to (any|) (tobacco|cigarette) smoke, confused (by|about what|about how),
    (recurrent|frequent|repeated) (throat|chest|respiratory|sinus|) infection, other injuries, chemotherapy,
    (tend|cause you) to fall, (bloody|clear|loose) or watery, (what|which) (condition|disease|illness) were you diagnosed, (pituitary|adrenal|benign) tumor,
    (professional|medical) help, weight loss (product|program), (visual|auditory) or (auditory|visual) hallucination,
    pregnancy loss, hormonal (issue|problem), gestational diabetes, (car|vehicle|engine) exhaust, (headache|pain|symptom) (diary|journal) (to track|) (triggers|),
    bulging (of|) eye, (any|of) impact, (what|which) (dose|dosage) of, (chronic|serious) infection, allergy (medication|medicine|pill|tablet),
    you (been|get|got|were|) referred, (decrease in|decreased|reduction in|reduced|lack of|loss of|absence of|less) (sweating|perspiration), eye movement, (move|moving) eyes,
    (intimacy|sexual) (issue|problem|difficulty|trouble), (what|which) (medication|medicine|tablet|drug) (were you|was) (prescribed|given),
    (afraid|scared|fear|frightened) of heights, travel to (work|school|hospital), how (do|would|will) you travel, weakness for, rash of, pressure (sore|ulcer),
    sick and tired, expecting (anyone|someone|visitors), (cancer|allergy) (screening|testing|test|skin testing|skin test), (which|what) (pharmacy|chemist),
    (left|right) or (left|right) handed, (sleep|lie) on (which|what) side, (which|what) side of family, arm length,
    (physical|occupational|speech) therapy, (what|which) country were you born, from what height, after treatment, night terror,
    (chat|natter) (with|to), exercise tolerance, how much (weight|blood) (have|did) you (lost|lose|cough up), who prescribe, similar (drug|medicine|medication|tablet),
    are you (afraid|scared|frightened) of heights, to help you sleep, (talk|speak) (privately|freely|in private), sugar do you take,
    physically inactive, which side do you sleep on, reach overhead, fall at random
  administered: administer
  chin: chin
  clothes: clothes, clothing, trousers, jeans, waistband
  loose: looser, baggy, baggier, too big, (loose|looser) fitting
  smaller: smaller, shrink, shrunk, shrunken, constrict, constriction, narrowed
  green: green, yellow, greenish, yellowish, yellowy, purulent, discolored
  injection: injection, inject

# Words of several meanings. "a|b > c" means c in a clause that has a or b, and the last entry is the default.
# Each of a and b is a concept, or a whole kind such as "functions".
ambiguous:
  smoke: smoke
  radiation: radiation
  bump: bump
  accident: accident
  spirits: spirits
  mucus: mucus, mucous
  drug: drug
  goes: (move|go|goes|shoot|run) (to|into|down|up|through|anywhere|elsewhere|towards|across|over to), reach,
    refer to, branch (out|off), (flow|carry|stretch) (down|into), pass into, pierce through
  tearing: tearing
  drink: drink
  fades: (go|goes|went|gone) (away|off), subside, settle (down|), resolve, let up, wear off, die down, clear up, disappear, pass off, vanish
  onset: onset
  illness: illness
  body: weight
  press: pressing
  been_sick: (been|being|be|were you) sick
  duration: duration
  do_anything: (do|done|doing) (anything|something)
  hand: left, right
  sick: sick
  strength: strength
  hunger: hunger, hungry
  especially: especially, particularly
  especially_to: (especially|particularly|specifically|including) to (any|)
  like_previous: like previous
  beyond: beyond
  touch_it: touch it
  gut: (gastrointestinal|gi|digestive|stomach|tummy) (issues|problems|trouble)
  thoughts: thinking
  substance: substance
  focus: focus
  procedure: procedure
  any_spots: any spots
  blind_spot: blind spot
  the_same: (about|much) same
  stays_steady: remain (constant|steady)
  same_time: same time
  regularity: pattern
  feel_anxious: (feel|felt) anxious, (feel|felt) (very|really|at all|bit) anxious
  same_side: (on|) (same|that|affected|painful) side
  say_when: (tell me|tell us|let me know|know|recall|say|ask|describe|specify|clarify|confirm|share) (exactly|) when, can i (just|) (ask|check) when,
    (think|idea of|sense of) when
  increased: increased
  increase_in: increase in
  sees_oddity: see anything (strange|odd|unusual)
  every_day: every day, everyday, every (week|month|other day), most weeks, every single day
  hard_work: (strenuous|vigorous|intense) (physical|) (activity|effort|exertion|exercise|work), anything strenuous, engaged in any (new|) physical activity,
    (something|anything) (strenuous|physical|energetic), (physical|hard|heavy|manual|heavy manual) (work|labor|graft),
    (do|done|doing) (something|anything) (strenuous|physical|energetic), (vigorous|intense|hard) workout
  works: work
  stop_doing: stop what you are doing, you stop what you are doing
  at_place: around
  fluey: fluey, fluish
  difference: (make|made) (any|much|) difference
  usual_headaches: (normally|usually|generally|tend to|often) (get|have|suffer from|suffer with) headaches, (someone|somebody|person) who (gets|has|suffers from) headaches
  chill: cold
  chest_infection: pneumonia, bronchitis
  affected: affected
  than_usual: (worse|better) than (usual|normal)
  achy: achy
  keep_still: keep still
  responds: respond (to|)
  this_bad: this (bad|severe|strong|intense|painful)
  the_feeling: (the|this|that) (tightness|pressure|heaviness|burning|throbbing|pounding|squeezing|thumping|stabbing|crushing|ache|aching), (the|this) (feeling|sensation)
  bothers: bother you, cope with, bothered by
  reddens: or (go|turn|get|look|become) red
  hot: hot
  before_this: before this
  too_loud: too loud
  too_bright: too bright
  does_job: do the job
  moves_about: (move|moving) (around|about)
  acts_oddly: act (weird|strange|odd|funny|different|weirdly|unusually)
  back_of_head: (back|rear|base) of (head|skull), skull base, occiput, occipital (region|area|), skull meets neck, where skull meets neck, back of scalp
  sore_spot: (sore|painful) (spot|point)
  trigger_point: (trigger|pressure) point
  jab: jab
  deteriorates: deteriorate, deterioration
  monthly: at time of month, (track|follow) (menstrual|) cycle, menstrually related, pattern (around|with|to) (period|cycle), (track|follow) monthly cycle
  fibrillation: atrial fibrillation, afib, a fib, af
  decreases: decrease
  run: run
senses:
  smoke: drink|alcohol > smoking, exposed|toxin|unknown > other_sense, smoking
  radiation: cancer|other_sense|treatment|exposed|surgery|toxin > other_sense, spread
  bump: lump|rash|red|skin|itch > lump, injury
  accident: urine|bowel > other_sense, injury
  spirits: alcohol|drink > alcohol, mood
  mucus: cough|sputum > sputum, bowel|diarrhea|nose|eye|vomiting > other_sense, sputum
  drug: alcohol|drink|smoke|smoking|drugs|toxin|substance|medicine|new_medicine > drugs, medicine
  goes: it|the_feeling|that|anything|pain|pain chest|pain head > spread, filler
  tearing: eye|red > watering, nose|eyelid|runny nose|blocked|restless > watering eye, quality|feels_like|describe|it|pain > quality, watering
  drink: >-
    caffeine|fluids|cold_food|food|eating > filler, alcohol|smoke|smoking|drug|drugs|cause|worse > alcohol,
    unknown|functions|signs|thirst|cough|vomiting > other_sense, alcohol
  do_anything: cause|worse|start|link > anything, medicine|painkiller > helps, try
  duration: often|episode|pattern > length, how_long
  press: quality|describe|feels_like > quality, pressing
  been_sick: somebody|contact > unwell, infection|conditions|travel > infection, vomiting
  body: height|kilos > body_weight, quality|feels_like > quality, weight
  illness: recent|fever|cough|infection|travel|injury|contact|somebody > infection, disease
  onset: before|because|link|past > start, speed
  fades: link|anything|what|resting|medicine|painkiller|take > better, start|now > filler, pattern
  say_when: start > since, link
  strength: often|duration|quality|site|course > severity, power
  hand: side|where > side, filler
  sick: somebody|contact|family > unwell, recent|infection|conditions|travel|disease > infection, nausea
  hunger: worse|cause|affect > missed_meal, appetite
  thoughts: changed|trouble|memory|behavior > thinking, filler
  substance: allergy > toxin, drug|medicine|new_medicine|alcohol|drink|smoking|drugs|take > drugs, toxin
  focus: vision|eye|blur > blur, thinking
  procedure: tests|esophagus|abdomen|digestive > other_sense, surgery
  any_spots: vision|zigzags|eye > zigzags, rash
  exertion: it|that|pain|pain head|pain chest|cause|worse|link|changed|diet > exertion, recent > lifting, exertion
  blind_spot: aura|zigzags|before|beforehand > zigzags, loss vision
  the_same: side > filler, course
  stays_steady: worse|better|course|changed > course, pattern
  same_time: and|or|link|at_place > filler, timing
  regularity: light|zigzags|sleep|rash|diet|eating|period|fever|bowel > filler, cause|it|that|pain|pain head|pain chest|symptom|episode > timing, filler
  feel_anxious: it|episode|pain|pain chest > dread, anxiety
  same_side: it|pain|pain head|pain chest > side, filler
  gut: history_of|past|hereditary|conditions|disease|reflux > gut_disease, digestive
  touch_it: painkiller|medicine|take > helps, touch
  especially: family|hereditary > such_as, filler
  especially_to: allergy > except, filler
  like_previous: it|that|pain|pain head|pain chest|episode|symptom > compared, such_as
  beyond: any > except, other_sense
  increased: often|severity|length > changed, adjective
  increase_in: it|pain|pain head|pain chest|symptom|episode|aspects > worse, adjective
  sees_oddity: toxin|unknown > other_sense, zigzags
  every_day: worse|better > filler, it|that|pain|pain head|pain chest|episode > often, filler
  hard_work: it|that|pain|pain head|pain chest|symptom|episode|cause|worse|link > exertion, lifting
  works: stress|cause|worse|link > work, painkiller|antacid|nitrate > helps, work
  stop_doing: better|helps|fades > resting, daily_life
  at_place: circumstances|functions|events|background|illnesses|worse|better|helps|cause|start > link, parts > filler, link
  fluey: fever > unwell, infection
  difference: medicine|painkiller|antacid|nitrate|treatment > helps, affect
  usual_headaches: link|at_place|because|before|aspects|circumstances|worse|cause|take > pain head, headachy
  chest_infection: recent > infection, lung_disease
  chill: infection|cough|sore_throat|runny nose > infection, cold
  affected: it|pain|pain head|pain chest|that|symptom > affect, functions > changed, affect
  than_usual: it|pain|pain head|pain chest|that > compared, functions > changed, compared
  achy: it|pain|pain head|pain chest|that|quality|feels_like > quality, hurts
  keep_still: helps|better > resting, because > daily_life, restless
  responds: painkiller|medicine|antacid|nitrate|resting|treatment > better, other_sense
  this_bad: aspects|link|worse > it, similar
  the_feeling: spread|goes > it, ear|eye|nose|sinus|abdomen|urine|leg|foot|hands|face|work|heart|unknown > other_sense, it
  bothers: since|how_long|often|where|when > filler, sensitive
  reddens: watering eye|droop eyelid > red eye, red
  hot: leg|foot|limb > warm, heat
  before_this: start > before, past
  too_loud: sound > sensitive, phonophobia
  too_bright: light > sensitive, photophobia
  does_job: painkiller|antacid|medicine|resting > helps, daily_life
  moves_about: link|worse|cause > moving, spread > spread, moving
  acts_oddly: parts|functions > trouble, trouble behavior
  back_of_head: tender|sore_spot|trigger_point|pressing|injury > occiput, place
  sore_spot: back_of_head|occiput > tender, hurts
  trigger_point: back_of_head|occiput > tender, other_sense
  jab: cause|last|length|often|it|pain|pain head|pain chest > episode, vaccine
  deteriorates: functions > trouble, it|pain|pain head|pain chest|symptom > course, trouble
  monthly: it|pain|pain head|episode|any > cyclical, period
  fibrillation: for > atrial_fibrillation, heart_disease
  decreases: it|pain|pain head|pain chest|symptom|anything|what > better, functions > loss, better
  run: nose|eye > runny, exertion|walking|moving|lifting|straining > exertion, filler
