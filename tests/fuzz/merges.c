// An input is a byte that says whether it is a sweep, and then what `bossfight sim --merge` reads, for stage.yaml.
#include "fuzz.h"

#include "../../apps/cli/sim/sim.h" // the library has a sim/sim.h too

#include <stdio.h>

enum { POINTS = 2, TICKS = 30 };

static char *const swept_values[POINTS] = {(char[]){"1"}, (char[]){"2"}};

static sim_result new_result(void) {
    static loaded_arena stage;
    stage = (loaded_arena){.path = (char *)the_stage()->path, .encounter = the_stage()->encounter};
    return sim_result_create(&stage);
}

static char *json_of(const sim_result *result) {
    char *text = NULL;
    size_t size = 0;
    json_writer json = {.out = heap_require(open_memstream(&text, &size))};
    json_open_object(&json, NULL);
    sim_result_write(&json, result);
    json_close_object(&json);
    REQUIRE(fclose(json.out) == 0 && bf_text_decode(text, size, NULL, 0, NULL) >= 0);
    return text;
}

static void check_figures(const sim_result *result) {
    const bf_tally_info *s = &result->summary;
    uint64_t seeds = 0;
    for (size_t i = 0; i < result->seed_count; i++)
        seeds += result->seeds[i].last - result->seeds[i].first + 1;
    REQUIRE(s->fights > 0 && seeds == (uint64_t)s->fights && s->victories + s->defeats + s->timeouts == s->fights);
    REQUIRE(s->win_rate <= 1 && s->invulnerable <= 1 && *sim_setting(result, "encounter"));
    text_table tables[] = {sim_figure_table(result), sim_attack_table(result), sim_timing_table(result),
                           sim_sweep_table(result, swept_values, 1)};
    for (size_t i = 0; i < COUNT_OF(tables); i++) {
        REQUIRE(tables[i].cell_count % tables[i].column_count == 0);
        table_free(&tables[i]);
    }
    free(sim_heading(result));
}

static void check_reads_back(const sim_result *result) {
    sim_result again = new_result();
    int32_t line = 0;
    char *first = json_of(result);
    REQUIRE(!sim_merge_text(&again, NULL, 1, first, &line) && sim_result_finish(&again));
    char *second = json_of(&again);
    REQUIRE(strcmp(first, second) == 0);
    free(first);
    free(second);
    sim_result_free(&again);
}

static bool merge(const char *text, bool is_sweep) {
    sim_result results[POINTS] = {new_result(), new_result()};
    size_t count = is_sweep ? POINTS : 1;
    int32_t line = 0;
    char *why = sim_merge_text(results, is_sweep ? swept_values : NULL, count, text, &line);
    REQUIRE(!why || (*why && line > 0));
    bool is_taken = !why;
    for (size_t i = 0; i < POINTS; i++) {
        is_taken = is_taken && (i >= count || sim_result_finish(&results[i]));
        if (is_taken && i < count) {
            check_figures(&results[i]);
            check_reads_back(&results[i]);
        }
        sim_result_free(&results[i]);
    }
    free(why);
    return is_taken;
}

static bool run(byte_reader input) {
    bool is_sweep = take_byte(&input) & 1;
    size_t capacity = bytes_left(input) * 3 / 2 + 1;
    char *text = heap_array(capacity, 1);
    bool is_text = bf_text_decode(input.next, bytes_left(input), text, (int32_t)capacity, NULL) >= 0;
    bool is_taken = is_text && merge(text, is_sweep);
    free(text);
    return is_taken;
}

// One short fight. With `is_eventful` it also has a row of each figure that has a name.
static char *sample(uint64_t seed, bool is_eventful) {
    sim_result result = new_result();
    bf_simulate_options options = bf_simulate_defaults();
    options.ticks = TICKS;
    REQUIRE(bf_simulate(the_stage()->encounter, &options, seed, 1, result.tally, NULL) == BF_OK);
    for (int figure = BF_FIGURE_LOOPS_WITHOUT_PICKUP; is_eventful && figure <= BF_FIGURE_FAULTS; figure++) {
        bf_tally_row row = {
            .figure = (bf_figure)figure, .name = "ogre", .detail = "glint", .index = 2, .value = 999, .seed = seed};
        REQUIRE(bf_tally_add(result.tally, &row) == BF_OK);
    }
    REQUIRE(sim_result_add_seeds(&result, (seed_range){seed, seed}) && sim_result_finish(&result));
    char *text = json_of(&result);
    sim_result_free(&result);
    return text;
}

static void sow(seed_keeper *keep, void *user) {
    char *plain = sample(1, false), *eventful = sample(2, true), *last = sample(UINT64_MAX, true);
    // The first letter is the byte of options, and a point of a sweep is a result with one more key.
    char *seeds[] = {
        heap_format("0%s", plain),
        heap_format("0%s", eventful),
        heap_format("0%s%s", plain, eventful),
        heap_format("0%s%s", last, plain),
        heap_format("1{\"points\": [{\"value\": \"\\u0031\", %s, {\"value\": \"2\", %s]}", plain + 1, eventful + 1),
    };
    for (size_t i = 0; i < COUNT_OF(seeds); i++) {
        keep(user, tap_of(seeds[i], strlen(seeds[i])));
        free(seeds[i]);
    }
    free(plain);
    free(eventful);
    free(last);
}

const fuzz_target merge_target = {"merge", run, sow, mutate_text};
