// Every key of the file but those of steps.
#include "compile/format.h"

#include "base/text.h"

// clang-format off

static const key_def shape_keys[] = {
    KEY("size", KEY_SIZE, AT(shape_def, size), "Makes a box of this full width, height and length."),
    KEY("radius", KEY_AMOUNT, AT(shape_def, radius), "Makes a sphere. Add `height`, `length`, `arc` or `inner_radius` for another round shape."),
    KEY("height", KEY_AMOUNT, AT(shape_def, height), "Makes an upright cylinder, or gives a sector a height. A sector with no height is as tall as the arena or, in a side view, lies in the plane of the screen."),
    KEY("length", KEY_AMOUNT, AT(shape_def, length), "Makes a capsule of this full length, lying forward."),
    KEY("arc", KEY_AMOUNT, AT(shape_def, arc), "Makes a sector this many degrees wide. With `sweep`, this is the width of the blade."),
    KEY("inner_radius", KEY_AMOUNT, AT(shape_def, inner_radius), "Makes a ring, or hollows a sector."),
    KEY("offset", KEY_OFFSET, AT(shape_def, offset), "The shape's centre, from the actor's feet or from `at`. By default a body or hurtbox stands on the feet."),
    KEY("angle", KEY_NUMBER, AT(shape_def, angle), "Turns the shape clockwise about its centre, in degrees. In a side view, the angle is mirrored with the actor."),
    {0},
};

const section bfi_falloff_section = {.name = "falloff", .doc = PROSE "Damage that falls evenly with distance: from a hitbox's centre to the target's edge, or from where a projectile was fired.",
    .groups = {{KEYS(
        KEY("from", KEY_AMOUNT, AT(hit_def, falloff_from), "Up to this distance, the damage is full. Default 0."),
        KEY("to", KEY_AMOUNT, AT(hit_def, falloff_to), "From this distance on, the damage is at its minimum.", .required = true),
        KEY("least", KEY_AMOUNT, AT(hit_def, falloff_share), "The minimum, as a share of the damage. Default 0.")), 0}}};

static const key_def hit_keys[] = {
    KEY("damage", KEY_AMOUNT, AT(hit_def, damage), "HP taken, before resistances. `other` is the actor that is hit. Default 0."),
    KEY("damage_type", KEY_WORD, AT(hit_def, type), "The kind of damage, for `resist`."),
    KEY("power", KEY_NUMBER, AT(hit_def, power), "A second number for reactions to the hit, for example posture damage. Default: the damage."),
    KEY("response", KEY_CHOICE, BY_HAND, "What the player should do about the hit. A `death` event reports this.", .choices = CHOICES("deflect", "block", "dodge", "jump", "reposition")),
    KEY("priority", KEY_NUMBER, AT(hit_def, priority), "When two actors hit each other on the same tick, the higher priority wins and equals trade. Default 0."),
    KEY("unblockable", KEY_FLAG, AT(hit_def, unblockable), "Goes through deflects, blocks and guards."),
    KEY("undodgeable", KEY_FLAG, AT(hit_def, undodgeable), "Goes through dodges."),
    KEY("ignores_mercy", KEY_FLAG, AT(hit_def, ignores_mercy), "Hits an actor even during its i-frames (`mercy`)."),
    KEY("staggers", KEY_FLAG, AT(hit_def, staggers), "Whether a deflect staggers the attacker. Default true, but false for a projectile."),
    KEY("from_above", KEY_FLAG, AT(hit_def, from_above), "A stomp: hits only while coming down on the target from above."),
    KEY("split", KEY_FLAG, AT(hit_def, split), "Shares the damage among all actors that the hitbox group touches on the same tick."),
    KEY("hitstop", KEY_DURATION, AT(hit_def, hitstop), "Freezes the target and, for a hitbox, the attacker, with their cooldowns, statuses and buffered presses."),
    KEY("hits", KEY_CHOICE, AT(hit_def, hits), "Who can be hit. Default `foes`. `target` hits only the attack's target, at any range if there is no hitbox. `none` suits a projectile that only fires others.", .choices = CHOICES("foes", "allies", "all", "target", "none")),
    KEY("falloff", KEY_SECTION, BY_HAND, "Reduces the damage with distance.", .section = &bfi_falloff_section),
    KEY("clashes", KEY_FLAG, AT(hit_def, clashes), "When this hitbox meets a foe's, both actors get `when: clash` and neither is hit, unless a hit has the higher `priority`. An `unblockable` hit never clashes."),
    KEY("effects", KEY_STEPS, BY_HAND, "Steps that the attacker runs when the hit lands. `other` is the actor that was hit."),
    {0},
};

static const key_def hit_label_keys[] = {
    KEY("name", KEY_TEXT, AT(hit_def, name), "The name that a `death` event reports."),
    KEY("tags", KEY_TAGS, AT(hit_def, tags), "Labels that defences and reactions can filter by."),
    {0},
};

static const key_def definition_keys[] = {
    KEY("extends", KEY_WORDS, BY_HAND, "Definitions of the same kind to inherit from. Mappings merge, `reactions` add up, other lists are replaced, and `null` removes a key."),
    KEY("meta", KEY_ANY, BY_HAND, "Any data for your game, for example icons, colours or loot."),
    {0},
};

const section bfi_body_section = {.name = "body", .doc = PROSE "An actor's collider, and its default hurtbox.",
    .groups = {{shape_keys, 0}}};

const section bfi_hitbox_section = {.name = "hitbox", .doc = PROSE "A shape that hits. The default shape is the actor's body. In an attack, the attack's hit keys are the defaults.",
    .groups = {{KEYS(
        KEY("id", KEY_WORD, AT(hitbox_def, hit.id), "Outside an attack: the `attack` that events report. Default: the id of the move or actor."),
        KEY("group", KEY_WORD, AT(hitbox_def, group), "A group of hitboxes hits each target once. By default, an attack's hitboxes are a single group."),
        KEY("every", KEY_DURATION, AT(hitbox_def, every), "Hits the same target again after this long. Default: never, but every tick for an actor's own `hitboxes`."),
        KEY("delay", KEY_DURATION, AT(hitbox_def, delay), "Opens this much later."),
        KEY("for", KEY_DURATION, AT(hitbox_def, length), "How long the hitbox is open. Default: the rest of the active ticks, or of the timeline."),
        KEY("if", KEY_CONDITION, AT(hitbox_def, condition), "The hitbox touches only while this is true. `other` is the actor that it would touch."),
        KEY("at", KEY_POINT, AT(hitbox_def, at), "Puts the hitbox at this point in the world, instead of on the actor."),
        KEY("sweep", KEY_VALUE, BY_HAND, "`[from, to]`: swings a sector through these angles while open. 0 is ahead, and 90 is to the right or, in a side view, down."),
        KEY("beam", KEY_AMOUNT, AT(hitbox_def, beam), "Makes a laser of this length, which stops at terrain. The beam starts at `offset` or the actor's middle. `radius` is half its width, and `angle` and `sweep` turn it."),
        KEY("toward", KEY_AIM, AT(hitbox_def, toward), "For a `beam`: a point or actor to aim at. The beam follows only while the attack tracks."),
        KEY("travel", KEY_OFFSET, AT(hitbox_def, travel), "Moves the hitbox this far while open."),
        KEY("grow", KEY_AMOUNT, AT(hitbox_def, grow), "Adds this to the radius while open. A ring keeps its thickness."),
        KEY("sensor", KEY_FLAG, AT(hitbox_def, sensor), "Makes a trigger, which runs its `effects` and raises `sensed` instead of hitting.")), 0},
        {shape_keys, AT(hitbox_def, shape)}, {hit_keys, AT(hitbox_def, hit)}, {hit_label_keys, AT(hitbox_def, hit)}}};

const section bfi_hurtbox_section = {.name = "hurtbox", .doc = PROSE "A shape that can be hit. The default shape is the actor's body.",
    .groups = {{KEYS(
        KEY("name", KEY_WORD, AT(hurtbox_def, name), "The name that hits report, and that a reaction's `part` matches."),
        KEY("if", KEY_CONDITION, AT(hurtbox_def, condition), "The hurtbox exists only while this is true."),
        KEY("multiplier", KEY_AMOUNT, AT(hurtbox_def, multiplier), "Scales the damage, for a weak point. Default 1."),
        KEY("guard", KEY_FLAG, AT(hurtbox_def, guard), "Makes a shield: a hit that touches it is `blocked`, even if the hit also touches another hurtbox.")), 0},
        {shape_keys, AT(hurtbox_def, shape)}}};

const section bfi_signal_section = {.name = "signal", .doc = PROSE "A look or sound with one meaning.",
    .groups = {{KEYS(
        KEY("promise", KEY_CHOICE, AT(signal_def, promise), "What the signal tells the player. `check` verifies the promise.",
            .choices = CHOICES("none", "deflectable", "undeflectable", "punishes_attack", "harmless", "area", "arena_wide", "vulnerable"))), 0},
        {definition_keys, 0}}};

const section bfi_telegraph_section = {.name = "telegraph", .doc = PROSE "Shows a signal before an attack's impact, or for as long as a move runs. Can be written as just the signal's id.", .shorthand = KEY_WORD,
    .groups = {{KEYS(
        KEY("signal", KEY_WORD, BY_HAND, "An id under `signals`.", .required = true),
        KEY("lead", KEY_DURATION, AT(telegraph_def, lead), "How long before the first active tick the signal starts. Default: the whole startup.")), 0}}};

static const key_def ability_keys[] = {
    KEY("name", KEY_TEXT, AT(ability, name), "The name to show to players."),
    KEY("description", KEY_TEXT, BY_HAND, "A tooltip. Expressions in braces are filled in, for example `Deals {damage}`."),
    KEY("tags", KEY_TAGS, AT(ability, tags), "Labels that defences and reactions can filter by."),
    KEY("params", KEY_VALUES, BY_HAND, "Named values, evaluated wherever they are used. A list has one value for each level."),
    KEY("gravity_scale", KEY_NUMBER, AT(ability, gravity_scale), "Scales the actor's gravity meanwhile. With 0, the actor hangs in the air."),
    KEY("finally", KEY_STEPS, BY_HAND, "Steps that run at the end, for any reason except the fight's end or a reset. They run in parallel with what comes next, and can ask `ended(reason)`."),
    KEY("reactions", KEY_SECTIONS, BY_HAND, "Reactions that are active meanwhile.", .section = &bfi_reaction_section),
    {0},
};

static const key_def callable_keys[] = {
    KEY("args", KEY_VALUES, BY_HAND, "Arguments and their defaults. A call sets them through `with`."),
    KEY("if", KEY_CONDITION, AT(ability, condition), "The move is usable only while this is true."),
    KEY("cooldown", KEY_DURATION, AT(ability, cooldown), "The move is not usable for this long from its start, on the world's clock."),
    KEY("cost", KEY_VALUES, BY_HAND, "Meters or variables that the move needs, and spends at its start."),
    KEY("target", KEY_ACTOR, AT(ability, target), "Picks a target and turns to it. Without a target, the move is not usable. Default: the caller's target, with no turn."),
    KEY("aim", KEY_POINT, AT(ability, aim), "The point to turn to and remember as `aim`. Default: the target's position."),
    KEY("heading", KEY_NUMBER, AT(ability, heading), "Turns to this heading instead of the aim."),
    KEY("mobile", KEY_FLAG, AT(ability, mobile), "The stick still moves the actor meanwhile."),
    KEY("turns", KEY_FLAG, AT(ability, turns), "The actor keeps turning to its `faces`, as in idle."),
    KEY("clock", KEY_CHOICE, AT(ability, clock), "`world` ignores hitstop and haste. Default: the caller's.", .choices = CHOICES("inherit", "actor", "world")),
    KEY("telegraph", KEY_SECTIONS, BY_HAND, "The warning that players see.", .section = &bfi_telegraph_section),
    KEY("feint", KEY_FLAG, AT(ability, feint), "The move misleads on purpose: its signals promise nothing, and it needs no telegraph or wind-up."),
    KEY("provoked", KEY_FLAG, AT(ability, provoked), "The players trigger the move themselves, so it needs no telegraph or wind-up. Its signals must still be true."),
    {0},
};

const section bfi_dash_section = {.name = "dash", .doc = PROSE "Carries the attacker in a straight line during the active ticks. The telegraph shows the whole path.",
    .groups = {{KEYS(
        KEY("distance", KEY_AMOUNT, AT(attack_def, dash_distance), "How far to dash, unless a wall is nearer. Default: to the aim or, with `pitch` or `turn`, to the wall."),
        KEY("pitch", KEY_NUMBER, AT(attack_def, dash_pitch), "Degrees upward; -90 dives straight down. Gravity does not pull meanwhile."),
        KEY("turn", KEY_NUMBER, AT(attack_def, dash_turn), "Degrees clockwise from the actor's facing, seen from above. 180 is backward."),
        KEY("flies", KEY_FLAG, AT(attack_def, dash_flies), "The dash goes up or down to the aim, as a flyer's does."),
        KEY("speed", KEY_AMOUNT, AT(attack_def, dash_speed), "Units a second. The speed sets how long the attack is active, in place of `active`. At 0 the attacker stays where it is.")), 0}}};

const section bfi_attack_section = {.name = "attack", .doc = PROSE "A move with frame data.",
    .groups = {{KEYS(
        KEY("startup", KEY_DURATION, AT(ability, attack.startup), "The wind-up. Default 0."),
        KEY("active", KEY_DURATION, AT(ability, attack.active), "How long the hitboxes are open. Default 1 with a hitbox, and 0 without."),
        KEY("recovery", KEY_DURATION, AT(ability, attack.recovery), "The time after the active ticks, before the actor can act again. Default 0."),
        KEY("hitbox", KEY_SECTIONS, BY_HAND, "Where the attack hits.", .section = &bfi_hitbox_section),
        KEY("dash", KEY_SECTION, BY_HAND, "Makes the attack a charge.", .section = &bfi_dash_section),
        KEY("track", KEY_DURATION, AT(ability, attack.track), "Keeps aiming at the target for this much of the startup. After that, the shapes are locked."),
        KEY("if_lost", KEY_CHOICE, AT(ability, attack.if_lost), "What to do if the target dies or leaves during the startup. Default `keep`: the attack lands where it was aimed.", .choices = CHOICES("keep", "cancel", "retarget")),
        KEY("punishable", KEY_FLAG, AT(ability, attack.punishable), "The actor is `punishable` during the recovery."),
        KEY("before", KEY_STEPS, BY_HAND, "Steps that finish before the attack aims and starts."),
        KEY("start", KEY_STEPS, BY_HAND, "Steps that run in parallel from the first tick."),
        KEY("impact", KEY_STEPS, BY_HAND, "Steps that run in parallel from the first active tick."),
        KEY("then", KEY_STEPS, BY_HAND, "Steps that follow at once, unless the attack was cancelled.")), 0},
        {ability_keys, 0}, {callable_keys, 0}, {hit_keys, AT(ability, attack.hit)}, {definition_keys, 0}}};

const section bfi_move_section = {.name = "move", .doc = PROSE "A named timeline. Can be written as just a list of steps.", .shorthand = KEY_STEPS,
    .groups = {{KEYS(
        KEY("steps", KEY_STEPS, BY_HAND, "The steps to run."),
        KEY("statuses", KEY_WORDS, BY_HAND, "Statuses that the actor has during the move.")), 0},
        {ability_keys, 0}, {callable_keys, 0}, {definition_keys, 0}}};

const section bfi_grade_section = {.name = "window", .doc = PROSE "A timing window of a defence.",
    .groups = {{KEYS(
        KEY("outcome", KEY_CHOICE, AT(grade_def, outcome), "The outcome of a hit during the window.", .choices = CHOICES("perfect", "standard", "blocked", "dodged"), .required = true),
        KEY("for", KEY_DURATION, AT(grade_def, length), "How long the window lasts."),
        KEY("while", KEY_CONDITION, AT(grade_def, condition), "The window lasts while this is true, for example `held(guard)`, and no longer than `for`."),
        KEY("stagger", KEY_DURATION, AT(grade_def, stagger), "Staggers the attacker for this long."),
        KEY("damage_taken", KEY_AMOUNT, AT(grade_def, damage), "The share of the damage that still gets through. Default 0."),
        KEY("arc", KEY_AMOUNT, AT(grade_def, arc), "Covers only this many degrees in front. Default: all round."),
        KEY("only", KEY_TAGS, AT(grade_def, only), "Works only on hits with any of these tags."),
        KEY("except", KEY_TAGS, AT(grade_def, except), "Fails on hits with any of these tags.")), 0}}};

const section bfi_defence_section = {.name = "defence", .doc = PROSE "A move that stops hits: a deflect, a block or a dodge.",
    .groups = {{KEYS(
        KEY("windows", KEY_SECTIONS, BY_HAND, "The timing windows, in order.", .section = &bfi_grade_section, .required = true),
        KEY("recovery", KEY_DURATION, AT(ability, defence.recovery), "The lockout after the last window."),
        KEY("single", KEY_FLAG, AT(ability, defence.single), "The defence stops a single hit and then ends, with no recovery."),
        KEY("start", KEY_STEPS, BY_HAND, "Steps that run in parallel from the first tick.")), 0},
        {ability_keys, 0}, {callable_keys, 0}, {definition_keys, 0}}};

const section bfi_status_section = {.name = "status", .doc = PROSE "A buff or debuff. Its expressions can read `amount`, `stacks` and `duration`, and `other` is who applied it.",
    .groups = {{KEYS(
        KEY("for", KEY_DURATION, AT(ability, status.duration), "The duration, on the world's clock, unless `apply` gives another. Default: until cleared."),
        KEY("amount", KEY_NUMBER, AT(ability, status.amount), "The strength, unless `apply` gives another. Default 1."),
        KEY("stacking", KEY_CHOICE, AT(ability, status.stacking), "What applying the status again does: restarts its time (the default), adds to its time, adds a stack and restarts, or nothing. A status never becomes weaker or shorter.", .choices = CHOICES("refresh", "extend", "stack", "ignore")),
        KEY("max_stacks", KEY_AMOUNT, AT(ability, status.max_stacks), "With `stacking: stack`: the most stacks."),
        KEY("haste", KEY_AMOUNT, AT(ability, status.factors[MODIFY_CLOCK]), "Scales the actor's clock: its timelines and its motion."),
        KEY("speed_scale", KEY_AMOUNT, AT(ability, status.factors[MODIFY_SPEED]), "Scales the speed of the stick, `walk`, `steer`, `flee`, and a `go` with a `speed`."),
        KEY("damage_taken", KEY_AMOUNT, AT(ability, status.factors[MODIFY_DAMAGE_TAKEN]), "Scales the damage that the actor takes."),
        KEY("damage_dealt", KEY_AMOUNT, AT(ability, status.factors[MODIFY_DAMAGE_DEALT]), "Scales the damage that the actor deals."),
        KEY("damage_type", KEY_WORD, AT(ability, status.damage_type), "Converts all the actor's damage to this type."),
        KEY("team", KEY_WORD, AT(ability, status.team), "Puts the actor on this team, as a charm does. The newest such status wins."),
        KEY("scale", KEY_AMOUNT, AT(ability, status.factors[MODIFY_SCALE]), "Scales the actor's body, hurtboxes and hitboxes."),
        KEY("push", KEY_POINT, AT(ability, status.push), "Pushes the actor this far a second, as wind does."),
        KEY("traction", KEY_AMOUNT, AT(ability, status.traction), "The most that the stick changes the actor's speed in a second, as on ice."),
        KEY("forbids", KEY_WORDS, BY_HAND, "Actions, attacks, moves or defences that are cancelled and cannot start. `all` stuns any actor, and stops its loop too."),
        KEY("immortal", KEY_FLAG, AT(ability, status.immortal), "The actor cannot fall below 1 HP."),
        KEY("during", KEY_STEPS, BY_HAND, "Steps that the actor runs while it has the status.")), 0},
        {ability_keys, 0}, {definition_keys, 0}}};

const section bfi_wave_section = {.name = "wave", .doc = PROSE "A sine wave across the path: up and down in a side view, and left and right from the top.",
    .groups = {{KEYS(
        KEY("amplitude", KEY_NUMBER, AT(wave_def, size), "How far the path swings to each side.", .required = true),
        KEY("period", KEY_DURATION, AT(wave_def, period), "How long a whole swing takes.", .required = true)), 0}}};

const section bfi_hop_section = {.name = "hop", .doc = PROSE "Equal arcs along the floor, at the projectile's own `speed`.",
    .groups = {{KEYS(
        KEY("height", KEY_AMOUNT, AT(projectile_def, hop_height), "How high each arc goes.", .required = true),
        KEY("period", KEY_DURATION, AT(projectile_def, hop_period), "How long each arc takes.", .required = true)), 0}}};

const section bfi_projectile_section = {.name = "projectile", .doc = PROSE "A bullet, cheap enough to fire in thousands. Its expressions and reactions run as its owner. Its shape can use only the file's `params`.",
    .groups = {{KEYS(
        KEY("speed", KEY_NUMBER, AT(projectile_def, speed), "Units a second, unless the `fire` step has a `speed`."),
        KEY("lifetime", KEY_DURATION, AT(projectile_def, lifetime), "Expires after this long. Default: on leaving the arena. A shot that might never leave gets time to cross the arena twice, from 30 s to 5 min."),
        KEY("gravity", KEY_NUMBER, AT(projectile_def, gravity), "Speed gained downward in a second."),
        KEY("acceleration", KEY_NUMBER, AT(projectile_def, acceleration), "Speed gained along its path in a second."),
        KEY("max_speed", KEY_AMOUNT, AT(projectile_def, max_speed), "The highest speed."),
        KEY("half_life", KEY_NUMBER, AT(projectile_def, half_life), "Drag: the speed halves in this many ticks, which can be a fraction."),
        KEY("turn_rate", KEY_NUMBER, AT(projectile_def, turn), "Curves the path clockwise by this many degrees a second."),
        KEY("homing", KEY_AMOUNT, AT(projectile_def, homing), "Steers toward the nearest foe by up to this many degrees a second."),
        KEY("bounce", KEY_AMOUNT, AT(projectile_def, bounce), "The share of the falling speed that a bounce on the floor keeps. Without this or `hop`, the shot ends on the floor."),
        KEY("hop", KEY_SECTION, BY_HAND, "Makes the shot hop along the floor.", .section = &bfi_hop_section),
        KEY("wave", KEY_SECTION, BY_HAND, "Makes the shot weave.", .section = &bfi_wave_section),
        KEY("walls", KEY_CHOICE, AT(projectile_def, walls), "What happens at a wall or solid. With `pass`, the shot ignores solids and expires outside the arena.", .choices = CHOICES("stop", "bounce", "pass")),
        KEY("if_struck", KEY_CHOICE, AT(projectile_def, if_struck), "What a foe's attack or projectile does to the shot. `reflect` sends it back at its sender as the foe's, and `bat` sends it the way that the foe faces. Default `pass`.", .choices = CHOICES("pass", "break", "reflect", "bat")),
        KEY("struck_by", KEY_TAGS, AT(projectile_def, struck_by), "Only attacks, projectiles and defences with any of these tags can break or reflect the shot."),
        KEY("reflectable", KEY_FLAG, AT(projectile_def, reflects), "A `perfect` or `standard` deflect reflects the shot."),
        KEY("pierces", KEY_FLAG, AT(projectile_def, pierces), "The shot flies on after a hit, and hits each actor on its way."),
        KEY("outlives_owner", KEY_FLAG, AT(projectile_def, outlives_owner), "The shot flies on when its owner dies or leaves, and its hits still count as the owner's."),
        KEY("hasted", KEY_FLAG, AT(projectile_def, hasted), "The shot keeps the haste that its owner had when firing: the same path, in less time."),
        KEY("steps", KEY_STEPS, BY_HAND, "A timeline that each shot runs from its firing. Positions and headings count from the shot, `owner` is who fired, and `flight_speed`, `flight_heading` and `flight_drift` describe the flight. The shot flies on when the steps end. A reflection ends the steps."),
        KEY("args", KEY_VALUES, BY_HAND, "Arguments for `steps`, and their defaults. `fire` gives them through `with`, and `set` and `add` can change them."),
        KEY("reactions", KEY_SECTIONS, BY_HAND, "What the owner does on `hit`, `struck`, `land`, `wall` and `expire`. `here` is the shot's position.", .section = &bfi_reaction_section)), 0},
        {shape_keys, AT(projectile_def, shape)}, {hit_keys, AT(projectile_def, hit)}, {hit_label_keys, AT(projectile_def, hit)}, {definition_keys, 0}}};

const section bfi_reaction_section = {.name = "reaction", .doc = PROSE "An event handler. Has exactly one of `steps`, `interrupt`, `queue` and `if_free`.",
    .groups = {{KEYS(
        KEY("when", KEY_CHOICE, AT(reaction, when), "The event.", .required = true,
            .choices = CHOICES("start", "timer", "condition", "action", "release", "foe_action", "hit", "struck", "hurt", "sensed", "staggered",
                               "death", "ally_death", "foe_death", "message", "meter_full", "meter_empty", "land", "wall", "stood_on", "bumped", "expire",
                               "join", "leave", "fall", "crushed", "clash", "graze", "wipe", "deserted")),
        KEY("if", KEY_CONDITION, BY_HAND, "Fires only if this is true. With `when: condition`, fires each time that this becomes true."),
        KEY("after", KEY_DURATION, BY_HAND, "For `timer`: the first time, on the world's clock. Default: `every`."),
        KEY("every", KEY_DURATION, BY_HAND, "For `timer`: how often after that."),
        KEY("action", KEY_WORD, BY_HAND, "For `action`, `release` and `foe_action`: only this action."),
        KEY("attack", KEY_WORD, BY_HAND, "For `hit`, `struck`, `hurt`, `sensed`, `clash` and `graze`: only this attack, projectile or hitbox. An attack's own `hit`, `sensed` and `clash` reactions are only for itself."),
        KEY("message", KEY_WORD, BY_HAND, "For `message`: only this message."),
        KEY("meter", KEY_WORD, BY_HAND, "For `meter_full` and `meter_empty`: only this meter."),
        KEY("outcome", KEY_WORDS, BY_HAND, "For `hit` and `struck`: outcomes, or `deflected` (perfect or standard) or `any`. Default `hit`."),
        KEY("part", KEY_WORD, BY_HAND, "For `hit`, `struck` and `hurt`: only on the hurtbox of this name."),
        KEY("tags", KEY_WORDS, BY_HAND, "For `hit`, `struck`, `hurt`, `sensed`, `clash` and `graze`: only a hit with any of these tags. For `clash`, the foe's hit."),
        KEY("beyond", KEY_AMOUNT, BY_HAND, "For `deserted`: the players have left when none is this near to the actor's `home`."),
        KEY("room", KEY_WORD, BY_HAND, "For `deserted`: the players have left when none touches terrain with this tag."),
        KEY("once", KEY_FLAG, AT(reaction, once), "Fires once in the actor's life or, inside a move or status, once each time that runs."),
        KEY("cooldown", KEY_DURATION, AT(reaction, cooldown), "Does not fire again for this long."),
        KEY("steps", KEY_STEPS, BY_HAND, "Steps that run in parallel with whatever the actor is doing."),
        KEY("interrupt", KEY_STEPS, BY_HAND, "Steps that replace what the actor is doing. An idle follows, so `[]` just cancels."),
        KEY("queue", KEY_STEPS, BY_HAND, "Steps that run once the actor is free."),
        KEY("if_free", KEY_STEPS, BY_HAND, "Steps that run if the actor is free now. Otherwise a `rejected` event is raised.")), 0}}};

const section bfi_script_section = {.name = "script entry", .doc = PROSE "A line of a timed script. Times are on the world's clock, so a late move delays no other entry.",
    .groups = {{KEYS(
        KEY("at", KEY_DURATION, BY_HAND, "When the entry starts, for example `0:18.7`."),
        KEY("lands", KEY_DURATION, BY_HAND, "In place of `at`: when the first attack of `do` has its first active tick, before haste and hitstop."),
        KEY("do", KEY_STEPS, BY_HAND, "The steps to run. They interrupt a move of the `loop`, and wait for anything else that the actor is doing."),
        KEY("alongside", KEY_FLAG, BY_HAND, "The entry runs in parallel with whatever the actor is doing, and never waits."),
        KEY("if", KEY_CONDITION, BY_HAND, "The entry's `do` is skipped unless this is true."),
        KEY("repeat_from", KEY_DURATION, BY_HAND, "In the last entry, with only `at`: the time that the script loops back to.")), 0}}};

const section bfi_advice_section = {.name = "advice", .doc = PROSE "A tactic for bots. Among the active entries, the first with each key counts.",
    .groups = {{KEYS(
        KEY("if", KEY_CONDITION, AT(advice_def, condition), "The entry is active only while this is true."),
        KEY("stand", KEY_POINT, AT(advice_def, stand), "Stand at this point or actor. Only staying unhurt matters more."),
        KEY("within", KEY_AMOUNT, AT(advice_def, within), "How near to stand. Default: a quarter of a second's walk."),
        KEY("attack", KEY_ACTOR, AT(advice_def, attack), "Attack this actor first, if it exists."),
        KEY("spare", KEY_WORDS, BY_HAND, "Do not use these actions.")), 0}}};

const section bfi_meter_section = {.name = "meter", .doc = PROSE "A gauge: a variable with bounds, which can fill or drain by itself.",
    .groups = {{KEYS(
        KEY("max", KEY_NUMBER, AT(meter_def, max), "The highest value.", .required = true),
        KEY("min", KEY_NUMBER, AT(meter_def, min), "The lowest value. Default 0."),
        KEY("start", KEY_NUMBER, AT(meter_def, start), "The starting value. Default: `min`."),
        KEY("rate", KEY_NUMBER, AT(meter_def, rate), "The gain in a second; negative to drain."),
        KEY("delay", KEY_DURATION, AT(meter_def, delay), "Pauses `rate` for this long after a step or cost changes the meter."),
        KEY("meta", KEY_ANY, BY_HAND, "Any data for your game.")), 0}}};

const section bfi_action_section = {.name = "action", .doc = PROSE "A button. Can be written as just its steps.", .shorthand = KEY_STEPS,
    .groups = {{KEYS(
        KEY("do", KEY_STEPS, BY_HAND, "What a press does. A single attack, move or defence must be usable."),
        KEY("if", KEY_CONDITION, AT(action_def, condition), "The action starts only if this is true."),
        KEY("cooldown", KEY_DURATION, AT(action_def, cooldown), "The action cannot start again for this long."),
        KEY("buffer", KEY_DURATION, AT(action_def, buffer), "Input buffer: how long a press that cannot start waits before it is rejected. Default 0."),
        KEY("priority", KEY_COUNT, AT(action_def, priority), "When several presses are buffered, the highest goes first."),
        KEY("cancels", KEY_WORDS, BY_HAND, "The running actions that this action cancels, or `all`."),
        KEY("alongside", KEY_FLAG, AT(action_def, alongside), "The action runs in parallel with other actions, and blocks none."),
        KEY("repeats", KEY_FLAG, AT(action_def, repeats), "Auto-repeat: the action starts again while the button is held.")), 0}}};

const section bfi_phase_section = {.name = "phase", .doc = PROSE "A stage of an actor's fight. A phase starts when all of its `below`, `at_most`, `after` and `if` are true or, if it has `hp`, when the previous health bar is empty. With none of these, only a `phase` step starts it.",
    .groups = {{KEYS(
        KEY("name", KEY_TEXT, AT(phase_def, name), "The name to show, which `next` and the `phase` step also use."),
        KEY("hp", KEY_AMOUNT, AT(phase_def, hp), "A new health bar."),
        KEY("below", KEY_AMOUNT, AT(phase_def, below), "Starts when HP is under this, for example `50%` of the health bar."),
        KEY("at_most", KEY_AMOUNT, AT(phase_def, at_most), "Starts when HP is this or less."),
        KEY("after", KEY_DURATION, AT(phase_def, after), "Starts when the previous phase has lasted this long."),
        KEY("if", KEY_CONDITION, AT(phase_def, condition), "Starts when this is true."),
        KEY("returns", KEY_FLAG, AT(phase_def, returns), "Returns to the previous phase when `below`, `at_most` or `if` stops being true."),
        KEY("next", KEY_WORDS, BY_HAND, "The phases that can follow. The first whose conditions are true starts. Default: the next in the list."),
        KEY("switch", KEY_CHOICE, AT(phase_def, switches), "When `enter` and `loop` take over. Default `at_once`, which cancels the running move. The `phase` event never waits.", .choices = CHOICES("at_once", "next_move", "next_loop")),
        KEY("level", KEY_AMOUNT, AT(phase_def, level), "Sets the actor's level. A running move keeps its own level."),
        KEY("idle", KEY_PAUSE, BY_HAND, "Replaces the actor's `idle`."),
        KEY("loop", KEY_STEPS, BY_HAND, "Replaces the actor's `loop`."),
        KEY("script", KEY_SECTIONS, BY_HAND, "What the actor does at set times, counted from the start of this phase.", .section = &bfi_script_section),
        KEY("enter", KEY_STEPS, BY_HAND, "Steps to run before the loop. After an interruption, the remaining spawns, statuses and assignments still happen."),
        KEY("exit", KEY_STEPS, BY_HAND, "Steps that run when the phase ends."),
        KEY("during", KEY_STEPS, BY_HAND, "Steps that run in parallel with the loop. What they `hold` lasts until the phase ends."),
        KEY("reactions", KEY_SECTIONS, BY_HAND, "Reactions that are active in this phase.", .section = &bfi_reaction_section),
        KEY("meta", KEY_ANY, BY_HAND, "Any data for your game.")), 0}}};

const section bfi_actor_section = {.name = "actor", .doc = PROSE "A boss, player, minion, decoy, block, pickup or zone.",
    .groups = {{KEYS(
        KEY("name", KEY_TEXT, AT(actor_def, name), "The name to show to players."),
        KEY("role", KEY_CHOICE, AT(actor_def, role), "The fight is won when the last boss dies, and lost when the last player does.", .choices = CHOICES("none", "player", "boss")),
        KEY("team", KEY_WORD, AT(actor_def, team), "Actors of other teams are foes. Default: `players` for a player, the owner's team for a spawned actor, and otherwise `bosses`."),
        KEY("tags", KEY_TAGS, AT(actor_def, tags), "Labels that `tagged` can test."),
        KEY("at", KEY_VALUE, BY_HAND, "The starting position, or a list of positions for several actors. Without `at` or a tile, the actor is only a template to extend or spawn."),
        KEY("facing", KEY_NUMBER, AT(actor_def, facing), "The starting heading. Default: 0, or 90 in a side view, or the owner's for a spawned actor."),
        KEY("body", KEY_SECTION, BY_HAND, "The actor's collider. Default: a point.", .section = &bfi_body_section),
        KEY("hp", KEY_AMOUNT, AT(actor_def, hp), "Maximum health. An actor without health cannot die, and is nobody's foe."),
        KEY("regen", KEY_AMOUNT, AT(actor_def, regen), "HP gained a second."),
        KEY("level", KEY_AMOUNT, AT(actor_def, level), "Picks a value from each per-level list. Default: 1, or the owner's level."),
        KEY("params", KEY_VALUES, BY_HAND, "Values that are fixed when the actor appears. `spawn` can set them through `with`."),
        KEY("vars", KEY_VALUES, BY_HAND, "Variables, with their starting values."),
        KEY("pair_vars", KEY_WORDS, BY_HAND, "Numbers that the actor keeps about each other actor, starting at 0, for example `threat(other)`."),
        KEY("meters", KEY_DEFINITIONS, BY_HAND, "Gauges, for example stamina or posture.", .section = &bfi_meter_section),
        KEY("hurtboxes", KEY_SECTIONS, BY_HAND, "Where the actor can be hit. Default: the body, if the actor has HP.", .section = &bfi_hurtbox_section),
        KEY("hitboxes", KEY_SECTIONS, BY_HAND, "Contact damage: hitboxes and sensors that stay open while the actor lives.", .section = &bfi_hitbox_section),
        KEY("vulnerable", KEY_CONDITION, AT(actor_def, vulnerable), "Hits are `ignored` unless this is true. `other` is the attacker."),
        KEY("staggerable", KEY_CONDITION, AT(actor_def, staggerable), "The actor can be staggered only while this is true."),
        KEY("mercy", KEY_DURATION, AT(actor_def, mercy), "I-frames: how long the actor is invulnerable after a hit hurts, counting the tick of the hit."),
        KEY("resist", KEY_VALUES, BY_HAND, "Resistance to each damage type, for example `{fire: 50%}`. `others` covers the unlisted types. At 100% a hit is `ignored`."),
        KEY("status_resist", KEY_NUMBER, AT(actor_def, status_resist), "Shortens the statuses that foes apply by this share."),
        KEY("statuses", KEY_WORDS, BY_HAND, "The actor's starting statuses."),
        KEY("speed", KEY_AMOUNT, AT(actor_def, speed), "Units a second, for the stick, `walk`, `steer` and `flee`."),
        KEY("acceleration", KEY_AMOUNT, AT(actor_def, acceleration), "The most that the stick, `walk`, `steer` and `flee` change the velocity in a second. Default: instant."),
        KEY("drag", KEY_AMOUNT, AT(actor_def, drag), "The speed lost in a second while nothing drives the actor. Default: `acceleration`."),
        KEY("turn_rate", KEY_AMOUNT, AT(actor_def, turn_rate), "Degrees a second when walking, tracking or turning in idle. Default: instant."),
        KEY("faces", KEY_POINT, AT(actor_def, faces), "What the actor turns to while idle, for example `nearest(players)`."),
        KEY("gravity", KEY_NUMBER, AT(actor_def, gravity), "Speed gained downward in a second."),
        KEY("jump", KEY_AMOUNT, AT(actor_def, jump), "In a side view: the upward speed with which a `walk` may jump onto ledges and over pits."),
        KEY("max_fall", KEY_AMOUNT, AT(actor_def, max_fall), "The highest falling speed."),
        KEY("solid", KEY_CONDITION, AT(actor_def, solid), "While this is true, the actor blocks other actors. They can stand on a body that is a box."),
        KEY("ghost", KEY_FLAG, AT(actor_def, ghost), "The actor passes through walls and solids."),
        KEY("flies", KEY_FLAG, AT(actor_def, flies), "`walk` and dashes also go up and down, and so does the stick's Z in a side view. The actor stays up when a leap is cut short."),
        KEY("lifetime", KEY_DURATION, BY_HAND, "The actor is removed after this long."),
        KEY("dies_with_owner", KEY_FLAG, AT(actor_def, dies_with_owner), "The actor is removed when its owner dies or leaves."),
        KEY("attached", KEY_FLAG, AT(actor_def, attached), "The actor moves and turns with its owner, on top of its own motion. Implies `ghost` and `dies_with_owner`."),
        KEY("trails", KEY_AMOUNT, AT(actor_def, trails), "Makes the actor a segment of a chain, this far behind the owner or the owner's previous segment. Implies `ghost` and `dies_with_owner`."),
        KEY("shares_health", KEY_FLAG, AT(actor_def, shares_health), "Hits on this actor take the owner's HP, and obey the owner's `vulnerable` and `mercy`. One swing hits only one part."),
        KEY("graze", KEY_AMOUNT, AT(actor_def, graze), "A foe's projectile that comes this near to the first hurtbox raises `graze`, once a pass."),
        KEY("pickup", KEY_CONDITION, AT(actor_def, pickup), "While this is true, the actor counts as an available pickup. Only simulations read this."),
        KEY("actions", KEY_DEFINITIONS, BY_HAND, "The buttons that your game can press for the actor.", .section = &bfi_action_section),
        KEY("advice", KEY_SECTIONS, BY_HAND, "Tactics for bots that play this actor.", .section = &bfi_advice_section),
        KEY("intro", KEY_PAUSE, BY_HAND, "A duration or steps before the first idle. After an interruption, the remaining spawns, statuses and assignments still happen."),
        KEY("idle", KEY_PAUSE, BY_HAND, "A duration or steps before each entry of the loop."),
        KEY("loop", KEY_STEPS, BY_HAND, "What the actor does, in turn and for ever. After an interruption, the loop goes on with the next entry."),
        KEY("script", KEY_SECTIONS, BY_HAND, "What the actor does at set times, counted from when it appears.", .section = &bfi_script_section),
        KEY("phases", KEY_SECTIONS, BY_HAND, "The phases, in order.", .section = &bfi_phase_section),
        KEY("host", KEY_WORDS, BY_HAND, "What your game handles for this actor: any of `position`, `contact` and `health`.", .choices = CHOICES("position", "contact", "health")),
        KEY("stand_in", KEY_WORD, BY_HAND, "For a player with `host`: the kind of actor that bots play instead, for example a kit's player."),
        KEY("verdict_delay", KEY_DURATION, AT(actor_def, verdict_delay), "Lag compensation: how long a hit on this actor waits for a late press. Default 0."),
        KEY("reports_position", KEY_FLAG, AT(actor_def, reports_position), "Over a network, the client reports the actor's position, and the server limits it to `speed`."),
        KEY("overflow", KEY_CHOICE, AT(actor_def, overflow), "Whether damage beyond the end of a phase's `hp` carries into the next phase. Default `drop`.", .choices = CHOICES("drop", "carry")),
        KEY("reactions", KEY_SECTIONS, BY_HAND, "Reactions that are always active.", .section = &bfi_reaction_section)), 0},
        {definition_keys, 0}}};

const section bfi_option_section = {.name = "option", .doc = PROSE "Something that `choose` can pick. Can be written as just its steps. A single attack, move or defence must be usable.", .shorthand = KEY_STEPS,
    .groups = {{KEYS(
        KEY("do", KEY_STEPS, BY_HAND, "The steps to run.", .required = true),
        KEY("with", KEY_VALUES, BY_HAND, "Arguments, if `do` is a single name."),
        KEY("if", KEY_CONDITION, AT(option, condition), "The option can be picked only if this is true."),
        KEY("weight", KEY_AMOUNT, AT(option, weight), "The option's relative chance. Default 1."),
        KEY("priority", KEY_NUMBER, AT(option, priority), "Only the available options with the highest priority enter the roll. Default 0."),
        KEY("cooldown", KEY_DURATION, AT(option, cooldown), "The option cannot be picked again for this long."),
        KEY("max_repeats", KEY_COUNT, AT(option, max_repeats), "The most times in a row that the option is picked.")), 0}}};

const section bfi_selector_section = {.name = "selector", .doc = PROSE "Filters and ranks actors, points or headings. `it` is the candidate. Where a single value is needed, a selector gives its best. Ties go to the nearest, then the oldest.",
    .groups = {{KEYS(
        KEY("from", KEY_VALUE, BY_HAND, "The candidates: actors, another selector, or a list of points or numbers."),
        KEY("one_of", KEY_VALUE, BY_HAND, "The same as `from` with `pick: random`."),
        KEY("around", KEY_VALUE, BY_HAND, "Makes the candidates points in the arena, `radius` away from this point or from each of these actors. Each point is judged as if the actor stood there."),
        KEY("radius", KEY_AMOUNT, AT(selector, radius), "For `around`: the radius of each circle."),
        KEY("points", KEY_COUNT, AT(selector, spokes), "For `around`: how many on each circle. Default 12."),
        KEY("headings", KEY_COUNT, AT(selector, headings), "Makes the candidates this many headings, each judged as if the actor faced that way. A tie goes to the middle of the widest run."),
        KEY("within", KEY_AMOUNT, AT(selector, within), "Keeps the candidates at most this far away."),
        KEY("beyond", KEY_AMOUNT, AT(selector, beyond), "Keeps the candidates at least this far away."),
        KEY("where", KEY_CONDITION, BY_HAND, "Keeps the candidates for which this is true."),
        KEY("highest", KEY_NUMBER, BY_HAND, "Ranks by this, highest first."),
        KEY("lowest", KEY_NUMBER, BY_HAND, "Ranks by this, lowest first."),
        KEY("pick", KEY_CHOICE, AT(selector, pick), "Ranks by distance, or shuffles.", .choices = CHOICES("first", "nearest", "farthest", "random")),
        KEY("skip", KEY_AMOUNT, AT(selector, skip), "Leaves out this many of the best."),
        KEY("take", KEY_AMOUNT, AT(selector, take), "Keeps at most this many.")), 0}}};

static const key_def piece_keys[] = {
    KEY("tags", KEY_TAGS, AT(piece_def, tags), "Labels for `touching`, `tagged_at` and the `terrain` step."),
    KEY("height", KEY_AMOUNT, AT(piece_def, height), "In a top view: makes a raised floor of this height, instead of a wall."),
    KEY("ramp", KEY_NUMBER, AT(piece_def, ramp), "In a top view: makes the raised floor a ramp, which rises along this heading."),
    KEY("low", KEY_AMOUNT, AT(piece_def, low), "The height of a ramp's low end. Default 0."),
    {0},
};

const section bfi_solid_section = {.name = "solid", .doc = PROSE "A shape of the terrain: a box between two corners, a polygon or a line.",
    .groups = {{KEYS(
        KEY("from", KEY_POINT, BY_HAND, "A corner of a box."),
        KEY("to", KEY_POINT, BY_HAND, "The opposite corner."),
        KEY("polygon", KEY_ANY, BY_HAND, "The corners in order, each two numbers. The polygon can be concave, but must not cross itself."),
        KEY("line", KEY_ANY, BY_HAND, "Points to join, each two numbers. The line has no thickness."),
        KEY("kind", KEY_CHOICE, AT(piece_def, kind), "A `platform` is one-way, and a `region` blocks nothing. Default `solid`.", .choices = CHOICES("solid", "platform", "region"))), 0}, {piece_keys, 0}}};

const section bfi_tile_section = {.name = "tile", .doc = PROSE "What a character in the rows means.",
    .groups = {{KEYS(
        KEY("kind", KEY_CHOICE, AT(piece_def, kind), "A `platform` is one-way, and a `region` blocks nothing. `slope_up` and `slope_down` are like `/` and `\\`. Default `solid`, or `empty` with an `actor`.", .choices = CHOICES("solid", "platform", "region", "empty", "slope_up", "slope_down")),
        KEY("actor", KEY_TEXT, BY_HAND, "A kind of actor to place on each such tile. These actors come after the kind's own `at`, from left to right."),
        KEY("polygon", KEY_ANY, BY_HAND, "Three or four corners of a convex shape, in place of the whole tile. They are measured from its lower left corner.")), 0}, {piece_keys, 0}}};

const section bfi_tiles_section = {.name = "tiles", .doc = PROSE "A grid that sets the arena's size. In a side view it is centred on X = 0, with its bottom at Y = 0. In a top view it is centred on the origin, with the first row farthest along +Z.",
    .groups = {{KEYS(
        KEY("size", KEY_AMOUNT, BY_HAND, "The side of a tile.", .required = true),
        KEY("rows", KEY_WORDS, BY_HAND, "A string for each row: `#` is solid, `=` is a one-way platform, `/` and `\\` are slopes, and `.` or a space is empty. With `host`, your game gives the rows.", .required = true),
        KEY("legend", KEY_DEFINITIONS, BY_HAND, "Further tiles, by character.", .section = &bfi_tile_section)), 0}}};

const section bfi_arena_section = {.name = "arena", .doc = PROSE "The room: a floor at Y = 0 with walls, centred on the origin.",
    .groups = {{KEYS(
        KEY("size", KEY_SIZE, BY_HAND, "Width, height and depth, at most 16000. Default: 30, 10, 30, with no walls while your game moves any actor."),
        KEY("view", KEY_CHOICE, AT(bf_encounter, view), "The plane of the fight, which decides what a point of two numbers means.", .choices = CHOICES("top", "side")),
        KEY("radius", KEY_AMOUNT, BY_HAND, "Makes a round room in a top view, in place of the width and depth."),
        KEY("tiles", KEY_SECTION, BY_HAND, "A grid of tiles, which sets the size in the plane of the view.", .section = &bfi_tiles_section),
        KEY("floor", KEY_FLAG, BY_HAND, "Whether there is a floor at Y = 0. Without a floor, whatever falls is lost. Default true, but false for tiles in a side view."),
        KEY("solids", KEY_SECTIONS, BY_HAND, "Platforms, pillars, slopes and regions.", .section = &bfi_solid_section)), 0}}};

const section bfi_limits_section = {.name = "limits", .doc = PROSE "The sizes of a fight's pools. The compiler works them out, so set a limit only when `check` or a `pool_full` fault names it.",
    .groups = {{KEYS(
        KEY("players", KEY_COUNT, AT(limits, players), "Players at once. Default 4, or `party` if that is more."),
        KEY("spawned", KEY_COUNT, AT(limits, spawned), "Spawned actors at once. Default: what the file can make, and at least 32."),
        KEY("projectiles", KEY_COUNT, AT(limits, projectiles), "Projectiles at once on each side: the players, and the rest. Default: what the file can fire, and at least 256."),
        KEY("timelines", KEY_COUNT, AT(limits, timelines), "Running timelines and statuses, beyond what the compiler works out."),
        KEY("shapes", KEY_COUNT, AT(limits, shapes), "Hitboxes, telegraphs and lasting cues, beyond what the compiler works out."),
        KEY("events", KEY_COUNT, AT(limits, events), "Events, contacts and reactions in one tick, beyond what the compiler works out."),
        KEY("commands", KEY_COUNT, AT(limits, commands), "Your game's queued commands, and hits that wait for a verdict, beyond what the compiler works out.")), 0}}};

const section bfi_bound_section = {.name = "bound", .doc = PROSE "A limit on a statistic of `bossfight sim`.",
    .groups = {{KEYS(
        KEY("at_least", KEY_NUMBER, BY_HAND, "The lowest value that passes."),
        KEY("at_most", KEY_NUMBER, BY_HAND, "The highest value that passes."),
        KEY("below", KEY_NUMBER, BY_HAND, "The value must be under this."),
        KEY("bot", KEY_CHOICE, AT(expectation, bot), "Which bot's fights the limit applies to. Default `any`.", .choices = CHOICES("any", "perfect", "human"))), 0}}};

// The first keys are in the order of `statistic`.
const section bfi_expect_section = {.name = "expect", .doc = PROSE "Targets for `check`, `sim` and `prove`. They never change how the fight runs.",
    .groups = {{KEYS(
        KEY("win_rate", KEY_SECTIONS, BY_HAND, "The share of fights that are won.", .section = &bfi_bound_section),
        KEY("length", KEY_SECTIONS, BY_HAND, "How long each victory takes, as a duration.", .section = &bfi_bound_section),
        KEY("hits_to_win", KEY_SECTIONS, BY_HAND, "How many times the bosses are hurt in each victory.", .section = &bfi_bound_section),
        KEY("invulnerable", KEY_SECTIONS, BY_HAND, "The share of the time in which a boss cannot be hurt.", .section = &bfi_bound_section),
        KEY("pickup_wait", KEY_SECTIONS, BY_HAND, "The longest time with no `pickup` on offer, as a duration.", .section = &bfi_bound_section),
        KEY("stunned", KEY_SECTIONS, BY_HAND, "The longest time for which stuns keep a boss from attacking. Default: below 10 s.", .section = &bfi_bound_section),
        KEY("pickup_every_loop", KEY_FLAG, AT(expectations, pickup_every_loop), "A `pickup` is on offer at some time in each pass of a boss's loop."),
        KEY("telegraphs", KEY_FLAG, AT(expectations, telegraphs), "Everything that hurts a player must have a telegraph, except an actor's own `hitboxes`."),
        KEY("unavoidable_damage", KEY_AMOUNT, BY_HAND, "`prove` accepts a win in which the player is never more than this far below the starting HP."),
        KEY("survivable", KEY_FLAG, AT(expectations, survivable), "`prove` accepts any win, whatever it costs."),
        KEY("on_purpose", KEY_WORDS, BY_HAND, "Moves that are meant to have no answer, for example an enrage, or to leave a window of under 50 ms. `prove` names them without failing."),
        KEY("unchanged", KEY_WORDS, BY_HAND, "Flags that no step sets, and that `prove` should leave at their starting values. It tries other such flags both ways."),
        KEY("used_by_host", KEY_WORDS, BY_HAND, "Definitions and phases that only your game spawns, starts or reads. `check` checks them, and does not call them unused.")), 0}}};

const section bfi_file_section = {.name = "file", .doc = PROSE "A libbossfight encounter.",
    .groups = {{KEYS(
        KEY("bossfight", KEY_COUNT, BY_HAND, "The version of the format: 1.", .required = true),
        KEY("title", KEY_TEXT, AT(bf_encounter, title), "The name to show to players."),
        KEY("include", KEY_WORDS, BY_HAND, "Bundled kits, for example `std/duel`, and other files to build on. They merge as `extends` does."),
        KEY("tick_rate", KEY_COUNT, BY_HAND, "Ticks a second, from 1 to 1000. Default 60."),
        KEY("difficulty", KEY_COUNT, AT(bf_encounter, difficulty), "Picks a value from each list under `params`, unless your game sets the difficulty. Default 1."),
        KEY("party", KEY_COUNT, AT(bf_encounter, party), "How many players the fight is meant for. Bots fill that many places. Default 1."),
        KEY("won_by", KEY_CHOICE, AT(bf_encounter, won_by), "With `end`, only an `end` step wins, so a level can go on after its bosses. Default `bosses`: the last boss's death wins too.", .choices = CHOICES("bosses", "end")),
        KEY("double_kill", KEY_CHOICE, AT(bf_encounter, double_kill), "The result when the last boss and the last player die on one tick. Default `defeat`.", .choices = CHOICES("defeat", "victory")),
        KEY("arena", KEY_SECTION, BY_HAND, "The room.", .section = &bfi_arena_section),
        KEY("limits", KEY_SECTION, BY_HAND, "The sizes of the fight's pools.", .section = &bfi_limits_section),
        KEY("expect", KEY_SECTION, BY_HAND, "Targets for `check`, `sim` and `prove`.", .section = &bfi_expect_section),
        KEY("tests", KEY_SECTIONS, BY_HAND, "Scenarios for `bossfight test`. They never change the fight, and are not inherited through `include`.", .section = &bfi_scenario_section),
        KEY("params", KEY_VALUES, BY_HAND, "Tuning values, fixed for a whole fight. Your game can change the numbers when it creates the fight."),
        KEY("vars", KEY_VALUES, BY_HAND, "Variables that all actors share, with their starting values."),
        KEY("formulas", KEY_VALUES, BY_HAND, "Named expressions and selectors, evaluated wherever they are used."),
        KEY("signals", KEY_DEFINITIONS, BY_HAND, "The signals that telegraphs show.", .section = &bfi_signal_section),
        KEY("attacks", KEY_DEFINITIONS, BY_HAND, "Attacks, by id.", .section = &bfi_attack_section),
        KEY("moves", KEY_DEFINITIONS, BY_HAND, "Moves, by id.", .section = &bfi_move_section),
        KEY("defences", KEY_DEFINITIONS, BY_HAND, "Defences, by id.", .section = &bfi_defence_section),
        KEY("statuses", KEY_DEFINITIONS, BY_HAND, "Statuses, by id.", .section = &bfi_status_section),
        KEY("projectiles", KEY_DEFINITIONS, BY_HAND, "Projectiles, by id.", .section = &bfi_projectile_section),
        KEY("actors", KEY_DEFINITIONS, BY_HAND, "Actors, by kind. Players who join are copies of `player`.", .section = &bfi_actor_section),
        KEY("meta", KEY_ANY, BY_HAND, "Any data for your game.")), 0}}};

// clang-format on
