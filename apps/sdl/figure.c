// Anyone who fights, as a puppet that fills the actor's body, dressed by the words of its `meta`.
#include "play/cues.h"
#include "puppet.h"
#include "stage.h"

#include <string.h>

enum { RGB_SKIN = 0xf2d2b0, RGB_BONE = 0xf0e4c8, RGB_STRAW = 0xdcb870, RGB_ASH = 0x77727a, RGB_SLEEVE = 0x2c3050 };

struct figure {
    struct puppet puppet;
    struct stance stance;
    struct actor_look look;
    const char *wears;
    float height, width, weapon_length;
    rgb skin, cloth;
    bf_vec3 hips, chest, head, hand;
    float head_radius;
};

static bool wears(const struct figure *figure, const char *word) {
    return strstr(figure->wears, word) != NULL;
}

static void add_trunk(struct figure *figure) {
    const struct pose *pose = &figure->stance.pose;
    float height = figure->height;
    float width = figure->width;
    // From high up a deep bow would hide the body behind the head, and from the side it would leave the hurtbox.
    float strength = figure->puppet.view->kind == VIEW_PERSPECTIVE ? 1 : 0.5F;
    float lean = pose->lean * DEGREE * strength;
    bf_vec3 spine = {0, cosf(lean), sinf(lean)};
    figure->hips = (bf_vec3){0, height * (0.37F - 0.17F * pose->crouch), pose->lunge * width * strength * strength};
    figure->chest = vec3_along(figure->hips, spine, 0.23F * height);
    figure->head = vec3_along(figure->hips, spine, 0.63F * height - figure->head_radius);
    puppet_limb(&figure->puppet, vec3_along(figure->hips, spine, 0.025F * height + 0.17F * width), 0.27F * width,
                figure->chest, 0.35F * width, figure->look.color);

    bool robed = wears(figure, "robe");
    bf_vec3 hem = {0, robed ? height * (0.05F + 0.1F * pose->tuck) : figure->hips.y - 0.12F * height,
                   figure->hips.z * (robed ? 0.5F : 1)};
    struct puppet_part *skirt = puppet_cone(&figure->puppet, hem, (robed ? 0.5F : 0.39F) * width, figure->hips,
                                            0.29F * width, robed ? figure->look.color : figure->cloth);
    skirt->depth = figure->puppet.parts[0].depth + 0.01F * width;
    float depth = skirt->depth;
    bf_vec3 waist = vec3_along(figure->hips, spine, 0.025F * height);
    puppet_cone(&figure->puppet, figure->hips, 0.3F * width, waist, 0.29F * width, robed ? 0xc83848 : RGB_STRAW)
        ->depth = depth;
}

static void add_tail(struct figure *figure) {
    float width = figure->width;
    float wag = 0.1F * sinf(5 * figure->puppet.frame->time);
    bf_vec3 bush = vec3_along(figure->hips, (bf_vec3){0, 0.1F + wag, -0.7F}, width);
    puppet_limb(&figure->puppet, vec3_along(figure->hips, (bf_vec3){0, 0, -0.3F}, width), 0.08F * width, bush,
                0.2F * width, figure->look.color);
    puppet_limb(&figure->puppet, vec3_along(bush, (bf_vec3){0, 0.1F, -0.08F}, width), 0.17F * width,
                vec3_along(bush, (bf_vec3){0, 0.45F, -0.15F}, width), 0.02F * width, RGB_PAPER);
}

static void add_leg(struct figure *figure, float side) {
    const struct pose *pose = &figure->stance.pose;
    float width = figure->width;
    bf_vec3 hip = {side * 0.15F * width, figure->hips.y, figure->hips.z};
    bf_vec3 foot = {side * 0.24F * width, 0.1F * width + pose->tuck * figure->height * (0.14F + 0.05F * side),
                    side * pose->stride * 0.22F * figure->height + 0.5F * figure->hips.z};
    bf_vec3 knee = vec3_mix(hip, foot, 0.5F);
    knee.x += side * 0.08F * width * pose->crouch;
    knee.z += figure->height * (0.03F + 0.12F * greater(pose->crouch, pose->tuck));
    float behind = figure->puppet.parts[1].depth + 0.01F * width; // the skirt hangs over them
    struct puppet_part *thigh = puppet_limb(&figure->puppet, hip, 0.16F * width, knee, 0.135F * width, figure->cloth);
    thigh->depth = greater(thigh->depth, behind);
    struct puppet_part *shin =
        puppet_limb(&figure->puppet, knee, 0.12F * width, foot, 0.11F * width, darker(figure->look.color, 0.25F));
    shin->depth = greater(shin->depth, behind);
}

// Over the two parts of an arm that were added before its hand. Rags are what is left when sleeves are torn off.
static void add_sleeve(struct figure *figure, bf_vec3 shoulder, bf_vec3 elbow, bf_vec3 hand) {
    struct puppet *puppet = &figure->puppet;
    float width = figure->width;
    float upper = puppet->parts[puppet->count - 3].depth - 0.01F * width;
    float lower = puppet->parts[puppet->count - 2].depth - 0.01F * width;
    if (wears(figure, "sleeves")) {
        puppet_limb(puppet, shoulder, 0.2F * width, elbow, 0.185F * width, RGB_SLEEVE)->depth = upper;
        puppet_limb(puppet, elbow, 0.185F * width, vec3_mix(elbow, hand, 0.3F), 0.19F * width, RGB_SLEEVE)->depth =
            lower;
        return;
    }
    for (int i = -1; i <= 1; i++) {
        bf_vec3 tip = vec3_along(vec3_mix(shoulder, elbow, 0.45F), (bf_vec3){1, 0, 0}, 0.16F * (float)i * width);
        puppet_limb(puppet, vec3_along(shoulder, (bf_vec3){0.5F * (float)i, 0.6F, 0}, 0.13F * width), 0.09F * width,
                    tip, 0.01F * width, RGB_SLEEVE)
            ->depth = upper;
    }
}

static bf_vec3 add_arm(struct figure *figure, struct arm arm, float side) {
    float width = figure->width;
    bf_vec3 shoulder = vec3_along(figure->chest, way_of(90 + figure->stance.pose.twist), side * 0.37F * width);
    shoulder.y += 0.05F * figure->height;
    bf_vec3 hand = vec3_along(shoulder, way_of_arm(arm, side), 0.32F * figure->height * arm.reach);
    bf_vec3 elbow = vec3_along(vec3_mix(shoulder, hand, 0.5F), (bf_vec3){side * 0.5F, -0.7F, -0.5F},
                               0.3F * figure->height * clamp01(1 - arm.reach));
    puppet_limb(&figure->puppet, shoulder, 0.155F * width, elbow, 0.115F * width, figure->look.color);
    puppet_limb(&figure->puppet, elbow, 0.11F * width, hand, 0.115F * width, figure->look.color);
    puppet_ball(&figure->puppet, hand, (figure->weapon_length > 0 ? 0.125F : 0.155F) * width, figure->skin)->depth -=
        0.1F * width;
    if (wears(figure, "sleeves") || wears(figure, "rags"))
        add_sleeve(figure, shoulder, elbow, hand);
    if (wears(figure, "armour"))
        puppet_ball(&figure->puppet, vec3_along(shoulder, (bf_vec3){0, 1, 0}, 0.05F * width), 0.2F * width, RGB_IRON)
            ->depth -= 0.15F * width;
    if (wears(figure, "wings"))
        for (int i = 0; i < 3; i++)
            puppet_limb(&figure->puppet, figure->chest, 0.02F * width,
                        vec3_along(figure->chest, (bf_vec3){side, 0.55F - 0.45F * (float)i, -0.5F},
                                   width * (1 - 0.12F * (float)i)),
                        0.13F * width, lighter(figure->look.color, 0.7F));
    return hand;
}

// In radii of the head.
static bf_vec3 on_head(const struct figure *figure, float right, float up, float ahead) {
    return vec3_along(figure->head, (bf_vec3){right, up, ahead}, figure->head_radius);
}

static void add_headgear(struct figure *figure, float side) {
    struct puppet *puppet = &figure->puppet;
    float radius = figure->head_radius;
    if (wears(figure, "horns")) {
        bf_vec3 bend = on_head(figure, side * 1.05F, 1.15F, 0.3F);
        puppet_limb(puppet, on_head(figure, side * 0.55F, 0.62F, 0.3F), 0.27F * radius, bend, 0.18F * radius, RGB_BONE);
        puppet_limb(puppet, bend, 0.18F * radius, on_head(figure, side * 0.95F, 1.9F, 0.45F), 0.02F * radius, RGB_BONE);
    }
    if (wears(figure, "fox"))
        puppet_limb(puppet, on_head(figure, side * 0.55F, 0.7F, 0), 0.4F * radius,
                    on_head(figure, side * 0.8F, 1.7F, 0), 0.02F * radius, figure->look.color);
    if (wears(figure, "ears"))
        puppet_limb(puppet, on_head(figure, side * 0.4F, 0.8F, 0), 0.14F * radius,
                    on_head(figure, side * 0.8F, 1.9F, -0.4F), 0.3F * radius, 0x30a050);
    for (int i = 0; i < 3 && wears(figure, "mane"); i++)
        puppet_limb(puppet, on_head(figure, side * 0.35F, 0.15F, -0.4F), 0.8F * radius,
                    on_head(figure, side * (0.5F + 0.5F * (float)i), 1.35F - 0.95F * (float)i, -1.1F), 0.08F * radius,
                    wears(figure, "white") ? 0xe8e4e0 : 0x2c2434);
}

static void add_head(struct figure *figure, const bf_actor_info *actor, bool friendly) {
    struct puppet *puppet = &figure->puppet;
    float radius = figure->head_radius;
    struct puppet_part *head = puppet_ball(puppet, figure->head, radius, figure->skin);
    head->depth = lesser(head->depth, puppet->parts[0].depth - 0.02F * radius);
    float depth = head->depth;
    bool shut = !actor->alive || scene_is_staggered(puppet->frame->scene, actor);
    for (int i = 0; i < 2; i++) {
        float side = i ? 1.0F : -1.0F;
        bf_vec3 inner = on_head(figure, side * (friendly ? 0.38F : 0.2F), -0.02F, 0.88F);
        bf_vec3 outer = on_head(figure, side * (friendly ? 0.38F : 0.58F), shut ? -0.02F : 0.2F, 0.76F);
        struct puppet_part *eye = puppet_limb(puppet, inner, 0.11F * radius, outer, (shut ? 0.06F : 0.14F) * radius,
                                              friendly || shut || figure->skin == RGB_SKIN ? RGB_INK : 0xfff0a0);
        eye->detail = true;
        eye->depth = depth + (eye->depth - puppet_project(puppet, figure->head).depth) + 0.1F * radius;
        add_headgear(figure, side);
    }
    if (figure->skin == RGB_SKIN) { // hair
        bf_vec3 crown = on_head(figure, 0, 0.2F, -0.25F);
        struct puppet_part *hair = puppet_ball(puppet, crown, 0.98F * radius, 0x342a3c);
        hair->depth += depth - puppet_project(puppet, figure->head).depth +
                       0.2F * radius * view_squash(puppet->view, puppet->origin);
    }
    if (wears(figure, "hat"))
        puppet_cone(puppet, on_head(figure, 0, 0.68F, 0), 1.5F * radius, on_head(figure, 0, 1.65F, 0), 0.08F * radius,
                    RGB_STRAW)
            ->depth = depth - radius;
    if (wears(figure, "scarf"))
        puppet_limb(puppet, on_head(figure, 0, -0.95F, -0.3F), 0.42F * radius,
                    on_head(figure, 0.5F, -1.2F + 0.3F * sinf(9 * puppet->frame->time), -2.3F), 0.12F * radius,
                    RGB_PAPER);
}

// A crescent behind a chop or a sweep, and a streak along a thrust.
static void draw_trail(const struct figure *figure, rgb color) {
    enum { STEPS = 14 };
    const struct stance *stance = &figure->stance;
    float reach = 0.4F * figure->height + figure->weapon_length;
    struct arm to = figure->weapon_length > 0 ? stance->pose.weapon : stance->pose.main;
    struct arm from = stance->swing == SWING_SWEEP ? (struct arm){stance->from_yaw, 0, 1} : (struct arm){75, 80, 1};
    struct point corners[2 * STEPS];
    for (int i = 0; i < STEPS; i++) {
        float share = (float)i / (STEPS - 1);
        bf_vec3 way = way_of_arm((struct arm){mix(from.yaw, to.yaw, share), mix(from.pitch, to.pitch, share), 1}, 1);
        corners[i] = puppet_project(&figure->puppet, vec3_along(figure->chest, way, reach)).at;
        corners[2 * STEPS - 1 - i] =
            puppet_project(&figure->puppet, vec3_along(figure->chest, way, reach * (1 - 0.55F * share * share))).at;
    }
    struct picture *picture = figure->puppet.frame->picture;
    struct ink ink = ink_light(color, 0.7F * stance->trail);
    if (stance->swing != SWING_THRUST) {
        paint_polygon(picture, corners, 2 * STEPS, ink);
        return;
    }
    struct spot start = puppet_project(&figure->puppet, figure->chest);
    struct spot end = puppet_project(
        &figure->puppet, vec3_along(figure->hand, way_of_arm(to, 1), 0.2F * figure->height + figure->weapon_length));
    paint_limb(picture, (struct limb){start.at, end.at, 0, 0.3F * figure->width * end.scale, 1}, ink);
}

// It streams back from a hand.
static void draw_flame(const struct figure *figure, bf_vec3 hand, rgb color) {
    enum { TONGUES = 5 };
    const struct frame *frame = figure->puppet.frame;
    struct spot fist = puppet_project(&figure->puppet, hand);
    float radius = 0.17F * figure->width * fist.scale;
    paint_haze(frame->picture, fist.at, (struct point){4 * radius, 4 * radius}, ink_clear(color, 0.7F));
    for (int i = 0; i < TONGUES; i++) {
        float flicker = sinf(23 * frame->time + 2.4F * (float)i);
        bf_vec3 way = {0.14F * (float)(i - 2), 0.55F + 0.1F * flicker, -0.8F};
        struct point tip =
            puppet_project(&figure->puppet, vec3_along(hand, way, figure->width * (0.7F + 0.2F * flicker))).at;
        paint_limb(frame->picture, (struct limb){fist.at, tip, radius, 0, 1},
                   ink_clear(lighter(color, 0.12F * (float)(i % 3)), 0.75F));
    }
    paint_disc(frame->picture, fist.at, 0.8F * radius, ink_solid(darker(color, 0.45F)));
}

// Seen from the side or from straight above, a figure would show no face, so it is turned a little toward the eye.
static void place(struct figure *figure, struct view *upright, const bf_actor_info *actor) {
    struct puppet *puppet = &figure->puppet;
    const struct view *view = puppet->view;
    puppet->origin = actor->body.center;
    puppet->origin.y += (0.25F * figure->width * puppet->fall / 90) - actor->body.size.y / 2;
    if (view->kind == VIEW_SIDE) {
        bool rightward = way_of(actor->facing).x >= 0;
        puppet->facing = rightward ? 122 : 238;
        puppet->side = rightward ? 1.0F : -1.0F;
    } else if (view->kind == VIEW_FLAT) {
        struct spot spot = view_project(view, actor->body.center);
        *upright =
            (struct view){VIEW_ABOVE, {{spot.at.x, spot.at.y, 0, 0}, {0, 0, 0}, spot.scale, 25 * DEGREE, 0}, false, 0};
        puppet->view = upright;
        puppet->origin = (bf_vec3){0, -figure->height / 2, 0};
    }
}

static void dress(struct figure *figure, const struct frame *frame, const bf_actor_info *actor, bool friendly) {
    bool on_floor = view_has_depth(frame->view);
    bool player = actor->role == BF_ROLE_PLAYER;
    const char *usual = actor->role == BF_ROLE_BOSS ? "horns armour" : "";
    figure->look = scene_look(frame->scene, actor);
    figure->look.color =
        rgb_mix(figure->look.color, RGB_ASH, cue_drained(&frame->session->journal, frame->scene, actor->id));
    if (friendly && actor->id != frame->scene->player.id)
        figure->look.color = rgb_mix(figure->look.color, 0x58b048, 0.75F);
    figure->wears = *figure->look.wears ? figure->look.wears : usual;
    figure->wears = !*figure->wears && player ? "hat scarf" : figure->wears;
    figure->height = frame->view->kind == VIEW_FLAT
                         ? greater(1.5F * actor->body.size.x, 2.4F * frame->scene->player.body.size.x)
                         : actor->body.size.y;
    figure->width = clamp(actor->body.size.x, 0.42F * figure->height, (on_floor ? 0.56F : 0.66F) * figure->height);
    figure->head_radius = figure->height * (actor->role == BF_ROLE_BOSS && on_floor ? 0.125F : 0.165F);
    figure->skin = friendly || wears(figure, "robe") ? RGB_SKIN : lighter(figure->look.color, 0.1F);
    figure->cloth = rgb_mix(figure->look.color, 0x1c1a30, 0.72F);
    figure->weapon_length = figure->look.weapon_length;
    if (figure->weapon_length <= 0 && player && on_floor && !*figure->look.weapon)
        figure->weapon_length = 0.62F * figure->height;
}

void draw_figure(const struct frame *frame, const bf_actor_info *actor) {
    bool friendly = scene_is_friend(frame->scene, actor);
    struct figure figure = {0};
    struct view upright;
    dress(&figure, frame, actor, friendly);
    figure.stance = stance_of(frame, actor, figure.weapon_length > 0);
    figure.puppet = (struct puppet){frame, frame->view, .facing = actor->facing, .fall = figure.stance.pose.fall,
                                    .side = figure.stance.side};
    place(&figure, &upright, actor);
    add_trunk(&figure);
    add_leg(&figure, 1);
    add_leg(&figure, -1);
    if (wears(&figure, "fox"))
        add_tail(&figure);
    bf_vec3 off_hand = add_arm(&figure, figure.stance.pose.off, -1);
    figure.hand = add_arm(&figure, figure.stance.pose.main, 1);
    add_head(&figure, actor, friendly);
    if (figure.weapon_length > 0)
        puppet_weapon(&figure.puppet, figure.look.weapon, figure.weapon_length, figure.width, figure.hand,
                      figure.stance.pose.weapon);
    puppet_paint(&figure.puppet, finish_of(frame, actor));
    rgb trail = friendly ? 0xb0e8ff : lighter(figure.look.phase_color, 0.45F);
    struct shown_cue energy = cue_with_effect(&frame->session->journal, frame->scene, actor->id, CUE_TRAIL);
    if (energy.entry) {
        trail = energy.look.color ? energy.look.color : trail;
        draw_flame(&figure, figure.hand, trail);
        draw_flame(&figure, off_hand, trail);
    }
    if (figure.stance.trail > 0)
        draw_trail(&figure, trail);
}
