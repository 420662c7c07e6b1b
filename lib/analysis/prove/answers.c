// Measures the windows of a scene's answers, by trying each input on each tick.
#include "analysis/prove/survey.h"

#include "base/convert.h"
#include "base/text.h"

// How far before the hit an input is tried.
enum { LONGEST_WINDOW_SECONDS = 3 };

// A scene, with what the player does about its first move if it has two.
typedef struct attempt {
    const scene *scene;
    const timed_input *lead; // or NULL
    const char *suffix;
    int32_t from, hit, cue;
} attempt;

typedef struct window {
    int32_t from, to, open_since;
} window;

static const window no_window = {0, -1, NONE};

static void note_tick(window *w, int32_t tick, bool works) {
    w->open_since = !works ? NONE : w->open_since == NONE ? tick : w->open_since;
    if (works && tick - w->open_since >= w->to - w->from) {
        w->from = w->open_since;
        w->to = tick;
    }
}

const char *bfi_join_words(survey *s, const char *a, const char *b, const char *c) {
    size_t size = strlen(a) + strlen(b) + strlen(c) + 1;
    char *text = NEW(&s->set.rig->text, char, size);
    if (!text) {
        abort_work(&s->set.rig->budget, ABORT_MEMORY);
        return "";
    }
    writer w = bfi_writer(text, size);
    bfi_write(&w, "%s%s%s", a, b, c);
    return w.text;
}

// A press is given in the middle of its window, and anything else as soon as a person could.
static found_answer answer_of(const survey *s, timed_input given, window w, int32_t cue, const char *text) {
    const actor_def *def = s->set.rig->encounter->player;
    bf_name action = 0;
    for (int32_t i = 0; i < def->action_count; i++)
        action = has_flag(given.input.press, 1U << i) ? def->actions[i].id : action;
    given.tick = action ? (w.from + w.to + 1) / 2 : (int32_t)clamp64(cue + s->reaction, w.from, w.to);
    return (found_answer){.answer = {.kind = action            ? BF_ANSWER_PRESS
                                             : given.has_place ? BF_ANSWER_PLACE
                                                               : BF_ANSWER_WALK,
                                     .action = action,
                                     .from = w.from - cue,
                                     .to = w.to - cue,
                                     .width = w.to - w.from + 1,
                                     .text = text},
                          .given = given,
                          .lead.tick = NONE};
}

static void add_answer(answer_list *to, found_answer found) {
    if (to->count < MOST_ANSWERS)
        to->items[to->count++] = found;
}

// The ways to walk, as the player sees them at the start of a run. Returns how many.
static int32_t ways_to_walk(const rig *r, bf_actor from, control ways[4], const char *names[4]) {
    actor_view foe = bfi_view_actor(r->fight, from), player = rig_player(r);
    control in = foe.def && player.def ? bfi_stick_toward(r, vec_sub(foe.position, player.position)) : (control){0};
    in = r->encounter->view == BF_VIEW_SIDE || (in.x == 0 && in.z == 0) ? (control){.z = (coord)ONE} : in;
    bool side = r->encounter->view == BF_VIEW_SIDE;
    const control all[4] = {{-in.z, .z = in.x}, {in.z, .z = -in.x}, {-in.x, .z = -in.z}, in};
    const char *const called[4] = {"walk left", "walk right", side ? "fly down" : "walk away",
                                   side ? "fly up" : "walk closer"};
    memcpy(ways, all, sizeof all);
    memcpy(names, called, sizeof called);
    return min32(stick_count(r) - 1, 4);
}

static void try_input(survey *s, const attempt *a, timed_input input, const char *name, answer_list *found) {
    rig *r = s->set.rig;
    scene_run base = open_kept_scene(s, a->scene);
    timed_input lead = a->lead ? *a->lead : (timed_input){0};
    window w = no_window;
    for (int32_t tick = 0; tick <= a->hit; tick++) {
        if (tick >= a->from) {
            bfi_mark_state(&r->states);
            scene_run t = base;
            // An input that keeps the move from starting is no answer to it.
            input.tick = tick;
            note_tick(&w, tick, bfi_play_out(&s->set, &t, &input) == RUN_SAFE && t.cue != NONE);
            rewind_state(&r->states);
        }
        bfi_scene_step(&s->set, &base, bfi_input_now(&s->set, &base, &lead));
    }
    if (w.to < w.from)
        return;
    found_answer made = answer_of(s, input, w, a->cue, bfi_join_words(s, name, a->suffix, ""));
    made.lead = a->lead ? *a->lead : made.lead;
    add_answer(found, made);
}

static void try_actions(survey *s, const attempt *a, uint32_t actions, answer_list *found) {
    const bf_encounter *e = s->set.rig->encounter;
    for (int32_t i = 0; i < s->set.rig->action_count; i++) {
        if (has_flag(actions, 1U << i))
            try_input(s, a, (timed_input){.input = bfi_with_buttons(s->set.rig, (control){0}, 1U << i, 0)},
                      bf_encounter_text(e, e->player->actions[i].id), found);
    }
}

// The player's own attacks are tried only if nothing else helps.
static void try_inputs(survey *s, attempt *a, answer_list *found) {
    rig *r = s->set.rig;
    control ways[4];
    const char *names[4];
    a->from = max32(a->from, a->hit - LONGEST_WINDOW_SECONDS * r->encounter->tick_rate);
    found->warning = found->warning == NONE ? a->hit - a->cue : min32(found->warning, a->hit - a->cue);
    try_actions(s, a, r->evasions, found);
    open_kept_scene(s, a->scene);
    for (int32_t i = 0, count = ways_to_walk(r, a->scene->actor, ways, names); i < count; i++)
        try_input(s, a, (timed_input){.input = ways[i]}, names[i], found);
    if (found->count == 0)
        try_actions(s, a, ~r->evasions, found);
    timed_input going = {.has_place = true};
    bool is_easy = false;
    for (const found_answer *known = found->items; known < found->items + found->count; known++)
        is_easy |= known->answer.kind == BF_ANSWER_PRESS || known->answer.width > r->encounter->tick_rate / 10;
    if (is_easy || a->lead || r->stride == 0 ||
        !bfi_find_refuge(s, a->scene, min32(a->cue + s->reaction, a->hit), &going.place))
        return;
    char x[NUMBER_TEXT_SIZE], w[NUMBER_TEXT_SIZE], text[3 * NUMBER_TEXT_SIZE];
    format_fixed(going.place.x, 1, x);
    format_fixed(r->encounter->view == BF_VIEW_SIDE ? going.place.y : going.place.z, 1, w);
    writer out = bfi_writer(text, sizeof text);
    bfi_write(&out, "go to [%s, %s]", x, w);
    try_input(s, a, going, text, found);
}

// The answer to a pair's first move, which is begun in the middle of its window unless `is_late`.
static timed_input lead_of(const found_answer *first, bool is_late) {
    timed_input lead = first->given;
    lead.tick = is_late ? first->answer.to : (first->answer.from + first->answer.to + 1) / 2;
    lead.brief = true;
    return lead;
}

// The answer to the first move may be all that is needed: it cuts the second off, or leaves it nothing to hit.
static void try_lead_alone(survey *s, const scene *played, const found_answer *first, const char *text,
                           answer_list *found) {
    window w = no_window;
    for (int32_t tick = first->answer.from; tick <= first->answer.to; tick++) {
        scene_run t = open_kept_scene(s, played);
        timed_input given = lead_of(first, false);
        given.tick = tick;
        note_tick(&w, tick, bfi_play_out(&s->set, &t, &given) == RUN_SAFE);
    }
    found_answer alone = answer_of(s, lead_of(first, false), w, 0, bfi_join_words(s, text, ", and nothing more", ""));
    alone.head_start = played->second_at;
    alone.suffices = w.to < played->second_at;
    add_answer(found, alone);
}

static void try_after(survey *s, const scene *played, const found_answer *first, bool is_late, answer_list *found) {
    const bf_encounter *e = s->set.rig->encounter;
    timed_input lead = lead_of(first, is_late), spent = lead;
    const char *text = bfi_join_words(s, first->answer.text, " for ", bf_encounter_text(e, played->moves[0]));
    scene_run t = open_kept_scene(s, played);
    if (bfi_play_out(&s->set, &t, &spent) == RUN_SAFE)
        try_lead_alone(s, played, first, text, found);
    else if (t.cue != NONE && t.tick > lead.tick)
        try_inputs(s,
                   &(attempt){played, &lead, bfi_join_words(s, ", after ", text, ""), max32(t.cue, lead.tick + 1),
                              t.tick, t.cue},
                   found);
}

// A player who stands still is hit by more than one who plays well, so this shows the audit more.
static run_result stand_through(survey *s, scene_run *t) {
    rig *r = s->set.rig;
    run_result result = RUN_GOES_ON;
    bf_audit_reset(r->audit);
    while (result == RUN_GOES_ON) {
        result = bfi_scene_step(&s->set, t, (control){0});
        if (t->ended == NONE)
            bfi_rig_audit(r, r->fight);
    }
    return result;
}

static bool has_no_answer(const situation_record *d) {
    return d->shown.standing == BF_STANDING_NO_ANSWER && !d->tightest.avoidable;
}

static bool is_unanswered(const survey *s, const bf_situation *of, bf_name move) {
    int32_t alone = bfi_find_situation(s, of->actor, 0, move);
    return alone != NONE && has_no_answer(&s->situations.items[alone]);
}

// The run has just ended in a hit. One that the earlier move let loose says nothing of when the later one hits.
static bool is_hit_by_leftover(const rig *r, const scene_run *t) {
    const scene *played = t->scene;
    bf_name harm = r->last.harm ? r->last.harm->attack : 0;
    return played->move_count > 1 && harm != played->moves[1] &&
           (harm == played->moves[0] || (!t->has_fired && bfi_find_projectile(r->encounter, harm)));
}

static bool can_be_cut(survey *s, const scene *played, const bf_situation *pair) {
    int32_t first = bfi_find_situation(s, pair->actor, 0, pair->before);
    const answer_list *answers = first == NONE ? NULL : &s->situations.items[first].tightest;
    for (int32_t i = 0; answers && i < answers->count; i++) {
        const found_answer *lead = &answers->items[i];
        scene_run t = open_kept_scene(s, played);
        timed_input given = lead_of(lead, false);
        if (lead->answer.kind <= BF_ANSWER_WALK && bfi_play_out(&s->set, &t, &given) == RUN_SAFE && t.cue == NONE)
            return true;
    }
    return false;
}

// A walk that is begun late goes least far, which may leave the player better placed for the second move.
static void try_leads(survey *s, const scene *played, const answer_list *first, answer_list *found) {
    static const bf_answer_kind kinds[] = {BF_ANSWER_PRESS, BF_ANSWER_WALK, BF_ANSWER_PLACE, BF_ANSWER_WALK};
    for (int32_t i = 0; i < COUNT_OF(kinds) && (i < 2 || found->count == 0); i++) {
        const found_answer *lead = widest_answer(first, kinds[i]);
        if (lead)
            try_after(s, played, lead, i == COUNT_OF(kinds) - 1, found);
    }
}

static answer_list measure(survey *s, const scene *played, const bf_situation *named) {
    answer_list found = {.warning = NONE};
    scene_run t = open_kept_scene(s, played);
    found.harmless = stand_through(s, &t) == RUN_SAFE;
    if (found.harmless)
        return found;
    bool is_leftover = is_hit_by_leftover(s->set.rig, &t);
    if (t.cue != NONE)
        try_inputs(s, &(attempt){played, NULL, "", t.cue, t.tick, t.cue}, &found);
    int32_t first = named->before && found.count == 0 ? bfi_find_situation(s, named->actor, 0, named->before) : NONE;
    if (first != NONE)
        try_leads(s, played, &s->situations.items[first].tightest, &found);
    if (found.count == 0 &&
        !(named->before && (is_unanswered(s, named, named->before) || is_unanswered(s, named, named->move))))
        bfi_find_sequence(s, played, &found);
    found.warning = is_leftover ? NONE : found.warning;
    return found;
}

static int64_t ease_of(const answer_list *r) {
    int64_t ease = r->harmless ? INT64_MAX : r->avoidable;
    for (int32_t i = 0; i < r->count; i++)
        ease = max64(ease, r->items[i].answer.kind == BF_ANSWER_SEQUENCE ? 1 + r->items[i].answer.width
                                                                         : COORD_MAX + r->items[i].answer.width);
    return ease;
}

// A move may open with a blink, so its actor is looked for after the first tick, as the map of escapes has it.
static void note_positions(survey *s, const scene *played, bf_situation *shown) {
    const rig *r = s->set.rig;
    scene_run t = open_kept_scene(s, played);
    shown->player_position = public_point(rig_player(r).position);
    bfi_scene_step(&s->set, &t, (control){0});
    if (!bfi_view_actor(r->fight, played->actor).def)
        open_kept_scene(s, played);
    shown->position = public_point(bfi_view_actor(r->fight, played->actor).position);
}

// Only the part of a window that leaves time to react counts, if any answer has such a part.
static bool is_easier(const survey *s, const found_answer *a, const found_answer *b) {
    int32_t first = min32(a->answer.width, a->answer.to - a->head_start - s->reaction + 1);
    int32_t second = min32(b->answer.width, b->answer.to - b->head_start - s->reaction + 1);
    return first > 0 || second > 0 ? first > second : a->answer.width > b->answer.width;
}

static void add_variant(survey *s, situation_record *to, int32_t index) {
    const scene *played = &s->scenes.items[index];
    bf_situation *shown = &to->shown;
    answer_list found = measure(s, played, shown);
    to->can_be_cut = shown->before && (to->can_be_cut || shown->variants == 0) && can_be_cut(s, played, shown);
    if (has_failed(&s->set.rig->budget))
        return;
    // Nothing makes a real player go where the scout was put.
    found.avoidable = found.avoidable || played->moves_player;
    if (played->moves_player && found.count == 0 && to->scene != NONE)
        return;
    to->has_answered_variant |= found.count > 0;
    int32_t least = shown->variants++ == 0 ? NONE : shown->warning;
    shown->warning = least == NONE || (found.warning != NONE && found.warning < least) ? found.warning : least;
    if (to->scene != NONE && ease_of(&found) >= ease_of(&to->tightest))
        return;
    to->scene = index;
    to->tightest = found;
    shown->answer_count = found.count;
    shown->standing = found.harmless    ? BF_STANDING_HARMLESS
                      : found.count > 0 ? BF_STANDING_ANSWERED
                                        : BF_STANDING_NO_ANSWER;
    note_positions(s, played, shown);
    for (int32_t i = to->easiest = 0; i < found.count; i++)
        to->easiest = is_easier(s, &found.items[i], &found.items[to->easiest]) ? i : to->easiest;
    found_answer *best = &found.items[to->easiest];
    if (found.count > 0)
        to->margin = bfi_measure_margin(s, played, best->lead.tick == NONE ? NULL : &best->lead, &best->given);
}

// A move is called harmless only if it also misses a player who is put in its way.
static void retest_harmless_move(survey *s, situation_record *d, int32_t situation) {
    for (int32_t i = 0; i < s->scenes.count && !d->shown.before && d->tightest.harmless; i++) {
        if (s->scenes.items[i].situation != situation || !bfi_expose_player(s, &s->scenes.items[i]))
            continue;
        d->scene = NONE;
        d->shown.variants--;
        add_variant(s, d, i);
    }
}

static void put_in_order(survey *s) {
    for (int32_t pairs = 0; pairs <= 1; pairs++) {
        for (int32_t i = 0; i < s->situations.count; i++) {
            if ((s->situations.items[i].shown.before != 0) == pairs)
                PUSH(&s->set.rig->budget, s->order, i);
        }
    }
}

bool bfi_survey_work(survey *s) {
    if (bfi_scout(s))
        return true;
    if (s->order.count == 0)
        put_in_order(s);
    if (s->measured == s->order.count || has_failed(&s->set.rig->budget))
        return false;
    int32_t index = s->order.items[s->measured];
    situation_record *next = &s->situations.items[index];
    while (s->next_scene < s->scenes.count && s->scenes.items[s->next_scene].situation != index)
        s->next_scene++;
    if (s->next_scene < s->scenes.count && !has_no_answer(next)) {
        add_variant(s, next, s->next_scene++);
    } else {
        retest_harmless_move(s, next, index);
        s->measured += !has_failed(&s->set.rig->budget);
        s->next_scene = 0;
    }
    return true;
}

void bfi_survey_free(survey *s) {
    memory_budget *p = &s->set.rig->budget;
    RELEASE(p, s->set.states);
    RELEASE(p, s->set.commands);
    RELEASE(p, s->situations);
    RELEASE(p, s->scenes);
    RELEASE(p, s->order);
    RELEASE(p, s->move_starts);
    RELEASE(p, s->scratch);
    RELEASE(p, s->spare);
    RELEASE(p, s->beam);
    RELEASE(p, s->next_beam);
    RELEASE(p, s->cells);
    RELEASE(p, s->turnings);
    RELEASE(p, s->near);
    RELEASE(p, s->set.scripts);
}
