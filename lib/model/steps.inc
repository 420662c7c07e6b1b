// Every step of a timeline, each written once. The compiler, the runner, `check`, the schema and the reference are all
// made from these rows:
//
//   STEP(op, its word in a site, its handler, a step_time, a sum of step_trait)
//   VERB(op, the key that a file writes, that key's kind and field, what it does, the step's other keys)
//
// The words are part of the snapshot format. A step's verb is the first here that it has as a key, so verbs that are
// also keys of other steps come late.
//
// Define STEP, or VERB and VERB_WITH, and then include this file.

// clang-format off
#ifndef STEP
#define STEP(...)
#endif
#ifndef VERB
#define VERB(...)
#define VERB_WITH(...)
#endif

STEP(STEP_WAIT, "wait", bfi_step_wait, TIME_LENGTH, STEP_DEFERRED)
VERB(STEP_WAIT, "wait", KEY_DURATION, AT(step, length), "Waits for exactly this long, or `forever`.", NO_KEYS)

STEP(STEP_WAIT_UNTIL, "wait_until", bfi_step_wait_until, TIME_OPEN, STEP_DEFERRED | STEP_BRANCHES)
VERB(STEP_WAIT_UNTIL, "wait_until", KEY_CONDITION, AT(step, condition), "Waits until this holds.",
    TIMEOUT, OTHERWISE("Steps to run if it gives up."))

STEP(STEP_WAIT_FOR, "wait_for", bfi_step_wait_until, TIME_OPEN, STEP_BRANCHES)
VERB(STEP_WAIT_FOR, "wait_for", KEY_WORD, AT(step, name), "Waits for this message; `other` is then its sender. One that came earlier is not kept.",
    TIMEOUT, OTHERWISE("Steps to run if it gives up."))

STEP(STEP_COUNT, "repeat", bfi_step_count, TIME_NONE, 0)
VERB(STEP_COUNT, "repeat", KEY_AMOUNT, BY_HAND, "Runs steps this many times, or `forever`.",
    KEY("do", KEY_STEPS, BY_HAND, "The steps.", .required = true),
    KEY("while", KEY_CONDITION, BY_HAND, "Stops before a pass if this does not hold."),
    KEY("as", KEY_WORD, BY_HAND, "A name for the number of the pass, from 0."))

STEP(STEP_FOR_EACH, "for_each", bfi_step_for_each, TIME_OF_PARTS, 0)
VERB(STEP_FOR_EACH, "for_each", KEY_VALUE, BY_HAND, "Runs steps for each of a selection or list, side by side, and waits for them all.",
    KEY("do", KEY_STEPS, BY_HAND, "The steps.", .required = true),
    KEY("as", KEY_WORD, BY_HAND, "A name for the item. Default `each`."))

STEP(STEP_JOIN, "join", bfi_step_join, TIME_OF_PARTS, 0)
VERB(STEP_JOIN, "parallel", KEY_STEPS, BY_HAND, "Runs each entry side by side, and waits for them all.", NO_KEYS)

STEP(STEP_RACE, "race", bfi_step_race, TIME_OF_PARTS, 0)
VERB(STEP_RACE, "race", KEY_STEPS, BY_HAND, "Runs each entry side by side. When one ends, the rest are cancelled.", NO_KEYS)

STEP(STEP_CHOOSE, "choose", bfi_step_choose, TIME_NONE, 0)
VERB_WITH(STEP_CHOOSE, "choose", KEY_SECTIONS, BY_HAND, "Picks one option, by a seeded roll.", .section = &bfi_option_section,
    OTHERWISE("Steps to run if none can be picked."))

STEP(STEP_STOP, "stop", bfi_step_stop, TIME_NONE, 0)
VERB(STEP_STOP, "stop", KEY_FLAG, BY_HAND, "Ends this timeline, as finished.", NO_KEYS)

STEP(STEP_SET, "set", bfi_step_set, TIME_NONE, STEP_SETS_UP)
VERB(STEP_SET, "let", KEY_VALUES, BY_HAND, "Works values out once, and names them for the rest of this list.", NO_KEYS)
VERB(STEP_SET, "set", KEY_VALUES, BY_HAND, "Sets variables, meters, `max_hp` or `level`, all at once. A key can name another's: `other.posture`. Health keeps its share of a new `max_hp`.", NO_KEYS)

STEP(STEP_ADD, "add", bfi_step_set, TIME_NONE, STEP_SETS_UP)
VERB(STEP_ADD, "add", KEY_VALUES, BY_HAND, "Adds to them.", NO_KEYS)

STEP(STEP_WALK, "walk", bfi_step_walk, TIME_LENGTH_OR_OPEN, STEP_DEFERRED | STEP_MOVES)
VERB(STEP_WALK, "walk", KEY_POINT, AT(step, point), "Walks toward a point or actor, following it and finding a way through the terrain, until it is there or can get no nearer.",
    KEY("speed", KEY_AMOUNT, AT(step, speed), "Units a second. Default: the actor's."),
    KEY("stop_at", KEY_AMOUNT, AT(step, distance), "How near is near enough."),
    KEY("for", KEY_DURATION, AT(step, length), "Lasts exactly this long, whether it gets there or not."),
    UNTIL,
    KEY("strafe", KEY_FLAG, AT(step, strafe), "It does not turn to where it walks."),
    KEY("wave", KEY_SECTION, BY_HAND, "Weaves. The next walk takes the wave up where this one left it.", .section = &bfi_wave_section))

STEP(STEP_STEER, "steer", bfi_step_steer, TIME_LENGTH_OR_OPEN, STEP_DEFERRED | STEP_MOVES)
VERB(STEP_STEER, "steer", KEY_POINT, AT(step, point), "Heads straight for a point or actor, following it. With the actor's `acceleration` it swings wide and overshoots, and from above its `turn_rate` bends its way. It ends when it arrives or is stuck at a wall, unless it has `for`, `until` or `circle`.",
    STEERING_KEYS("Ends when it is this near."),
    KEY("offset", KEY_POINT, AT(step, offset), "Slows down to hover this far from there, along the world's axes."),
    KEY("keep", KEY_AMOUNT, AT(step, keep), "Slows down to stay this far away, and backs off when it is nearer."),
    KEY("circle", KEY_NUMBER, AT(step, circle), "With `keep`: strafes round at this many units a second, clockwise."))
VERB(STEP_STEER, "flee", KEY_POINT, AT(step, point), "Heads straight away from a point or actor.",
    STEERING_KEYS("Ends when it is this far away."))
STEP(STEP_RUSH, "rush", bfi_step_rush, TIME_LENGTH, STEP_DEFERRED | STEP_MOVES)
VERB(STEP_RUSH, "dash", KEY_DURATION, AT(step, length), "Dashes in a straight line for this long, ahead unless told otherwise, with no gravity. It ends at a wall, floor or ceiling that it runs into. An actor with `acceleration` or `drag` coasts on afterwards.",
    MOTION_KEYS,
    KEY("bounces", KEY_FLAG, AT(step, bounces), "It bounces off those instead, and raises `wall` each time."),
    UNTIL)
STEP(STEP_GO, "go", bfi_step_go, TIME_LENGTH_OR_SPEED, STEP_DEFERRED | STEP_MOVES)
VERB(STEP_GO, "go", KEY_POINT, AT(step, point), "Goes to a point in the arena, past gravity and solids. With no `speed` or `for` it blinks there. It ends at the nearest free place, and comes down if it is cut short.",
    KEY("speed", KEY_AMOUNT, AT(step, speed), "Units a second."),
    KEY("for", KEY_DURATION, AT(step, length), "How long it takes."),
    KEY("height", KEY_NUMBER, AT(step, arc), "How far above the straight line it is halfway, for a leap."),
    KEY("through", KEY_ANY, BY_HAND, "A list of points or actors to pass on the way, as they are when it starts."),
    KEY("curved", KEY_FLAG, AT(step, curved), "It passes them on a smooth curve, and not in straight lines."),
    EASE)

STEP(STEP_ORBIT, "orbit", bfi_step_orbit, TIME_LENGTH, STEP_DEFERRED | STEP_MOVES)
VERB(STEP_ORBIT, "orbit", KEY_POINT, AT(step, point), "Circles a point or actor, following it, in the plane of the view.",
    KEY("for", KEY_DURATION, AT(step, length), "How long it takes.", .required = true),
    KEY("turn", KEY_NUMBER, AT(step, turn), "Degrees clockwise in all. Default 360."),
    KEY("radius", KEY_AMOUNT, AT(step, distance), "Default: how far away it is."),
    KEY("from", KEY_NUMBER, AT(step, heading), "The angle at which it starts: 0 is +Z, or up in a side view. Default: where it is."),
    EASE)

STEP(STEP_FOLLOW, "follow", bfi_step_follow, TIME_LENGTH_OR_OPEN, STEP_DEFERRED | STEP_MOVES)
VERB(STEP_FOLLOW, "follow", KEY_POINT, AT(step, point), "Stays at a point or actor, one tick behind it. A part of a body should be `attached` instead.",
    KEY("for", KEY_DURATION, AT(step, length), "For how long. Default: until it is cancelled."))

STEP(STEP_LAUNCH, "launch", bfi_step_launch, TIME_NONE, STEP_MOVES)
VERB(STEP_LAUNCH, "launch", KEY_NUMBER, AT(step, up), "Sets its upward speed, in units a second, for a jump.",
    KEY("forward", KEY_NUMBER, AT(step, forward), "Also sets its forward speed, which lasts until it lands."))

STEP(STEP_DROP, "drop", bfi_step_drop, TIME_NONE, STEP_MOVES)
VERB(STEP_DROP, "drop", KEY_FLAG, BY_HAND, "Drops through the one-way platform that it stands on, if it does.", NO_KEYS)

STEP(STEP_TERRAIN, "terrain", bfi_step_terrain, TIME_NONE, STEP_SETS_UP)
VERB(STEP_TERRAIN, "terrain", KEY_WORD, AT(step, name), "Switches all terrain with this tag on or off: a door, or a floor that breaks.",
    KEY("present", KEY_CONDITION, AT(step, switched), "Whether it is there from now on.", .required = true))

STEP(STEP_KNOCKBACK, "knockback", bfi_step_knockback, TIME_NONE, STEP_AT_HERE)
VERB(STEP_KNOCKBACK, "knockback", KEY_AMOUNT, AT(step, distance), "Pushes actors this far: along a projectile's flight, or away from where the hit came from, or from the path of a dash. They cannot walk meanwhile.",
    KEY("to", KEY_ACTORS, AT(step, who), "Whom. Default `other`. `self` is pushed away from `other`."),
    KEY("for", KEY_DURATION, AT(step, length), "How long it takes. Default 1."),
    KEY("heading", KEY_NUMBER, AT(step, heading), "Pushes along this heading instead."))

STEP(STEP_THROW, "throw", bfi_step_throw, TIME_NONE, STEP_ON_EACH)
VERB(STEP_THROW, "throw", KEY_ACTORS, AT(step, who), "Sends actors flying, the way that this one faces unless told otherwise. It lets go of one that is held. They cannot walk or steer meanwhile, and their `drag` slows them. The next step does not wait.",
    MOTION_KEYS,
    KEY("for", KEY_DURATION, AT(step, length), "For how long. Default: until it lands, or 0.4 s for one that flies or stays on the floor."))
STEP(STEP_SEIZE, "seize", bfi_step_seize, TIME_NONE, STEP_BRANCHES)
VERB(STEP_SEIZE, "grab", KEY_ACTOR, AT(step, who), "Holds an actor, which is stunned and carried along, while the steps of `do` run. It lets go when they end, when it is interrupted, or when either dies. With nobody to hold it does nothing.",
    KEY("do", KEY_STEPS, BY_HAND, "What it does meanwhile. `target` and `other` are the one that it holds.", .required = true),
    KEY("offset", KEY_OFFSET, AT(step, offset), "Where that one's feet are. Default: just in front."),
    KEY("presses", KEY_AMOUNT, AT(step, count), "That one breaks free by pressing any buttons this many times."),
    KEY("until", KEY_CONDITION, BY_HAND, "That one breaks free when this holds."),
    OTHERWISE("Steps to run if it breaks free."))
STEP(STEP_FACE, "face", bfi_step_face, TIME_LENGTH_OR_SPEED, STEP_DEFERRED_IF_TIMED | STEP_TURNS)
VERB(STEP_FACE, "face", KEY_VALUE, BY_HAND, "Turns to a heading, point or actor.",
    KEY("rate", KEY_AMOUNT, AT(step, speed), "Degrees a second; the step then lasts until it has turned. Default: at once."),
    KEY("for", KEY_DURATION, AT(step, length), "Keeps turning to it for exactly this long."))

STEP(STEP_FIRE, "fire", bfi_step_fire, TIME_NONE, STEP_AT_HERE)
VERB(STEP_FIRE, "fire", KEY_WORD, BY_HAND, "Fires projectiles, ahead unless told otherwise. A range is rolled anew for each.",
    KEY("count", KEY_AMOUNT, AT(step, count), "How many. Default 1."),
    KEY("spread", KEY_NUMBER, AT(step, spread), "Fans them over this many degrees in the plane of the view; 360 is a ring."),
    KEY("at", KEY_POINT, AT(step, point), "From where. Default: the actor (its middle in a side view, and just above its feet from the top), or `here` for a projectile."),
    KEY("offset", KEY_OFFSET, AT(step, offset), "From this offset to the actor's feet, or to `at`."),
    DIRECTION_KEYS,
    KEY("land_at", KEY_POINT, AT(step, land_at), "Lobs it so that it comes down here. Drag makes it fall short."),
    KEY("land_after", KEY_DURATION, AT(step, length), "For `land_at`: how long it flies."),
    KEY("with", KEY_VALUES, BY_HAND, "Arguments for the projectile's `steps`."))

STEP(STEP_REDIRECT, "redirect", bfi_step_redirect, TIME_NONE, 0)
VERB(STEP_REDIRECT, "redirect", KEY_WORD, BY_HAND, "Changes the flight of this actor's projectiles of one kind or, in a projectile's `steps`, of `self`. What is not given stays.",
    DIRECTION_KEYS,
    KEY("over", KEY_DURATION, AT(step, length), "For `self`, or from a projectile for another kind that has `steps`: makes the change evenly over this long, while the next steps run. It turns the shortest way, plus all of `turn`."),
    KEY("drift", KEY_POINT, AT(step, drift), "Likewise: a velocity that is added to its flight, in units a second."),
    KEY("half_life", KEY_NUMBER, AT(step, half_life), "Eases into the new velocity: half of the difference is gone after this many ticks, which need not be whole."),
    KEY("become", KEY_WORD, BY_HAND, "Turns them into another kind."))

STEP(STEP_VANISH, "vanish", bfi_step_vanish, TIME_NONE, 0)
VERB(STEP_VANISH, "vanish", KEY_WORD, BY_HAND, "Takes away this actor's projectiles of one kind, or `all`, or in a projectile's `steps`, `self`.", NO_KEYS)
STEP(STEP_RETURN, "return", bfi_step_return, TIME_OPEN, 0)
VERB(STEP_RETURN, "return", KEY_AMOUNT, AT(step, speed), "In a projectile's `steps`: flies back to its owner at this speed, through walls. It expires there, and the steps that follow run as it does.", NO_KEYS)

STEP(STEP_SPAWN, "spawn", bfi_step_spawn, TIME_NONE, STEP_AT_HERE | STEP_SETS_UP)
VERB(STEP_SPAWN, "spawn", KEY_WORD, BY_HAND, "Adds an actor, with this one as its owner, at the nearest free place.",
    KEY("at", KEY_POINT, AT(step, point), "Where. Default: at this actor's feet, or `here` for a projectile."),
    KEY("offset", KEY_OFFSET, AT(step, offset), "This far from there."),
    KEY("facing", KEY_NUMBER, AT(step, heading), "Its heading."),
    KEY("with", KEY_VALUES, BY_HAND, "Its parameters and variables."),
    KEY("count", KEY_AMOUNT, AT(step, count), "How many. Default 1."),
    HOLD("It is removed when this timeline ends."))

STEP(STEP_REMOVE, "remove", bfi_step_remove, TIME_NONE, STEP_ON_EACH | STEP_LEAVES | STEP_TAKES_OUT | STEP_SETS_UP)
VERB(STEP_REMOVE, "remove", KEY_ACTORS, AT(step, who), "Takes actors out of the fight, without a death.", NO_KEYS)

STEP(STEP_KILL, "kill", bfi_step_kill, TIME_NONE, STEP_ON_EACH | STEP_LEAVES | STEP_HARMS | STEP_TAKES_OUT | STEP_SETS_UP)
VERB(STEP_KILL, "kill", KEY_ACTORS, AT(step, who), "Kills actors, whatever their health and phase.", NO_KEYS)

STEP(STEP_APPLY, "apply", bfi_step_apply, TIME_NONE, STEP_ON_EACH | STEP_NEEDS_WHOM | STEP_SETS_UP)
VERB(STEP_APPLY, "apply", KEY_WORD, BY_HAND, "Applies a status.",
    KEY("to", KEY_ACTORS, AT(step, who), "To whom. Default `self`; needed in `effects`."),
    KEY("for", KEY_DURATION, AT(step, length), "For how long."),
    KEY("amount", KEY_NUMBER, AT(step, amount), "How strongly."),
    HOLD("It lasts for as long as this timeline does, or any other that holds it. Only for `self`."))

STEP(STEP_CLEAR, "clear", bfi_step_clear, TIME_NONE, STEP_ON_EACH | STEP_SETS_UP)
VERB(STEP_CLEAR, "clear", KEY_WORD, BY_HAND, "Ends a status, or `all`.",
    KEY("tags", KEY_TAGS, AT(step, tags), "Only those with one of these tags."),
    KEY("from", KEY_ACTORS, AT(step, who), "On whom. Default `self`."))

STEP(STEP_DAMAGE, "damage", bfi_step_damage, TIME_NONE, STEP_ON_EACH | STEP_NEEDS_WHOM | STEP_HARMS)
VERB(STEP_DAMAGE, "damage", KEY_AMOUNT, AT(step, amount), "Hurts with no contact: past defences and mercy, but not past `vulnerable`, `resist` or statuses.",
    KEY("to", KEY_ACTORS, AT(step, who), "Whom. Default `self`; needed in `effects`."),
    KEY("damage_type", KEY_WORD, AT(step, name), "The kind of damage."))

STEP(STEP_HEAL, "heal", bfi_step_heal, TIME_NONE, STEP_ON_EACH | STEP_SETS_UP)
VERB(STEP_HEAL, "heal", KEY_AMOUNT, AT(step, amount), "Gives HP back, up to `max_hp`.",
    KEY("to", KEY_ACTORS, AT(step, who), "To whom. Default `self`."))

STEP(STEP_STAGGER, "stagger", bfi_step_stagger, TIME_NONE, STEP_ON_EACH | STEP_NEEDS_WHOM | STEP_LEAVES)
VERB(STEP_STAGGER, "stagger", KEY_DURATION, AT(step, length), "Cancels what actors are doing, and leaves them `staggered` for this long.",
    KEY("to", KEY_ACTORS, AT(step, who), "Whom. Default `self`; needed in `effects`."))

STEP(STEP_HITBOX, "hitbox", bfi_step_hitbox, TIME_NONE, STEP_DEFERRED | STEP_OPENS_HITBOX)
VERB_WITH(STEP_HITBOX, "hitbox", KEY_SECTION, BY_HAND, "Opens a hitbox or sensor, and goes on.", .section = &bfi_hitbox_section, NO_KEYS)

STEP(STEP_TELEGRAPH, "telegraph", bfi_step_telegraph, TIME_NONE, STEP_DEFERRED | STEP_OPENS)
VERB(STEP_TELEGRAPH, "telegraph", KEY_WORD, BY_HAND, "Shows a signal, and goes on.",
    KEY("for", KEY_DURATION, AT(step, length), "For how long. Default: until this timeline ends."))

STEP(STEP_CUE, "cue", bfi_step_cue, TIME_NONE, STEP_DEFERRED_IF_TIMED | STEP_OPENS_IF_TIMED | STEP_AT_HERE)
VERB(STEP_CUE, "cue", KEY_WORD, AT(step, name), "Tells the host of something to show or play, and goes on.",
    KEY("with", KEY_VALUES, BY_HAND, "Numbers that go with it."),
    KEY("at", KEY_POINT, AT(step, point), "Where. Default: at the actor's feet."),
    KEY("for", KEY_DURATION, AT(step, length), "Makes it a start, with an end this much later."),
    HOLD("Makes it a start, with an end when this timeline ends."))

STEP(STEP_SEND, "send", bfi_step_send, TIME_NONE, STEP_SETS_UP)
VERB(STEP_SEND, "send", KEY_WORD, AT(step, name), "Sends a message.",
    KEY("to", KEY_ACTORS, BY_HAND, "To whom: actors, or `host`. Default `self`."),
    KEY("amount", KEY_NUMBER, AT(step, amount), "A number that goes with it."))

STEP(STEP_STATE, "state", bfi_step_state, TIME_NONE, STEP_DEFERRED)
VERB(STEP_STATE, "state", KEY_WORD, AT(step, name), "Reports a state of this name, until the next.", NO_KEYS)

STEP(STEP_PHASE, "phase", bfi_step_phase, TIME_NONE, STEP_LEAVES | STEP_SETS_UP)
VERB(STEP_PHASE, "phase", KEY_TEXT, AT(step, name), "Goes to the actor's phase of this name, at the end of the tick.", NO_KEYS)

STEP(STEP_END, "end", bfi_step_end, TIME_NONE, STEP_LEAVES | STEP_SETS_UP)
VERB_WITH(STEP_END, "end", KEY_CHOICE, AT(step, choice), "Ends the fight on this tick, or once the hits that have landed have their verdicts.", .choices = CHOICES("victory", "defeat"),
    KEY("name", KEY_WORD, AT(step, name), "A word for this ending, which `fight_end` reports."))

STEP(STEP_RESET, "reset", bfi_step_reset, TIME_NONE, STEP_DEFERRED | STEP_LEAVES | STEP_SETS_UP)
VERB(STEP_RESET, "reset", KEY_FLAG, BY_HAND, "Starts the fight again at the end of the tick. Spawned actors and projectiles go, and variables, terrain and the other actors are as they were at first. A living player stays where it is.", NO_KEYS)
STEP(STEP_JUMP_UNLESS, "if", bfi_step_jump_unless, TIME_NONE, STEP_BRANCHES)
VERB(STEP_JUMP_UNLESS, "then", KEY_STEPS, BY_HAND, "Runs steps if the step's `if` and `chance` pass.",
    OTHERWISE("Steps to run if they do not."))

STEP(STEP_CALL, "do", bfi_step_call, TIME_OF_PARTS, STEP_DEFERRED)
VERB(STEP_CALL, "try", KEY_WORD, BY_HAND, "Runs an attack, move or defence if it is usable.",
    CALL_KEYS, OTHERWISE("Steps to run if it is not."))
VERB(STEP_CALL, "do", KEY_STEPS, BY_HAND, "Runs steps. An attack, move or defence runs whether it is usable or not, and its id alone will do.",
    CALL_KEYS, OTHERWISE("Steps to run if its `if` or `chance` does not pass."))

// The compiler makes the rest, as parts of loops, reactions, attacks, defences, statuses and staggers.
STEP(STEP_LINGER, "linger", bfi_step_linger, TIME_OPEN, 0)
STEP(STEP_JUMP, "jump", bfi_step_jump, TIME_NONE, 0)
STEP(STEP_FORK, "fork", bfi_step_fork, TIME_OF_PARTS, 0)
STEP(STEP_TRIGGER, "react", bfi_step_trigger, TIME_NONE, 0)
STEP(STEP_GRIP, "grip", bfi_step_grip, TIME_OPEN, 0)
STEP(STEP_FINALLY, "finally", bfi_step_finally, TIME_NONE, 0)
STEP(STEP_PREPARE, "prepare", bfi_step_prepare, TIME_NONE, 0)
STEP(STEP_ATTACK_START, "attack", bfi_step_attack_start, TIME_NONE, 0)
STEP(STEP_STAGE, "stage", bfi_step_stage, TIME_OF_PARTS, STEP_DEFERRED)
STEP(STEP_DASH, "dash", bfi_step_dash, TIME_OF_PARTS, STEP_MOVES)
STEP(STEP_ATTACK_END, "attack_end", bfi_step_attack_end, TIME_NONE, 0)
STEP(STEP_DEFEND, "window", bfi_step_defend, TIME_OPEN, 0)
STEP(STEP_STATUS_HOLD, "status", bfi_step_status_hold, TIME_OPEN, 0)
STEP(STEP_STAY_STAGGERED, "reel", bfi_step_stay_staggered, TIME_OPEN, 0)

#undef STEP
#undef VERB
#undef VERB_WITH
// clang-format on
