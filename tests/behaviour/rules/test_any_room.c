// Property: a fight with no `limits` is the same as with far more room than it needs, and has no fault.
#include "draft.h"

static const char ample[] = "limits={spawned: 900, projectiles: 60000, timelines: 4000, shapes: 4000, events: 40000,"
                            " commands: 4000}";

#define VOLLEY "{fire: $(orb|orb|shell), count: $(1..40), spread: 360, turn: 0..20}"
#define DEED                                                                                                           \
    "$(" VOLLEY "|{repeat: $(2..6), do: [" VOLLEY ", {wait: $(1..8)}]}|{spawn: imp, count: $(1..8), offset: [0, 2]}|"  \
    "nova|{apply: burn, to: foes}|{for_each: foes, do: [{wait: $(1..30)}, {fire: orb, toward: each}]})"

static const char *write_fight(draft *d) {
    return append(
        d, "bossfight: 1\n"
           "arena: {size: [$(12..40), 10, $(12..40)]}\n"
           "statuses: {burn: {for: $(20..200), during: {repeat: forever, do: [{damage: 1}, {wait: $(5..30)}]}},"
           " quick: {haste: $(1|1|1.5|2)}}\n"
           "projectiles:\n"
           "  orb: {radius: 0.3, speed: $(3..12), damage: 1$(|, pierces: true|, walls: bounce, lifetime: $(1..4)s|"
           ", half_life: 60, lifetime: 3s|, turn_rate: 40, lifetime: 4s|, effects: {apply: burn, to: other})}\n"
           "  shard: {radius: 0.1, speed: $(6..12), damage: 1}\n"
           "  shell: {radius: 0.2, speed: 6, lifetime: $(10..40), reactions: {when: expire, steps:"
           " $({fire: shard, count: $(2..5), spread: 360}|{hitbox: {at: here, radius: 2, damage: 1, for: $(1..40)}}|"
           "[{cue: pop, for: 30}, {wait: 40}])}}\n"
           "attacks:\n"
           "  nova: {startup: $(1..20), active: $(1..20), damage: 1, hitbox: {radius: 12$(|, every: $(1..5))}"
           "$(|, effects: [{cue: spark}, {wait: $(1..30)}, {damage: 1, to: other}])}\n"
           "actors:\n"
           "  player:\n"
           "    role: player\n"
           "    hp: 1000000\n"
           "    at: [$4([$(-5.0..5.0), $(-5.0..-1.0)], )[0, -3]]\n"
           "    body: {radius: 0.5, height: 2}\n"
           "    verdict_delay: $(0|0|10)\n"
           "    loop: [[$(nova|{fire: shard, count: $(1..9), spread: 60}), {wait: $(2..30)}]]\n"
           "    $(|reactions: {when: hurt, steps: [{cue: ouch}, {wait: $(1..40)}, {heal: 1}]})\n"
           "  imp:\n"
           "    hp: $(1..30)\n"
           "    body: {radius: 0.4, height: 1}\n"
           "    lifetime: $(1..3)s\n"
           "    loop: [[{wait: $(10..60)}, $(nova|{fire: shard, count: $(1..6), spread: 360})]]\n"
           "    $(|reactions: {when: death, steps: {fire: shard, count: 8, spread: 360}})\n"
           "  boss:\n"
           "    role: boss\n"
           "    hp: 1000000\n"
           "    at: [0, 3]\n"
           "    body: {radius: 1, height: 3}\n"
           "    statuses: [quick]\n"
           "    loop: [$3([" DEED ", {wait: $(5..40)}], ){wait: 1}]\n"
           "    $(|reactions: {when: timer, every: $(20..90), steps: " DEED "})\n");
}

// Ids are left out, since they depend on the size of a pool.
static bool is_same(const bf_event *a, const bf_event *b) {
    return a->type == b->type && a->attack == b->attack && a->name == b->name && a->outcome == b->outcome &&
           a->reason == b->reason && a->amount == b->amount && a->hp == b->hp && a->position.x == b->position.x &&
           a->position.z == b->position.z;
}

START_TEST(more_room_changes_nothing) {
    draft d = {.stream = (uint64_t)_i};
    game *plain = START(.yaml = write_fight(&d), .expects_faults = true),
         *roomy = START(.yaml = d.text, .set = {ample});
    for (int32_t tick = 0; tick < 400; tick++) {
        plain->count = roomy->count = 0;
        step(plain);
        step(roomy);
        if (COUNT(plain, BF_EVENT_FAULT) > 0) {
            const bf_event *e = EVENT(plain, 0, BF_EVENT_FAULT);
            FAIL_WITH(d.text, "", "tick %d: %s %s on line %d", tick, bf_reason_text(e->reason), text_of(plain, e->name),
                      e->line);
        }
        bool same = plain->count == roomy->count;
        for (int32_t i = 0; same && i < plain->count; i++)
            same = is_same(&plain->log[i].event, &roomy->log[i].event);
        if (!same)
            FAIL_WITH(d.text, "", "the fights differ on tick %d", tick);
    }
    ck_assert_int_eq(bf_fight_projectiles(plain->fight, NULL, 0), bf_fight_projectiles(roomy->fight, NULL, 0));
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, more_room_changes_nothing, 0, seed_count(24));
}
