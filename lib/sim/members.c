// The tables of record.h. Their order and their ranges are part of the snapshot format.
#include "sim/record.h"

#define MEMBER(type, of, field, least, most)                                                                           \
    { MEMBER_##type, (int32_t)offsetof(of, field), least, most }
#define COORD(of, field) MEMBER(I32, of, field, -COORD_MAX, COORD_MAX)
#define LENGTH(of, field) MEMBER(I32, of, field, 0, COORD_MAX)
#define POINT(of, field)                                                                                               \
    COORD(of, field.x), COORD(of, field.y), COORD(of, field.z) // NOLINT(bugprone-macro-parentheses)
#define HEADING(of, field) MEMBER(I32, of, field, 0, DEGREES(360) - 1)
#define PAST_TICK(of, field) MEMBER(I32, of, field, LONG_AGO, COORD_MAX)
#define COUNT(of, field) MEMBER(I32, of, field, 0, INT32_MAX)
#define ID(of, field) MEMBER(U32, of, field, 0, UINT32_MAX)
#define AMOUNT(of, field) MEMBER(I64, of, field, 0, FIXED_MAX)
#define NUMBER(of, field) MEMBER(I64, of, field, -FIXED_MAX, FIXED_MAX)
#define TIME(of, field) MEMBER(I64, of, field, -NEVER, 2 * NEVER)
#define FLAG(of, field) MEMBER(BOOL, of, field, 0, 1)
#define NAME(of, field) MEMBER(NAME, of, field, 0, 0)
#define WORD(of, field) MEMBER(WORD, of, field, 0, 0)

// clang-format off

const member bfi_world_members[] = {
    WORD(world, seed), WORD(world, random), LENGTH(world, tick), MEMBER(I32, world, difficulty, 1, UINT8_MAX),
    MEMBER(I32, world, result, BF_RUNNING, BF_DEFEAT), ID(world, births), {0}};

const member bfi_actor_members[] = {
    MEMBER(U16, actor, flags, 0, UINT16_MAX), MEMBER(U8, actor, host, 0, ALL_HOST_PARTS), MEMBER(U8, actor, told, 0, ALL_TOLD),
    MEMBER(U8, actor, verdict_delay, 0, BF_MAX_VERDICT_DELAY), ID(actor, owner), ID(actor, standing_on),
    NAME(actor, state), NAME(actor, team), WORD(actor, random),
    AMOUNT(actor, hp), AMOUNT(actor, max_hp), AMOUNT(actor, owed),
    MEMBER(I64, actor, clock, 0, NEVER / 2), MEMBER(I32, actor, rate, 0, FASTEST_CLOCK), LENGTH(actor, hitstop),
    POINT(actor, position), POINT(actor, previous), POINT(actor, velocity), HEADING(actor, facing), HEADING(actor, previous_facing),
    MEMBER(I32, actor, stick_x, -ONE, ONE), MEMBER(I32, actor, stick_z, -ONE, ONE),
    COORD(actor, push_x), COORD(actor, push_z), LENGTH(actor, push_ticks), HEADING(actor, wave),
    COUNT(actor, mercy_until), LENGTH(actor, born), LENGTH(actor, phase_since), PAST_TICK(actor, defended_at),
    PAST_TICK(actor, blow.tick), ID(actor, blow.by), MEMBER(I16, actor, blow.timing, INT16_MIN, INT16_MAX),
    MEMBER(U8, actor, level, 1, UINT8_MAX), MEMBER(U16, actor, cursor, 0, UINT16_MAX), {0}};

const member bfi_button_members[] = {
    POINT(button, aim), FLAG(button, has_aim), ID(button, target), PAST_TICK(button, pressed_at), PAST_TICK(button, held_since),
    COUNT(button, ready_at), MEMBER(I32, button, released_after, -COORD_MAX, INT32_MAX),
    MEMBER(U8, button, lag, 0, BF_MAX_VERDICT_DELAY), {0}};

const member bfi_frame_members[] = {
    ID(frame, id), MEMBER(U16, frame, flags, 0, 2 * FRAME_RESTARTED - 1), MEMBER(U8, frame, wait, WAIT_NONE, WAIT_END),
    MEMBER(I64, frame, time, 0, 2 * NEVER), MEMBER(U8, frame, stage, 0, UINT8_MAX), {0}};

const member bfi_focus_members[] = {
    POINT(focus, aim), FLAG(focus, has_aim), FLAG(focus, given), ID(focus, target), ID(focus, other),
    MEMBER(U8, focus, level, 0, UINT8_MAX), {0}};

const member bfi_hitbox_members[] = {
    ID(hitbox, id), MEMBER(U16, hitbox, flags, 0, 2 * HITBOX_SWEPT - 1), TIME(hitbox, from), TIME(hitbox, until), LENGTH(hitbox, every),
    POINT(hitbox, anchor), HEADING(hitbox, facing), POINT(hitbox, travel), LENGTH(hitbox, grow),
    MEMBER(I32, hitbox, blade, NONE, INT32_MAX), {0}};

const member bfi_shape_members[] = {
    MEMBER(I16, shape, kind, BF_SHAPE_BOX, BF_SHAPE_SECTOR), FLAG(shape, upright), POINT(shape, center), HEADING(shape, facing),
    LENGTH(shape, half.x), LENGTH(shape, half.y), LENGTH(shape, half.z), LENGTH(shape, radius), LENGTH(shape, inner_radius),
    COORD(shape, arc_from), COORD(shape, arc_to), {0}};

const member bfi_sign_members[] = {
    MEMBER(U8, sign, kind, SIGN_TELEGRAPH, SIGN_STATUS), FLAG(sign, open), ID(sign, id), NAME(sign, name),
    TIME(sign, from), TIME(sign, until), COUNT(sign, impact_tick), {0}};

const member bfi_order_members[] = {
    MEMBER(I32, host_order, kind, COMMAND_PRESS, COMMAND_KIND_END - 1), ID(host_order, who), ID(host_order, other),
    NAME(host_order, name), NAME(host_order, part), MEMBER(I32, host_order, number, INT32_MIN, INT32_MAX),
    NUMBER(host_order, amount), {0}};

const member bfi_held_members[] = {
    ID(held_hit, attacker), ID(held_hit, victim), MEMBER(U8, held_hit, hurtbox, 0, UINT8_MAX), ID(held_hit, id), ID(held_hit, shot),
    LENGTH(held_hit, tick), COUNT(held_hit, due), NUMBER(held_hit, damage), NUMBER(held_hit, power), NUMBER(held_hit, multiplier),
    POINT(held_hit, from), POINT(held_hit, here), MEMBER(U8, held_hit, outcome, BF_OUTCOME_NONE, BF_OUTCOME_IGNORED),
    MEMBER(I32, held_hit, stagger, 0, LONGEST_DECIDED_STAGGER), {0}};

#define COLUMN(which, least, most) {MEMBER_I32, COLUMN_##which, least, most}
#define COORD_COLUMN(which) COLUMN(which, -COORD_MAX, COORD_MAX)

#define RATIO_COLUMN(which) COLUMN(which, -RATIO_ONE, RATIO_ONE)

const member bfi_shot_members[] = {
    COLUMN(ID, INT32_MIN, INT32_MAX), COLUMN(FLAGS, 0, SHOT_LISTED - 1), COLUMN(LEVEL, 0, UINT8_MAX), COLUMN(RATE, 1, FASTEST_CLOCK),
    COLUMN(BORN, 0, COORD_MAX), COLUMN(ENDS, 0, INT32_MAX), COLUMN(PIERCED, 0, INT32_MAX), COLUMN(HEADING, 0, DEGREES(360) - 1),
    COORD_COLUMN(X), COORD_COLUMN(Y), COORD_COLUMN(Z), COORD_COLUMN(VX), COORD_COLUMN(VY), COORD_COLUMN(VZ),
    COORD_COLUMN(FROM_X), COORD_COLUMN(FROM_Y), COORD_COLUMN(FROM_Z), COORD_COLUMN(AX), COORD_COLUMN(AY), COORD_COLUMN(AZ),
    COLUMN(DRAG, 0, RATIO_ONE), COORD_COLUMN(TURN), COORD_COLUMN(THRUST), COLUMN(WAY_U, INT32_MIN, INT32_MAX), COLUMN(WAY_W, INT32_MIN, INT32_MAX),
    COLUMN(SPEED, 0, FASTEST_CURVE), COLUMN(TOP_SPEED, 0, FASTEST_CURVE), RATIO_COLUMN(SIN), RATIO_COLUMN(COS), {0}};

// clang-format on

void bfi_put_members(byte_writer *s, const name_table *names, const member *members, const void *from) {
    for (const member *m = members; m->type != MEMBER_END; m++) {
        const void *at = (const char *)from + m->offset;
        switch (m->type) {
        case MEMBER_BOOL: put_signed(s, *(const bool *)at); break;
        case MEMBER_U8: put_signed(s, *(const uint8_t *)at); break;
        case MEMBER_I16: put_signed(s, *(const int16_t *)at); break;
        case MEMBER_U16: put_signed(s, *(const uint16_t *)at); break;
        case MEMBER_I32: put_signed(s, *(const int32_t *)at); break;
        case MEMBER_U32: put_signed(s, *(const uint32_t *)at); break;
        case MEMBER_I64: put_signed(s, *(const int64_t *)at); break;
        case MEMBER_WORD: put_word(s, *(const uint64_t *)at); break;
        default: put_name(s, names, *(const bf_name *)at); break;
        }
    }
}

void bfi_take_members(byte_reader *t, const name_table *names, const member *members, void *into) {
    for (const member *m = members; m->type != MEMBER_END; m++) {
        void *at = (char *)into + m->offset;
        int64_t value = m->type < MEMBER_WORD ? bfi_take_signed(t, m->least, m->most) : 0;
        switch (m->type) {
        case MEMBER_BOOL: *(bool *)at = value != 0; break;
        case MEMBER_U8: *(uint8_t *)at = (uint8_t)value; break;
        case MEMBER_I16: *(int16_t *)at = (int16_t)value; break;
        case MEMBER_U16: *(uint16_t *)at = (uint16_t)value; break;
        case MEMBER_I32: *(int32_t *)at = (int32_t)value; break;
        case MEMBER_U32: *(uint32_t *)at = (uint32_t)value; break;
        case MEMBER_I64: *(int64_t *)at = value; break;
        case MEMBER_WORD: *(uint64_t *)at = take_word(t); break;
        default: *(bf_name *)at = take_name(t, names); break;
        }
    }
}
