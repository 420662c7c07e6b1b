// What the proof has shown, in words.
#include "analysis/prove/proof.h"

static const char *word(const bf_proof *p, bf_name name) {
    return bf_encounter_text(p->rig.encounter, name);
}

// Sampled fights that were all won may only have been lucky with the rolls, so it takes more than that to make a trap.
static bool can_be_avoided(const situation_record *d) {
    return d->tightest.avoidable || d->is_on_purpose || (d->survived ? !d->varies : !d->unprovoked);
}

static bool allows_reaction(const bf_proof *p, const situation_record *d) {
    for (int32_t i = 0; i < d->tightest.count; i++) {
        const found_answer *r = &d->tightest.items[i];
        if (r->answer.to - r->head_start >= p->options.reaction || r->suffices)
            return true;
    }
    return d->tightest.harmless;
}

static bool has_rolled_timing(const survey *s, int32_t index) {
    const scene *first = NULL;
    for (const scene *other = s->scenes.items; other < s->scenes.items + s->scenes.count; other++) {
        if (other->situation != index)
            continue;
        first = first && first->phase == other->phase ? first : other;
        if (first->second_at != other->second_at)
            return true;
    }
    return false;
}

static bool has_a_rival(const survey *s, const situation_record *pair) {
    ARRAY_EACH (const situation_record, other, s->situations) {
        if (other != pair && other->unprovoked && other->shown.actor == pair->shown.actor &&
            other->shown.before == pair->shown.before)
            return true;
    }
    return false;
}

// The bot sees the fight late, but it sees all of it, so it can know of a roll that has not shown yet. This finds a
// move for which that may have helped: a roll may decide when, how or whether it comes, and it is too quick to react
// to.
static const situation_record *find_guesswork(const bf_proof *p) {
    const survey *s = &p->survey;
    for (const situation_record *d = s->situations.items; d < s->situations.items + s->situations.count; d++) {
        const ability *move = bfi_find_ability(p->rig.encounter, d->shown.move, false);
        // The search for a sequence may miss a later start, so that says little of how quick a move is.
        bool is_picked = (d->varies || has_a_rival(s, d)) && !has_answer(d, BF_ANSWER_SEQUENCE);
        bool is_rolled = d->shown.before && !(move && move->provoked) &&
                         (is_picked || has_rolled_timing(s, (int32_t)(d - s->situations.items)));
        int32_t alone = is_rolled ? bfi_find_situation(s, d->shown.actor, 0, d->shown.move) : NONE;
        if (alone != NONE && d->unprovoked && !allows_reaction(p, &s->situations.items[alone]) &&
            !allows_reaction(p, d) && d->shown.standing == BF_STANDING_ANSWERED)
            return d;
    }
    return NULL;
}

void bfi_conclude(bf_proof *p) {
    bool covered = p->verdict == BF_VERDICT_FAIR, all_won = p->hitless_fights == p->options.fights;
    bool all_answered = p->surveyed;
    for (int32_t i = 0; i < p->survey.measured; i++) {
        situation_record *s = &p->survey.situations.items[p->survey.order.items[i]];
        if (s->shown.standing != BF_STANDING_NO_ANSWER)
            continue;
        if (covered || (all_won && can_be_avoided(s)))
            s->shown.standing = BF_STANDING_TRAP;
        else
            all_answered = false;
    }
    if (all_won && all_answered && !p->rig.had_fault && !find_guesswork(p))
        p->verdict = BF_VERDICT_LIKELY_FAIR;
    if (p->verdict == BF_VERDICT_UNDECIDED)
        p->witness.count = 0;
    for (int32_t i = 0; i < p->rig.rolls.count; i++)
        p->rig.rolls.items[i].enumerated = covered || p->verdict == BF_VERDICT_UNFAIR;
}

static void write_place(const bf_proof *p, writer *w) {
    char hp[NUMBER_TEXT_SIZE];
    format_fixed(p->record.hp, 2, hp);
    if (p->record.phase > 0)
        bfi_write(w, "phase %d with ", (int)p->record.phase);
    bfi_write(w, "%s HP left", hp);
}

static void write_moves(const bf_proof *p, int32_t first, int32_t end, writer *w) {
    for (int32_t i = first; i < end; i++)
        bfi_write(w, "%s%s", i == first ? "" : i + 1 == end ? " and " : ", ", word(p, p->record.moves[i]));
}

static void write_harm(const bf_proof *p, writer *w) {
    const play_record *s = &p->record;
    int32_t end = s->move_count - (s->move_count > 0 && s->moves[s->move_count - 1] == s->harmed_by);
    bfi_write(w, "%s%s on tick %d", s->harmed_by ? "is hit by " : "is hurt or loses", word(p, s->harmed_by),
              (int)s->tick);
    bfi_write(w, "%s", end > 0 ? ", after " : "");
    write_moves(p, max32(end - 2, 0), end, w);
}

static void write_unfair(const bf_proof *p, writer *w) {
    const play_record *s = &p->record;
    if (p->forced) {
        bfi_write(w, "However the player plays, some rolls force a hit: the play that gets furthest ");
    } else {
        bfi_write(w, "%s cannot be beaten without risking a hit: ", s->boss ? word(p, s->boss) : "The fight");
        bfi_write(w, "%s", s->harmed ? "the play that gets furthest reaches " : "safe play gets no further than ");
        write_place(p, w);
        bfi_write(w, "%s", s->harmed ? ", and " : s->move_count > 0 ? ", against " : "");
    }
    if (s->harmed)
        write_harm(p, w);
    else
        write_moves(p, 0, s->move_count, w);
    bfi_write(w, ".");
}

static void write_undecided(const bf_proof *p, writer *w) {
    static const char *const doing[] = {"measuring the moves", "measuring the moves", "searching",
                                        "playing sampled fights", "measuring the moves"};
    if (p->error != BF_OK) {
        bfi_write(w, "Memory ran out.");
    } else if (p->stage != STAGE_DONE) {
        bfi_write(w, "The work stopped while %s.", doing[p->stage]);
    } else if (p->rig.had_fault) {
        bfi_write(w, "A fight that raises a fault cannot be called fair.");
    } else if (p->fights == p->hitless_fights) {
        bfi_write(
            w, "The fight is too large to search under every roll, and %d of %d sampled fights were won without a hit.",
            (int)p->hitless_fights, (int)p->options.fights);
        if (!p->surveyed)
            bfi_write(w, " But not every move could be measured within the cap on memory.");
        const situation_record *guessed = find_guesswork(p);
        if (guessed)
            bfi_write(w,
                      " But %s comes at a rolled time or by a roll, and is too quick to react to, so the bot may have "
                      "known too much.",
                      word(p, guessed->shown.move));
    } else {
        bfi_write(w, "The fight is too large to search under every roll. In sampled fight %d the bot ", (int)p->fights);
        if (p->record.harmed)
            write_harm(p, w);
        else
            bfi_write(w, "runs out of time");
        bfi_write(w, ", which proves nothing.");
    }
}

// A succession is left out if its last move is named alone.
static void write_standing(const bf_proof *p, bf_standing wanted, const char *opening, writer *w) {
    const survey *s = &p->survey;
    int32_t named = 0;
    for (int32_t i = 0; i < s->measured && named <= MOST_NAMED; i++) {
        const bf_situation *shown = &s->situations.items[s->order.items[i]].shown;
        int32_t alone = shown->before ? bfi_find_situation(s, shown->actor, 0, shown->move) : NONE;
        int32_t first = shown->before ? bfi_find_situation(s, shown->actor, 0, shown->before) : NONE;
        if (shown->standing != wanted || (alone != NONE && s->situations.items[alone].shown.standing == wanted) ||
            (first != NONE && s->situations.items[first].shown.standing == wanted))
            continue;
        bfi_write(w, "%s", named == 0 ? opening : ", ");
        if (named++ == MOST_NAMED)
            bfi_write(w, "and more");
        else
            bfi_write(w, "%s%s%s", word(p, shown->move), shown->before ? " after " : "", word(p, shown->before));
    }
    bfi_write(w, "%s", named > 0 ? "." : "");
}

static void write_caveats(const bf_proof *p, writer *w) {
    int32_t named = 0;
    ARRAY_EACH (const situation_record, d, p->survey.situations) {
        if (d->is_on_purpose && named < MOST_NAMED)
            bfi_write(w, "%s%s", named++ ? ", " : " The file means these to have no answer, or hardly one: ",
                      word(p, d->shown.move));
    }
    bfi_write(w, "%s", named > 0 ? "." : "");
    if (p->objection && p->verdict != BF_VERDICT_UNDECIDED)
        bfi_write(w, " But it asks too much of a person: see the errors.");
    for (named = 0; named < min32(p->assumptions.count, MOST_NAMED); named++)
        bfi_write(w, "%s%s", named ? ", " : " This assumes that the game never changes ",
                  p->assumptions.items[named].path);
    bfi_write(w, "%s", named < p->assumptions.count ? " and more." : named > 0 ? "." : "");
}

static void write_grid(const bf_proof *p, writer *w) {
    if ((p->verdict == BF_VERDICT_FAIR && !p->is_won_by_bot) || p->verdict == BF_VERDICT_UNFAIR)
        bfi_describe_grid(&p->solver.grid, w);
    else if (p->stage >= STAGE_SAMPLE)
        bfi_write(w, "The perfect bot's: any buttons on any tick, with the stick at rest or fully in one of %d ways.",
                  (int)stick_count(&p->rig) - 1);
}

// Text that did not fit must not end in half a character.
static void end_text(writer *w) {
    size_t end = w->capacity - 2;
    while (w->length >= w->capacity && continues_character(w->text[end]))
        end--;
    if (w->length >= w->capacity)
        w->text[end] = '\0';
}

void bfi_write_summary(bf_proof *p) {
    writer w = bfi_writer(p->summary, sizeof p->summary);
    if (p->is_won_by_bot)
        bfi_write(&w, "One way of playing wins without a hit, and the boss rolls nothing against it.");
    else if (p->verdict == BF_VERDICT_FAIR && p->outright)
        bfi_write(&w, "One way of playing wins without a hit, whatever the boss rolls.");
    else if (p->verdict == BF_VERDICT_FAIR)
        bfi_write(&w, "One way of playing is never hit, whatever the boss rolls, and wins. Bad luck can put that off, "
                      "but only for as long as it lasts.");
    else if (p->verdict == BF_VERDICT_LIKELY_FAIR)
        bfi_write(&w,
                  "The rolls had to be sampled. Every move and pair of moves has an answer or can be avoided, and all "
                  "%d sampled fights were won without a hit.",
                  (int)p->fights);
    else if (p->verdict == BF_VERDICT_UNFAIR)
        write_unfair(p, &w);
    else
        write_undecided(p, &w);
    if (p->rig.had_fault)
        bfi_write(&w, " Line %d of %s raised the fault %s, so the fight did not run as written.",
                  (int)p->rig.fault.line, word(p, p->rig.fault.detail), bf_reason_text(p->rig.fault.reason));
    write_standing(p, BF_STANDING_NO_ANSWER, " No answer was found to ", &w);
    write_standing(p, BF_STANDING_TRAP, " Traps, which have no answer but which good play avoids: ", &w);
    write_caveats(p, &w);
    end_text(&w);
    w = bfi_writer(p->grid, sizeof p->grid);
    write_grid(p, &w);
}
