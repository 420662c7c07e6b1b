// Every key of the file but those of steps.
#include "compile/format.h"

#include "base/text.h"

// clang-format off

static const key_def shape_keys[] = {
    KEY("size", KEY_SIZE, AT(shape_def, size), "Makes a box of this full width, height and length."),
    KEY("radius", KEY_AMOUNT, AT(shape_def, radius), "Makes a sphere or, with one of the next four keys, another round shape."),
    KEY("height", KEY_AMOUNT, AT(shape_def, height), "Makes an upright cylinder, or gives a sector a height. A sector without one spans the arena's or, in a side view, stands in the plane of the view."),
    KEY("length", KEY_AMOUNT, AT(shape_def, length), "Makes a capsule of this full length, lying forward."),
    KEY("arc", KEY_AMOUNT, AT(shape_def, arc), "Makes a sector this many degrees wide. With `sweep`, it is the width of the blade."),
    KEY("inner_radius", KEY_AMOUNT, AT(shape_def, inner_radius), "Makes a ring, or hollows a sector."),
    KEY("offset", KEY_OFFSET, AT(shape_def, offset), "Its centre, from the actor's feet or from `at`. Without it, a body or hurtbox stands on the feet."),
    KEY("angle", KEY_NUMBER, AT(shape_def, angle), "Turns the shape clockwise about its centre, in degrees. In a side view that is mirrored with the actor."),
    {0},
};

const section bfi_falloff_section = {.name = "falloff", .doc = PROSE "Damage that falls evenly with distance: from a hitbox's centre to the target's edge, or from where a projectile was fired.",
    .groups = {{KEYS(
        KEY("from", KEY_AMOUNT, AT(hit_def, falloff_from), "Up to here the damage is whole. Default 0."),
        KEY("to", KEY_AMOUNT, AT(hit_def, falloff_to), "From here on it is at its least.", .required = true),
        KEY("least", KEY_AMOUNT, AT(hit_def, falloff_share), "The share that is then left. Default 0.")), 0}}};

static const key_def hit_keys[] = {
    KEY("damage", KEY_AMOUNT, AT(hit_def, damage), "HP taken, before resistances. `other` is the actor that is hit. Default 0."),
    KEY("damage_type", KEY_WORD, AT(hit_def, type), "The kind of damage, for `resist`."),
    KEY("power", KEY_NUMBER, AT(hit_def, power), "A second number that reactions to the hit can read, such as posture damage. Default: the damage."),
    KEY("response", KEY_CHOICE, BY_HAND, "The right answer, which a death reports.", .choices = CHOICES("deflect", "block", "dodge", "jump", "reposition")),
    KEY("priority", KEY_NUMBER, AT(hit_def, priority), "When two actors hit each other on one tick, the higher wins and equals trade. Default 0."),
    KEY("unblockable", KEY_FLAG, AT(hit_def, unblockable), "Goes through deflects, blocks and guards."),
    KEY("undodgeable", KEY_FLAG, AT(hit_def, undodgeable), "Goes through dodges."),
    KEY("ignores_mercy", KEY_FLAG, AT(hit_def, ignores_mercy), "Hits an actor that is still invulnerable from its last hit."),
    KEY("staggers", KEY_FLAG, AT(hit_def, staggers), "Whether deflecting it staggers the attacker. Default true, but false for a projectile."),
    KEY("from_above", KEY_FLAG, AT(hit_def, from_above), "Counts only while it comes down on the target from above."),
    KEY("split", KEY_FLAG, AT(hit_def, split), "The damage is shared among all that its group of hitboxes touches on that tick."),
    KEY("hitstop", KEY_DURATION, AT(hit_def, hitstop), "Freezes the target and, for a hitbox, the attacker, with their cooldowns, statuses and buffered presses."),
    KEY("hits", KEY_CHOICE, AT(hit_def, hits), "Whom it can touch. Default `foes`; `target` is the attack's own target alone, and with no hitbox it cannot be outrun. `none` suits a projectile that only fires others.", .choices = CHOICES("foes", "allies", "all", "target", "none")),
    KEY("falloff", KEY_SECTION, BY_HAND, "Makes the damage less with distance.", .section = &bfi_falloff_section),
    KEY("clashes", KEY_FLAG, AT(hit_def, clashes), "When its hitbox meets a foe's, both get `when: clash` and neither hits the other's actor, unless one has the higher `priority`. What is `unblockable` never clashes."),
    KEY("effects", KEY_STEPS, BY_HAND, "Steps that the attacker runs when it lands, with `other` the actor that was hit."),
    {0},
};

static const key_def hit_label_keys[] = {
    KEY("name", KEY_TEXT, AT(hit_def, name), "What a death calls it."),
    KEY("tags", KEY_TAGS, AT(hit_def, tags), "Words that defences and reactions can ask for."),
    {0},
};

static const key_def definition_keys[] = {
    KEY("extends", KEY_WORDS, BY_HAND, "Others of its kind to start from. Mappings merge, `reactions` add up, other lists are replaced, and `null` takes a key away."),
    KEY("meta", KEY_ANY, BY_HAND, "Anything at all, for the host: icons, colours, lore, loot."),
    {0},
};

const section bfi_body_section = {.name = "body", .doc = PROSE "An actor's shape: what walls stop, and what is hit if it has no `hurtboxes`.",
    .groups = {{shape_keys, 0}}};

const section bfi_hitbox_section = {.name = "hitbox", .doc = PROSE "A shape that hits. With no shape it is the actor's body. In an attack, the attack's hit keys are its defaults.",
    .groups = {{KEYS(
        KEY("id", KEY_WORD, AT(hitbox_def, hit.id), "Outside an attack: the `attack` that events report. Default: the id of the move or actor."),
        KEY("group", KEY_WORD, AT(hitbox_def, group), "A group hits each target once. An attack's hitboxes are one group unless they say otherwise."),
        KEY("every", KEY_DURATION, AT(hitbox_def, every), "Hits a target again this long after it last did. Default: never, but every tick for an actor's own `hitboxes`."),
        KEY("delay", KEY_DURATION, AT(hitbox_def, delay), "Opens this much later."),
        KEY("for", KEY_DURATION, AT(hitbox_def, length), "How long it is open. Default: for the rest of the active ticks, or of the timeline."),
        KEY("if", KEY_CONDITION, AT(hitbox_def, condition), "It touches only while this holds. `other` is the actor that it would touch."),
        KEY("at", KEY_POINT, AT(hitbox_def, at), "Puts it at this place in the world, and not on the actor."),
        KEY("sweep", KEY_VALUE, BY_HAND, "`[from, to]`: makes a sector that it swings through while it is open. 0 is ahead, and 90 is to the right or, in a side view, down."),
        KEY("beam", KEY_AMOUNT, AT(hitbox_def, beam), "Makes it a laser of this length, which stops at terrain, walls and the floor. It starts at `offset` or the actor's middle, `radius` is half its width, and `angle` and `sweep` turn it."),
        KEY("toward", KEY_AIM, AT(hitbox_def, toward), "For a `beam`: a point or actor to point at. It follows that only while the attack tracks."),
        KEY("travel", KEY_OFFSET, AT(hitbox_def, travel), "Moves it this far while it is open."),
        KEY("grow", KEY_AMOUNT, AT(hitbox_def, grow), "Adds this to its radius while it is open. A ring keeps its thickness."),
        KEY("sensor", KEY_FLAG, AT(hitbox_def, sensor), "It does not hit: it runs its `effects` and raises `sensed`.")), 0},
        {shape_keys, AT(hitbox_def, shape)}, {hit_keys, AT(hitbox_def, hit)}, {hit_label_keys, AT(hitbox_def, hit)}}};

const section bfi_hurtbox_section = {.name = "hurtbox", .doc = PROSE "A shape that can be hit. With no shape it is the actor's body.",
    .groups = {{KEYS(
        KEY("name", KEY_WORD, AT(hurtbox_def, name), "Reported with a hit; reactions ask for it as `part`."),
        KEY("if", KEY_CONDITION, AT(hurtbox_def, condition), "It is there only while this holds."),
        KEY("multiplier", KEY_AMOUNT, AT(hurtbox_def, multiplier), "Scales the damage, for a weak point. Default 1."),
        KEY("guard", KEY_FLAG, AT(hurtbox_def, guard), "Whatever touches it is `blocked`, even if it touches a hurtbox too.")), 0},
        {shape_keys, AT(hurtbox_def, shape)}}};

const section bfi_signal_section = {.name = "signal", .doc = PROSE "A look or sound with one meaning.",
    .groups = {{KEYS(
        KEY("promise", KEY_CHOICE, AT(signal_def, promise), "What it tells the player.",
            .choices = CHOICES("none", "deflectable", "undeflectable", "punishes_attack", "harmless", "area", "arena_wide", "vulnerable"))), 0},
        {definition_keys, 0}}};

const section bfi_telegraph_section = {.name = "telegraph", .doc = PROSE "Shows a signal: before an attack's impact, or for as long as a move runs. A signal's id alone will do.", .shorthand = KEY_WORD,
    .groups = {{KEYS(
        KEY("signal", KEY_WORD, BY_HAND, "One of `signals`.", .required = true),
        KEY("lead", KEY_DURATION, AT(telegraph_def, lead), "How long before an attack's first active tick it starts. Default: the whole startup.")), 0}}};

static const key_def ability_keys[] = {
    KEY("name", KEY_TEXT, AT(ability, name), "For people."),
    KEY("description", KEY_TEXT, BY_HAND, "A tooltip. An expression in braces is filled in when it is read: `Deals {damage}`."),
    KEY("tags", KEY_TAGS, AT(ability, tags), "Words that defences and reactions can ask for."),
    KEY("params", KEY_VALUES, BY_HAND, "Names for values, worked out wherever they are used. A list has one value for each level."),
    KEY("gravity_scale", KEY_NUMBER, AT(ability, gravity_scale), "Scales the actor's gravity while it runs. With 0 the actor stops rising or falling, and hangs in the air."),
    KEY("finally", KEY_STEPS, BY_HAND, "Steps that run when it ends, for any reason but the fight's end or a reset. They run beside what comes next, and can ask `ended(reason)`."),
    KEY("reactions", KEY_SECTIONS, BY_HAND, "Reactions that hold while it runs.", .section = &bfi_reaction_section),
    {0},
};

static const key_def callable_keys[] = {
    KEY("args", KEY_VALUES, BY_HAND, "Values that a call can set through `with`, and their defaults."),
    KEY("if", KEY_CONDITION, AT(ability, condition), "It is usable only while this holds."),
    KEY("cooldown", KEY_DURATION, AT(ability, cooldown), "It is not usable again for this long from its start, on the world's clock."),
    KEY("cost", KEY_VALUES, BY_HAND, "Meters or variables that it needs, and spends at its start."),
    KEY("target", KEY_ACTOR, AT(ability, target), "Picks its target and turns to it. It is usable only if there is one. Default: the caller's target, with no turn."),
    KEY("aim", KEY_POINT, AT(ability, aim), "The point that it turns to and remembers as `aim`. Default: where the target is."),
    KEY("heading", KEY_NUMBER, AT(ability, heading), "Turns to this heading, and not to the aim."),
    KEY("mobile", KEY_FLAG, AT(ability, mobile), "The stick still moves the actor while it runs."),
    KEY("turns", KEY_FLAG, AT(ability, turns), "The actor keeps turning to what it `faces`, as it does when idle."),
    KEY("clock", KEY_CHOICE, AT(ability, clock), "`world` ignores hitstop and haste. Default: the caller's.", .choices = CHOICES("inherit", "actor", "world")),
    KEY("telegraph", KEY_SECTIONS, BY_HAND, "Its warning.", .section = &bfi_telegraph_section),
    KEY("feint", KEY_FLAG, AT(ability, feint), "It misleads on purpose: its signals promise nothing, and it needs no telegraph or wind-up."),
    KEY("provoked", KEY_FLAG, AT(ability, provoked), "The players bring it on themselves, so it needs no telegraph or wind-up. Its signals still hold."),
    {0},
};

const section bfi_dash_section = {.name = "dash", .doc = PROSE "Carries the attacker in a straight line through the active ticks. Its telegraphs show the whole path.",
    .groups = {{KEYS(
        KEY("distance", KEY_AMOUNT, AT(attack_def, dash_distance), "How far, or to the wall if that is nearer. Default: as far as the aim or, with `pitch` or `turn`, to the wall."),
        KEY("pitch", KEY_NUMBER, AT(attack_def, dash_pitch), "Degrees upward; -90 dives straight down. Gravity does not pull meanwhile."),
        KEY("turn", KEY_NUMBER, AT(attack_def, dash_turn), "Degrees clockwise from its facing, seen from above. 180 is backward."),
        KEY("flies", KEY_FLAG, AT(attack_def, dash_flies), "It goes up or down to the aim, as a flyer's does."),
        KEY("speed", KEY_AMOUNT, AT(attack_def, dash_speed), "Units a second. It decides how long the attack is active, in place of `active`.")), 0}}};

const section bfi_attack_section = {.name = "attack", .doc = PROSE "A move with frame data.",
    .groups = {{KEYS(
        KEY("startup", KEY_DURATION, AT(ability, attack.startup), "The wind-up. Default 0."),
        KEY("active", KEY_DURATION, AT(ability, attack.active), "How long its hitboxes are open. Default 1 with a hitbox, and 0 without."),
        KEY("recovery", KEY_DURATION, AT(ability, attack.recovery), "The rest after that. Default 0."),
        KEY("hitbox", KEY_SECTIONS, BY_HAND, "Where it hits.", .section = &bfi_hitbox_section),
        KEY("dash", KEY_SECTION, BY_HAND, "Makes it a charge.", .section = &bfi_dash_section),
        KEY("track", KEY_DURATION, AT(ability, attack.track), "Follows its target for this much of the startup. From then on its shapes stay where they are."),
        KEY("if_lost", KEY_CHOICE, AT(ability, attack.if_lost), "What to do if its target dies or leaves in the startup. Default `keep`: it lands where it was aimed.", .choices = CHOICES("keep", "cancel", "retarget")),
        KEY("punishable", KEY_FLAG, AT(ability, attack.punishable), "The actor is `punishable` during the recovery."),
        KEY("before", KEY_STEPS, BY_HAND, "Steps to run to their end before it aims and starts."),
        KEY("start", KEY_STEPS, BY_HAND, "Steps that run beside it from its first tick."),
        KEY("impact", KEY_STEPS, BY_HAND, "Steps that run beside it from its first active tick."),
        KEY("then", KEY_STEPS, BY_HAND, "Steps that follow at once if it was not cut short.")), 0},
        {ability_keys, 0}, {callable_keys, 0}, {hit_keys, AT(ability, attack.hit)}, {definition_keys, 0}}};

const section bfi_move_section = {.name = "move", .doc = PROSE "A named timeline. A list of steps alone will do.", .shorthand = KEY_STEPS,
    .groups = {{KEYS(
        KEY("steps", KEY_STEPS, BY_HAND, "What it does."),
        KEY("statuses", KEY_WORDS, BY_HAND, "Statuses that the actor has for as long as it runs.")), 0},
        {ability_keys, 0}, {callable_keys, 0}, {definition_keys, 0}}};

const section bfi_grade_section = {.name = "window", .doc = PROSE "One stretch of a defence.",
    .groups = {{KEYS(
        KEY("outcome", KEY_CHOICE, AT(grade_def, outcome), "What a hit in it becomes.", .choices = CHOICES("perfect", "standard", "blocked", "dodged"), .required = true),
        KEY("for", KEY_DURATION, AT(grade_def, length), "How long it lasts."),
        KEY("while", KEY_CONDITION, AT(grade_def, condition), "It lasts while this holds, such as `held(guard)`, and no longer than `for`."),
        KEY("stagger", KEY_DURATION, AT(grade_def, stagger), "Staggers the attacker for this long."),
        KEY("damage_taken", KEY_AMOUNT, AT(grade_def, damage), "The share of the damage that still gets through. Default 0."),
        KEY("arc", KEY_AMOUNT, AT(grade_def, arc), "Covers only this many degrees in front. Default: all round."),
        KEY("only", KEY_TAGS, AT(grade_def, only), "Works only on hits with one of these tags."),
        KEY("except", KEY_TAGS, AT(grade_def, except), "Fails on hits with any of these tags.")), 0}}};

const section bfi_defence_section = {.name = "defence", .doc = PROSE "A move that turns hits aside: a deflect, a block or a dodge.",
    .groups = {{KEYS(
        KEY("windows", KEY_SECTIONS, BY_HAND, "Its windows, one after another.", .section = &bfi_grade_section, .required = true),
        KEY("recovery", KEY_DURATION, AT(ability, defence.recovery), "The lockout after the last window."),
        KEY("single", KEY_FLAG, AT(ability, defence.single), "It stops one hit and then ends at once, with no recovery."),
        KEY("start", KEY_STEPS, BY_HAND, "Steps that run beside it from its first tick.")), 0},
        {ability_keys, 0}, {callable_keys, 0}, {definition_keys, 0}}};

const section bfi_status_section = {.name = "status", .doc = PROSE "A timed effect on an actor. Its expressions can read `amount`, `stacks` and `duration`; `other` is who applied it.",
    .groups = {{KEYS(
        KEY("for", KEY_DURATION, AT(ability, status.duration), "How long it lasts unless `apply` says, on the world's clock. Default: until it is cleared."),
        KEY("amount", KEY_NUMBER, AT(ability, status.amount), "Its strength unless `apply` says. Default 1."),
        KEY("stacking", KEY_CHOICE, AT(ability, status.stacking), "Applied again, it starts its time anew (the default), adds to its time, gains a stack and starts anew, or stays as it is. It never becomes weaker or shorter.", .choices = CHOICES("refresh", "extend", "stack", "ignore")),
        KEY("max_stacks", KEY_AMOUNT, AT(ability, status.max_stacks), "With `stacking: stack`: the most that it can have."),
        KEY("haste", KEY_AMOUNT, AT(ability, status.factors[MODIFY_CLOCK]), "Scales the actor's clock: its timelines and its motion."),
        KEY("speed_scale", KEY_AMOUNT, AT(ability, status.factors[MODIFY_SPEED]), "Scales how fast it moves by the stick, `walk`, `steer`, `flee`, or a `go` with a `speed`."),
        KEY("damage_taken", KEY_AMOUNT, AT(ability, status.factors[MODIFY_DAMAGE_TAKEN]), "Scales the damage that it takes."),
        KEY("damage_dealt", KEY_AMOUNT, AT(ability, status.factors[MODIFY_DAMAGE_DEALT]), "Scales the damage that it deals."),
        KEY("damage_type", KEY_WORD, AT(ability, status.damage_type), "All that it deals becomes this type."),
        KEY("team", KEY_WORD, AT(ability, status.team), "It is on this team meanwhile, as under a charm. Of two, the newer holds."),
        KEY("scale", KEY_AMOUNT, AT(ability, status.factors[MODIFY_SCALE]), "Scales its body, hurtboxes and hitboxes."),
        KEY("push", KEY_POINT, AT(ability, status.push), "Moves it this far a second, as wind does."),
        KEY("traction", KEY_AMOUNT, AT(ability, status.traction), "The stick changes its speed by at most this much a second, as on ice."),
        KEY("forbids", KEY_WORDS, BY_HAND, "Actions, attacks, moves or defences that are cancelled and cannot start. `all` stuns any actor, and stops its loop too."),
        KEY("immortal", KEY_FLAG, AT(ability, status.immortal), "It cannot fall below 1 HP."),
        KEY("during", KEY_STEPS, BY_HAND, "Steps that the actor runs while it has the status.")), 0},
        {ability_keys, 0}, {definition_keys, 0}}};

const section bfi_wave_section = {.name = "wave", .doc = PROSE "A sine wave across the path: up and down in a side view, and left and right from the top.",
    .groups = {{KEYS(
        KEY("amplitude", KEY_NUMBER, AT(wave_def, size), "How far it swings to each side.", .required = true),
        KEY("period", KEY_DURATION, AT(wave_def, period), "How long one whole swing takes.", .required = true)), 0}}};

const section bfi_hop_section = {.name = "hop", .doc = PROSE "Equal arcs along the floor, at the projectile's own `speed`.",
    .groups = {{KEYS(
        KEY("height", KEY_AMOUNT, AT(projectile_def, hop_height), "How high each arc goes.", .required = true),
        KEY("period", KEY_DURATION, AT(projectile_def, hop_period), "How long each arc takes.", .required = true)), 0}}};

const section bfi_projectile_section = {.name = "projectile", .doc = PROSE "The light thing that comes in thousands. Its expressions and reactions are its owner's; its shape can use only the file's `params`.",
    .groups = {{KEYS(
        KEY("speed", KEY_NUMBER, AT(projectile_def, speed), "Units a second, unless `fire` says."),
        KEY("lifetime", KEY_DURATION, AT(projectile_def, lifetime), "It expires after this long. Default: when it leaves the arena. One that might never do so gets time to cross the arena twice, from 30 s to 5 min."),
        KEY("gravity", KEY_NUMBER, AT(projectile_def, gravity), "Speed gained downward in a second."),
        KEY("acceleration", KEY_NUMBER, AT(projectile_def, acceleration), "Speed gained along its path in a second."),
        KEY("max_speed", KEY_AMOUNT, AT(projectile_def, max_speed), "It never flies faster."),
        KEY("half_life", KEY_NUMBER, AT(projectile_def, half_life), "Drag: it loses half of its speed in this many ticks, which need not be whole."),
        KEY("turn_rate", KEY_NUMBER, AT(projectile_def, turn), "Degrees a second that its path bends clockwise."),
        KEY("homing", KEY_AMOUNT, AT(projectile_def, homing), "Degrees a second that it can steer toward the nearest foe."),
        KEY("bounce", KEY_AMOUNT, AT(projectile_def, bounce), "The share of its fall that it gets back from the floor. Without this or `hop`, it ends there."),
        KEY("hop", KEY_SECTION, BY_HAND, "Makes it bound along the floor.", .section = &bfi_hop_section),
        KEY("wave", KEY_SECTION, BY_HAND, "Makes it weave.", .section = &bfi_wave_section),
        KEY("walls", KEY_CHOICE, AT(projectile_def, walls), "What walls and solids do to it. With `pass` it ignores solids and expires outside the arena.", .choices = CHOICES("stop", "bounce", "pass")),
        KEY("if_struck", KEY_CHOICE, AT(projectile_def, if_struck), "What a foe's attack or projectile does to it. With `reflect` it becomes the foe's and flies back at its sender; with `bat`, the way that the foe faces. Default `pass`.", .choices = CHOICES("pass", "break", "reflect", "bat")),
        KEY("struck_by", KEY_TAGS, AT(projectile_def, struck_by), "Only attacks, projectiles and defences with one of these tags can break or reflect it."),
        KEY("reflectable", KEY_FLAG, AT(projectile_def, reflects), "A `perfect` or `standard` deflect reflects it."),
        KEY("pierces", KEY_FLAG, AT(projectile_def, pierces), "It flies on after a hit, and hits each actor that it enters."),
        KEY("outlives_owner", KEY_FLAG, AT(projectile_def, outlives_owner), "It flies on when its owner dies or leaves, and its hits are still that owner's."),
        KEY("hasted", KEY_FLAG, AT(projectile_def, hasted), "It keeps the haste that its owner had when firing: the same path, in less time."),
        KEY("steps", KEY_STEPS, BY_HAND, "A timeline that each one runs from its firing, before it moves. Places and headings count from the projectile, `owner` is who fired it, and `flight_speed`, `flight_heading` and `flight_drift` are its own. It flies on when they end, and they end if it is reflected."),
        KEY("args", KEY_VALUES, BY_HAND, "Values for its `steps`, and their defaults. `fire` gives them through `with`, and `set` and `add` can change them."),
        KEY("reactions", KEY_SECTIONS, BY_HAND, "What its owner does on `hit`, `struck`, `land`, `wall` and `expire`, with `here` the projectile's place.", .section = &bfi_reaction_section)), 0},
        {shape_keys, AT(projectile_def, shape)}, {hit_keys, AT(projectile_def, hit)}, {hit_label_keys, AT(projectile_def, hit)}, {definition_keys, 0}}};

const section bfi_reaction_section = {.name = "reaction", .doc = PROSE "An event, a condition and steps. It has exactly one of `steps`, `interrupt`, `queue` and `if_free`.",
    .groups = {{KEYS(
        KEY("when", KEY_CHOICE, AT(reaction, when), "The event.", .required = true,
            .choices = CHOICES("start", "timer", "condition", "action", "release", "foe_action", "hit", "struck", "hurt", "sensed", "staggered",
                               "death", "ally_death", "foe_death", "message", "meter_full", "meter_empty", "land", "wall", "stood_on", "bumped", "expire",
                               "join", "leave", "fall", "crushed", "clash", "graze", "wipe", "deserted")),
        KEY("if", KEY_CONDITION, BY_HAND, "It reacts only if this holds. With `when: condition`, it reacts each time that this comes to hold."),
        KEY("after", KEY_DURATION, BY_HAND, "For `timer`: the first time, on the world's clock. Default: `every`."),
        KEY("every", KEY_DURATION, BY_HAND, "For `timer`: how often after that."),
        KEY("action", KEY_WORD, BY_HAND, "For `action`, `release` and `foe_action`: only this one."),
        KEY("attack", KEY_WORD, BY_HAND, "For `hit`, `struck`, `hurt`, `sensed`, `clash` and `graze`: only this attack, projectile or hitbox. Inside an attack, `hit`, `sensed` and `clash` are for that attack."),
        KEY("message", KEY_WORD, BY_HAND, "For `message`: only this one."),
        KEY("meter", KEY_WORD, BY_HAND, "For `meter_full` and `meter_empty`: only this one."),
        KEY("outcome", KEY_WORDS, BY_HAND, "For `hit` and `struck`: outcomes, or `deflected` (perfect or standard) or `any`. Default `hit`."),
        KEY("part", KEY_WORD, BY_HAND, "For `hit`, `struck` and `hurt`: only on the hurtbox of this name."),
        KEY("tags", KEY_WORDS, BY_HAND, "For the same events: only for a hit with one of these tags. For `clash`, that is the foe's."),
        KEY("beyond", KEY_AMOUNT, BY_HAND, "For `deserted`: the players have left when none is this near to the actor's `home`."),
        KEY("room", KEY_WORD, BY_HAND, "For `deserted`: they have left when none touches terrain with this tag."),
        KEY("once", KEY_FLAG, AT(reaction, once), "It reacts once in the actor's life or, inside a move or status, once in that."),
        KEY("cooldown", KEY_DURATION, AT(reaction, cooldown), "It does not react again for this long."),
        KEY("steps", KEY_STEPS, BY_HAND, "Steps that run beside whatever the actor is doing."),
        KEY("interrupt", KEY_STEPS, BY_HAND, "Steps that take the place of what it is doing. An idle follows, so `[]` just sends it there."),
        KEY("queue", KEY_STEPS, BY_HAND, "Steps that run once the actor is free."),
        KEY("if_free", KEY_STEPS, BY_HAND, "Steps that run if it is free now. If it is not, a `rejected` event says so.")), 0}}};

const section bfi_script_section = {.name = "script entry", .doc = PROSE "One line of a timed script. Its times are on the world's clock, so a move that runs late delays no other.",
    .groups = {{KEYS(
        KEY("at", KEY_DURATION, BY_HAND, "When it starts, such as `0:18.7`."),
        KEY("lands", KEY_DURATION, BY_HAND, "In place of `at`: when the attack that `do` begins with has its first active tick, unless haste or hitstop moves that."),
        KEY("do", KEY_STEPS, BY_HAND, "What it does. This cuts short a move of the `loop`, and waits for anything else that the actor is doing."),
        KEY("alongside", KEY_FLAG, BY_HAND, "It runs beside whatever the actor is doing, and never waits."),
        KEY("if", KEY_CONDITION, BY_HAND, "It is skipped unless this holds."),
        KEY("repeat_from", KEY_DURATION, BY_HAND, "In place of `do`, in the last entry: at this entry's time the script goes back to that one.")), 0}}};

const section bfi_advice_section = {.name = "advice", .doc = PROSE "What a player would be told before the fight. Only bots read it. Of the entries that hold, the first with each key counts.",
    .groups = {{KEYS(
        KEY("if", KEY_CONDITION, AT(advice_def, condition), "It holds only while this does."),
        KEY("stand", KEY_POINT, AT(advice_def, stand), "Be at this point or actor, before all else but staying unhurt."),
        KEY("within", KEY_AMOUNT, AT(advice_def, within), "How near to it. Default: a quarter of a second's walk."),
        KEY("attack", KEY_ACTOR, AT(advice_def, attack), "Go for this actor first, if it is there."),
        KEY("spare", KEY_WORDS, BY_HAND, "Do not use these actions.")), 0}}};

const section bfi_meter_section = {.name = "meter", .doc = PROSE "A variable with bounds, which can fill or drain by itself.",
    .groups = {{KEYS(
        KEY("max", KEY_NUMBER, AT(meter_def, max), "Its top.", .required = true),
        KEY("min", KEY_NUMBER, AT(meter_def, min), "Its bottom. Default 0."),
        KEY("start", KEY_NUMBER, AT(meter_def, start), "Its first value. Default: `min`."),
        KEY("rate", KEY_NUMBER, AT(meter_def, rate), "What it gains in a second; negative to drain."),
        KEY("delay", KEY_DURATION, AT(meter_def, delay), "The rate pauses for this long after a step or cost changes it."),
        KEY("meta", KEY_ANY, BY_HAND, "Anything at all, for the host.")), 0}}};

const section bfi_action_section = {.name = "action", .doc = PROSE "A button. Steps alone will do.", .shorthand = KEY_STEPS,
    .groups = {{KEYS(
        KEY("do", KEY_STEPS, BY_HAND, "What a press does. If that is one attack, move or defence, it must be usable."),
        KEY("if", KEY_CONDITION, AT(action_def, condition), "It starts only if this holds."),
        KEY("cooldown", KEY_DURATION, AT(action_def, cooldown), "It cannot start again for this long."),
        KEY("buffer", KEY_DURATION, AT(action_def, buffer), "A press that cannot start waits this long before it is rejected. Default 0."),
        KEY("priority", KEY_COUNT, AT(action_def, priority), "Of presses that wait together, the highest goes first."),
        KEY("cancels", KEY_WORDS, BY_HAND, "Running actions that it cuts short, or `all`."),
        KEY("alongside", KEY_FLAG, AT(action_def, alongside), "It runs beside any other action, and keeps none from starting."),
        KEY("repeats", KEY_FLAG, AT(action_def, repeats), "While the button is held, it starts again whenever it can.")), 0}}};

const section bfi_phase_section = {.name = "phase", .doc = PROSE "A stretch of an actor's fight. It is entered from the one before when all of its `below`, `at_most`, `after` and `if` hold or, if it has `hp`, when the pool before is empty. With none of these, only a `phase` step enters it.",
    .groups = {{KEYS(
        KEY("name", KEY_TEXT, AT(phase_def, name), "For people, `next` and the `phase` step."),
        KEY("hp", KEY_AMOUNT, AT(phase_def, hp), "A fresh pool of health."),
        KEY("below", KEY_AMOUNT, AT(phase_def, below), "Entered when HP is under this. A percentage is of the pool, and exact."),
        KEY("at_most", KEY_AMOUNT, AT(phase_def, at_most), "Entered when HP is this or less."),
        KEY("after", KEY_DURATION, AT(phase_def, after), "Entered when the phase before has lasted this long."),
        KEY("if", KEY_CONDITION, AT(phase_def, condition), "Entered when this holds."),
        KEY("returns", KEY_FLAG, AT(phase_def, returns), "Goes back when its `below`, `at_most` or `if` stops holding."),
        KEY("next", KEY_WORDS, BY_HAND, "The phases that can follow; the first that can be entered is. Default: the next in the list."),
        KEY("switch", KEY_CHOICE, AT(phase_def, switches), "When its `enter` and `loop` take over. Default `at_once`, which cancels the running move. The event never waits.", .choices = CHOICES("at_once", "next_move", "next_loop")),
        KEY("level", KEY_AMOUNT, AT(phase_def, level), "Sets the actor's level. A move that is running keeps its own."),
        KEY("idle", KEY_PAUSE, BY_HAND, "Takes the place of the actor's `idle`."),
        KEY("loop", KEY_STEPS, BY_HAND, "Takes the place of the actor's `loop`."),
        KEY("script", KEY_SECTIONS, BY_HAND, "What it does at set times, counted from the start of this phase.", .section = &bfi_script_section),
        KEY("enter", KEY_STEPS, BY_HAND, "Steps to run before its loop. If they are interrupted, what they set up is still done."),
        KEY("exit", KEY_STEPS, BY_HAND, "Steps that run as it is left."),
        KEY("during", KEY_STEPS, BY_HAND, "Steps that run beside the loop. What they hold lasts until the phase is left."),
        KEY("reactions", KEY_SECTIONS, BY_HAND, "Reactions that hold in this phase.", .section = &bfi_reaction_section),
        KEY("meta", KEY_ANY, BY_HAND, "Anything at all, for the host.")), 0}}};

const section bfi_actor_section = {.name = "actor", .doc = PROSE "A boss, player, minion, decoy, block, pickup or zone.",
    .groups = {{KEYS(
        KEY("name", KEY_TEXT, AT(actor_def, name), "For people."),
        KEY("role", KEY_CHOICE, AT(actor_def, role), "The fight is won when the last boss dies, and lost when the last player does.", .choices = CHOICES("none", "player", "boss")),
        KEY("team", KEY_WORD, AT(actor_def, team), "Actors of other teams are foes. Default `players` for a player, its owner's for a spawned actor, and otherwise `bosses`."),
        KEY("tags", KEY_TAGS, AT(actor_def, tags), "Words that `tagged` can ask for."),
        KEY("at", KEY_VALUE, BY_HAND, "Where it starts, or a list of places for several. Without it or a tile that places it, the actor is there only to extend or spawn."),
        KEY("facing", KEY_NUMBER, AT(actor_def, facing), "Its first heading. Default 0, or 90 in a side view; for a spawned actor, its owner's."),
        KEY("body", KEY_SECTION, BY_HAND, "Its shape. Default: a point.", .section = &bfi_body_section),
        KEY("hp", KEY_AMOUNT, AT(actor_def, hp), "Its health. Without any, it cannot die and is nobody's foe."),
        KEY("regen", KEY_AMOUNT, AT(actor_def, regen), "HP gained a second."),
        KEY("level", KEY_AMOUNT, AT(actor_def, level), "Which value of a per-level list it uses. Default 1, or its owner's."),
        KEY("params", KEY_VALUES, BY_HAND, "Values that are fixed when it appears; `spawn` can set them through `with`."),
        KEY("vars", KEY_VALUES, BY_HAND, "Variables, and their first values."),
        KEY("pair_vars", KEY_WORDS, BY_HAND, "Numbers that it keeps for each other actor, from 0: `threat(other)`."),
        KEY("meters", KEY_DEFINITIONS, BY_HAND, "Its meters.", .section = &bfi_meter_section),
        KEY("hurtboxes", KEY_SECTIONS, BY_HAND, "Where it can be hit. Default: its body, if it has HP.", .section = &bfi_hurtbox_section),
        KEY("hitboxes", KEY_SECTIONS, BY_HAND, "Hitboxes and sensors that are open while it lives.", .section = &bfi_hitbox_section),
        KEY("vulnerable", KEY_CONDITION, AT(actor_def, vulnerable), "Hits are `ignored` unless this holds. `other` is the attacker."),
        KEY("staggerable", KEY_CONDITION, AT(actor_def, staggerable), "It is staggered only if this holds."),
        KEY("mercy", KEY_DURATION, AT(actor_def, mercy), "How long it is invulnerable after a hit hurts it, counting that tick."),
        KEY("resist", KEY_VALUES, BY_HAND, "The share of each damage type that it shrugs off; `others` is every type not listed. At 100% a hit is `ignored`."),
        KEY("status_resist", KEY_NUMBER, AT(actor_def, status_resist), "The share by which the statuses that foes apply are shortened."),
        KEY("statuses", KEY_WORDS, BY_HAND, "Statuses that it starts with."),
        KEY("speed", KEY_AMOUNT, AT(actor_def, speed), "Units a second, for the stick, `walk`, `steer` and `flee`."),
        KEY("acceleration", KEY_AMOUNT, AT(actor_def, acceleration), "The most that those change its velocity in a second. Default: at once."),
        KEY("drag", KEY_AMOUNT, AT(actor_def, drag), "The speed that it loses in a second while none of those drives it. Default: its `acceleration`."),
        KEY("turn_rate", KEY_AMOUNT, AT(actor_def, turn_rate), "Degrees a second when it walks, tracks or turns in idle. Default: at once."),
        KEY("faces", KEY_POINT, AT(actor_def, faces), "What it turns to while idle, such as `nearest(players)`."),
        KEY("gravity", KEY_NUMBER, AT(actor_def, gravity), "Speed gained downward in a second."),
        KEY("jump", KEY_AMOUNT, AT(actor_def, jump), "In a side view: the upward speed with which a `walk` may jump onto ledges and over pits."),
        KEY("max_fall", KEY_AMOUNT, AT(actor_def, max_fall), "It never falls faster."),
        KEY("solid", KEY_CONDITION, AT(actor_def, solid), "While this holds, others cannot walk through it, and can stand on it if its body is a box."),
        KEY("ghost", KEY_FLAG, AT(actor_def, ghost), "It passes through walls and solids."),
        KEY("flies", KEY_FLAG, AT(actor_def, flies), "`walk` and a dash also go up and down, and so does the stick's Z in a side view. It stays up when a leap is cut short."),
        KEY("lifetime", KEY_DURATION, BY_HAND, "It is removed after this long."),
        KEY("dies_with_owner", KEY_FLAG, AT(actor_def, dies_with_owner), "It is removed when the actor that spawned it dies or leaves."),
        KEY("attached", KEY_FLAG, AT(actor_def, attached), "It moves and turns with its owner, on top of its own motion. It is a `ghost`, and `dies_with_owner`."),
        KEY("trails", KEY_AMOUNT, AT(actor_def, trails), "Makes it a link of a chain: it goes where the link that its owner spawned before it went, or else its owner, and stays this far behind. It is a `ghost`, and `dies_with_owner`."),
        KEY("shares_health", KEY_FLAG, AT(actor_def, shares_health), "A hit on it takes its owner's HP, and is ignored while its owner is not `vulnerable`. They share the owner's `mercy`, and one swing hits only one of them."),
        KEY("graze", KEY_AMOUNT, AT(actor_def, graze), "A foe's projectile that comes this near to its first hurtbox raises `graze`, once on each pass."),
        KEY("pickup", KEY_CONDITION, AT(actor_def, pickup), "While this holds, it counts as a pickup on offer. Only simulations read it."),
        KEY("actions", KEY_DEFINITIONS, BY_HAND, "The buttons that a host can press for it.", .section = &bfi_action_section),
        KEY("advice", KEY_SECTIONS, BY_HAND, "What bots that play it should know.", .section = &bfi_advice_section),
        KEY("intro", KEY_PAUSE, BY_HAND, "A duration or steps, before its first idle. If they are interrupted, what they set up is still done."),
        KEY("idle", KEY_PAUSE, BY_HAND, "A duration or steps, before each entry of its loop."),
        KEY("loop", KEY_STEPS, BY_HAND, "What it does, in turn and for ever. After an interruption it goes on with the next entry."),
        KEY("script", KEY_SECTIONS, BY_HAND, "What it does at set times, counted from when it appears.", .section = &bfi_script_section),
        KEY("phases", KEY_SECTIONS, BY_HAND, "Its phases, in order.", .section = &bfi_phase_section),
        KEY("host", KEY_WORDS, BY_HAND, "What the game keeps for itself: any of `position`, `contact` and `health`.", .choices = CHOICES("position", "contact", "health")),
        KEY("stand_in", KEY_WORD, BY_HAND, "For a player with `host`: the kind of actor that it extends when bots play, such as a kit's player."),
        KEY("verdict_delay", KEY_DURATION, AT(actor_def, verdict_delay), "How long a hit on it waits for a press that comes late. Default 0."),
        KEY("reports_position", KEY_FLAG, AT(actor_def, reports_position), "Over a network, its client says where it is, and the server holds that to its `speed`."),
        KEY("overflow", KEY_CHOICE, AT(actor_def, overflow), "What becomes of damage beyond the end of a pool. Default `drop`.", .choices = CHOICES("drop", "carry")),
        KEY("reactions", KEY_SECTIONS, BY_HAND, "Reactions that always hold.", .section = &bfi_reaction_section)), 0},
        {definition_keys, 0}}};

const section bfi_option_section = {.name = "option", .doc = PROSE "One thing that `choose` can pick. Steps alone will do. An option that is one attack, move or defence must be usable.", .shorthand = KEY_STEPS,
    .groups = {{KEYS(
        KEY("do", KEY_STEPS, BY_HAND, "What it does.", .required = true),
        KEY("with", KEY_VALUES, BY_HAND, "Arguments, if `do` is one name."),
        KEY("if", KEY_CONDITION, AT(option, condition), "It can be picked only if this holds."),
        KEY("weight", KEY_AMOUNT, AT(option, weight), "Its share of the roll. Default 1."),
        KEY("priority", KEY_NUMBER, AT(option, priority), "Only the highest among those that can be picked take part. Default 0."),
        KEY("cooldown", KEY_DURATION, AT(option, cooldown), "It cannot be picked again for this long."),
        KEY("max_repeats", KEY_COUNT, AT(option, max_repeats), "The most times that it is picked in a row.")), 0}}};

const section bfi_selector_section = {.name = "selector", .doc = PROSE "Filters, ranks and takes actors, points or headings; `it` is the candidate. It stands wherever a value does, for its first. Ties go to the nearest, then the oldest.",
    .groups = {{KEYS(
        KEY("from", KEY_VALUE, BY_HAND, "The candidates: actors, another selector, or a list of points or numbers."),
        KEY("one_of", KEY_VALUE, BY_HAND, "The same as `from` with `pick: random`."),
        KEY("around", KEY_VALUE, BY_HAND, "Makes the candidates points in the arena, `radius` from this point or from each of these actors. Each is judged as if the actor stood there."),
        KEY("radius", KEY_AMOUNT, AT(selector, radius), "For `around`."),
        KEY("points", KEY_COUNT, AT(selector, spokes), "For `around`: how many on each circle. Default 12."),
        KEY("headings", KEY_COUNT, AT(selector, headings), "Makes the candidates this many headings. Each is judged as if the actor faced that way; a tie goes to the middle of the widest run."),
        KEY("within", KEY_AMOUNT, AT(selector, within), "Keeps those at most this far away."),
        KEY("beyond", KEY_AMOUNT, AT(selector, beyond), "Keeps those at least this far away."),
        KEY("where", KEY_CONDITION, BY_HAND, "Keeps those for which this holds."),
        KEY("highest", KEY_NUMBER, BY_HAND, "Ranks by this, highest first."),
        KEY("lowest", KEY_NUMBER, BY_HAND, "Ranks by this, lowest first."),
        KEY("pick", KEY_CHOICE, AT(selector, pick), "Ranks by distance, or shuffles.", .choices = CHOICES("first", "nearest", "farthest", "random")),
        KEY("skip", KEY_AMOUNT, AT(selector, skip), "Leaves out this many of the best."),
        KEY("take", KEY_AMOUNT, AT(selector, take), "Keeps at most this many.")), 0}}};

static const key_def piece_keys[] = {
    KEY("tags", KEY_TAGS, AT(piece_def, tags), "Words for `touching`, `tagged_at` and the `terrain` step."),
    KEY("height", KEY_AMOUNT, AT(piece_def, height), "From above: makes it a raised floor of this height. Without it, it is a wall."),
    KEY("ramp", KEY_NUMBER, AT(piece_def, ramp), "From above: makes that floor a ramp, which rises along this heading."),
    KEY("low", KEY_AMOUNT, AT(piece_def, low), "The height of a ramp's low end. Default 0."),
    {0},
};

const section bfi_solid_section = {.name = "solid", .doc = PROSE "A shape of the terrain: a box from one corner to the opposite one, a polygon or a line.",
    .groups = {{KEYS(
        KEY("from", KEY_POINT, BY_HAND, "One corner of a box."),
        KEY("to", KEY_POINT, BY_HAND, "The other."),
        KEY("polygon", KEY_ANY, BY_HAND, "Its corners in order, each two numbers. It may be concave, but must not cross itself."),
        KEY("line", KEY_ANY, BY_HAND, "Points to join, each two numbers. It has no thickness."),
        KEY("kind", KEY_CHOICE, AT(piece_def, kind), "A `platform` holds only what comes down on it, and a `region` holds nothing. Default `solid`.", .choices = CHOICES("solid", "platform", "region"))), 0}, {piece_keys, 0}}};

const section bfi_tile_section = {.name = "tile", .doc = PROSE "What one character of the rows stands for.",
    .groups = {{KEYS(
        KEY("kind", KEY_CHOICE, AT(piece_def, kind), "As for a solid. The last two are slopes of a side view, like `/` and `\\`. Default `solid`, or `empty` with an `actor`.", .choices = CHOICES("solid", "platform", "region", "empty", "slope_up", "slope_down")),
        KEY("actor", KEY_TEXT, BY_HAND, "A kind of actor, one of which starts on each such tile. Those come after the places under its own `at`, from left to right."),
        KEY("polygon", KEY_ANY, BY_HAND, "Three or four corners of a convex shape, in place of the whole tile. They are measured from its lower left corner.")), 0}, {piece_keys, 0}}};

const section bfi_tiles_section = {.name = "tiles", .doc = PROSE "A grid, which gives the arena its size. It is centred on X = 0, with the underside of its last row at Y = 0; from above it is centred on the origin, with its first row farthest along +Z.",
    .groups = {{KEYS(
        KEY("size", KEY_AMOUNT, BY_HAND, "The side of a tile.", .required = true),
        KEY("rows", KEY_WORDS, BY_HAND, "A line of characters for each row: `#` is solid, `=` a one-way platform, `/` and `\\` are slopes, and `.` or a space is empty. With `host` the game gives the rows, and without them the arena is an open floor.", .required = true),
        KEY("legend", KEY_DEFINITIONS, BY_HAND, "Further tiles, by character.", .section = &bfi_tile_section)), 0}}};

const section bfi_arena_section = {.name = "arena", .doc = PROSE "A floor at Y = 0 with walls around it, centred on the origin.",
    .groups = {{KEYS(
        KEY("size", KEY_SIZE, BY_HAND, "Its width, height and depth; at most 16000. Default: 30, 10, 30, with no walls while the host moves any actor."),
        KEY("view", KEY_CHOICE, AT(bf_encounter, view), "The plane of the fight. It decides what two numbers mean where three could stand.", .choices = CHOICES("top", "side")),
        KEY("radius", KEY_AMOUNT, BY_HAND, "Makes a round room, seen from above. It takes the place of the width and depth."),
        KEY("tiles", KEY_SECTION, BY_HAND, "A grid of tiles. It takes the place of the size in the plane of the view.", .section = &bfi_tiles_section),
        KEY("floor", KEY_FLAG, BY_HAND, "Whether there is a floor at Y = 0. Without one, what falls below that is lost. Default true, but false for tiles in a side view."),
        KEY("solids", KEY_SECTIONS, BY_HAND, "Platforms, pillars, slopes and regions.", .section = &bfi_solid_section)), 0}}};

const section bfi_limits_section = {.name = "limits", .doc = PROSE "How much a fight has room for. The compiler works that out; where it cannot, `check` or a `pool_full` fault names the one to state.",
    .groups = {{KEYS(
        KEY("players", KEY_COUNT, AT(limits, players), "Players at once. Default 4, or `party` if that is more."),
        KEY("spawned", KEY_COUNT, AT(limits, spawned), "Spawned actors at once. Default: what the file can make, and at least 32."),
        KEY("projectiles", KEY_COUNT, AT(limits, projectiles), "Projectiles at once on each side: the players, and the rest. Default: what the file can fire, and at least 256."),
        KEY("timelines", KEY_COUNT, AT(limits, timelines), "Running timelines and statuses, beyond what the compiler works out."),
        KEY("shapes", KEY_COUNT, AT(limits, shapes), "Hitboxes, telegraphs and lasting cues, beyond what the compiler works out."),
        KEY("events", KEY_COUNT, AT(limits, events), "Events, contacts and reactions in one tick, beyond what the compiler works out."),
        KEY("commands", KEY_COUNT, AT(limits, commands), "The host's commands that wait for one step (messages, contacts, hits...), and hits that wait for their verdict, beyond what the compiler works out.")), 0}}};

const section bfi_bound_section = {.name = "bound", .doc = PROSE "What a figure of a simulation must keep to.",
    .groups = {{KEYS(
        KEY("at_least", KEY_NUMBER, BY_HAND, "The least that will do."),
        KEY("at_most", KEY_NUMBER, BY_HAND, "The most that will do."),
        KEY("below", KEY_NUMBER, BY_HAND, "It must be under this."),
        KEY("bot", KEY_CHOICE, AT(expectation, bot), "Whose fights it is for. Default `any`.", .choices = CHOICES("any", "perfect", "human"))), 0}}};

// The first keys are in the order of `statistic`.
const section bfi_expect_section = {.name = "expect", .doc = PROSE "What checks and simulations hold the fight to. It changes nothing in how the fight runs.",
    .groups = {{KEYS(
        KEY("win_rate", KEY_SECTIONS, BY_HAND, "The share of fights that are won.", .section = &bfi_bound_section),
        KEY("length", KEY_SECTIONS, BY_HAND, "How long each victory takes, as a duration.", .section = &bfi_bound_section),
        KEY("hits_to_win", KEY_SECTIONS, BY_HAND, "How many times the bosses are hurt in each victory.", .section = &bfi_bound_section),
        KEY("invulnerable", KEY_SECTIONS, BY_HAND, "The share of the time in which a boss cannot be hurt.", .section = &bfi_bound_section),
        KEY("pickup_wait", KEY_SECTIONS, BY_HAND, "The longest time with no `pickup` on offer, as a duration.", .section = &bfi_bound_section),
        KEY("stunned", KEY_SECTIONS, BY_HAND, "The longest that stuns keep a boss from attacking, as a duration. Default: below 10 s.", .section = &bfi_bound_section),
        KEY("pickup_every_loop", KEY_FLAG, AT(expectations, pickup_every_loop), "A `pickup` is on offer at some time in each pass of a boss's loop."),
        KEY("telegraphs", KEY_FLAG, AT(expectations, telegraphs), "All that hurts a player comes after a telegraph, but for an actor's own `hitboxes`."),
        KEY("unavoidable_damage", KEY_AMOUNT, BY_HAND, "`prove` asks for a win in which the player is never more than this far below its first HP, and not for one with no hit."),
        KEY("survivable", KEY_FLAG, AT(expectations, survivable), "`prove` asks only for a win, whatever it costs."),
        KEY("on_purpose", KEY_WORDS, BY_HAND, "Moves that are meant to have no answer, as an enrage has, or a window of under 50 ms. `prove` names them, and does not fail them."),
        KEY("unchanged", KEY_WORDS, BY_HAND, "Variables that no step sets and that `prove` may take to keep their first value. It tries any other such flag both ways."),
        KEY("used_by_host", KEY_WORDS, BY_HAND, "Definitions and phases that only the host spawns, starts or reads. They are checked like the rest, and not called unused.")), 0}}};

const section bfi_file_section = {.name = "file", .doc = PROSE "A libbossfight encounter.",
    .groups = {{KEYS(
        KEY("bossfight", KEY_COUNT, BY_HAND, "The version of the format: 1.", .required = true),
        KEY("title", KEY_TEXT, AT(bf_encounter, title), "For people."),
        KEY("include", KEY_WORDS, BY_HAND, "Bundled kits (`std/duel`) and files beside this one to start from. They merge as `extends` does."),
        KEY("tick_rate", KEY_COUNT, BY_HAND, "Ticks a second, from 1 to 1000. Default 60."),
        KEY("difficulty", KEY_COUNT, AT(bf_encounter, difficulty), "Which value of a list under `params` holds, unless the host says. Default 1."),
        KEY("party", KEY_COUNT, AT(bf_encounter, party), "How many players it is meant for; bots fill that many places. Default 1."),
        KEY("won_by", KEY_CHOICE, AT(bf_encounter, won_by), "With `end`, only an `end` step wins, so that a level goes on after its bosses. Default `bosses`: the last boss's death wins too.", .choices = CHOICES("bosses", "end")),
        KEY("double_kill", KEY_CHOICE, AT(bf_encounter, double_kill), "The result when the last boss and the last player die on one tick. Default `defeat`.", .choices = CHOICES("defeat", "victory")),
        KEY("arena", KEY_SECTION, BY_HAND, "The room.", .section = &bfi_arena_section),
        KEY("limits", KEY_SECTION, BY_HAND, "The sizes of the fight's pools.", .section = &bfi_limits_section),
        KEY("expect", KEY_SECTION, BY_HAND, "What checks and simulations hold it to.", .section = &bfi_expect_section),
        KEY("tests", KEY_SECTIONS, BY_HAND, "Scenarios for `bossfight test`. They change nothing in the fight, and those of an included file are left out.", .section = &bfi_scenario_section),
        KEY("params", KEY_VALUES, BY_HAND, "Values that are fixed for a fight. The host can change the numbers when it creates one."),
        KEY("vars", KEY_VALUES, BY_HAND, "Variables that all actors share, and their first values."),
        KEY("formulas", KEY_VALUES, BY_HAND, "Names for expressions and selectors, worked out wherever they are used."),
        KEY("signals", KEY_DEFINITIONS, BY_HAND, "The signals that telegraphs show.", .section = &bfi_signal_section),
        KEY("attacks", KEY_DEFINITIONS, BY_HAND, "Attacks, by id.", .section = &bfi_attack_section),
        KEY("moves", KEY_DEFINITIONS, BY_HAND, "Moves, by id.", .section = &bfi_move_section),
        KEY("defences", KEY_DEFINITIONS, BY_HAND, "Defences, by id.", .section = &bfi_defence_section),
        KEY("statuses", KEY_DEFINITIONS, BY_HAND, "Statuses, by id.", .section = &bfi_status_section),
        KEY("projectiles", KEY_DEFINITIONS, BY_HAND, "Projectiles, by id.", .section = &bfi_projectile_section),
        KEY("actors", KEY_DEFINITIONS, BY_HAND, "Actors, by kind. Players who join are copies of `player`.", .section = &bfi_actor_section),
        KEY("meta", KEY_ANY, BY_HAND, "Anything at all, for the host.")), 0}}};

// clang-format on
