// Runs the human bot: it keeps what it has seen, thinks every few ticks, and works the controls between.
#include "analysis/bots/human/parts.h"

#include "analysis/search/rollout.h"
#include "base/convert.h"
#include "base/random.h"

enum { LAST_TICK = 1 << 30 };

static fixed by_skill(fixed skill, fixed novice, fixed master) {
    return novice + fixed_mul(master - novice, skill);
}

human *bfi_human_create(const bf_encounter *encounter, const bf_bot_options *options) {
    fixed skill = 0;
    if (!encounter || !options || !allocator_is_valid(&options->allocator) || !quantise(options->skill, ONE, &skill) ||
        skill < 0)
        return NULL;
    human *h = bfi_allocate(&options->allocator, sizeof *h);
    if (!h)
        return NULL;
    memset(h, 0, sizeof *h);
    h->encounter = encounter;
    h->allocator = options->allocator;
    h->delay = sixtieths(h, fixed_to_int(by_skill(skill, 20 * ONE, 14 * ONE)));
    h->stride = sixtieths(h, 2);
    h->jitter = by_skill(skill, 7 * ONE / 2, 4 * ONE / 5) * encounter->tick_rate / 60;
    h->lapses = fixed_mul(fixed_mul(ONE - skill, ONE - skill), ONE / 25) + ONE / 1000;
    h->deflect = bf_encounter_name(encounter, "deflect");
    h->block = bf_encounter_name(encounter, "block");
    h->jump = bf_encounter_name(encounter, "jump");
    h->names = bfi_learn_names(encounter, &h->allocator);
    bool whole = h->names != NULL;
    for (int i = 0; whole && i < KEPT_OBSERVATIONS; i++) {
        h->observers[i] = bf_observer_create(&h->allocator);
        whole = h->observers[i] != NULL;
    }
    bfi_human_reset(h, options->seed);
    if (!whole)
        bfi_human_free(h);
    return whole ? h : NULL;
}

void bfi_human_free(human *h) {
    if (!h)
        return;
    bf_allocator allocator = h->allocator;
    for (int i = 0; i < KEPT_OBSERVATIONS; i++)
        bf_observer_free(h->observers[i]);
    bfi_release(&allocator, h->names);
    bfi_release(&allocator, h);
}

void bfi_human_reset(human *h, uint64_t seed) {
    if (h)
        h->memory = (fight_memory){.seed = seed};
}

static const bf_observation *observation_before(const human *h, int32_t back) {
    return h->observations[(h->memory.newest + KEPT_OBSERVATIONS - back) % KEPT_OBSERVATIONS];
}

// At a high tick rate it keeps only some, so that the oldest is always older than its delay.
static bool keep_observation(human *h, const bf_observation *seen) {
    fight_memory *m = &h->memory;
    if (m->observation_count > 0 && seen->tick - observation_before(h, 0)->tick <= h->delay / (KEPT_OBSERVATIONS - 2))
        return true;
    int32_t slot = (m->newest + 1) % KEPT_OBSERVATIONS;
    const bf_observation *kept = bf_observer_keep(h->observers[slot], seen);
    if (!kept)
        return false;
    h->observations[slot] = kept;
    m->newest = slot;
    m->observation_count = min32(m->observation_count + 1, KEPT_OBSERVATIONS);
    return true;
}

// What happened on a tick shows in the next one's observation, and can be answered `delay` ticks after it happened.
static bool look_back(human *h) {
    for (int32_t back = 0; back < h->memory.observation_count; back++) {
        h->late = observation_before(h, back);
        h->earlier = observation_before(h, min32(back + 1, h->memory.observation_count - 1));
        h->age = h->memory.now - h->late->tick;
        if (h->age >= h->delay - 1) {
            h->age = min32(h->age, 4 * h->delay);
            return true;
        }
    }
    return false;
}

static void read_statuses(human *h) {
    const bf_observation *seen = h->self.seen;
    h->speed = h->kit.speed;
    h->traction = COORD_MAX;
    h->push = (vec3){0};
    for (int32_t i = 0; i < seen->status_count; i++) {
        const status_def *status = info_of(h, seen->statuses[i].id)->status;
        if (!status || seen->statuses[i].actor != h->memory.who)
            continue;
        h->speed =
            to_coord(max64(fixed_mul(h->speed, fixed_in(bfi_guess(&h->self, status->factors[MODIFY_SPEED], ONE))), 0));
        if (status->traction)
            h->traction = max32(bfi_guess_speed(&h->self, status->traction) / h->encounter->tick_rate, 0);
        // Whatever the stick does not account for.
        if (status->push)
            h->push = vec_flat(vec_sub(h->body.velocity, vec_scale(h->memory.stick, h->speed, ONE)));
    }
    h->push = h->traction < COORD_MAX ? (vec3){0} : h->push;
    h->margin = max64((fixed)h->speed * sixtieths(h, 5), 1);
}

static bool read_body(human *h) {
    const bf_actor_info *me = h->self.who;
    outline whole;
    coord facing = 0;
    if (!quantise_point(me->position, &h->body.feet) || !quantise_coord(me->facing, &facing) ||
        !bfi_outline_of(&me->body, &whole))
        return false;
    h->body.facing = vec_along(facing, ONE);
    h->body.grounded = me->grounded != 0;
    h->body.velocity = bfi_velocity_of(me);
    h->body.velocity.y = me->grounded ? 0 : h->body.velocity.y - h->kit.gravity / 2;
    h->core = h->half = whole.extent;
    h->core_offset = vec_sub(whole.center, h->body.feet);
    if (h->kit.def->hurtbox_count == 1 && h->kit.def->hurtboxes[0].shape.given) {
        shape core = bfi_guess_shape(&h->self, &h->kit.def->hurtboxes[0].shape);
        h->core = bfi_shape_extent(&core);
        h->core_offset.y = core.center.y;
    }
    read_statuses(h);
    return true;
}

static void press(human *h, int32_t action, int32_t hold, bf_input *input) {
    fight_memory *m = &h->memory;
    input->press |= 1U << action;
    m->held |= 1U << action;
    m->held_since[action] = m->now;
    m->release_at[action] = m->now + hold;
}

static bool has_time_for(const human *h, int32_t action, int32_t rooted, int32_t startup) {
    const danger *d = &h->memory.danger;
    if (rooted == 0)
        return true;
    bool cancels = d->answer && (h->kit.def->actions[d->answer->action].cancels >> action & 1);
    if (d->exists && d->at - h->memory.now < (cancels ? startup : rooted) + sixtieths(h, 8))
        return false;
    return !h->self.who->defence && h->body.grounded && bfi_can_stand_for(h, rooted);
}

static void begin(human *h, int32_t rooted, int32_t pause) {
    h->memory.rooted_until = max32(h->memory.rooted_until, h->memory.now + rooted);
    h->memory.next_attack_at = h->memory.now + max32(rooted, pause);
}

static void attack(human *h, intention wanted, bf_input *input) {
    fight_memory *m = &h->memory;
    const weapon *w = wanted.use;
    if (h->self.who->hp < h->self.who->max_hp / 2 && m->now >= m->next_attack_at && bfi_is_ready(h, h->kit.heal) &&
        has_time_for(h, h->kit.heal, h->kit.heal_time, h->kit.heal_time)) {
        press(h, h->kit.heal, 0, input);
        begin(h, h->kit.heal_time, 0);
    } else if (w && has_time_for(h, w->action, w->rooted, w->startup)) {
        if (is_charged(w))
            m->release_at[w->action] = m->now;
        else
            press(h, w->action, 0, input);
        begin(h, w->rooted, sixtieths(h, 7));
        m->opening_until = 0;
    } else if (wanted.charge && !(m->held >> wanted.charge->action & 1)) {
        press(h, wanted.charge->action, sixtieths(h, 60), input);
    } else if (wanted.charge) {
        m->release_at[wanted.charge->action] = m->now + sixtieths(h, 60);
    }
}

static void think(human *h, bf_input *input) {
    fight_memory *m = &h->memory;
    m->think_at = m->now + sixtieths(h, 3 + (int32_t)random_below(&m->slips, 3));
    bfi_find_obstacles(h);
    bfi_find_threats(h);
    intention wanted = bfi_take_aim(h);
    bfi_choose_plan(h);
    attack(h, wanted, input);
}

// It aims for the best window, and further into the others the less it trusts its timing.
static void defend(human *h, bf_input *input) {
    fight_memory *m = &h->memory;
    const defence *d = m->danger.answer;
    if (!m->danger.exists || (!d && !m->danger.is_shot))
        return;
    int32_t action = d ? d->action : h->kit.bomb;
    fixed lead = sixtieths(h, 4) * ONE;
    if (d && d->window > 0)
        lead = min64(d->window * ONE / 2, (d->best - 1) * ONE / 2 + h->jitter * 3 / 4);
    if (m->now < m->danger.at + fixed_to_int(m->danger.error - lead) || !bfi_is_ready(h, action))
        return;
    press(h, action, d && d->held ? fixed_to_int(lead) + sixtieths(h, 8) : 0, input);
    m->answered = m->danger;
    m->opening_until = d && m->danger.staggers ? m->danger.at + d->stagger : 0;
    m->next_attack_at = m->danger.at + 1;
    m->rooted_until = m->now;
    m->danger.exists = false;
}

// The press comes a little late.
static void jump(human *h, bf_input *input) {
    fight_memory *m = &h->memory;
    if (m->jump_at < m->now)
        m->jump_at = m->now + (int32_t)(random_below(&m->slips, (uint64_t)h->jitter + ONE / 2) / ONE);
    if (m->jump_at > m->now)
        return;
    press(h, h->kit.jump, min32(m->plan.hold, h->kit.jump_speed / h->kit.gravity + 1), input);
    m->plan.jump = NO_JUMP;
}

static void work_controls(human *h, bf_input *input) {
    fight_memory *m = &h->memory;
    int32_t time = m->now - m->plan_from;
    bool is_free = time >= 0 && m->now >= m->rooted_until;
    m->stick = is_free && time < m->plan.walk ? m->plan.stick : (vec3){0};
    if (is_free && h->body.grounded && m->plan.jump != NO_JUMP && time >= m->plan.jump)
        jump(h, input);
    input->x = public_coord(m->stick.x);
    input->z = public_coord(m->stick.z);
    for (int32_t i = 0; i < h->kit.def->action_count; i++) {
        if ((m->held >> i & 1) && m->now >= m->release_at[i])
            input->release |= 1U << i;
    }
    m->held &= ~input->release;
}

// Its own clock runs on for a little while observations stall. Another player, or a step back in time, is a new fight.
static void keep_time(human *h, const bf_observation *seen, bf_actor who) {
    fight_memory *m = &h->memory;
    if (m->who != who || (m->observation_count > 0 && seen->tick < observation_before(h, 0)->tick - h->delay))
        *m = (fight_memory){.seed = m->seed,
                            .who = who,
                            .slips = scramble(m->seed),
                            .plan.jump = NO_JUMP,
                            .jump_at = -1,
                            .now = seen->tick - 1,
                            .held = m->who == who ? m->held : 0};
    m->now = (int32_t)clamp64(m->now + 1, seen->tick, (int64_t)seen->tick + h->delay);
}

bf_error bfi_human_decide(human *h, const bf_observation *seen, bf_actor who, bf_input *input) {
    if (!h || !seen || !input)
        return BF_ERROR_NULL;
    if (seen->tick < 0 || seen->tick > LAST_TICK || !bfi_observation_is_whole(seen))
        return BF_ERROR_VALUE;
    const bf_actor_info *me = bf_observation_actor(seen, who);
    const actor_def *def = me ? info_of(h, me->kind)->actor : NULL;
    if (!def || who == 0)
        return BF_ERROR_ACTOR;
    if (h->kit.def != def) {
        bfi_learn_kit(h->encounter, def, &h->kit);
        h->memory.who = 0;
    }
    h->self = (subject){h->encounter, def, seen, me};
    if (!read_body(h))
        return BF_ERROR_VALUE;
    keep_time(h, seen, who);
    if (!keep_observation(h, seen)) {
        // The call may be made again, and its clock would then run a tick ahead for good.
        h->memory.now--;
        return BF_ERROR_MEMORY;
    }
    *input = (bf_input){0};
    // It has yet to see the hit that ended the fight, so a defence that was on its way still comes.
    if (seen->result == BF_DEFEAT && h->memory.danger.at <= seen->tick)
        defend(h, input);
    if (!me->alive || seen->result != BF_RUNNING || !look_back(h))
        return BF_OK;
    // A new shape is noticed at once.
    if (h->memory.now >= h->memory.think_at || h->late->area_count != h->memory.signs)
        think(h, input);
    h->memory.signs = h->late->area_count;
    defend(h, input);
    work_controls(h, input);
    return BF_OK;
}
