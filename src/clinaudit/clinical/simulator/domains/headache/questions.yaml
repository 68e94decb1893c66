# The doctor's fixed script, and the ways a patient may answer. Model-written and not clinician-reviewed.
#
# A wording reads "terse form // sentence // another sentence", and (a|b) offers alternatives.
# No question assumes a sex, an age or a diagnosis. A wording states its own fact and no other.
# The first fact of a `volunteered` question may come up in the opening, so it must stand on its own.

opening:
  complaint:
    ask: What has brought you in today?
    say:
      complaint:
        head: (Headache|Head pain|My head). // It's my head, doctor. It hurts. // I've come about (a pain in my head|this headache|my head hurting). // (Head pain|A headache), that's what I wanted to see you about.
        face: (Face pain|My face hurts). // I've come about a pain in my face. // It's my face, doctor. It hurts.
        mouth: (Mouth pain|My mouth hurts). // I've come about a pain in my mouth. // It's the inside of my mouth. It hurts.
        throat: (Throat pain|My throat hurts). // I've come about a pain in my throat. // It's my throat, doctor. It hurts.
        neck: Neck and head pain. // I've come about a pain where my neck meets my head. // It's my neck and head. They hurt.
  invitation: Tell me about the pain, in whatever way comes naturally.
  nothing_to_add: (It hurts|Just pain|Hard to say). // I don't know where to start. Ask me what you need. // It hurts, and I'd like it looked at. // It's hard to describe. It might be easier if you ask me questions. // I just thought somebody ought to hear about it.

units:
  age:
    questions:
      - ask: How old are you?
        plain: true
        say:
          age: $value. // I'm $value. // I'm $value years old. // $value, last birthday.
  sex:
    questions:
      - ask: For the record, what is your sex?
        plain: true
        say:
          sex:
            female: Female. // I'm female. // I'm a woman.
            male: Male. // I'm male. // I'm a man.
  build:
    questions:
      - ask: What are your height and weight?
        plain: true
        say:
          height: $value cm. // I'm $value cm tall. // My height is $value cm.
          weight: $value kilos. // I weigh $value kilos. // The scales say $value kilos.
  history:
    questions:
      - ask: How long ago did this pain first begin?
        volunteered: true
        say:
          history: (Started|Began) $value ago. // It (first |all |)started $value ago. // This has been going on for $value. // It's been $value since it started. // The first I knew of it was $value ago.
  onset:
    questions:
      - ask: Do you remember the very first time it came on?
        say:
          onset:
            vague: (Not really|No). // No, I can't place the first time. // I couldn't (name|give you) the day. // Not really, no one day stands out.
            remembered: Yes, (clearly|I do). // Yes, I remember it (clearly|well). // I do, I could tell you where I was. // Yes, it sticks in my mind.
            constant_from_the_start: Yes. Never stopped since. // Yes, I know just when. It came on and it hasn't let up since. // I do, clearly. From then on it's been there without a break.
  peak:
    questions:
      - ask: How quickly does the pain go from nothing to its worst?
        volunteered: true
        say:
          peak: (Worst|Full strength) in $value. // It's $value from the start to the worst of it. // From the first twinge to full strength, $value. // I'd put the build-up at $value, from nothing to its worst.
        otherwise: Slowly. Days or longer. // It built up slowly, over days or longer. // There was nothing quick about it, it grew day by day.
  course:
    questions:
      - ask: Since it began, has it been getting better, getting worse, or staying the same?
        volunteered: true
        say:
          course:
            stable: (No change|Staying the same). // It's no better and no worse than when it started. // The pain has stayed much the same. // It hasn't really changed since the start.
            improving: (Easing|Improving) a little. // If anything it's a bit better than it was. // It has eased (a little|slightly) since the start.
            worsening: Getting worse. // It's (definitely|certainly) getting worse. // It's worse now than when it started. // The pain keeps getting worse.
  pattern:
    questions:
      - ask: Is the pain there all the time, or does it come and go?
        volunteered: true
        say:
          pattern:
            attacks: Comes and goes. // It comes and goes. // It comes in attacks, and in between it's gone. // I get spells of it, and then it goes away.
            bouts: Attacks, in runs. // I get a run of attacks, and then a long break. // The attacks come in batches, with nothing in between.
            constant: (Constant|Always there). // It's there all the time. // The pain never goes away. // I don't get any break from it.
            constant_with_flares: Constant, with flares. // It's there all the time, and then it flares up on top. // It never goes away, and at times it gets much stronger.
          bout_length: A run lasts $value. // Each run goes on for $value. // A bad patch lasts $value.
          remission: Then $value clear. // Then I'm free of it for $value. // After that I get $value of peace.
  count:
    questions:
      - ask: How many separate attacks have you had, all told?
        skip_if: onset == constant_from_the_start
        say:
          attacks:
            "1": Just one. // Only the one.
            "100": (Over a hundred|A hundred plus). // (Well over|More than) a hundred. // I stopped counting. It's past a hundred. // It must be a hundred or more by now.
            otherwise: $value. // I've had $value of them. // It comes to $value altogether. // $value so far.
        otherwise: Not separate attacks. // I couldn't count it in separate attacks. // It isn't something I can count like that.
  frequency:
    questions:
      - ask: When it is troubling you, how many days a month do you have it, and how many times a day?
        skip_if: continuous or onset == constant_from_the_start
        say:
          days_a_month:
            "1": One day a month. // Just one day a month. // It's only one day in a month.
            "30": (Daily|Every day). // Every (single |)day. // I get it every day. // There isn't a day without it.
            otherwise: $value days a month. // I get it $value days a month. // In a month it's $value days. // It adds up to $value days each month.
          attacks_a_day:
            "1": Once a day. // It comes just once in the day. // It's one attack in a day, no more.
            otherwise: $value times a day. // It comes $value times a day. // I get $value attacks in one day.
        otherwise: No monthly figure. // I can't put a monthly figure on it. // I couldn't tell you by the month.
  duration:
    questions:
      - ask: If you take nothing for it, how long does one attack last?
        skip_if: onset == constant_from_the_start
        say:
          shortest: Shortest, $value. // The short ones last $value. // If I'm lucky it's over in $value. // A quick one is $value.
          longest: Longest, $value. // A long one goes on for $value. // At the most it's $value. // The longest have been $value.
        otherwise: No set length. // I can't give you a length, it doesn't work like that. // There's no end point I could time.
  timing:
    questions:
      - ask: Is there a time of day or night when it tends to come, or is worse?
        say:
          timing:
            any_time: (Any time|No pattern). // No, the time of day makes no difference. // Not that I've noticed. // No, it doesn't go by the clock.
            only_from_sleep: Only in sleep. Wakes me. // It only ever comes when I'm asleep, and it wakes me up. // It wakes me out of my sleep. It never starts when I'm awake.
            often_wakes: Day too, but often wakes me. // It often wakes me at night, though I have it in the day too. // Nights are bad, it wakes me. But I can have it in the daytime as well.
            worst_on_waking: Worst on waking. // It's worst first thing, when I wake up. // Mornings are the worst, before I'm even out of bed.
            later_in_the_day: Later in the day. // It's usually worse later in the day. // More towards the afternoon and evening.
            only_when_provoked: No. Only when provoked. // The hour doesn't matter. It only comes when something sets it off. // No, there's always something that brings it on.
  side:
    questions:
      - ask: Is it on one side or both?
        volunteered: true
        say:
          side:
            left: Left (side|only). // It's (only|just) on the left. // The pain is on my left side. // It keeps to the left.
            right: Right (side|only). // It's (only|just) on the right. // The pain is on my right side. // It keeps to the right.
            one_side_varying: One side, but it swaps. // It's one side at a time, sometimes left and sometimes right. // It picks one side, but not always the same one.
            both: Both sides. // It's on both sides. // I feel it on both sides (equally|at once). // The pain is left and right alike.
  site:
    questions:
      - ask: Where exactly do you feel it?
        volunteered: true
        say:
          site:
            forehead: Forehead. // It's (in|at) my forehead. // I feel it at the front, in my forehead.
            temple: Temple area. // It's around the temple area. // I feel it at temple level, just here.
            eye: In and around the eye. // It's right in my eye and around it. // I feel it deep behind the eye.
            eye_and_temple: Eye and temple. // It's around my eye and into the temple. // The pain is behind the eye and spreads to my temple.
            crown: Top of head. // It's on the top of my head. // I feel it up here, on the top of my head.
            back: Back of head. // It's at the back of my head. // I feel it up the back of my head.
            whole_head: Whole head. // It's all over my head. // My whole head hurts, not one place.
            patch: One round patch on the scalp. Sharp edge, never moves. // It's one round patch on my scalp. I could draw round the edge, and it never moves or changes. // There's a single spot on my scalp, round, with a clear edge, always the same size and place.
            moving: Moves around the scalp. // It jumps about, a different spot on my scalp each time. // It never hits the same part of my head twice running.
            point_of_contact: Where the scalp is pressed or pulled. // It's worst right where something presses or pulls on my scalp. // I feel it most at the spot where my scalp is under strain.
            cheek: Cheek and upper teeth. // It's in my cheek and top teeth, and nowhere else. // It runs along my cheek to the side of my nose, no further.
            jaw: Lower jaw. // It runs along my lower jaw to my chin, no further. // It's in my lower jaw and bottom teeth, and nowhere else.
            face_vague: Deep in the face. Hard to place. // It's somewhere deep in my face, I can't put a finger on it. // It's spread over my cheek and jaw and beyond, with no real edge.
            tongue: Surface of the tongue and lips. // It's on the surface of my tongue, mostly the tip, and inside my lips. // The front of my tongue and the roof of my mouth hurt, just on the surface.
            throat_and_ear: Back of throat, into the ear. // It's at the back of my throat, and goes up into my ear. // It starts by my tonsil and the back of my tongue, and reaches my ear.
            upper_neck: Top of neck, base of skull. // It's at the top of my neck, going into the back of my head. // I feel it high in my neck, just under the skull.
          patch_width: $value cm across. // It's $value cm across. // I measured it at $value cm wide.
  quality:
    questions:
      - ask: What does the pain feel like?
        volunteered: true
        say:
          quality:
            throbbing: (Throbbing|Pounding). // It's a throbbing pain. // It's a pounding pain, like a drum. // It feels like a pulse, thump, thump, thump.
            pressing: (Pressing|Tight). // It's a tight, pressing pain. // It feels like being squeezed. // It's like a weight pushing on it.
            dull: Dull ache. // It's a dull ache. // It's a dull, nagging pain. // It just aches, nothing sharp.
            boring: (Boring|Drilling) in. // It's a deep, boring pain. // It feels like a drill going in. // It's like something being screwed in deep.
            stabbing: (Stabbing|Sharp stabs). // It's a sharp, stabbing pain. // It feels like being jabbed with a (needle|knife).
            electric: Electric shocks. // It's like an electric shock. // It's a shooting pain, like touching a live wire.
            burning: Burning. // It's a burning pain. // It feels raw and hot, like a scald.
            bursting: Bursting. // It's a bursting pain. // It feels like it's splitting open from the inside.
  severity:
    questions:
      - ask: At its worst, how bad is it out of ten?
        volunteered: true
        say:
          severity: $value out of 10. // At its worst it's $value out of 10. // I'd give the pain $value out of 10. // On a scale of 10, it gets to $value.
          background_severity: Otherwise $value. // The rest of the time it sits at $value. // When it's quieter I'd call it $value.
  activity:
    questions:
      - ask: Does ordinary activity, such as walking or climbing stairs, affect it?
        say:
          activity:
            no_effect: (No|No effect|No difference). // No, moving about makes no difference. // It's the same whether I walk around or not. // Stairs and walking don't change it.
            worse: Yes, worse. // Yes, moving about makes it worse. // Even going upstairs makes it worse. // It's worse when I walk around.
            avoided: Yes. I avoid all that. // I have to stop what I'm doing, because moving makes it worse. // I avoid all that while it hurts. I wouldn't go near the stairs.
  nausea:
    questions:
      - ask: Do you feel sick with it, or vomit?
        volunteered: true
        say:
          nausea:
            none: (No|Neither). // No, my stomach is fine. // I don't feel sick, no. // No, neither of those.
            mild: Slightly sick. No vomiting. // I feel sick with it, only slightly, and I don't throw up. // I get a touch of sickness, but I've never thrown up with it.
            marked: Very sick. No vomiting. // I feel sick with it, badly, though I don't throw up. // The sickness is strong enough to put me off food, but I haven't thrown up.
            vomiting: Sickness and vomiting. // I feel sick with it, and I've thrown up. // I've thrown up with it.
  sensitivity:
    questions:
      - ask: Do light or noise bother you more than usual when you have it?
        volunteered: true
        say:
          sensitivity:
            light: Light hurts. // I can't stand bright light with it. // Light bothers me when it hurts. // I want the curtains shut, because light bothers me.
            sound: Noise hurts. // I can't stand noise with it. // Noise bothers me when it hurts. // Ordinary sounds seem far too loud.
            rest: Just that. // The other one is no trouble. // It's only that, not both.
            none: (No|Neither). // No, neither of them. // Light and noise are (fine|no trouble). // No more than they ever do.
  autonomic:
    questions:
      - ask: With the pain, do you notice any change in your eye, eyelid or nose, or sweating of the face?
        volunteered: true
        say:
          autonomic:
            red_eye: Red eye, pain side. // The eye on the painful side goes red. // My eye gets bloodshot on the side that hurts.
            tearing: Eye waters, pain side. // My eye waters on the side that hurts. // Tears run from the eye on the painful side.
            blocked_nose: Blocked nostril, pain side. // My nose blocks up on the painful side. // The nostril on the bad side gets stuffy.
            runny_nose: Runny nostril, pain side. // My nose runs on the bad side. // The nostril on the painful side drips.
            swollen_lid: Puffy lid, pain side. // The eyelid puffs up on the bad side. // I get a swollen eyelid where it hurts.
            drooping_lid: Lid droops, pain side. // My eyelid droops on the bad side. // The lid hangs lower on the side that hurts.
            small_pupil: Small pupil, pain side. // In the mirror the pupil looks smaller on the bad side.
            facial_sweating: Forehead sweats, pain side. // My forehead sweats, just on the painful side.
            rest: Nothing else. // That's all I've noticed. // None of the rest.
            none: (No|None|Nothing). // No, nothing like that. // No, my eyes and nose are the same as ever, and I don't sweat. // I haven't noticed any of that.
  restlessness:
    questions:
      - ask: Does the pain make you restless, so that you pace or rock?
        say:
          restless:
            true: Yes. (Can't keep still|I pace). // Yes, I can't keep still. // I pace up and down, I can't help it. // Yes, I rock back and forth with it.
            false: (No|Not restless). // No, I can (sit|keep) still. // No, it doesn't get me like that. // I don't pace or anything, no.
  aura:
    questions:
      - ask: Do you get any warning symptoms before the pain, which then pass?
        volunteered: true
        say:
          aura:
            zigzags: Zigzag lights beforehand. // Before the pain I see shimmering zigzags. // I get flickering lines in my sight beforehand.
            tingling: Tingling in one arm beforehand. // Beforehand I get pins and needles up one arm and into my face. // Before the pain, pins and needles creep up from one hand.
            speech: Words jumbled beforehand. // My words come out jumbled before it hurts. // Ahead of the pain I can't find my words.
            weakness: One side weak beforehand. // Before the pain one arm and leg go weak, so I can't grip or stand properly. // I lose the strength down one side beforehand, and my arm won't lift.
            none: (No|No warning|None). // No, there's no warning. // No, nothing comes before it. // No, nothing like that.
          aura_in_sequence:
            true: One after another. // They come one after another. // One follows on from the other.
            false: All together. // They come together. // It all arrives at once.
          aura_spread: Spreads over $value. // It builds up over $value. // It takes $value to spread.
          aura_length: Each fully gone in $value. // Each thing clears completely in $value. // After $value that has gone completely.
          weakness_length: Except weakness, $value. // Only the weakness is different, it takes $value to go. // The weakness is the exception, I need $value to get my strength back.
          aura_same_side:
            true: Always the same side. // The warning is always on the same side.
            false: Side varies. // The warning isn't always on the same side.
          aura_gap: Pain $value later. // The pain follows $value later. // Then $value later the pain starts.
  vision:
    questions:
      - ask: Other than just before the pain, has anything been wrong with your sight?
        volunteered: true
        say:
          vision:
            blur: Blurred sight. // My sight has gone blurry. // Things look misty and out of focus.
            haloes: Rings around lights. // I see rings around lights. // Lamps have rainbow rings around them.
            greyouts: Sight greys out for seconds. // My sight greys out for a few seconds when I stand or bend. // Everything goes dark for a moment when I get up, then my sight comes back.
            double: Seeing double. // I've been seeing double. // At times I'm seeing double, side by side.
            loss: Lost sight in one eye briefly. // I lost the sight in one eye for a while, like a curtain coming down. // One eye went black for a few minutes.
            none: (No|Sight's fine). // No, my sight is (fine|the same as ever). // I can see perfectly well. // No, no trouble with my eyesight.
  ears:
    questions:
      - ask: Any noises in your ears, or a feeling that the room is spinning?
        say:
          ears:
            pulsatile_tinnitus: Whooshing, with my pulse. // I hear a whooshing in time with my heartbeat. // There's a whoosh in my ears that keeps time with my pulse.
            ringing: Faint steady ringing. // I get a faint, steady ringing now and then. // There's a bit of steady ringing when it's quiet.
            vertigo: Room spins. // The room spins at times.
            rest: Nothing else. // That's all, though. // Nothing apart from that.
            none: (No|Neither). // No, neither. // My ears are fine, and nothing spins. // No noises and no spinning.
  deficits:
    questions:
      - ask: Any lasting weakness, numbness of a limb or trouble speaking, or any kind of seizure?
        volunteered: true
        say:
          deficits:
            weakness: One arm weak. // One arm has gone weak, and it's staying that way. // I keep dropping things, because one arm is weak.
            numbness: One arm numb. // One arm has gone numb, and the feeling hasn't come back.
            speech: Trouble finding words. // I keep losing words, which is new for me. // I have new trouble getting my words out.
            seizure: Had a fit. // I had a fit, jerking all over, so I'm told. // People saw me have a fit.
            rest: Nothing else. // None of the others. // Nothing else from that list.
            none: (No|None). // No, none of those. // No, nothing like that. // Nothing of that sort, no.
  mental:
    questions:
      - ask: Have you been confused or drowsy, or collapsed, or has anyone said you are not yourself?
        say:
          mental:
            confusion: Confused at times. // I've been confused, not knowing what day it is. // I'm told I've not been making sense at times.
            drowsiness: Very drowsy. // I'm so drowsy I keep dropping off. // People have had trouble keeping me awake.
            collapse: Collapsed at the start. // I passed out for a moment when it started. // I passed out at the start, and came round on the floor.
            personality_change: People say I've changed. // People close to me say my personality has changed. // I'm told I've become a different person, snappy and not caring.
            rest: Nothing else. // Not the other things. // Nothing apart from that.
            none: (No|None of that). // No, I've been quite myself. // No, none of that. // No, I'm wide awake and nobody has said anything.
  infection:
    questions:
      - ask: Have you had a fever, a stiff neck or a rash?
        volunteered: true
        say:
          infection:
            fever: Fever. // I've had a high temperature. // I'm burning up and shivering with a high temperature.
            stiff_neck: Stiff neck. // I've got a stiff neck, I can't get my chin down. // I have a stiff neck that won't bend forward.
            rash: Purple rash. // I've got purple spots on my legs. // A rash has come up on my legs, like little bruises.
            rest: Nothing else. // That's all from that list. // Nothing else you mentioned.
            none: (No|None). // No, none of the three. // No fever, no rash, and my neck isn't stiff. // No, nothing like that.
  systemic:
    questions:
      - ask: Any weight loss, night sweats, or stiffness of the shoulders and hips?
        say:
          systemic:
            weight_loss: Losing weight. // I've lost weight without trying. // My clothes are loose, and I haven't been dieting.
            night_sweats: Night sweats. // I wake up soaked in sweat. // I've been sweating through the sheets at night.
            girdle_stiffness: Shoulders and hips stiff. // My shoulders and hips are stiff for ages in the morning. // I'm so stiff in the shoulders and hips that getting dressed is hard.
            rest: Nothing else. // That's it from those. // Not the rest.
            none: (No|None). // No, none of those. // My weight is steady, and no sweats or stiffness. // No, I haven't had any of that.
  jaw:
    questions:
      - ask: Do your jaw muscles tire and ache as you go on chewing, then ease when you stop?
        say:
          jaw_claudication:
            true: Yes. Have to stop chewing. // Yes, my jaw aches partway through a meal and I have to rest it. // Yes, with anything chewy my jaw aches, and it eases when I stop.
            false: (No|Not that). // No, my jaw doesn't tire. // No, I haven't noticed that. // No, it isn't like that.
  scalp:
    questions:
      - ask: Is your scalp sore or sensitive anywhere?
        say:
          scalp:
            tender: Tender scalp. // My scalp is tender when I press it. // My scalp is tender, I notice it on the pillow.
            light_touch_unpleasant: Light touch feels nasty. // Even a light touch on my scalp feels horrible. // Just brushing against my hair is unpleasant.
            tender_point_at_back: Sore point at skull base. // There's one sore point at the base of my skull that makes me jump. // If I press a spot at the base of my skull, it really hurts.
            none: (No|Scalp's fine). // No, my scalp feels normal. // No, I can touch it anywhere. // It isn't sore, no.
  effort:
    questions:
      - ask: Is it brought on by coughing, straining, exercise, sexual activity, a hot shower or strong emotion?
        volunteered: true
        say:
          effort:
            cough: Comes with coughing. // Coughing sets it off. // One good cough brings it on.
            straining: Comes with straining. // Straining on the toilet brings it on. // It has come on as I strained to lift something.
            exercise: Comes with hard exercise. // Hard exercise brings it on. // It comes on when I exercise flat out.
            sex_building: During sex, builds with arousal. // It comes during sex, and builds as I get more aroused. // Sex brings it on, more and more as things go along.
            sex_explosive: During sex, explodes at orgasm. // It has hit me during sex, right at the climax. // Sex brings it on, all at once at orgasm.
            hot_shower: Comes with a hot shower. // Stepping into a hot shower can set it off.
            strong_emotion: Comes when upset. // Getting very upset can set it off.
            none: (No|None of those). // No, none of those bring it on. // No, it doesn't start with any of those. // I haven't noticed any of them set it off.
          effort_only:
            true: Never otherwise. // It never comes any other way. // Without that, I don't get it at all.
            false: Other times too. // But it can come without that, too. // It has come out of nowhere as well.
  external:
    questions:
      - ask: Is it brought on by cold, or by anything pressing or pulling on your head?
        volunteered: true
        say:
          external:
            none: (No|Neither). // No, neither makes a difference. // No, it's nothing to do with cold or hats or anything. // Not that I've ever noticed.
            cold_swallowed: Only with ice cream or iced drinks. // It only happens when I swallow something very cold. // Ice cream or an iced drink brings it on, and nothing else does.
            cold_air: Only with bare head in the cold. // It only happens when my bare head is out in freezing air. // Freezing wind on my head brings it on, and nothing else does.
            tight_headwear: Only with tight headwear. // It only happens when I wear a tight helmet or hat. // A tight helmet or hat brings it on, and nothing else does.
            hair_pulled_back: Only with hair tied tight. // It only happens when my hair is tied back tight. // Tying my hair back tightly brings it on, and nothing else does.
          latency: Starts after $value. // It starts after $value of that. // It takes $value to begin.
          offset: Gone $value after stopping. // Once that stops, it goes away in $value. // Take the cause away and it's gone in $value.
  touch:
    questions:
      - ask: Can a light touch on the face set it off, or chewing, talking, swallowing, yawning or turning your neck?
        volunteered: true
        say:
          touch:
            face_touch: Touching my face triggers it. // The lightest touch on my face sets it off. // Washing my face, or even a breeze, can set it off.
            chewing: Chewing triggers it. // Biting into food sets it off. // The moment I chew, it can fire.
            talking: Talking triggers it. // Talking can set it off. // Sometimes just speaking brings it on.
            swallowing: Swallowing triggers it. // Swallowing sets it off. // One sip of water going down can bring it on.
            yawning: Yawning triggers it. // A yawn can set it off. // Yawning brings it on.
            neck_turn: Only on turning my head fast. // It only comes when I turn my head suddenly. // A sharp turn of the neck sets it off, and nothing else does.
            none: (No|None of those). // No, none of those set it off. // No, I can do all that without starting it. // No, it isn't triggered that way.
          refractory:
            true: Not straight after an attack. // Straight after an attack, though, touching does nothing for a while. // Just after one I get a short spell when I can't trigger it.
            false: Even straight after an attack. // I can trigger another one straight after the last. // There's no safe gap, it can go again at once.
  modifiers:
    questions:
      - ask: Is it worse when you lie down or bend over?
        say:
          posture:
            lying_down: Worse lying down. // Lying flat makes it worse. // It's worse when I lie down.
            bending: Worse bending. // Bending over makes it worse. // It surges if I bend to pick something up.
            none: (No|Neither). // No, position makes no difference. // No, it's the same either way. // Neither of those changes it.
      - ask: Do stress, poor sleep, alcohol or missed meals play any part?
        say:
          everyday:
            stress: Stress does. // It's worse when I'm stressed. // Stress plays a part, I think.
            poor_sleep: Poor sleep does. // A bad night makes it worse. // I pay for it if I sleep badly.
            alcohol: Alcohol does. // Even one drink can bring it on. // Alcohol sets it off.
            missed_meals: Missed meals do. // Skipping a meal can bring it on. // I get it more if I miss lunch.
            rest: Not the rest. // Not the others, as far as I can tell. // The rest don't seem to matter.
            none: (No|None). // No, I can't tie it to any of those. // Not that I can tell. // No, none of them seems to matter.
  mouth:
    questions:
      - ask: Any numbness of the tongue, dry mouth or change in taste? And has a dentist looked?
        say:
          mouth:
            tongue_numb: Half the tongue numb with the pain, same side. // Half my tongue goes numb at the same moment as the pain, on the same side. // When the pain hits, my tongue goes numb down that same side.
            dryness: Dry mouth. // I get a dry mouth. // I do have a dry mouth.
            altered_taste: Metallic taste. // I have a metallic taste. // Things taste bitter, sort of metallic.
            none: None of those. // No, none of those. // No numbness, no dryness, and food tastes normal. // I haven't had any of that.
          dentist:
            not_seen: No dentist. // I haven't seen a dentist about it. // No dentist has looked.
            nothing_found: Dentist found nothing. // The dentist had a good look and found nothing wrong. // I've seen the dentist, who said my teeth and mouth look healthy.
  cycle:
    gives_away: {sex: cycle_link != none}
    questions:
      - ask: Does the pain follow any regular pattern from one month to the next?
        skip_if: history < 3 months or continuous or onset == constant_from_the_start
        plain: true
        say:
          cycle_link:
            none: (No|No monthly pattern). // No, it doesn't come at the same point each month. // No, there's no monthly pattern.
            only_then: Yes. Only within two days of a period starting, nearly every cycle. // Yes, nearly every cycle it comes within two days of my period starting, and never at other times. // It only ever starts in the two days either side of my period beginning, and it hardly misses a cycle.
            then_and_other_times: Yes. Within two days of most periods starting. Other times too. // Yes, most cycles it comes within two days of my period starting, though I get it at other times too. // I can count on one in the two days either side of my period beginning, nearly every cycle, and I get others in between.
  painkillers:
    questions:
      - ask: What do you take for it, and how often?
        say:
          painkiller:
            none: Nothing. // I don't take anything. // I haven't been taking any painkillers. // Nothing, no tablets at all.
            paracetamol: Paracetamol. // I've been taking paracetamol. // Just paracetamol from the chemist.
            ibuprofen: Ibuprofen. // I've been taking ibuprofen. // Ibuprofen, the ordinary kind.
            aspirin: Aspirin. // I've been taking aspirin. // Plain aspirin.
            triptan: Sumatriptan. // I've been taking sumatriptan. // Sumatriptan tablets.
            co_codamol: Co-codamol. // I've been taking co-codamol. // Co-codamol tablets.
          painkiller_days:
            "1": One day a month. // That's only one day a month.
            "30": Every day. // I take it every day. // That's every single day.
            otherwise: $value days a month. // That's $value days a month. // I use it on $value days a month.
          painkiller_since: For $value. // It's been that way for $value. // I've done that for $value.
  treatment_trials:
    questions:
      - ask: Have you ever been given a drug called indomethacin, or an injection to numb a nerve?
        say:
          indomethacin_trial:
            untried: Never had that drug. // I've never had that drug. // I haven't been given that medicine. // No one has put me on that drug.
            no_help: Tried the drug. No help. // I tried that drug at full dose and it did nothing. // I had a course of that medicine, and it made no difference.
            complete: That drug stopped it completely, until the course ended. // On that drug the pain vanished completely, and it came back when the course ended. // I had a short course, and it took the pain away completely until I ran out.
          block_trial:
            untried: No injection. // I haven't had an injection. // And no injections. // There's been no injection.
            helped_for_a_time: Injection helped for a while. // An injection at the back of my head stopped it for a while.
  background:
    gives_away: {sex: childbirth in background}
    questions:
      - ask: Is there anything in your medical past or your family's, such as other headaches, a head injury, a serious illness or other medicines?
        say:
          background:
            earlier_migraine: Occasional migraines before this. // Long before this I used to get the odd migraine. // I had migraines before all this, but only now and then.
            earlier_tension_headache: Occasional tension headaches before this. // Long before this I used to get the odd tension headache. // I had ordinary tension headaches before, but only now and then.
            head_injury: Recent head injury. // I had a bad knock on the head recently.
            cancer: Past skin cancer, melanoma. // I was treated for cancer in the past, a melanoma. // I've had cancer, a melanoma.
            immunosuppression: On immune-suppressing drugs. // I'm on tablets that damp down my immune system.
            high_blood_pressure: High blood pressure. // I have high blood pressure. // I'm on tablets for high blood pressure.
            long_sighted: Long-sighted. // I'm long-sighted, and wear glasses for it. // I wear glasses for long sight.
            decongestants: Been using decongestants. // I've been using a lot of decongestant lately. // I've been taking decongestant tablets for hay fever.
            childbirth: Gave birth five weeks ago. // I had a baby five weeks ago. // I gave birth five weeks ago.
            family_migraine: Migraine in the family. // Migraine runs in my family. // A close relative gets migraines.
            rest: Nothing else. // That's everything. // Nothing else to speak of.
            none: (Nothing|No). // No, nothing to speak of. // No, none of that, in me or the family. // No, it's a clean sheet.
  hopes:
    questions:
      - ask: What were you hoping we could do for you today?
        say:
          concern:
            explanation: Find the cause. // I just want to know what it is. // I'd like someone to tell me why it's happening.
            relief: Stop the pain. // I'd like something for the pain. // I was hoping you could give me something that helps.
            reassurance: Reassure me. // I'd like to hear it's nothing serious. // I wanted to put my mind at rest.
            prevention: Tell me what to avoid. // I'd like to know if there's anything I should be doing differently. // I want to know what I can do about it myself.
            normal_life: Get me back to normal. // I just want to get back to normal. // I'd like to get on with my life without it.

# Phrases that patients of each level of literacy say differently.
vocabulary:
  basic:
    throbbing: thumping
    temple area: side of the head
    temple level: the side of my head
    bloodshot: red
    shimmering zigzags: shiny wiggly lines
    high temperature: fever
    painful side: sore side
    vomiting: throwing up
    metallic: tinny
    unpleasant: nasty
    a deep, boring pain: a deep, digging pain
    boring in: digging in
    provoked: set off
  low:
    throbbing: banging
    throw up: puke
    thrown up: puked
    vomiting: puking
    passed out: keeled over
    a deep, boring pain: a deep, drilling pain
  articulate:
    throbbing: pulsating
    feel sick: feel nauseated
    sickness: nausea
    very sick: very nauseated
    slightly sick: slightly queasy
    thrown up: vomited
    throw up: vomit
    a fit: a convulsion
    passed out: lost consciousness
    jumbled: garbled
  expert:
    throbbing: pulsatile
    pounding: pulsating
    feel sick: have nausea
    sickness: nausea
    very sick: marked nausea
    slightly sick: mild nausea
    light bothers me: I have photophobia
    light hurts: photophobia
    I can't stand bright light: I have photophobia
    noise bothers me: I have phonophobia
    noise hurts: phonophobia
    I can't stand noise: I have phonophobia
    my forehead: the frontal region
    temple area: temporal region
    the back of my head: the occiput
    back of head: occiput
    the top of my head: the vertex
    top of head: vertex
    all over my head: holocranial
    on both sides: bilateral
    I feel it on both sides: I feel it left and right
    both sides: bilateral
    on the painful side: ipsilaterally
    on the bad side: ipsilaterally
    on the side that hurts: ipsilaterally
    pain side: ipsilateral
    my eye waters: I have lacrimation
    eye waters: lacrimation
    the eye on the painful side: the ipsilateral eye
    the nostril on the painful side: the ipsilateral nostril
    the nostril on the bad side: the ipsilateral nostril
    my eye gets bloodshot: I have conjunctival injection
    red eye: conjunctival injection
    my nose runs: I have rhinorrhoea
    my eyelid droops: I have ptosis
    lid droops: ptosis
    pins and needles: paraesthesiae
    shimmering zigzags: a scintillating scotoma
    I've been seeing double: I've had diplopia
    I'm seeing double: I have diplopia
    seeing double: diplopia
    a fit: a seizure
    passed out: lost consciousness
    a high temperature: pyrexia
    a stiff neck: nuchal rigidity
    a dry mouth: xerostomia
    lower jaw: mandible
    a whooshing: pulsatile tinnitus
    steady ringing: non-pulsatile tinnitus
    long-sighted: hypermetropic
