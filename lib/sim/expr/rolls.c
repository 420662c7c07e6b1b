// Every use of chance: drawing, forcing and listing rolls, and explaining choices.
#include "sim/expr/expr.h"

#include "base/convert.h"
#include "base/random.h"
#include "base/text.h"

enum { MOST_EXPLAINED = 256 };

// Each actor has its own stream, so what one rolls never depends on another.
int64_t bfi_draw(const context *ctx, int64_t count) {
    if (count <= 1 || ctx->preview)
        return 0;
    return (int64_t)random_below(ctx->self ? &ctx->self->random : &ctx->fight->world->random, (uint64_t)count);
}

static int64_t loaded_result(const bf_fight *f, int64_t ways, int64_t drawn, origin at) {
    int64_t result = f->dice->result;
    for (int32_t i = 0; i < f->dice->count; i++)
        result = f->dice->loaded[i].line == at.line ? f->dice->loaded[i].result : result;
    uint64_t stream = hash_add(hash_add(f->world->seed, (uint64_t)f->world->tick), (uint64_t)f->roll_count);
    if (result == EVEN_RESULTS)
        return (int64_t)random_below(&stream, (uint64_t)ways);
    return result == ANY_RESULT ? drawn : min64(result, ways - 1);
}

// Takes what a draw came to, out of `ways` results, and gives the one that stands. Forced rolls are the first orders.
int64_t bfi_settle_roll(const context *ctx, int64_t ways, int64_t drawn, origin at) {
    bf_fight *f = ctx->fight;
    if (ways <= 1 || ctx->preview)
        return drawn;
    drawn = f->dice ? loaded_result(f, ways, drawn, at) : drawn;
    int32_t index = f->roll_count++;
    bool forced = f->stepping && index < f->forced_rolls;
    int64_t result = forced ? min64(f->orders[index].amount, ways - 1) : drawn;
    if (index < BF_MAX_LISTED_ROLLS && has_its_events(f))
        f->rolls[index] =
            (bf_roll){.ways = ways, .result = result, .actor = ctx->self ? ctx->self->id : 0, .line = at.line};
    return result;
}

int32_t bf_fight_rolls(const bf_fight *fight, bf_roll *items, int32_t capacity) {
    if (!fight || !buffer_is_valid(items, capacity))
        return BF_ERROR_NULL;
    int32_t count = has_its_events(fight) ? fight->roll_count : 0;
    for (int32_t i = 0; i < min32(min32(count, capacity), BF_MAX_LISTED_ROLLS); i++)
        items[i] = fight->rolls[i];
    return count;
}

static bf_name first_move(const routine *r, const step *choice, int32_t index) {
    int32_t end = index + 1 < choice->option_count ? choice->options[index + 1].start : choice->jump;
    for (int32_t i = choice->options[index].start; i < end; i++) {
        if (r->steps[i].op == STEP_CALL)
            return r->steps[i].ability->id;
    }
    return 0;
}

void bfi_explain_choice(const context *ctx, const routine *code, const step *choice, const weighed_option *options,
                        int32_t picked) {
    bf_fight *f = ctx->fight;
    int32_t number = f->explained_count > 0 ? f->explained[f->explained_count - 1].choice + 1 : 0;
    fixed total = 0;
    for (int32_t i = 0; i < choice->option_count; i++)
        total += options[i].weight;
    for (int32_t i = 0; i < choice->option_count && f->explained_count < MOST_EXPLAINED; i++) {
        origin at = code->steps[choice->options[i].start].at;
        bf_reason reason = i == picked             ? BF_REASON_NONE
                           : options[i].weight > 0 ? BF_REASON_NOT_ROLLED
                                                   : options[i].refusal;
        f->explained[f->explained_count++] =
            (bf_candidate){.choice = number,
                           .actor = ctx->self->id,
                           .move = first_move(code, choice, i),
                           .file = at.file,
                           .line = at.line,
                           .reason = reason,
                           .chance = public_coord(fixed_div(options[i].weight, total))};
    }
}

bf_error bf_fight_explain(const bf_fight *fight) {
    bf_fight *f = (bf_fight *)fight;
    if (f && !f->explained)
        f->explained = bfi_allocate(&f->allocator, MOST_EXPLAINED * sizeof *f->explained);
    return !f ? BF_ERROR_NULL : f->explained ? BF_OK : BF_ERROR_MEMORY;
}

int32_t bf_fight_candidates(const bf_fight *fight, bf_candidate *items, int32_t capacity) {
    if (!fight || !buffer_is_valid(items, capacity))
        return BF_ERROR_NULL;
    for (int32_t i = 0; i < min32(capacity, fight->explained_count); i++)
        items[i] = fight->explained[i];
    return fight->explained_count;
}
