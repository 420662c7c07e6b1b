// What the proof has shown, in words.
#include "analysis/prove/proof.h"

static const char *word(const bf_proof *p, bf_name name) {
    return bf_encounter_text(p->rig.encounter, name);
}

// Sampled fights that were all won may only have been lucky with the rolls, so it takes more than that to make a trap.
static bool can_be_avoided(const situation_record *d) {
    return d->tightest.avoidable || d->is_on_purpose || (d->survived ? !d->varies : !d->unprovoked);
}

void bfi_conclude(bf_proof *p) {
    bool covered = p->verdict == BF_VERDICT_FAIR, all_won = p->hitless_fights == p->options.fights;
    bool all_answered = p->surveyed;
    for (int32_t i = 0; i < p->survey.measured; i++) {
        situation_record *s = &p->survey.situations.items[p->survey.order.items[i]];
        if (s->shown.standing != BF_STANDING_NO_ANSWER)
            continue;
        if (p->allowed_damage > 0)
            continue;
        if (covered || (all_won && can_be_avoided(s)))
            s->shown.standing = BF_STANDING_TRAP;
        else
            all_answered = false;
    }
    if (all_won && all_answered && !p->rig.had_fault && !p->is_stuck)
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
    const char *harm = p->allowed_damage > 0 ? "more damage than is allowed" : "a hit";
    if (p->forced) {
        bfi_write(w, "However the player plays, %s %s: the play that gets furthest ",
                  p->rig.rolls.count > 0 ? "some rolls force" : "the fight forces", harm);
    } else {
        bfi_write(w, "%s cannot be beaten without risking %s: ", s->boss ? word(p, s->boss) : "The fight", harm);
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
        bfi_write(w, "The rolls could not all be covered, and %d of %d sampled fights were won without a hit.",
                  (int)p->hitless_fights, (int)p->options.fights);
        if (p->is_stuck)
            bfi_write(w, " But under some rolls the search found no way on%s.",
                      p->course.has_given_up ? " that is not hit" : "");
        if (!p->surveyed)
            bfi_write(w, " But not every move could be measured within the cap on memory.");
    } else {
        bfi_write(w, "No way to win under every roll was found, and none was ruled out. In sampled fight %d the bot ",
                  (int)p->fights);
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
            bfi_write(w, "%s%s", named++ ? ", " : " The file says that these moves are this hard on purpose: ",
                      word(p, d->shown.move));
    }
    bfi_write(w, "%s", named > 0 ? "." : "");
    if (p->objection && p->verdict != BF_VERDICT_UNDECIDED)
        bfi_write(w, " But the fight asks too much of a person: see the errors.");
    for (named = 0; named < min32(p->assumptions.count, MOST_NAMED); named++)
        bfi_write(w, "%s%s", named ? ", " : " This assumes that the game never changes ",
                  p->assumptions.items[named].path);
    bfi_write(w, "%s", named < p->assumptions.count ? " and more." : named > 0 ? "." : "");
}

static void write_grid(const bf_proof *p, writer *w) {
    if (p->verdict == BF_VERDICT_UNFAIR && p->is_doomed)
        bfi_write(w,
                  "Any input at all, up to tick %d, for a player who is a little quicker and among dangers that are a "
                  "little smaller.",
                  (int)p->doom.end);
    else if (p->verdict == BF_VERDICT_FAIR || p->verdict == BF_VERDICT_UNFAIR)
        bfi_describe_grid(&p->solver.grid, w);
    else if (p->stage >= STAGE_SAMPLE)
        bfi_describe_grid(&(grid){.kind = GRID_PLANNED}, w);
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
    char damage[NUMBER_TEXT_SIZE];
    format_fixed(p->damage, 2, damage);
    if (p->verdict == BF_VERDICT_FAIR && p->allowed_damage > 0)
        bfi_write(&w, "One way of playing wins and loses at most %s HP, whatever the boss rolls.", damage);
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
    write_standing(p, BF_STANDING_TRAP, " Traps, which good play avoids or must prepare for: ", &w);
    write_caveats(p, &w);
    end_text(&w);
    w = bfi_writer(p->grid, sizeof p->grid);
    write_grid(p, &w);
}
