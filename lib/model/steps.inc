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
VERB(STEP_WAIT_UNTIL, "wait_until", KEY_CONDITION, AT(step, condition), "Waits until this is true.",
    TIMEOUT, OTHERWISE("Steps to run after a timeout."))

STEP(STEP_WAIT_FOR, "wait_for", bfi_step_wait_until, TIME_OPEN, STEP_BRANCHES)
VERB(STEP_WAIT_FOR, "wait_for", KEY_WORD, AT(step, name), "Waits for this message, whose sender becomes `other`. Earlier messages are not kept.",
    TIMEOUT, OTHERWISE("Steps to run after a timeout."))

STEP(STEP_COUNT, "repeat", bfi_step_count, TIME_NONE, 0)
VERB(STEP_COUNT, "repeat", KEY_AMOUNT, BY_HAND, "Runs steps this many times, or `forever`.",
    KEY("do", KEY_STEPS, BY_HAND, "The steps.", .required = true),
    KEY("while", KEY_CONDITION, BY_HAND, "Stops before a pass if this is false."),
    KEY("as", KEY_WORD, BY_HAND, "A name for the number of the pass, from 0."))

STEP(STEP_FOR_EACH, "for_each", bfi_step_for_each, TIME_OF_PARTS, 0)
VERB(STEP_FOR_EACH, "for_each", KEY_VALUE, BY_HAND, "Runs steps for each item of a selection or list, in parallel, and waits for them all.",
    KEY("do", KEY_STEPS, BY_HAND, "The steps.", .required = true),
    KEY("as", KEY_WORD, BY_HAND, "A name for the item. Default `each`."))

STEP(STEP_JOIN, "join", bfi_step_join, TIME_OF_PARTS, 0)
VERB(STEP_JOIN, "parallel", KEY_STEPS, BY_HAND, "Runs the entries in parallel, and waits for them all.", NO_KEYS)

STEP(STEP_RACE, "race", bfi_step_race, TIME_OF_PARTS, 0)
VERB(STEP_RACE, "race", KEY_STEPS, BY_HAND, "Runs the entries in parallel. The first to end cancels the rest.", NO_KEYS)

STEP(STEP_CHOOSE, "choose", bfi_step_choose, TIME_NONE, 0)
VERB_WITH(STEP_CHOOSE, "choose", KEY_SECTIONS, BY_HAND, "Picks an option at random, from the fight's seed.", .section = &bfi_option_section,
    OTHERWISE("Steps to run if none can be picked."))

STEP(STEP_STOP, "stop", bfi_step_stop, TIME_NONE, 0)
VERB(STEP_STOP, "stop", KEY_FLAG, BY_HAND, "Ends this timeline, as finished.", NO_KEYS)

STEP(STEP_SET, "set", bfi_step_set, TIME_NONE, STEP_SETS_UP)
VERB(STEP_SET, "let", KEY_VALUES, BY_HAND, "Evaluates values once, and names them for the rest of this list.", NO_KEYS)
VERB(STEP_SET, "set", KEY_VALUES, BY_HAND, "Sets variables, meters, `max_hp` or `level`, all at once. A key can name another actor's, for example `other.posture`. Health keeps its percentage of a new `max_hp`.", NO_KEYS)

STEP(STEP_ADD, "add", bfi_step_set, TIME_NONE, STEP_SETS_UP)
VERB(STEP_ADD, "add", KEY_VALUES, BY_HAND, "Adds to variables, meters, `max_hp` or `level`.", NO_KEYS)

STEP(STEP_WALK, "walk", bfi_step_walk, TIME_LENGTH_OR_OPEN, STEP_DEFERRED | STEP_MOVES)
VERB(STEP_WALK, "walk", KEY_POINT, AT(step, point), "Walks to a point or a moving actor, with pathfinding. Ends on arrival, or when the actor can get no nearer.",
    KEY("speed", KEY_AMOUNT, AT(step, speed), "Units a second. Default: the actor's."),
    KEY("stop_at", KEY_AMOUNT, AT(step, distance), "Stops at this distance."),
    KEY("for", KEY_DURATION, AT(step, length), "Lasts exactly this long, even after arriving."),
    UNTIL,
    KEY("strafe", KEY_FLAG, AT(step, strafe), "The actor keeps its facing."),
    KEY("wave", KEY_SECTION, BY_HAND, "Weaves. The next walk continues the same wave.", .section = &bfi_wave_section))

STEP(STEP_STEER, "steer", bfi_step_steer, TIME_LENGTH_OR_OPEN, STEP_DEFERRED | STEP_MOVES)
VERB(STEP_STEER, "steer", KEY_POINT, AT(step, point), "Heads straight for a point or a moving actor. `acceleration` makes the actor overshoot, and in a top view `turn_rate` makes it curve. Ends on arrival or when stuck, unless the step has `for`, `until` or `circle`.",
    STEERING_KEYS,
    KEY("offset", KEY_POINT, AT(step, offset), "Hovers at this offset from the goal, along the world's axes."),
    KEY("keep", KEY_AMOUNT, AT(step, keep), "Keeps this distance, and backs off when nearer."),
    KEY("circle", KEY_NUMBER, AT(step, circle), "With `keep`: strafes round at this many units a second, clockwise."))
VERB(STEP_STEER, "flee", KEY_POINT, AT(step, point), "Heads straight away from a point or actor.",
    STEERING_KEYS)
STEP(STEP_RUSH, "rush", bfi_step_rush, TIME_LENGTH, STEP_DEFERRED | STEP_MOVES)
VERB(STEP_RUSH, "dash", KEY_DURATION, AT(step, length), "Dashes in a straight line for this long, forward by default, with no gravity. Ends at a wall, floor or ceiling. An actor with `acceleration` or `drag` coasts afterwards.",
    MOTION_KEYS,
    KEY("bounces", KEY_FLAG, AT(step, bounces), "Bounces off walls instead of ending, and raises `wall` each time."),
    UNTIL)
STEP(STEP_GO, "go", bfi_step_go, TIME_LENGTH_OR_SPEED, STEP_DEFERRED | STEP_MOVES)
VERB(STEP_GO, "go", KEY_POINT, AT(step, point), "Moves to a point, ignoring gravity and solids. With no `speed` or `for`, teleports. Ends at the nearest free place, and the actor comes down if interrupted.",
    KEY("speed", KEY_AMOUNT, AT(step, speed), "Units a second, read when the motion starts. While this is 0, the step waits."),
    KEY("for", KEY_DURATION, AT(step, length), "How long the motion takes."),
    KEY("height", KEY_NUMBER, AT(step, arc), "The height of the arc, for a leap."),
    KEY("through", KEY_ANY, BY_HAND, "Points or actors to pass on the way, as they are when the step starts."),
    KEY("curved", KEY_FLAG, AT(step, curved), "Follows a smooth curve through the points."),
    EASE)

STEP(STEP_ORBIT, "orbit", bfi_step_orbit, TIME_LENGTH, STEP_DEFERRED | STEP_MOVES)
VERB(STEP_ORBIT, "orbit", KEY_POINT, AT(step, point), "Circles a point or a moving actor, in the plane of the view.",
    KEY("for", KEY_DURATION, AT(step, length), "How long the motion takes.", .required = true),
    KEY("turn", KEY_NUMBER, AT(step, turn), "Degrees clockwise in all. Default 360."),
    KEY("radius", KEY_AMOUNT, AT(step, distance), "The circle's radius. Default: the current distance."),
    KEY("from", KEY_NUMBER, AT(step, heading), "The starting angle: 0 is +Z, or up in a side view. Default: the current angle."),
    EASE)

STEP(STEP_FOLLOW, "follow", bfi_step_follow, TIME_LENGTH_OR_OPEN, STEP_DEFERRED | STEP_MOVES)
VERB(STEP_FOLLOW, "follow", KEY_POINT, AT(step, point), "Stays at a point or actor, a tick behind. For a body part, use `attached` instead.",
    KEY("for", KEY_DURATION, AT(step, length), "For how long. Default: until cancelled."))

STEP(STEP_LAUNCH, "launch", bfi_step_launch, TIME_NONE, STEP_MOVES)
VERB(STEP_LAUNCH, "launch", KEY_NUMBER, AT(step, up), "Jumps with this upward speed, in units a second. An actor that `flies` with no `gravity` stays up: its `drag` or `acceleration` stops it, or else it is carried for 0.4 s, as by a `throw`.",
    KEY("forward", KEY_NUMBER, AT(step, forward), "Also sets the forward speed, until the flight ends."))

STEP(STEP_DROP, "drop", bfi_step_drop, TIME_NONE, STEP_MOVES)
VERB(STEP_DROP, "drop", KEY_FLAG, BY_HAND, "Drops through the one-way platform that the actor stands on, if any.", NO_KEYS)

STEP(STEP_TERRAIN, "terrain", bfi_step_terrain, TIME_NONE, STEP_SETS_UP)
VERB(STEP_TERRAIN, "terrain", KEY_WORD, AT(step, name), "Switches all terrain with this tag on or off, for example a door.",
    KEY("present", KEY_CONDITION, AT(step, switched), "Whether the terrain exists from now on.", .required = true))

STEP(STEP_KNOCKBACK, "knockback", bfi_step_knockback, TIME_NONE, STEP_AT_HERE)
VERB(STEP_KNOCKBACK, "knockback", KEY_AMOUNT, AT(step, distance), "Pushes actors this far: along a projectile's flight, away from the hit, or out of the path of a dash. They cannot walk meanwhile.",
    KEY("to", KEY_ACTORS, AT(step, who), "Whom. Default `other`. `self` is pushed away from `other`."),
    KEY("for", KEY_DURATION, AT(step, length), "How long the push takes. Default 1."),
    KEY("heading", KEY_NUMBER, AT(step, heading), "Pushes along this heading instead."))

STEP(STEP_THROW, "throw", bfi_step_throw, TIME_NONE, STEP_ON_EACH)
VERB(STEP_THROW, "throw", KEY_ACTORS, AT(step, who), "Throws actors, by default the way that this actor faces, and releases a grabbed actor. They cannot walk or steer meanwhile, and their `drag` slows them. The next step does not wait.",
    MOTION_KEYS,
    KEY("for", KEY_DURATION, AT(step, length), "For how long. Default: until landing, or 0.4 s for an actor that flies or stays on the floor."))
STEP(STEP_SEIZE, "seize", bfi_step_seize, TIME_NONE, STEP_BRANCHES)
VERB(STEP_SEIZE, "grab", KEY_ACTOR, AT(step, who), "Grabs, stuns and carries an actor while the steps of `do` run. Lets go when they end, on an interruption, or when either actor dies. Does nothing if there is nobody to grab.",
    KEY("do", KEY_STEPS, BY_HAND, "The steps to run meanwhile. `target` and `other` are the victim.", .required = true),
    KEY("offset", KEY_OFFSET, AT(step, offset), "Where the victim's feet are. Default: just in front."),
    KEY("presses", KEY_AMOUNT, AT(step, count), "The victim breaks free by pressing any buttons this many times."),
    KEY("until", KEY_CONDITION, BY_HAND, "The victim breaks free when this is true."),
    OTHERWISE("Steps to run if the victim breaks free."))
STEP(STEP_FACE, "face", bfi_step_face, TIME_LENGTH_OR_SPEED, STEP_DEFERRED_IF_TIMED | STEP_TURNS)
VERB(STEP_FACE, "face", KEY_VALUE, BY_HAND, "Turns to a heading, point or actor.",
    KEY("rate", KEY_AMOUNT, AT(step, speed), "Degrees a second. The step lasts until the turn is done. Default: instant."),
    KEY("for", KEY_DURATION, AT(step, length), "Keeps turning for exactly this long."))

STEP(STEP_FIRE, "fire", bfi_step_fire, TIME_NONE, STEP_AT_HERE)
VERB(STEP_FIRE, "fire", KEY_WORD, BY_HAND, "Fires projectiles, forward by default. A range is rolled again for each shot.",
    KEY("count", KEY_AMOUNT, AT(step, count), "How many. Default 1."),
    KEY("spread", KEY_NUMBER, AT(step, spread), "Fans them over this many degrees in the plane of the view; 360 is a ring."),
    KEY("at", KEY_POINT, AT(step, point), "From where. Default: the actor (its middle in a side view, and just above its feet from the top), or `here` for a projectile."),
    KEY("offset", KEY_OFFSET, AT(step, offset), "From this offset to the actor's feet, or to `at`."),
    DIRECTION_KEYS,
    KEY("land_at", KEY_POINT, AT(step, land_at), "Lobs the shot to land here. Drag makes it fall short."),
    KEY("land_after", KEY_DURATION, AT(step, length), "For `land_at`: the time in the air."),
    KEY("with", KEY_VALUES, BY_HAND, "Arguments for the projectile's `steps`."))

STEP(STEP_REDIRECT, "redirect", bfi_step_redirect, TIME_NONE, 0)
VERB(STEP_REDIRECT, "redirect", KEY_WORD, BY_HAND, "Changes the flight of this actor's projectiles of a kind or, in a projectile's `steps`, of `self`. Other values stay as they are.",
    DIRECTION_KEYS,
    KEY("over", KEY_DURATION, AT(step, length), "For `self`, or from a projectile for another kind that has `steps`: spreads the change over this long, while the next steps run. The shot turns the shortest way, plus all of `turn`."),
    KEY("drift", KEY_POINT, AT(step, drift), "A velocity to add to the flight, like wind. Allowed only where `over` is."),
    KEY("half_life", KEY_NUMBER, AT(step, half_life), "Eases into the new velocity: the difference halves in this many ticks, which can be a fraction."),
    KEY("become", KEY_WORD, BY_HAND, "Turns them into another kind."))

STEP(STEP_VANISH, "vanish", bfi_step_vanish, TIME_NONE, 0)
VERB(STEP_VANISH, "vanish", KEY_WORD, BY_HAND, "Removes this actor's projectiles of a kind, or `all`, or in a projectile's `steps`, `self`.", NO_KEYS)
STEP(STEP_RETURN, "return", bfi_step_return, TIME_OPEN, 0)
VERB(STEP_RETURN, "return", KEY_AMOUNT, AT(step, speed), "In a projectile's `steps`: flies back to the owner at this speed, through walls. The shot expires on arrival, and the following steps run then.", NO_KEYS)

STEP(STEP_SPAWN, "spawn", bfi_step_spawn, TIME_NONE, STEP_AT_HERE | STEP_SETS_UP)
VERB(STEP_SPAWN, "spawn", KEY_WORD, BY_HAND, "Adds an actor at the nearest free place, with this actor as its owner.",
    KEY("at", KEY_POINT, AT(step, point), "Where. Default: at this actor's feet, or `here` for a projectile."),
    KEY("offset", KEY_OFFSET, AT(step, offset), "This far from there."),
    KEY("facing", KEY_NUMBER, AT(step, heading), "The actor's heading."),
    KEY("with", KEY_VALUES, BY_HAND, "The new actor's parameters and variables."),
    KEY("count", KEY_AMOUNT, AT(step, count), "How many. Default 1."),
    HOLD("The new actor is removed when this timeline ends."))

STEP(STEP_REMOVE, "remove", bfi_step_remove, TIME_NONE, STEP_ON_EACH | STEP_LEAVES | STEP_TAKES_OUT | STEP_SETS_UP)
VERB(STEP_REMOVE, "remove", KEY_ACTORS, AT(step, who), "Takes actors out of the fight, without a death.", NO_KEYS)

STEP(STEP_KILL, "kill", bfi_step_kill, TIME_NONE, STEP_ON_EACH | STEP_LEAVES | STEP_HARMS | STEP_TAKES_OUT | STEP_SETS_UP)
VERB(STEP_KILL, "kill", KEY_ACTORS, AT(step, who), "Kills actors, whatever their health and phase.", NO_KEYS)

STEP(STEP_APPLY, "apply", bfi_step_apply, TIME_NONE, STEP_ON_EACH | STEP_NEEDS_WHOM | STEP_SETS_UP)
VERB(STEP_APPLY, "apply", KEY_WORD, BY_HAND, "Applies a status.",
    KEY("to", KEY_ACTORS, AT(step, who), "To whom. Default `self`; needed in `effects`."),
    KEY("for", KEY_DURATION, AT(step, length), "For how long."),
    KEY("amount", KEY_NUMBER, AT(step, amount), "How strongly."),
    HOLD("The status lasts as long as any timeline that holds it. Only for `self`."))

STEP(STEP_CLEAR, "clear", bfi_step_clear, TIME_NONE, STEP_ON_EACH | STEP_SETS_UP)
VERB(STEP_CLEAR, "clear", KEY_WORD, BY_HAND, "Ends a status, or `all`.",
    KEY("tags", KEY_TAGS, AT(step, tags), "Only statuses with any of these tags."),
    KEY("from", KEY_ACTORS, AT(step, who), "On whom. Default `self`."))

STEP(STEP_DAMAGE, "damage", bfi_step_damage, TIME_NONE, STEP_ON_EACH | STEP_NEEDS_WHOM | STEP_HARMS)
VERB(STEP_DAMAGE, "damage", KEY_AMOUNT, AT(step, amount), "Deals direct damage, which ignores defences and `mercy`. `vulnerable`, `resist` and statuses still apply.",
    KEY("to", KEY_ACTORS, AT(step, who), "Whom. Default `self`; needed in `effects`."),
    KEY("damage_type", KEY_WORD, AT(step, name), "The kind of damage."))

STEP(STEP_HEAL, "heal", bfi_step_heal, TIME_NONE, STEP_ON_EACH | STEP_SETS_UP)
VERB(STEP_HEAL, "heal", KEY_AMOUNT, AT(step, amount), "Gives HP back, up to `max_hp`.",
    KEY("to", KEY_ACTORS, AT(step, who), "To whom. Default `self`."))

STEP(STEP_STAGGER, "stagger", bfi_step_stagger, TIME_NONE, STEP_ON_EACH | STEP_NEEDS_WHOM | STEP_LEAVES)
VERB(STEP_STAGGER, "stagger", KEY_DURATION, AT(step, length), "Cancels what actors are doing, and leaves them `staggered` for this long.",
    KEY("to", KEY_ACTORS, AT(step, who), "Whom. Default `self`; needed in `effects`."))

STEP(STEP_HITBOX, "hitbox", bfi_step_hitbox, TIME_NONE, STEP_DEFERRED | STEP_OPENS_HITBOX)
VERB_WITH(STEP_HITBOX, "hitbox", KEY_SECTION, BY_HAND, "Opens a hitbox or sensor. The next step does not wait.", .section = &bfi_hitbox_section, NO_KEYS)

STEP(STEP_TELEGRAPH, "telegraph", bfi_step_telegraph, TIME_NONE, STEP_DEFERRED | STEP_OPENS)
VERB(STEP_TELEGRAPH, "telegraph", KEY_WORD, BY_HAND, "Shows a signal. The next step does not wait.",
    KEY("for", KEY_DURATION, AT(step, length), "For how long. Default: until this timeline ends."))

STEP(STEP_CUE, "cue", bfi_step_cue, TIME_NONE, STEP_DEFERRED_IF_TIMED | STEP_OPENS_IF_TIMED | STEP_AT_HERE)
VERB(STEP_CUE, "cue", KEY_WORD, AT(step, name), "Raises an event for your game's animation, sound or UI. The next step does not wait.",
    KEY("with", KEY_VALUES, BY_HAND, "Numbers to send with the event."),
    KEY("at", KEY_POINT, AT(step, point), "Where. Default: at the actor's feet."),
    KEY("for", KEY_DURATION, AT(step, length), "Makes a lasting cue, which ends this much later."),
    HOLD("Makes a lasting cue, which ends with this timeline."))

STEP(STEP_SEND, "send", bfi_step_send, TIME_NONE, STEP_SETS_UP)
VERB(STEP_SEND, "send", KEY_WORD, AT(step, name), "Sends a message.",
    KEY("to", KEY_ACTORS, BY_HAND, "To whom: actors, or `host`. Default `self`."),
    KEY("amount", KEY_NUMBER, AT(step, amount), "A number to send with the message."))

STEP(STEP_STATE, "state", bfi_step_state, TIME_NONE, STEP_DEFERRED)
VERB(STEP_STATE, "state", KEY_WORD, AT(step, name), "Reports a state of this name, until the next state.", NO_KEYS)

STEP(STEP_PHASE, "phase", bfi_step_phase, TIME_NONE, STEP_LEAVES | STEP_SETS_UP)
VERB(STEP_PHASE, "phase", KEY_TEXT, AT(step, name), "Goes to the actor's phase of this name, at the end of the tick.", NO_KEYS)

STEP(STEP_END, "end", bfi_step_end, TIME_NONE, STEP_LEAVES | STEP_SETS_UP)
VERB_WITH(STEP_END, "end", KEY_CHOICE, AT(step, choice), "Ends the fight on this tick, or once the hits that have landed have their verdicts.", .choices = CHOICES("victory", "defeat"),
    KEY("name", KEY_WORD, AT(step, name), "A word for this ending, which `fight_end` reports."))

STEP(STEP_RESET, "reset", bfi_step_reset, TIME_NONE, STEP_DEFERRED | STEP_LEAVES | STEP_SETS_UP)
VERB(STEP_RESET, "reset", KEY_FLAG, BY_HAND, "Restarts the fight at the end of the tick. Spawned actors and projectiles are removed, and variables, terrain and other actors are reset. A living player stays in place.", NO_KEYS)
STEP(STEP_JUMP_UNLESS, "if", bfi_step_jump_unless, TIME_NONE, STEP_BRANCHES)
VERB(STEP_JUMP_UNLESS, "then", KEY_STEPS, BY_HAND, "Runs steps if the step's `if` and `chance` pass.",
    OTHERWISE("Steps to run if they do not."))

STEP(STEP_CALL, "do", bfi_step_call, TIME_OF_PARTS, STEP_DEFERRED)
VERB(STEP_CALL, "try", KEY_WORD, BY_HAND, "Runs an attack, move or defence if it is usable.",
    CALL_KEYS, OTHERWISE("Steps to run if the move is not usable."))
VERB(STEP_CALL, "do", KEY_STEPS, BY_HAND, "Runs steps. An attack, move or defence runs even if it is not usable, and can be written as just its id.",
    CALL_KEYS, OTHERWISE("Steps to run if the `if` or `chance` fails."))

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
