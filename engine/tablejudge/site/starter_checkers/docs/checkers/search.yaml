# Helps search, and is shown to no reader. Model-labelled: a model wrote these words.

# The game's term: what players call it.
synonyms:
  jump: [take, eat, hop]
  multiple jump: [double jump, triple jump, chain]
  crowned: [kinged, king me, promoted, queened]
  man: [checker, pawn, single piece]
  must: [forced, mandatory, compulsory]
  draw: [tie]
  blocked: [stalemate, stuck, trapped]
