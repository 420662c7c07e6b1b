// Property: a verdict delay changes when a hit is judged, and never its outcome. Each press comes as late as the delay.
#include "draft.h"

#include <stdlib.h>

enum { LAST_TICK = 700, MOST_VERDICTS = 4096 };

static const char *write_fight(draft *d) {
    append(d, "bossfight: 1\n"
              "arena: {size: [30, 10, 30]}\n"
              "defences:\n"
              "  roll: {windows: [{outcome: dodged, for: $(3..30)}], recovery: $(0..10)}\n"
              "  guard: {windows: [$(|{outcome: perfect, for: 3}, ){outcome: blocked, for: $(5..40)$(|, arc: 120)"
              "$(|, damage_taken: 25%%)}]$(||, single: true)}\n"
              "projectiles:\n"
              "  dart: {radius: 0.2, speed: $(8..40), damage: 1$(|, pierces: true)$(||, unblockable: true)}\n"
              "  orb: {radius: $(0.5..2.0), speed: $(2..5), damage: 3$(||, pierces: true)$(||, lifetime: $(40..120))"
              "$(||, ignores_mercy: true)$(|||, acceleration: 2)}\n"
              "attacks:\n"
              "  swing: {startup: $(1..20), active: $(1..10), damage: 7, hitbox: {radius: 9}$(||, undodgeable: true)}\n"
              "  beam: {startup: $(1..9), active: $(10..50), damage: 0.5, hitbox: {radius: 9, every: $(1..12)}}\n"
              "actors:\n");
    append(d,
           "  player: {role: player, hp: $(1000|1000|$(5..40)), at: [0, 0], body: {radius: 0.5, height: 2},"
           " verdict_delay: %d, actions: {roll: roll, guard: guard}$(|, mercy: $(2..40))}\n",
           d->delay);
    return append(d, "  boss:\n"
                     "    role: boss\n"
                     "    hp: 1\n"
                     "    at: [$(-4..4), $(4|6|-5)]\n"
                     "    intro: [$8({wait: $(1..30)}, $(swing|beam|{fire: orb, toward: nearest(players)}|"
                     "{fire: dart, toward: nearest(players), count: $(1..6), spread: 4}), )$(|{kill: self}, )"
                     "{wait: forever}]\n");
}

typedef struct verdict {
    int64_t tick, attack, outcome;
} verdict;

static int compare_verdicts(const void *first, const void *second) {
    const verdict *a = first, *b = second;
    if (a->tick != b->tick)
        return (int)(a->tick - b->tick);
    return (int)(a->attack != b->attack ? a->attack - b->attack : a->outcome - b->outcome);
}

// Lists the verdicts by the tick of their contact, and ends the list with zeros.
static void list_verdicts(const game *g, int32_t delay, verdict *list) {
    size_t count = 0;
    for (const record *r = g->log; r < g->log + g->count && count < MOST_VERDICTS - 1; r++) {
        if (r->event.type == BF_EVENT_HIT)
            list[count++] = (verdict){r->event.tick - delay, r->event.attack, r->event.outcome};
    }
    qsort(list, count, sizeof *list, compare_verdicts);
    list[count] = (verdict){0};
}

START_TEST(a_delay_leaves_every_outcome_and_the_health) {
    static draft files[2], scripts[2];
    static verdict verdicts[2][MOST_VERDICTS];
    game *games[2];
    for (int late = 0; late < 2; late++) {
        files[late] = scripts[late] = (draft){.stream = (uint64_t)_i, .delay = late * (1 + _i % 24)};
        write_fight(&files[late]);
        append(&scripts[late], "$14($t(0..400) player press $(roll|guard)\n)");
        games[late] = run_to(START(.yaml = files[late].text, .script = scripts[late].text), LAST_TICK);
        list_verdicts(games[late], files[late].delay, verdicts[late]);
    }
    for (const verdict *a = verdicts[0], *b = verdicts[1]; a->outcome || b->outcome; a++, b++) {
        if (compare_verdicts(a, b) != 0)
            FAIL_WITH(files[1].text, scripts[1].text, "%s is %s on tick %d, but with the delay %s is %s on tick %d",
                      text_of(games[0], (bf_name)a->attack), bf_outcome_text((bf_outcome)a->outcome), (int)a->tick,
                      text_of(games[1], (bf_name)b->attack), bf_outcome_text((bf_outcome)b->outcome), (int)b->tick);
    }
    ck_assert_double_eq(info_of(games[0], "player").hp, info_of(games[1], "player").hp);
    ck_assert_int_eq(bf_fight_result(games[0]->fight), bf_fight_result(games[1]->fight));
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_delay_leaves_every_outcome_and_the_health, 0, seed_count(150));
}
