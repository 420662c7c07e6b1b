// Clocks, timers and cooldowns.
#include "support.h"

START_TEST(a_wait_lasts_exactly_its_ticks) {
    game *g = START(.yaml = "bossfight: 1\n"
                            "actors: {boss: {at: [0, 0], loop: [[{cue: ping}, {wait: 10}]]}}\n");
    ck_assert_str_eq(TICKS(run_to(g, 25), BF_EVENT_CUE, .name = "ping"), "0 10 20");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_wait_lasts_exactly_its_ticks);
}
