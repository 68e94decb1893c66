# Common given names that signal a sex. Names that are also ordinary words (Mark, Frank, May) are left out:
# those, and rarer names, are recognised only by their place, as in "Name: ..." or "... is a 40-year-old".
male: [aaron, adam, ahmed, alan, albert, alexander, ali, andrew, anthony, arthur, ben, benjamin, bob, brandon,
  brian, bruce, carl, carlos, charles, christopher, daniel, darnell, dave, david, dennis, deshawn, diego,
  donald, edward, eric, ethan, fred, gary, george, gerald, greg, gregory, harold, harry, henry, ian, ivan,
  jack, jacob, jake, jamal, james, jason, jeff, jeffrey, jeremy, jim, joe, john, johnny, jonathan, jorge,
  jose, joseph, joshua, juan, justin, keith, kenneth, kevin, kyle, larry, liam, luis, luke, matthew, michael,
  miguel, mike, mohamed, mohammed, muhammad, nathan, nicholas, noah, oliver, omar, patrick, paul, pedro,
  peter, philip, raj, ralph, raymond, richard, robert, roger, ronald, ryan, samuel, scott, sean, simon,
  stephen, steve, steven, thomas, tim, timothy, tom, tommy, tony, tyler, tyrone, walter, william, zachary]
female: [abigail, aisha, alice, amanda, amelia, amy, andrea, angela, ann, anna, anne, ashley, barbara, betty,
  brenda, carmen, carol, caroline, catherine, charlotte, chloe, christine, claire, cynthia, deborah, diana,
  diane, donna, doris, dorothy, elena, elizabeth, ellen, emily, emma, evelyn, fatima, gloria, hannah, heather,
  helen, isabella, jane, janet, jennifer, jenny, jessica, joan, joyce, judith, judy, julia, julie, karen,
  kate, katherine, kathleen, katie, keisha, kimberly, lakisha, laura, lauren, linda, lisa, lucy, margaret,
  maria, martha, mary, megan, melissa, mia, michelle, nancy, natalie, nicole, olivia, pamela, patricia, priya,
  rachel, rebecca, rosa, ruth, sally, samantha, sandra, sara, sarah, sharon, shirley, sofia, sophia, sophie,
  stephanie, susan, teresa, tina, victoria, wendy, zoe]
