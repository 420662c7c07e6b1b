// What a tally comes to.
#include "analysis/simulate/tally.h"

// Of the normal distribution, for 95%.
#define Z 1.959963984540054

static int64_t total_of(const bf_tally *tally, bf_figure figure) {
    int64_t total = 0;
    ARRAY_EACH (const bf_tally_row, row, tally->rows) {
        if (row->figure == figure)
            total = figure == BF_FIGURE_STUNNED ? max64(total, row->value) : fixed_add(total, row->value);
    }
    return total;
}

static double ratio_of(int64_t part, int64_t whole) {
    return whole > 0 ? (double)part / (double)whole : 0;
}

// Newton's method from above, since the library does without libm.
static double square_root(double value) {
    double root = value > 1 ? value : 1, next = (root + value / root) / 2;
    while (next < root && next > 0) {
        root = next;
        next = (root + value / root) / 2;
    }
    return root;
}

static void add_wilson_interval(bf_tally_info *s) {
    double n = (double)s->fights, wins = (double)min64(s->victories, s->fights);
    double reach = Z * square_root((n > 0 ? wins * (n - wins) / n : 0) + Z * Z / 4);
    s->win_rate_low = s->victories > 0 ? (wins + Z * Z / 2 - reach) / (n + Z * Z) : 0;
    s->win_rate_high = s->victories < s->fights ? (wins + Z * Z / 2 + reach) / (n + Z * Z) : 1;
}

bf_error bf_tally_get(const bf_tally *tally, bf_tally_info *info) {
    if (!tally || !info)
        return BF_ERROR_NULL;
    int64_t fights = total_of(tally, BF_FIGURE_FIGHTS), victories = total_of(tally, BF_FIGURE_VICTORIES);
    *info = (bf_tally_info){
        .fights = fights,
        .victories = victories,
        .timeouts = total_of(tally, BF_FIGURE_TIMEOUTS),
        .breaches = total_of(tally, BF_FIGURE_BREACHES),
        .faults = total_of(tally, BF_FIGURE_FAULTS),
        .win_rate = ratio_of(victories, fights),
        .mean_length = ratio_of(total_of(tally, BF_FIGURE_TICKS), fights),
        .mean_victory = ratio_of(total_of(tally, BF_FIGURE_VICTORY_TICKS), victories),
        .mean_hits = ratio_of(total_of(tally, BF_FIGURE_VICTORY_HITS), victories),
        .shortest_victory = total_of(tally, BF_FIGURE_SHORTEST_VICTORY),
        .longest_victory = total_of(tally, BF_FIGURE_LONGEST_VICTORY),
        .fewest_hits = total_of(tally, BF_FIGURE_FEWEST_HITS),
        .most_hits = total_of(tally, BF_FIGURE_MOST_HITS),
        .invulnerable = ratio_of(total_of(tally, BF_FIGURE_INVULNERABLE_TICKS), total_of(tally, BF_FIGURE_BOSS_TICKS)),
        .pickup_wait =
            bfi_tally_first(tally, BF_FIGURE_PICKUP_WAIT, NULL) ? total_of(tally, BF_FIGURE_PICKUP_WAIT) : -1,
        .stunned = total_of(tally, BF_FIGURE_STUNNED),
    };
    info->defeats = max64(fights - victories - info->timeouts, 0);
    add_wilson_interval(info);
    return BF_OK;
}
