// Every field of a fight's state, each written once. The structs, the snapshot, the hash, the search key, a reload and
// the records of docs/bytes.md are all made from these rows:
//
//   FIELD(type, name, range that a reader accepts, how it is saved, its part in the search key, what it is)
//
// Saved:  SINCE_N    Written in the order of the rows, since snapshot format N. An older snapshot leaves it 0.
//         OWN_CODE   Written by record.c and read by save/read_state.c, since it is an index or a link, or is saved
//                    out of turn so that here it can fill a gap.
//         DERIVED    Not written. The reader works it out, or it only saves work.
//
// Key:    AS_IS, AS_POINT, AS_ACTOR, AS_TASK or TICKS_LEFT; IF(condition, one of those); AS(values); or NO_KEY(reason).
//         In those, `x` is the field, `r` its record, `f` the fight, `a` the actor and `now` the record's clock.
#ifndef BF_SIM_FIELDS_H
#define BF_SIM_FIELDS_H

// clang-format off

#define RANGE(least, most) least, most
#define UNCHECKED 0, 0
#define ANY_COORD -COORD_MAX, COORD_MAX
#define ANY_LENGTH 0, COORD_MAX
#define ANY_HEADING 0, DEGREES(360) - 1
#define ANY_BLOW -DEGREES(360), DEGREES(360)
#define ANY_PAST_TICK LONG_AGO, COORD_MAX
#define ANY_COUNT 0, INT32_MAX
#define ANY_ID 0, UINT32_MAX
#define ANY_BITS INT32_MIN, INT32_MAX
#define ANY_AMOUNT 0, DECIMAL_MAX
#define ANY_NUMBER -DECIMAL_MAX, DECIMAL_MAX
#define ANY_FIXED -FIXED_MAX, FIXED_MAX
#define ANY_TIME -NEVER, 2 * NEVER
#define ANY_RATIO -RATIO_ONE, RATIO_ONE
#define ANY_FLAG 0, 1

#define FOLLOWS NO_KEY("It follows from the lists that the key goes through.")
#define SAVES_WORK NO_KEY("It only saves work.")
#define LABELS NO_KEY("It only labels events.")
#define ROLLS NO_KEY("A search forces the rolls.")
#define IS_AN_ID NO_KEY("Ids are only compared, so the key takes what they refer to.")

#define WORLD_FIELDS(FIELD) \
    FIELD(WORD, seed, UNCHECKED, SINCE_1, ROLLS, "Each newcomer's random stream is made from it.") \
    FIELD(WORD, random, UNCHECKED, SINCE_1, ROLLS, "The stream for rolls that are no actor's.") \
    FIELD(I32, tick, ANY_LENGTH, SINCE_1, AS(reads(f, READS_TIME) ? x : reads(f, READS_PART_OF_SECOND) ? x % f->encounter->tick_rate : 0), "The next tick to run.") \
    FIELD(I32, difficulty, RANGE(1, UINT8_MAX), SINCE_1, AS_IS, "From 1.") \
    FIELD(I32, result, RANGE(BF_RUNNING, BF_DEFEAT), SINCE_1, AS_IS, "A bf_result.") \
    FIELD(U32, births, ANY_ID, SINCE_1, ROLLS, "How many random streams have been given out.") \
    FIELD(WORD, terrain_off, UNCHECKED, OWN_CODE, AS((int64_t)x), "The tags of terrain that is not there.") \
    FIELD(I32, decided_at, ANY_COUNT, SINCE_2, AS(x == 0 ? NONE : ticks_since(f, x)), "While a result waits, the tick on which it arose, plus 1.") \
    FIELD(U32, last_boss, ANY_ID, SINCE_2, AS(x != 0), "The last to fall, until the result has been decided.") \
    FIELD(U32, last_player, ANY_ID, SINCE_2, AS(x != 0), "Likewise.") \
    FIELD(NAME, ending_name, UNCHECKED, SINCE_2, LABELS, "What an `end` step that waits has called it.") \
    FIELD(U8, ending, RANGE(BF_RUNNING, BF_DEFEAT), SINCE_2, AS_IS, "That step's bf_result.") \
    FIELD(BOOL, has_no_walls, UNCHECKED, DERIVED, NO_KEY("Each tick works it out anew."), "The file states none, and the host moves someone.") \
    FIELD(I64, seq, UNCHECKED, OWN_CODE, LABELS, "The next event's.") \
    FIELD(ORIGIN, early_fault, UNCHECKED, OWN_CODE, LABELS, "A division by zero outside a step, for the next step to report.") \
    FIELD(I32, actor_count, UNCHECKED, OWN_CODE, FOLLOWS, "Those that are gone but keep a slot count too.") \
    FIELD(I32, projectile_count, UNCHECKED, OWN_CODE, AS_IS, "In flight.") \
    FIELD(I32, order_count, UNCHECKED, OWN_CODE, FOLLOWS, "Commands that wait for a step.") \
    FIELD(I32, held_count, UNCHECKED, OWN_CODE, FOLLOWS, "Hits that wait for a verdict.") \
    FIELD(I32, pose_count, UNCHECKED, OWN_CODE, FOLLOWS, "Hurtboxes that the host has posed.") \
    FIELD(I32, carried_count, UNCHECKED, OWN_CODE, LABELS, "Events that a reload raised, which belong to the next step.") \
    FIELD(I32, spawned_count, UNCHECKED, DERIVED, FOLLOWS, "Actors with ACTOR_SPAWNED.") \
    FIELD(I32, task_count, UNCHECKED, DERIVED, FOLLOWS, "Of all actors.") \
    FIELD(I32, main_tasks, UNCHECKED, DERIVED, FOLLOWS, "What the main timelines of all who are present could take.") \
    FIELD(U32, fastest_shot, UNCHECKED, DERIVED, SAVES_WORK, "No straight projectile is faster along either axis of the view.") \
    FIELD(I32, quiet_until, UNCHECKED, DERIVED, SAVES_WORK, "See quiet.c.") \
    FIELD(I16, clear_steps, UNCHECKED, DERIVED, SAVES_WORK, "How many steps everyone can take at their pace and meet nothing.") \
    FIELD(U8, motion, UNCHECKED, DERIVED, SAVES_WORK, "A quiet_motion.") \
    FIELD(BOOL, has_host_ids, UNCHECKED, DERIVED, SAVES_WORK, "Some actor has a `host_id`.") \
    FIELD(I16, slots_used, UNCHECKED, OWN_CODE, IS_AN_ID, "A pool is taken from its start, so that a copy can leave out the rest.") \
    FIELD(I16, pair_rows_used, UNCHECKED, DERIVED, FOLLOWS, "Likewise.") \
    FIELD(POOL, tasks, UNCHECKED, DERIVED, FOLLOWS, "Which slots are free.") \
    FIELD(POOL, hitboxes, UNCHECKED, DERIVED, FOLLOWS, "Likewise.") \
    FIELD(POOL, attachments, UNCHECKED, DERIVED, FOLLOWS, "Likewise.")

#define ACTOR_FIELDS(FIELD) \
    FIELD(U16, flags, RANGE(0, UINT16_MAX), SINCE_1, AS(x & ~(ACTOR_LATE_REPORTED | ACTOR_BUTTONS_BUSY)), "ACTOR_ flags.") \
    FIELD(U8, host, RANGE(0, ALL_HOST_PARTS), SINCE_1, AS_IS, "A sum of bf_host_part.") \
    FIELD(U8, host_flags, RANGE(0, ALL_HOST_FLAGS), SINCE_1, AS_IS, "HOST_ flags.") \
    FIELD(U8, verdict_delay, RANGE(0, BF_MAX_VERDICT_DELAY), SINCE_1, AS_IS, "In ticks.") \
    FIELD(U8, phase, UNCHECKED, OWN_CODE, AS_IS, "From 0.") \
    FIELD(U8, pattern, UNCHECKED, OWN_CODE, AS_IS, "The phase whose loop is running, which can lag behind.") \
    FIELD(I8, action, UNCHECKED, OWN_CODE, AS_IS, "The action that `main` is running, or NONE.") \
    FIELD(U32, owner, ANY_ID, SINCE_1, AS_ACTOR, "Who spawned it.") \
    FIELD(U32, standing_on, ANY_ID, SINCE_1, AS_ACTOR, "A solid actor, or 0.") \
    FIELD(NAME, state, UNCHECKED, SINCE_1, AS_IS, "What the last `state` event said.") \
    FIELD(NAME, team, UNCHECKED, SINCE_1, AS_IS, "The team that it is on now.") \
    FIELD(WORD, random, UNCHECKED, SINCE_1, ROLLS, "Its random stream.") \
    FIELD(DECIMAL, hp, ANY_AMOUNT, SINCE_1, AS_IS, "Health.") \
    FIELD(DECIMAL, max_hp, ANY_AMOUNT, SINCE_1, AS_IS, "The size of its health bar.") \
    FIELD(DECIMAL, pending_damage, ANY_AMOUNT, SINCE_1, AS_IS, "The host's damage, or what was left when a health bar ran out.") \
    FIELD(I64, clock, RANGE(0, NEVER / 2), SINCE_1, NO_KEY("Every time is counted from it."), "In ticks, at the start of this tick.") \
    FIELD(I32, rate, RANGE(0, FASTEST_CLOCK), SINCE_1, IF(has_flag(r->flags, ACTOR_AT_WALL), AS(x == 0)), "How far its clock moves on this tick.") \
    FIELD(I32, hitstop, ANY_LENGTH, SINCE_1, AS_IS, "Ticks left.") \
    FIELD(POINT, position, ANY_COORD, SINCE_1, AS_POINT, "Of its feet.") \
    FIELD(POINT, previous, ANY_COORD, SINCE_1, IF(motion_matters(f, r), AS_POINT), "Its position before actors last moved.") \
    FIELD(POINT, velocity, ANY_COORD, SINCE_1, AS(x.y); IF(motion_matters(f, r), AS(x.x, x.z)), "A distance in a tick.") \
    FIELD(I32, facing, ANY_HEADING, SINCE_1, AS_IS, "In degrees.") \
    FIELD(I32, previous_facing, ANY_HEADING, SINCE_1, NO_KEY("Only queries read it."), "Its facing before this tick.") \
    FIELD(I32, stick_x, RANGE(-ONE, ONE), SINCE_1, AS_IS, "Where its stick is held.") \
    FIELD(I32, stick_z, RANGE(-ONE, ONE), SINCE_1, AS_IS, "Likewise.") \
    FIELD(I32, push_x, ANY_COORD, SINCE_1, IF(r->push_ticks > 0, AS_IS), "A knockback's distance in a tick.") \
    FIELD(I32, push_z, ANY_COORD, SINCE_1, IF(r->push_ticks > 0, AS_IS), "Likewise.") \
    FIELD(I32, push_ticks, ANY_LENGTH, SINCE_1, AS_IS, "What is left of the knockback.") \
    FIELD(I32, wave, ANY_HEADING, SINCE_1, AS_IS, "How far round its weaving is, in degrees.") \
    FIELD(I32, mercy_until, ANY_COUNT, SINCE_1, TICKS_LEFT, "The first tick on which it can be hit again.") \
    FIELD(I32, born, ANY_LENGTH, SINCE_1, AS(reads(f, READS_AGE) ? ticks_since(f, x) : ticks_since(f, x) == 0), "The tick on which it appeared.") \
    FIELD(I32, phase_since, ANY_LENGTH, SINCE_1, IF(reads(f, READS_PHASE_TIME), AS(ticks_since(f, x))), "The tick on which its phase began.") \
    FIELD(I32, defended_at, ANY_PAST_TICK, SINCE_1, LABELS, "The tick on which its last defence began.") \
    FIELD(I32, hurt_at, ANY_PAST_TICK, SINCE_1, LABELS, "The tick on which it was last hurt.") \
    FIELD(U32, hurt_by, ANY_ID, SINCE_1, NO_KEY("Only a death reads it, on the tick that set it."), "Who hurt it then.") \
    FIELD(I16, hurt_timing, RANGE(INT16_MIN, INT16_MAX), SINCE_1, LABELS, "That hit's `timing`.") \
    FIELD(U16, hurt_hit, UNCHECKED, OWN_CODE, LABELS, "That hit's definition, plus 1; 0 for direct damage.") \
    FIELD(U8, level, RANGE(1, UINT8_MAX), SINCE_1, AS_IS, "From 1.") \
    FIELD(BOOL, turns, UNCHECKED, DERIVED, SAVES_WORK, "In quiet ticks it turns to what it faces.") \
    FIELD(U16, cursor, RANGE(0, UINT16_MAX), SINCE_1, AS_IS, "The next entry of its loop.") \
    FIELD(I32, lifted_from, ANY_COUNT, SINCE_2, AS_IS, "With no gravity: the height from which a step has lifted it, plus 1.") \
    FIELD(I32, fall_speed, ANY_LENGTH, SINCE_2, AS_IS, "With no gravity: the speed that it gains in FALL_TIME, while it comes back down.") \
    FIELD(I32, thrown_ticks, ANY_LENGTH, SINCE_2, AS_IS, "For how much longer a `throw` has it; COORD_MAX is until it lands.") \
    FIELD(U32, held_by, ANY_ID, SINCE_2, AS_ACTOR, "Who has grabbed it, or 0.") \
    FIELD(POINT, asked, ANY_COORD, SINCE_2, AS_POINT, "The motion that it last asked the host for.") \
    FIELD(I16, pull_left, RANGE(-FINE_ONE, FINE_ONE), SINCE_2, AS_IS, "What rounding has left over of gravity, in FINE_ONEths of the least velocity.") \
    FIELD(I16, grip_x_left, RANGE(-FINE_ONE, FINE_ONE), SINCE_2, AS_IS, "Likewise, of traction.") \
    FIELD(I16, grip_z_left, RANGE(-FINE_ONE, FINE_ONE), SINCE_2, AS_IS, "Likewise.") \
    FIELD(U8, refused_across, RANGE(0, REFUSALS), SINCE_2, AS_IS, "For how many ticks running the host has refused most of that.") \
    FIELD(U8, refused_upright, RANGE(0, REFUSALS), SINCE_2, AS_IS, "Likewise, of its rise or fall.") \
    FIELD(BOOL, is_outside, ANY_FLAG, SINCE_2, LABELS, "The host has put it beyond the walls, and has been told.") \
    FIELD(BOOL, was_scripted, ANY_FLAG, SINCE_2, AS_IS, "Its last motion took no notice of solids.") \
    FIELD(U16, def, UNCHECKED, OWN_CODE, AS_IS, "Its kind.") \
    FIELD(I16, tasks, UNCHECKED, OWN_CODE, FOLLOWS, "The first of its tasks, which are linked oldest first.") \
    FIELD(I16, hitboxes, UNCHECKED, OWN_CODE, FOLLOWS, "Likewise.") \
    FIELD(I16, attachments, UNCHECKED, OWN_CODE, FOLLOWS, "Likewise.") \
    FIELD(I16, main, UNCHECKED, OWN_CODE, AS_TASK, "The task that is what it is doing.") \
    FIELD(I16, during, UNCHECKED, OWN_CODE, AS_TASK, "The task that lasts for its phase.") \
    FIELD(I16, pair_row, UNCHECKED, DERIVED, FOLLOWS, "Where its `pair_vars` are, or NONE.") \
    FIELD(U32, id, UNCHECKED, OWN_CODE, AS(actor_slot(r)), "Its slot plus 1, and above that the slot's generation.") \
    FIELD(U32, ids, UNCHECKED, OWN_CODE, IS_AN_ID, "How many ids have been given out in this slot.") \
    FIELD(NAME, own_team, UNCHECKED, OWN_CODE, AS_IS, "Its team when no status changes that.") \
    FIELD(I32, stagger_length, UNCHECKED, OWN_CODE, IF(is_in_stagger(f, r), AS_IS), "Of its latest stagger.") \
    FIELD(I32, shots, UNCHECKED, DERIVED, FOLLOWS, "Its projectiles and held hits, which keep its slot taken.") \
    FIELD(I32, wake_tick, UNCHECKED, DERIVED, SAVES_WORK, "No task on the world's clock wakes earlier.") \
    FIELD(I64, wake_clock, UNCHECKED, DERIVED, SAVES_WORK, "No task on its own clock wakes earlier.") \
    FIELD(WORD, host_id, UNCHECKED, OWN_CODE, LABELS, "See bf_actor_set_host_id.")

#define BUTTON_FIELDS(FIELD) \
    FIELD(POINT, aim, ANY_COORD, SINCE_1, IF(can_start(action, r), AS_POINT), "Of its last press.") \
    FIELD(BOOL, has_aim, ANY_FLAG, SINCE_1, IF(can_start(action, r), AS_IS), "Likewise.") \
    FIELD(BOOL, refused, ANY_FLAG, SINCE_2, IF(release_matters(f, action), AS_IS), "Its press was rejected or cancelled, so it has no release.") \
    FIELD(U8, lag, UNCHECKED, OWN_CODE, IF(r->held_since != LONG_AGO, AS_IS), "How long its press was made to wait, which its release then does too.") \
    FIELD(U32, target, ANY_ID, SINCE_1, IF(can_start(action, r), AS_ACTOR), "Whom its last press named.") \
    FIELD(I32, pressed_at, ANY_PAST_TICK, SINCE_1, AS(x == LONG_AGO ? NONE : ticks_since(f, x)), "The tick of a press that still waits, or LONG_AGO.") \
    FIELD(I32, held_since, ANY_PAST_TICK, SINCE_1, AS(hold_in_key(f, action, x)), "LONG_AGO if it is up.") \
    FIELD(I32, ready_at, ANY_COUNT, SINCE_1, TICKS_LEFT, "The end of its cooldown.") \
    FIELD(I32, released_after, RANGE(-COORD_MAX, INT32_MAX), SINCE_1, IF(release_matters(f, action), AS_IS), "How long it was held, plus 1, until the release has been reported.")

#define FOCUS_FIELDS(FIELD) \
    FIELD(POINT, aim, ANY_COORD, SINCE_1, AS(x.x, reads(f, READS_AIM) ? x.y : 0, x.z), "What `aim` is.") \
    FIELD(BOOL, has_aim, ANY_FLAG, SINCE_1, AS_IS, "Without one, `aim` is far ahead.") \
    FIELD(BOOL, given, ANY_FLAG, SINCE_1, AS_IS, "A press or a call gave the target, so the move does not pick its own.") \
    FIELD(U8, level, UNCHECKED, OWN_CODE, AS_IS, "0 for whatever the actor's is.") \
    FIELD(BOOL, is_reflected, ANY_FLAG, SINCE_2, AS_IS, "The figures of `source` come before the actor's own.") \
    FIELD(U32, target, ANY_ID, SINCE_1, AS_ACTOR, "What `target` is.") \
    FIELD(U32, other, ANY_ID, SINCE_1, AS_ACTOR, "What `other` is.") \
    FIELD(I32, blow, ANY_BLOW, SINCE_2, AS_IS, "The heading of the hit that it answers, plus 1, and negated if the actor took that. 0 if it came from the attacker's own place.") \
    FIELD(U32, source, ANY_ID, SINCE_2, AS_ACTOR, "Who set it going, if that was another: a status's giver, or a reflected projectile's caster.")

#define TASK_FIELDS(FIELD) \
    FIELD(U32, id, ANY_ID, SINCE_1, IS_AN_ID, "What its events carry.") \
    FIELD(U16, flags, RANGE(0, 2 * TASK_RESTARTED - 1), SINCE_1, AS_IS, "TASK_ flags.") \
    FIELD(U8, wait, RANGE(WAIT_NONE, WAIT_END), SINCE_1, AS_IS, "A wait_kind.") \
    FIELD(U8, pending_close, UNCHECKED, DERIVED, NO_KEY("It is 0 between steps."), "A bf_reason: it closes as soon as nothing is running.") \
    FIELD(I64, time, RANGE(0, 2 * NEVER), SINCE_1, AS(task_time(r, now)), "Where it has got to on its clock, or what it waits for.") \
    FIELD(U8, stage, RANGE(0, UINT8_MAX), SINCE_1, AS_IS, "A bf_stage for an attack; for a defence, its open window from 1.") \
    FIELD(U16, routine, UNCHECKED, OWN_CODE, AS_IS, "What it runs.") \
    FIELD(U16, pc, UNCHECKED, OWN_CODE, AS_IS, "Its next step.") \
    FIELD(I16, parent, UNCHECKED, OWN_CODE, AS_TASK, "The task that called or forked it.") \
    FIELD(I16, next, UNCHECKED, OWN_CODE, FOLLOWS, "Its actor's next task.") \
    FIELD(U16, began, RANGE(0, UINT16_MAX), SINCE_2, NO_KEY("Only queries read it."), "The whole ticks on its clock when it opened, which wrap round.") \
    FIELD(I32, startup, UNCHECKED, OWN_CODE, AS_IS, "Of an attack, in ticks.") \
    FIELD(I32, active, UNCHECKED, OWN_CODE, AS_IS, "Likewise.") \
    FIELD(I32, recovery, UNCHECKED, OWN_CODE, AS_IS, "Likewise.") \
    FIELD(FOCUS, focus, UNCHECKED, OWN_CODE, AS_FOCUS, "Whom and where it is about.")

#define HITBOX_FIELDS(FIELD) \
    FIELD(U32, id, ANY_ID, SINCE_1, IS_AN_ID, "What its events carry.") \
    FIELD(U16, flags, RANGE(0, 2 * HITBOX_SWEPT - 1), SINCE_1, AS_IS, "HITBOX_ flags.") \
    FIELD(U16, def, UNCHECKED, OWN_CODE, AS_IS, "Its definition.") \
    FIELD(I64, from, ANY_TIME, SINCE_1, AS(is_ageless(r) ? (now - x) % ONE : x - now), "When it opens, on its task's clock.") \
    FIELD(I64, until, ANY_TIME, SINCE_1, AS(time_until(x, now)), "When it closes.") \
    FIELD(I32, every, ANY_LENGTH, SINCE_1, AS_IS, "Ticks between hits on one target; 0 for once.") \
    FIELD(POINT, anchor, ANY_COORD, SINCE_1, AS_POINT, "Where the origin of `local` is.") \
    FIELD(I32, facing, ANY_HEADING, SINCE_1, AS_IS, "Which way the axes of `local` face.") \
    FIELD(POINT, travel, ANY_COORD, SINCE_1, AS_POINT, "How far it moves while it is open.") \
    FIELD(I32, grow, ANY_LENGTH, SINCE_1, AS_IS, "What its radius gains while it is open.") \
    FIELD(I32, blade, RANGE(NONE, INT32_MAX), SINCE_1, AS_IS, "The width of a sweep's blade in degrees, or NONE.") \
    FIELD(SHAPE, local, UNCHECKED, OWN_CODE, AS_SHAPE, "Its shape, in its actor's axes. A beam's is a sector, with its half width in `half.x` and its reach in `half.z`.") \
    FIELD(I16, task, UNCHECKED, OWN_CODE, AS_TASK, "The task that opened it.") \
    FIELD(I16, next, UNCHECKED, OWN_CODE, FOLLOWS, "Its actor's next hitbox.")

// base/geometry.h declares this struct.
#define SHAPE_FIELDS(FIELD) \
    FIELD(I16, kind, RANGE(BF_SHAPE_BOX, BF_SHAPE_SECTOR), SINCE_1, AS_IS, "A bf_shape_kind.") \
    FIELD(BOOL, upright, ANY_FLAG, SINCE_1, AS_IS, "It stands in the plane of a side view.") \
    FIELD(POINT, center, ANY_COORD, SINCE_1, AS_POINT, "Its middle.") \
    FIELD(I32, facing, ANY_HEADING, SINCE_1, AS_IS, "In degrees.") \
    FIELD(POINT, half, ANY_LENGTH, SINCE_1, AS_POINT, "Half the size of the box inside its padding.") \
    FIELD(I32, radius, ANY_LENGTH, SINCE_1, AS_IS, "Its padding.") \
    FIELD(I32, inner_radius, ANY_LENGTH, SINCE_1, AS_IS, "Of a sector.") \
    FIELD(I32, arc_from, ANY_COORD, SINCE_1, AS_IS, "Likewise, in degrees from its facing.") \
    FIELD(I32, arc_to, ANY_COORD, SINCE_1, AS_IS, "Likewise.")

#define ATTACHMENT_FIELDS(FIELD) \
    FIELD(U8, kind, RANGE(ATTACHMENT_TELEGRAPH, ATTACHMENT_STATUS), SINCE_1, AS_IS, "An attachment_kind.") \
    FIELD(BOOL, open, ANY_FLAG, SINCE_1, AS_IS, "Its start has been reported.") \
    FIELD(I16, task, UNCHECKED, OWN_CODE, AS_TASK, "The task that holds it.") \
    FIELD(U32, id, ANY_ID, SINCE_1, AS(held_in_key(f, a, r)), "What its events carry; for a child or a status, that one's id.") \
    FIELD(NAME, name, UNCHECKED, SINCE_1, AS_IS, "Its signal or cue.") \
    FIELD(I16, next, UNCHECKED, OWN_CODE, FOLLOWS, "Its actor's next attachment.") \
    FIELD(I64, from, ANY_TIME, SINCE_1, IF(r->kind == ATTACHMENT_WARNING, AS(x - now)), "When a warning opens, on its task's clock.") \
    FIELD(I64, until, ANY_TIME, SINCE_1, AS(time_until(x, now)), "When it closes.") \
    FIELD(I32, impact_tick, ANY_COUNT, SINCE_1, IF(r->kind == ATTACHMENT_WARNING && r->open, AS(ticks_since(f, x))), "What a warning last announced.")

#define ORDER_FIELDS(FIELD) \
    FIELD(I32, kind, RANGE(COMMAND_PRESS, COMMAND_KIND_END - 1), SINCE_1, AS_IS, "A command_kind, which says what the other fields mean.") \
    FIELD(U32, who, ANY_ID, SINCE_1, AS_IS, "The actor that it is for.") \
    FIELD(U32, other, ANY_ID, SINCE_1, AS_IS, "A second actor.") \
    FIELD(NAME, name, UNCHECKED, SINCE_1, AS_IS, "An action, status, move, message or fact.") \
    FIELD(NAME, part, UNCHECKED, SINCE_1, AS_IS, "A hurtbox.") \
    FIELD(I32, number, ANY_BITS, SINCE_1, AS(is_button_order(r) ? ticks_until(f, x) : x), "A tick, an id or a count.") \
    FIELD(I64, amount, ANY_FIXED, SINCE_1, AS_IS, "A value.")

#define HELD_FIELDS(FIELD) \
    FIELD(U32, attacker, ANY_ID, SINCE_1, AS_IS, "Who hit.") \
    FIELD(U32, victim, ANY_ID, SINCE_1, AS_IS, "Who was hit; 0 if the hit was withdrawn.") \
    FIELD(U8, hurtbox, RANGE(0, UINT8_MAX), SINCE_1, AS_IS, "Its place among the victim's.") \
    FIELD(U16, hit, UNCHECKED, OWN_CODE, AS_IS, "Its definition.") \
    FIELD(U32, id, ANY_ID, SINCE_1, AS(x != 0), "What the host knows it by, if the host decides it.") \
    FIELD(U32, shot, ANY_ID, SINCE_1, AS(x != 0 ? bfi_find_shot(f, x) + 2 : 0), "The projectile's id, or 0.") \
    FIELD(I32, tick, ANY_LENGTH, SINCE_1, AS(ticks_since(f, x)), "When it touched.") \
    FIELD(I32, due, ANY_COUNT, SINCE_1, AS(ticks_since(f, x)), "When it gets its verdict.") \
    FIELD(DECIMAL, damage, ANY_NUMBER, SINCE_1, AS_IS, "What it carries, or what the host answered.") \
    FIELD(DECIMAL, power, ANY_NUMBER, SINCE_1, AS_IS, "Its `power`.") \
    FIELD(DECIMAL, multiplier, ANY_NUMBER, SINCE_1, AS_IS, "The hurtbox's.") \
    FIELD(POINT, from, ANY_COORD, SINCE_1, AS_POINT, "Where it came from.") \
    FIELD(POINT, here, ANY_COORD, SINCE_1, AS_POINT, "Where it touched.") \
    FIELD(U8, outcome, RANGE(BF_OUTCOME_NONE, BF_OUTCOME_IGNORED), SINCE_1, AS_IS, "The host's answer.") \
    FIELD(I32, stagger, RANGE(0, LONGEST_DECIDED_STAGGER), SINCE_1, AS_IS, "Likewise.") \
    FIELD(I32, blow, RANGE(0, DEGREES(360)), SINCE_2, AS_IS, "As in the attacker's focus.") \
    FIELD(POINT, resume, ANY_COORD, SINCE_2, AS_POINT, "From `here` to where its projectile would have ended that tick.") \
    FIELD(I32, endings, RANGE(0, 2 * SHOT_SPENT - 1), SINCE_2, AS_IS, "The SHOT_ flags for what it would have met there.") \
    FIELD(DECIMAL, boost, ANY_AMOUNT, SINCE_2, AS_IS, "What statuses, other than the victim's own, made of it when it touched.") \
    FIELD(NAME, type, UNCHECKED, SINCE_2, AS_IS, "Its damage type then.") \
    FIELD(I32, every, ANY_LENGTH, SINCE_2, AS_IS, "Its hitbox's, if that counts only from the verdict.") \
    FIELD(BOOL, is_shielded, ANY_FLAG, SINCE_2, AS_IS, "One of those statuses turned it away.") \
    FIELD(BOOL, is_boosted, ANY_FLAG, SINCE_2, AS_IS, "It has those figures, which format 1 did not keep.") \
    FIELD(U8, again, RANGE(0, UINT8_MAX), SINCE_2, AS_IS, "On how many more ticks a piercing projectile went on touching.") \
    FIELD(BOOL, continuing, ANY_FLAG, SINCE_2, AS_IS, "They were already touching.") \
    FIELD(BOOL, repeats, ANY_FLAG, SINCE_2, AS_IS, "It would come again, so mercy turns it away without a word.") \
    FIELD(TASK, scope, UNCHECKED, OWN_CODE, AS_SCOPE, "The routine and focus of what hit. It is last, so that its locals follow it.")

// An event that a reload raised. events.h declares the struct, and record.c writes its real numbers.
#define EVENT_FIELDS(FIELD) \
    FIELD(I64, seq, RANGE(0, FIXED_MAX), SINCE_2, LABELS, "As in bf_event.") \
    FIELD(WORD, host_actor, UNCHECKED, SINCE_2, LABELS, "As in bf_event.") \
    FIELD(WORD, host_target, UNCHECKED, SINCE_2, LABELS, "As in bf_event.") \
    FIELD(I32, tick, ANY_COUNT, SINCE_2, LABELS, "As in bf_event.") \
    FIELD(I32, type, RANGE(0, LAST_EVENT_TYPE), SINCE_2, LABELS, "As in bf_event.") \
    FIELD(U32, actor, ANY_ID, SINCE_2, LABELS, "As in bf_event.") \
    FIELD(U32, target, ANY_ID, SINCE_2, LABELS, "As in bf_event.") \
    FIELD(NAME, attack, UNCHECKED, SINCE_2, LABELS, "As in bf_event.") \
    FIELD(NAME, name, UNCHECKED, SINCE_2, LABELS, "As in bf_event.") \
    FIELD(NAME, detail, UNCHECKED, SINCE_2, LABELS, "As in bf_event.") \
    FIELD(U32, id, ANY_ID, SINCE_2, LABELS, "As in bf_event.") \
    FIELD(I32, outcome, RANGE(0, LAST_OUTCOME), SINCE_2, LABELS, "As in bf_event.") \
    FIELD(I32, reason, RANGE(0, LAST_REASON), SINCE_2, LABELS, "As in bf_event.") \
    FIELD(I32, impact_tick, ANY_BITS, SINCE_2, LABELS, "As in bf_event.") \
    FIELD(I32, timing, ANY_BITS, SINCE_2, LABELS, "As in bf_event.") \
    FIELD(I32, phase, ANY_BITS, SINCE_2, LABELS, "As in bf_event.") \
    FIELD(I32, line, ANY_BITS, SINCE_2, LABELS, "As in bf_event.")

#define POSE_FIELDS(FIELD) \
    FIELD(U32, who, UNCHECKED, OWN_CODE, AS_ACTOR, "Whose it is.") \
    FIELD(I32, hurtbox, UNCHECKED, OWN_CODE, AS_IS, "Its place among that actor's.") \
    FIELD(I32, facing, UNCHECKED, OWN_CODE, AS_IS, "The actor's, when it was posed.") \
    FIELD(SHAPE, shape, UNCHECKED, OWN_CODE, AS_SHAPE, "Around the actor's feet.")

// Each of these is a column, and `shot` a place in it. An encounter in which no projectile is steered has no room for
// the columns from AX on, and one in which none curves for those from WAY_U on.
#define SHOT_FIELDS(FIELD) \
    FIELD(I32, KIND, UNCHECKED, OWN_CODE, AS_IS, "Its definition.") \
    FIELD(I32, OWNER, UNCHECKED, OWN_CODE, AS_IS, "Its owner's slot.") \
    FIELD(I32, CLEAR_UNTIL, UNCHECKED, DERIVED, SAVES_WORK, "The last flight that is sure to be only its velocity. Below 0, how far it is from anything that it could meet.") \
    FIELD(I32, ID, ANY_BITS, SINCE_1, IS_AN_ID, "What queries report.") \
    FIELD(I32, FLAGS, RANGE(0, SHOT_LISTED - 1), SINCE_1, AS_IS, "SHOT_ flags.") \
    FIELD(I32, LEVEL, RANGE(0, UINT8_MAX), SINCE_1, AS_IS, "The level at which it was fired.") \
    FIELD(I32, RATE, RANGE(1, FASTEST_CLOCK), SINCE_1, AS_IS, "Its haste.") \
    FIELD(I32, BORN, ANY_LENGTH, SINCE_1, AS(age_in_key(f, shot)), "The count of flights (ticks that have moved projectiles) from which its age is taken.") \
    FIELD(I32, ENDS, ANY_COUNT, SINCE_1, AS(shot_life(f, shot)), "The count at which it expires.") \
    FIELD(I32, PIERCED, ANY_COUNT, SINCE_1, AS_IS, "A bit for each of the first PIERCED_BITS slots whose actor it has hit. Further columns follow the last.") \
    FIELD(I32, HEADING, ANY_HEADING, SINCE_1, AS_IS, "In the plane of the view: where it points while it stands still.") \
    FIELD(I32, CASTER, RANGE(0, MOST_ACTORS), SINCE_2, AS_IS, "Once it has been reflected, the slot of who fired it, plus 1.") \
    FIELD(I32, LATE, RANGE(0, BF_MAX_VERDICT_DELAY), SINCE_2, AS_IS, "For how many ticks it has stood still for verdicts.") \
    FIELD(I32, X, ANY_COORD, SINCE_1, AS_IS, "Its position.") \
    FIELD(I32, Y, ANY_COORD, SINCE_1, AS_IS, "Likewise.") \
    FIELD(I32, Z, ANY_COORD, SINCE_1, AS_IS, "Likewise.") \
    FIELD(I32, VX, ANY_COORD, SINCE_1, AS_IS, "Its velocity, as a distance in a tick. With SHOT_FINE, this, AX, THRUST and the speeds are FINE_ONE times as large.") \
    FIELD(I32, VY, ANY_COORD, SINCE_1, AS_IS, "Likewise.") \
    FIELD(I32, VZ, ANY_COORD, SINCE_1, AS_IS, "Likewise.") \
    FIELD(I32, FROM_X, ANY_COORD, SINCE_1, AS_IS, "Where it last moved from, with SHOT_HAS_FROM; otherwise 0.") \
    FIELD(I32, FROM_Y, ANY_COORD, SINCE_1, AS_IS, "Likewise.") \
    FIELD(I32, FROM_Z, ANY_COORD, SINCE_1, AS_IS, "Likewise.") \
    FIELD(I32, AX, ANY_COORD, SINCE_1, AS_IS, "What its velocity gains in a tick.") \
    FIELD(I32, AY, ANY_COORD, SINCE_1, AS_IS, "Likewise.") \
    FIELD(I32, AZ, ANY_COORD, SINCE_1, AS_IS, "Likewise.") \
    FIELD(I32, DRAG, RANGE(0, RATIO_ONE), SINCE_1, AS_IS, "The share of its velocity that it loses in a tick.") \
    FIELD(I32, TURN, ANY_COORD, SINCE_1, AS_IS, "Degrees in a tick.") \
    FIELD(I32, THRUST, ANY_COORD, SINCE_1, AS_IS, "What its speed gains in a tick.") \
    FIELD(I32, WAY_U, ANY_BITS, SINCE_1, AS_IS, "Its direction. This and the rest are 0 unless it is SHOT_CURVING: see curves.h.") \
    FIELD(I32, WAY_W, ANY_BITS, SINCE_1, AS_IS, "Likewise.") \
    FIELD(I32, SPEED, RANGE(0, FASTEST_CURVE), SINCE_1, AS_IS, "A distance in a tick.") \
    FIELD(I32, TOP_SPEED, RANGE(0, FASTEST_CURVE), SINCE_1, AS_IS, "Likewise.") \
    FIELD(I32, SIN, ANY_RATIO, SINCE_1, AS_IS, "Of its turn in a tick.") \
    FIELD(I32, COS, ANY_RATIO, SINCE_1, AS_IS, "Likewise.")

// What a projectile keeps besides its columns, if its kind has `steps` or a `falloff`. Speeds are units a second.
#define SCRIPT_FIELDS(FIELD) \
    FIELD(I64, speed, ANY_FIXED, SINCE_2, AS_IS, "Along its heading; below 0 it flies backward.") \
    FIELD(I64, speed_goal, ANY_FIXED, SINCE_2, AS_IS, "What a `redirect` is changing that to.") \
    FIELD(I64, turn_left, ANY_FIXED, SINCE_2, AS_IS, "The degrees that a `redirect` has yet to turn it.") \
    FIELD(I32, heading, ANY_HEADING, SINCE_2, AS_IS, "In the plane of the view.") \
    FIELD(POINT, drift, ANY_COORD, SINCE_2, AS_POINT, "What is added to its flight.") \
    FIELD(POINT, drift_goal, ANY_COORD, SINCE_2, AS_POINT, "What a `redirect` is changing that to.") \
    FIELD(I32, speed_ticks, ANY_LENGTH, SINCE_2, AS_IS, "What is left of the change of speed.") \
    FIELD(I32, turn_ticks, ANY_LENGTH, SINCE_2, AS_IS, "Likewise.") \
    FIELD(I32, drift_ticks, ANY_LENGTH, SINCE_2, AS_IS, "Likewise.") \
    FIELD(POINT, origin, ANY_COORD, SINCE_2, AS_POINT, "Where it was fired.") \
    FIELD(POINT, course, UNCHECKED, DERIVED, SAVES_WORK, "With `has_course`, the velocity that the figures above come to.") \
    FIELD(BOOL, has_course, UNCHECKED, DERIVED, SAVES_WORK, "Likewise.") \
    FIELD(BOOL, is_running, ANY_FLAG, SINCE_2, AS_IS, "Its steps have not ended.") \
    FIELD(TASK, scope, UNCHECKED, OWN_CODE, IF(r->is_running, AS_SCRIPT), "Where those have got to. It is last, so that its locals follow it.")

#define CTYPE_BOOL bool
#define CTYPE_I8 int8_t
#define CTYPE_U8 uint8_t
#define CTYPE_I16 int16_t
#define CTYPE_U16 uint16_t
#define CTYPE_I32 int32_t
#define CTYPE_U32 uint32_t
#define CTYPE_I64 int64_t
#define CTYPE_DECIMAL decimal
#define CTYPE_WORD uint64_t
#define CTYPE_NAME bf_name
#define CTYPE_POINT vec3
#define CTYPE_SHAPE struct shape
#define CTYPE_FOCUS struct focus
#define CTYPE_TASK struct task
#define CTYPE_POOL struct pool
#define CTYPE_ORIGIN struct origin

#define DECLARE_FIELD(type, name, ...) CTYPE_##type name;

// clang-format on

#endif
