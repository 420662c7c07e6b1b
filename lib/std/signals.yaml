# The signals that every kit shares. Each keeps one meaning in all fights, so that a player learns it once.
bossfight: 1

signals:
  perfect_deflect_window:         # a hit that can be deflected lands when the flash ends
    promise: deflectable
    meta: {look: flash, color: "#ffffff", label: DEFLECT}
  hazard:                         # attacking now is punished
    promise: punishes_attack
    meta: {look: glow, color: "#ff2200", label: DO NOT ATTACK}
  unblockable:                    # no deflect or block stops this one: move
    promise: undeflectable
    meta: {look: flash, color: "#c060ff", label: MOVE}
  marker:                         # the marked area is about to be hit
    promise: area
    meta: {look: marker, color: "#ff9900"}
  illusion:                       # this can never hurt
    promise: harmless
    meta: {look: shimmer, color: "#4080ff"}
  arena_threat:                   # danger everywhere is coming
    promise: arena_wide
    meta: {look: rumble, color: "#ffcc00", label: BRACE}
  opening:                        # the boss can be hurt now
    promise: vulnerable
    meta: {look: shimmer, color: "#60ff90", label: STRIKE}
