// Each stage of an attack has a silhouette of its own: drawn back and tall, thrown forward, slumped, or reeling.
#include "pose.h"

#include "play/cues.h"

// clang-format off
static const struct pose
    AT_EASE   = {4, 0, 0.1F, 0, 0.25F,      .main = {50, -52, 0.85F},  .off = {55, -62, 0.85F}, .weapon = {52, 32, 1}},
    FISTS_UP  = {8, 0, 0.2F, 0, 0.3F,       .main = {42, -25, 0.7F},   .off = {36, -18, 0.7F}},
    GUARDING  = {-4, -10, 0.35F, 0, 0.6F,   .main = {12, 8, 0.8F},     .off = {-5, 12, 0.75F},  .weapon = {-85, 22, 1}},
    SLUMPED   = {38, -12, 0.55F, 0.25F, 0.7F, .main = {22, -62, 1},    .off = {50, -80, 1},     .weapon = {30, -22, 1}},
    REELING   = {-30, 14, 0.2F, -0.3F, -0.7F, .main = {100, 14, 1},    .off = {100, 26, 1},     .weapon = {115, -32, 1}},
    KNEELING  = {22, 0, 1, 0, 0.6F,         .main = {45, -55, 0.95F},  .off = {25, -65, 0.8F},  .weapon = {75, -12, 1}},
    BOWING    = {58, 0, 1, 0, 0.5F,         .main = {22, -72, 0.8F},   .off = {22, -72, 0.8F},  .weapon = {80, -8, 1}},
    ROARING   = {-26, 0, 0.4F, 0, 0.5F,     .main = {85, 38, 0.9F},    .off = {85, 38, 0.9F},   .weapon = {80, 65, 1}},
    FALLEN    = {-6, 0, 0.1F, 0, 0.4F, 0, 84, .main = {95, 20, 1},     .off = {95, -10, 1},     .weapon = {90, 0, 1}};

static const struct pose WOUND_UP[] = {
    [SWING_CHOP]   = {-20, 25, 0, -0.15F, -0.6F,     .main = {60, 70, 1},     .off = {30, 5, 0.9F},   .weapon = {115, 52, 1}},
    [SWING_SWEEP]  = {-6, 45, 0.4F, -0.1F, -0.6F,    .main = {115, 12, 1},    .off = {-10, 0, 0.8F},  .weapon = {135, 22, 1}},
    [SWING_THRUST] = {-14, 48, 0.3F, -0.2F, -0.7F,   .main = {115, 38, 0.9F}, .off = {10, 0, 0.9F},   .weapon = {-6, 0, 1}},
};

static const struct pose STRUCK[] = {
    [SWING_CHOP]   = {30, -22, 0.5F, 0.4F, 1,        .main = {-8, -22, 1},    .off = {120, -25, 1},   .weapon = {-4, -20, 1}},
    [SWING_SWEEP]  = {18, 0, 0.45F, 0.15F, 0.8F,     .main = {0, -8, 1},      .off = {110, -15, 1},   .weapon = {0, -6, 1}},
    [SWING_THRUST] = {26, -38, 0.45F, 0.55F, 1,      .main = {-12, -6, 1.35F}, .off = {135, -25, 0.8F}, .weapon = {-3, -4, 1}},
};
// clang-format on

// In seconds.
static const float DOWNSWING = 0.05F; // the weapon sets off this long before the hit
static const float SHOT_POSE = 0.25F;
static const float CUE_POSE = 0.9F, INTO_POSE = 0.2F, INTO_LAST_POSE = 0.6F;

static struct arm arm_mix(struct arm from, struct arm to, float share) {
    return (struct arm){mix(from.yaw, to.yaw, share), mix(from.pitch, to.pitch, share),
                        mix(from.reach, to.reach, share)};
}

static struct pose pose_mix(struct pose from, struct pose to, float share) {
    return (struct pose){
        mix(from.lean, to.lean, share),         mix(from.twist, to.twist, share),   mix(from.crouch, to.crouch, share),
        mix(from.lunge, to.lunge, share),       mix(from.stride, to.stride, share), mix(from.tuck, to.tuck, share),
        mix(from.fall, to.fall, share),         arm_mix(from.main, to.main, share), arm_mix(from.off, to.off, share),
        arm_mix(from.weapon, to.weapon, share),
    };
}

static struct pose moving_pose(const struct frame *frame, const bf_actor_info *actor, bool armed) {
    bool brawler = !armed && actor->role == BF_ROLE_BOSS && view_has_depth(frame->view);
    struct pose pose = brawler ? FISTS_UP : AT_EASE;
    bf_vec3 step = vec3_along(actor->position, actor->previous_position, -1);
    pose.crouch += 0.05F * sinf(3 * frame->time + (float)actor->id);
    if (!actor->grounded && (actor->position.y > 0 || step.y != 0)) {
        pose.tuck = step.y > 0 ? 0.8F : 0.35F;
        pose.stride = 0.6F;
        pose.off = (struct arm){110, 10, 0.9F};
    } else if (step.x != 0 || step.z != 0) {
        float beat = sinf(frame->time * (actor->role == BF_ROLE_BOSS ? 10.0F : 15.0F) + (float)actor->id);
        pose.stride = beat;
        pose.lean = 14;
        pose.crouch = 0.08F + 0.14F * fabsf(beat);
        pose.off = (struct arm){75 - 55 * beat, -45, 0.85F};
        pose.main.yaw += armed ? 0 : 25 + 55 * beat;
    }
    return pose;
}

static const bf_area *hitbox_of(const struct scene *scene, const bf_actor_info *actor) {
    for (const bf_area *area = scene->seen.areas; area < scene->seen.areas + scene->seen.area_count; area++)
        if (area->actor == actor->id && area->name == actor->attack && area->role <= BF_AREA_HIT && !area->lasting)
            return area;
    return NULL;
}

// The hitbox says how to swing, and with which hand.
static void choose_swing(struct stance *stance, const bf_actor_info *actor, const bf_area *area, bool armed) {
    stance->swing = armed ? SWING_CHOP : SWING_THRUST;
    if (!area)
        return;
    const bf_shape *shape = &area->shape;
    bf_vec3 right = way_of(actor->facing + 90);
    bf_vec3 off = vec3_along(shape->center, actor->position, -1);
    if (shape->kind == BF_SHAPE_SECTOR && !shape->upright) {
        stance->swing = SWING_SWEEP;
        stance->side = shape->arc_from >= shape->arc_to ? 1.0F : -1.0F;
    } else if (shape->size.z > 1.9F * shape->size.x) {
        stance->swing = SWING_THRUST;
    } else if (!armed) {
        stance->side = off.x * right.x + off.z * right.z > 0.1F * actor->body.size.x ? 1.0F : -1.0F;
    }
}

static void strike(struct stance *stance, const bf_actor_info *actor, const bf_area *area) {
    stance->pose = STRUCK[stance->swing];
    stance->trail = 1 - 0.7F * actor->progress;
    if (stance->swing != SWING_SWEEP)
        return;
    // An open hitbox is only the slice of this tick, unless the whole arc hits at once.
    float turn = remainderf(area->shape.facing - actor->facing, 360);
    float yaw = stance->side * (turn + mix(area->shape.arc_from, area->shape.arc_to, ease_out(actor->progress)));
    stance->pose.main.yaw = stance->pose.weapon.yaw = yaw;
    stance->pose.twist = clamp(remainderf(yaw, 360) / 2, -45, 45);
    stance->from_yaw = yaw + 100;
}

static void attack(struct stance *stance, const struct frame *frame, const bf_actor_info *actor, bool armed) {
    const bf_area *area = hitbox_of(frame->scene, actor);
    choose_swing(stance, actor, area, armed);
    if (actor->stage == BF_STAGE_ACTIVE) {
        strike(stance, actor, area);
    } else if (actor->stage == BF_STAGE_RECOVERY) {
        stance->pose = pose_mix(SLUMPED, stance->pose, clamp01(3 * actor->progress - 2));
    } else {
        float left = (1 - actor->progress) * (float)actor->startup / (float)frame->scene->info.tick_rate;
        struct pose drawn = pose_mix(stance->pose, WOUND_UP[stance->swing], ease_out(1.5F * actor->progress));
        drawn.lean += 1.5F * actor->progress * sinf(70 * frame->time);
        stance->pose = pose_mix(drawn, STRUCK[stance->swing], 0.6F * clamp01(1 - left / DOWNSWING));
    }
}

// A signal with no attack that warns off attackers is a stance.
static bool is_on_guard(const struct frame *frame, const bf_actor_info *actor) {
    const bf_telegraph *telegraph = scene_telegraph(frame->scene, actor->id, 0);
    return actor->guarding || (telegraph && !telegraph->attack &&
                               look_of_signal(frame->scene->encounter, telegraph->signal).style == SIGNAL_GLOW);
}

// The living come out of it again, and the dead stay in it.
static struct pose cued_pose(const struct frame *frame, const bf_actor_info *actor, struct pose usual) {
    static const struct pose *const poses[POSE_COUNT] = {NULL, &ROARING, &KNEELING, &BOWING};
    struct shown_cue cue = cue_with_pose(&frame->session->journal, frame->scene, actor->id);
    if (!cue.entry)
        return usual;
    float age = frame_age(frame, cue.entry);
    bool is_held = cue.entry->event.type == BF_EVENT_CUE_START;
    float share = actor->alive ? ease_out(lesser(age, is_held ? INFINITY : CUE_POSE - age) / INTO_POSE)
                               : ease_out(age / INTO_LAST_POSE);
    return pose_mix(usual, *poses[cue.look.pose], share);
}

struct stance stance_of(const struct frame *frame, const bf_actor_info *actor, bool armed) {
    struct stance stance = {moving_pose(frame, actor, armed), .side = 1};
    if (!actor->alive) {
        float down = ease_out(frame_since(frame, BF_EVENT_DEATH, actor->id) / 0.45F);
        stance.pose = pose_mix(REELING, actor->role == BF_ROLE_BOSS ? KNEELING : FALLEN, down);
        stance.pose = cued_pose(frame, actor, stance.pose);
    } else if (scene_is_staggered(frame->scene, actor)) {
        stance.pose = REELING;
        stance.pose.twist *= sinf(7 * frame->time);
    } else if (actor->stage != BF_STAGE_NONE) {
        attack(&stance, frame, actor, armed);
    } else if (is_on_guard(frame, actor)) {
        stance.pose = GUARDING;
    } else if (actor->defence) {
        stance.pose = pose_mix(stance.pose, SLUMPED, 0.4F);
    } else if (frame_since(frame, BF_EVENT_FIRE, actor->id) < SHOT_POSE) {
        stance.pose.main = (struct arm){0, 0, 1.15F};
    } else {
        stance.pose = cued_pose(frame, actor, stance.pose);
    }
    return stance;
}
