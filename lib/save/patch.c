// Restores a snapshot whose file has changed since: under the file that it holds, and then by a reload.
#include "save/save.h"

#include "source/report.h"

typedef struct move_search {
    const bf_encounter *to;
    int32_t steps_left; // calls can branch so that a whole walk would never end
    bool has_moves, shares_one;
} move_search;

static void compare_moves(move_search *c, const routine *r) {
    if (r && r->ability) {
        c->has_moves = true;
        c->shares_one |= bfi_routine_at(c->to, r->site) != NULL;
    }
    for (int32_t i = 0; r && i < r->step_count && !c->shares_one && c->steps_left-- > 0; i++)
        compare_moves(c, routine_under(&r->steps[i]));
}

// Kinds such as `boss` are in many files, so a name is not enough.
static bool is_kept(move_search *c, const bf_encounter *from, const actor_def *def) {
    if (!bfi_find_kind(c->to, name_in(c->to, from, def->id)))
        return false;
    c->has_moves = false;
    for (const phase_def *p = def->phases; p < def->phases + def->phase_count; p++) {
        for (int32_t i = 0; i < p->loop_count; i++)
            compare_moves(c, p->loop[i]);
    }
    return c->shares_one || !c->has_moves;
}

// The players do not count, since they come from kits that unrelated files share.
static bool is_same_encounter(const bf_encounter *to, const bf_encounter *from) {
    move_search c = {to, .steps_left = 10000};
    bool has_boss = false;
    for (int32_t i = 0; i < from->actor_count; i++)
        has_boss |= from->actors[i].role == BF_ROLE_BOSS && from->actors[i].place_count > 0;
    for (const actor_def *def = from->actors; def < from->actors + from->actor_count; def++) {
        bool counts = has_boss ? def->role == BF_ROLE_BOSS : def->role != BF_ROLE_PLAYER;
        if (counts && def->place_count > 0 && is_kept(&c, from, def))
            return true;
    }
    return false;
}

// Puts BF_EVENT_FILE_CHANGED before the events of the reload.
static bf_error report_change(bf_fight *f) {
    int32_t count = f->world->carried_count;
    if (!bfi_reserve_carried(f, count + 1))
        return BF_ERROR_MEMORY;
    memmove(f->carried + 1, f->carried, (size_t)count * sizeof *f->carried);
    f->world->carried_count++;
    f->carried[0] = (bf_event){.tick = f->world->tick, .type = BF_EVENT_FILE_CHANGED, .amount = count};
    f->world->seq = count > 0 ? f->carried[1].seq : f->world->seq;
    for (int32_t i = 0; i <= count; i++)
        f->carried[i].seq = f->world->seq++;
    return BF_OK;
}

static bf_error restore_under(bf_fight *fight, const bf_encounter *saved_with, snapshot_parts parts) {
    pool_sizes room;
    if (saved_with->fingerprint != parts.fingerprint)
        return BF_ERROR_INVALID;
    if (!is_same_encounter(fight->encounter, saved_with))
        return BF_ERROR_MISMATCH;
    if (!bfi_capacity(saved_with, fight->room.players, fight->room.spawns, &room))
        return BF_ERROR_FULL;
    bf_fight *moved = bfi_new_fight(saved_with, &room, &fight->allocator, NULL);
    bf_error error = moved ? bfi_read_state(moved, &parts.state, parts.format, false) : BF_ERROR_MEMORY;
    error = error == BF_OK ? bf_fight_reload(moved, fight->encounter) : error;
    error = error == BF_OK ? report_change(moved) : error;
    error = error == BF_OK ? bf_fight_copy(fight, moved) : error;
    bf_fight_free(moved);
    return error;
}

bf_error bfi_restore_after_patch(bf_fight *fight, snapshot_parts parts) {
    size_t size = (size_t)(parts.file.end - parts.file.next);
    // Anything else would be read as YAML, which can name files.
    if (!bfi_looks_like(parts.file.next, size, 'E'))
        return BF_ERROR_INVALID;
    bf_load_options options = bf_load_defaults();
    options.allocator = fight->allocator;
    bf_diagnostics problems;
    bf_encounter *saved_with = bf_encounter_load_memory(parts.file.next, size, "snapshot", &options, &problems);
    bf_error error = saved_with ? restore_under(fight, saved_with, parts) : load_error(&problems, BF_ERROR_INVALID);
    bf_diagnostics_free(&problems);
    bf_encounter_free(saved_with);
    return error;
}
