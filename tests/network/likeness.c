// Compares what a client shows with what the server had, field by field and within what docs/networking.md promises.
#include "rig.h"

#include <math.h>
#include <string.h>

typedef struct judge {
    const bf_encounter *server, *client;
    double length; // how far a length may be off
    int tick;
} judge;

static void near(const judge *j, const char *field, double truth, double shown, double slack) {
    if (!(fabs(truth - shown) <= slack))
        ck_abort_msg("tick %d: %s is %f, but is shown as %f", j->tick, field, truth, shown);
}

static void same_name(const judge *j, const char *field, bf_name truth, bf_name shown) {
    const char *wanted = bf_encounter_text(j->server, truth), *got = bf_encounter_text(j->client, shown);
    if (strcmp(wanted, got) != 0)
        ck_abort_msg("tick %d: %s is '%s', but is shown as '%s'", j->tick, field, wanted, got);
}

// NOLINTBEGIN(bugprone-macro-parentheses): the argument is a member's name
#define NEAR(field, slack) near(j, #field, (double)a->field, (double)b->field, slack)
#define SAME(field) near(j, #field, a->field != b->field, 0, 0)
#define NAME(field) same_name(j, #field, a->field, b->field)
#define POINT(field) (NEAR(field.x, j->length), NEAR(field.y, j->length), NEAR(field.z, j->length))
#define ANGLE(field) near(j, #field, 0, remainder((double)a->field - (double)b->field, 360), 0.6)
// NOLINTEND(bugprone-macro-parentheses)

static void same_shape(const judge *j, const bf_shape *a, const bf_shape *b) {
    SAME(kind), SAME(upright), POINT(center), POINT(size), POINT(travel), ANGLE(facing), ANGLE(arc_from), ANGLE(arc_to);
    NEAR(radius, j->length), NEAR(inner_radius, j->length);
}

static void same_actor(const judge *j, const bf_actor_info *a, const bf_actor_info *b) {
    SAME(id), SAME(owner), SAME(host_id), SAME(role), SAME(alive), SAME(grounded), SAME(solid), SAME(vulnerable);
    SAME(phase), SAME(phase_count), SAME(level), SAME(stage), SAME(guarding), SAME(startup), SAME(active);
    SAME(recovery), SAME(host), SAME(verdict_delay), NEAR(max_hp, 1.0 / 256), NEAR(hp, 1.0 / 256);
    NAME(kind), NAME(name), NAME(team), NAME(phase_name), NAME(state), NAME(attack), NAME(defence);
    POINT(position), POINT(previous_position), ANGLE(facing), ANGLE(previous_facing), NEAR(progress, 0.002);
    same_shape(j, &a->body, &b->body);
}

static void same_area(const judge *j, const bf_area *a, const bf_area *b) {
    SAME(role), SAME(id), SAME(actor), SAME(only), NAME(name), SAME(lasting), SAME(impact_tick), NEAR(progress, 0.002);
    same_shape(j, &a->shape, &b->shape);
}

static void same_telegraph(const judge *j, const bf_telegraph *a, const bf_telegraph *b) {
    SAME(id), SAME(actor), NAME(signal), NAME(attack), SAME(impact_tick);
}

static void same_projectile(const judge *j, const bf_projectile *a, const bf_projectile *b) {
    SAME(id), NAME(kind), SAME(owner), NAME(team), POINT(position), POINT(previous_position), NEAR(radius, j->length);
}

static void same_status(const judge *j, const bf_status *a, const bf_status *b) {
    NEAR(amount, 1.0 / 256), NAME(id), NAME(name), SAME(source), SAME(stacks), SAME(ticks_left), SAME(actor);
}

static void same_meter(const judge *j, const bf_meter *a, const bf_meter *b) {
    NEAR(value, 1.0 / 256), NEAR(min, 1.0 / 256), NEAR(max, 1.0 / 256), NAME(id), SAME(actor);
}

static void same_action(const judge *j, const bf_action *a, const bf_action *b) {
    NAME(id), SAME(held), SAME(wants_release), SAME(cooldown_left), SAME(actor), SAME(defends);
}

static judge judge_for(const rig *r, const peer *p) {
    bf_encounter_info info;
    bf_encounter_get(bf_fight_encounter(r->fight), &info);
    double widest = fmaxf(info.arena_size.x, fmaxf(info.arena_size.y, info.arena_size.z));
    return (judge){bf_fight_encounter(r->fight), bf_client_encounter(p->client), widest / 7000, 0};
}

#define SAME_LIST(items, count, compare)                                                                               \
    SAME(count);                                                                                                       \
    for (int i = 0; i < a->count; i++)                                                                                 \
    compare(j, &a->items[i], &b->items[i])

void assert_view_is_true(const rig *r, const peer *p) {
    const bf_observation *b = bf_client_observation(p->client), *a = r->truths[b->tick % KEPT_VIEWS];
    judge own = judge_for(r, p), *j = &own;
    j->tick = b->tick;
    SAME(tick), SAME(result);
    SAME_LIST(actors, actor_count, same_actor);
    SAME_LIST(areas, area_count, same_area);
    SAME_LIST(telegraphs, telegraph_count, same_telegraph);
    SAME_LIST(projectiles, projectile_count, same_projectile);
    SAME_LIST(statuses, status_count, same_status);
    SAME_LIST(meters, meter_count, same_meter);
    SAME_LIST(actions, action_count, same_action);
}

void assert_log_is_true(const rig *r, const peer *p) {
    judge own = judge_for(r, p), *j = &own;
    int64_t skipped = 0;
    ck_assert_int_gt(p->log.count, 0);
    for (int i = 0; i < p->log.count; i++) {
        const bf_event *b = &p->log.items[i];
        if (b->seq >= r->log.count || (i > 0 && b->seq <= b[-1].seq))
            ck_abort_msg("event %d is out of order", i);
        const bf_event *a = &r->log.items[b->seq];
        skipped += i > 0 ? b->seq - b[-1].seq - 1 : 0;
        j->tick = a->tick;
        SAME(seq), SAME(tick), SAME(type), SAME(actor), SAME(target), SAME(host_actor), SAME(host_target), SAME(id);
        SAME(amount), SAME(hp), SAME(outcome), SAME(reason), SAME(result), SAME(impact_tick), SAME(timing);
        SAME(phase), SAME(line), SAME(count), NAME(attack), NAME(name), NAME(detail), POINT(position), ANGLE(facing);
    }
    ck_assert_int_le(skipped, client_info(p).missed_events);
}
