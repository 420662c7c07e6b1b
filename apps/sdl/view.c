#include "view.h"

#include "file_tree.h"

static const float EASE_PER_SECOND = 5;
static const float ABOVE_PITCH = 57 * DEGREE;
static const float ABOVE_LIFT = 0.82F; // more than the pitch would give, which makes poses easier to read
static const float ABOVE_BODIES = 24;  // how many of the player's widths are shown from top to bottom
static const float MOST_TILES = 128;   // across the picture, which bounds the work of drawing a large map
static const float CLOSE_PITCH = 21 * DEGREE;
static const float CLOSE_SLANT = 0.85F, SLANT_PER_SECOND = 2;
static const float CLOSE_FIELD = 36 * DEGREE;

bf_vec3 vec3_mix(bf_vec3 from, bf_vec3 to, float share) {
    return (bf_vec3){mix(from.x, to.x, share), mix(from.y, to.y, share), mix(from.z, to.z, share)};
}

bf_vec3 vec3_along(bf_vec3 from, bf_vec3 way, float distance) {
    return (bf_vec3){from.x + way.x * distance, from.y + way.y * distance, from.z + way.z * distance};
}

bool view_has_depth(const struct view *view) {
    return view->kind == VIEW_PERSPECTIVE || view->kind == VIEW_ABOVE;
}

struct spot view_project(const struct view *view, bf_vec3 position) {
    const struct lens *lens = &view->lens;
    bf_vec3 off = vec3_along(position, lens->eye, -1);
    float sine = sinf(lens->pitch);
    float cosine = cosf(lens->pitch);
    float depth = off.z * cosine - off.y * sine;
    float up = off.z * sine + off.y * (view->kind == VIEW_ABOVE ? ABOVE_LIFT : cosine);
    float scale = view->kind == VIEW_PERSPECTIVE ? lens->zoom / greater(depth, fabsf(lens->eye.y) / 50) : lens->zoom;
    struct point middle = box_middle(lens->room);
    return (struct spot){{middle.x + (off.x + lens->slant * off.z) * scale, middle.y - up * scale}, scale, depth};
}

struct point view_point(const struct view *view, float x, float y, float z) {
    return view_project(view, (bf_vec3){x, y, z}).at;
}

void view_bounds(const struct view *view, const struct scene *scene, struct box picture, struct place *low,
                 struct place *high) {
    const struct lens *lens = &view->lens;
    bf_vec3 size = scene->info.arena_size;
    struct point middle = box_middle(lens->room);
    struct place center = {lens->eye.x, view->kind == VIEW_SIDE ? lens->eye.y : lens->eye.z};
    struct place reach = {greater(middle.x, picture.width - middle.x) / lens->zoom,
                          greater(middle.y, picture.height - middle.y) / lens->zoom};
    // A raised floor shows above its place.
    if (view->kind == VIEW_ABOVE)
        reach.y *= 1.5F / sinf(lens->pitch);
    if (view->kind == VIEW_PERSPECTIVE) {
        center = (struct place){scene->player.position.x, scene->player.position.z};
        reach.x = reach.y = scene->level.tile > 0 ? MOST_TILES / 2 * scene->level.tile : INFINITY;
    }
    float bottom = view->kind == VIEW_SIDE ? 0 : -size.z / 2;
    float top = view->kind == VIEW_SIDE ? INFINITY : size.z / 2;
    *low = (struct place){greater(center.x - reach.x, -size.x / 2), greater(center.y - reach.y, bottom)};
    *high = (struct place){lesser(center.x + reach.x, size.x / 2), lesser(center.y + reach.y, top)};
}

float view_squash(const struct view *view, bf_vec3 position) {
    if (view->kind != VIEW_PERSPECTIVE)
        return greater(sinf(view->lens.pitch), 0.16F);
    return clamp((view->lens.eye.y - position.y) * view_project(view, position).scale / view->lens.zoom, 0.16F, 1);
}

static float number_at(const struct scene *scene, const char *path, float fallback) {
    return look_number(scene->encounter, path, fallback);
}

static bool file_has_camera(const struct scene *scene) {
    return number_at(scene, "meta.camera.at.1", 0) > 0;
}

bool view_opens_on_files_camera(const struct scene *scene) {
    return file_has_camera(scene) && !tree_flag(scene->encounter, "meta.camera.follow", false);
}

static enum view_kind choose_kind(const struct scene *scene) {
    static const char *const words[] = {"perspective", "above", "flat"};
    if (scene->info.view == BF_VIEW_SIDE)
        return VIEW_SIDE;
    bool crowd = scene->info.party > 2 || number_at(scene, "limits.players", 1) > 4;
    enum view_kind usual = crowd || scene->level.tile > 0 ? VIEW_ABOVE : VIEW_PERSPECTIVE;
    usual = scene_is_fought_with_blows(scene) ? usual : VIEW_FLAT;
    usual = file_has_camera(scene) ? VIEW_PERSPECTIVE : usual;
    return (enum view_kind)look_choice(look_text(scene->encounter, "meta.camera.view"), words, 3, (int)usual);
}

static bf_vec3 place_of(const bf_actor_info *actor, float fraction) {
    return vec3_mix(actor->previous_position, actor->position, fraction);
}

static float zoom_for(struct box room, float field) {
    return lesser(room.height, room.width * 0.75F) / 2 / tanf(field / 2);
}

// It stands where the file says, and gives way only as far as it must to keep the player in the picture.
static struct lens files_lens(const struct scene *scene, struct box room, bf_vec3 player) {
    float field = clamp(number_at(scene, "meta.camera.fov", 50), 10, 120) * DEGREE;
    struct lens lens = {
        room, {0, 0, 0}, zoom_for(room, field), clamp(number_at(scene, "meta.camera.pitch", 30), 5, 85) * DEGREE, 0};
    lens.eye = (bf_vec3){number_at(scene, "meta.camera.at.0", 0), number_at(scene, "meta.camera.at.1", 0),
                         number_at(scene, "meta.camera.at.2", 0)};
    float steepest = lesser(lens.pitch + 0.34F * field, 88 * DEGREE);
    lens.eye.z = lesser(lens.eye.z, player.z - lens.eye.y / tanf(steepest));
    float depth = (player.z - lens.eye.z) * cosf(lens.pitch) + lens.eye.y * sinf(lens.pitch);
    float reach = 0.4F * room.width * depth / lens.zoom;
    lens.eye.x = clamp(lens.eye.x, player.x - reach, player.x + reach);
    return lens;
}

// It looks from the side that parts the two fighters, and changes sides only when one begins to hide the other.
static float wanted_slant(const struct scene *scene, float slant) {
    const bf_actor_info *boss = scene_boss(scene);
    float side = slant < 0 ? -CLOSE_SLANT : CLOSE_SLANT;
    if (!boss || scene->level.tile > 0)
        return 0;
    bf_vec3 gap = vec3_along(boss->position, scene->player.position, -1);
    float touching = (boss->body.size.x + scene->player.body.size.x) / 2;
    float apart = fabsf(gap.x + side * gap.z);
    if (apart < 0.7F * touching && fabsf(gap.x - side * gap.z) > apart + 0.4F * touching)
        side = -side;
    // From afar a little is enough.
    return side * clamp(4 * touching / greater(fabsf(gap.z), 0.1F), 0.4F, 1);
}

// Holds the player and every boss, except one that is far away on a map of tiles.
static struct lens close_lens(const struct scene *scene, struct box room, float fraction, float slant) {
    // Places are slanted as they will be drawn.
    bf_vec3 least = place_of(&scene->player, fraction);
    least.x += slant * least.z;
    bf_vec3 most = least;
    float tallest = greater(scene->player.body.size.y, 0.1F);
    for (int i = 0; i < scene->seen.actor_count; i++) {
        const bf_actor_info *boss = &scene->seen.actors[i];
        if (boss->role != BF_ROLE_BOSS || (!boss->alive && boss != scene_boss(scene)))
            continue;
        bf_vec3 at = place_of(boss, fraction);
        float apart = hypotf(at.x - scene->player.position.x, at.z - scene->player.position.z);
        if (scene->level.tile > 0 && apart > MOST_TILES / 4 * scene->level.tile)
            continue;
        at.x += slant * at.z;
        least = (bf_vec3){lesser(least.x, at.x), 0, lesser(least.z, at.z)};
        most = (bf_vec3){greater(most.x, at.x), 0, greater(most.z, at.z)};
        tallest = greater(tallest, boss->body.size.y);
    }
    struct lens lens = {room, {0, 0, 0}, zoom_for(room, CLOSE_FIELD), CLOSE_PITCH, slant};
    float deep = most.z - least.z;
    float distance =
        greater(3.4F * tallest + 0.55F * deep, (most.x - least.x + 2 * tallest) * lens.zoom / room.width + deep / 2);
    bf_vec3 focus = {(least.x + most.x) / 2, 0.62F * tallest + level_floor_under(&scene->level, scene->player.position),
                     mix(least.z, most.z, 0.22F)};
    lens.eye = vec3_along(focus, (bf_vec3){0, sinf(CLOSE_PITCH), -cosf(CLOSE_PITCH)}, distance);
    lens.eye.x -= slant * lens.eye.z;
    return lens;
}

// 0 if the file leaves it open.
static float view_width(const struct scene *scene) {
    float width = look_length(scene->encounter, "meta.view_width");
    return width > 0 ? greater(width, 4 * scene->player.body.size.x + 0.1F) : 0;
}

// Keeps what is shown, `shown` long, within `least` to `most`, or centres it on them.
static float keep_within(float middle, float shown, float least, float most) {
    return shown >= most - least ? (least + most) / 2 : clamp(middle, least + shown / 2, most - shown / 2);
}

static float least_zoom(const struct scene *scene, struct box room) {
    return scene->level.tile > 0 ? room.width / (MOST_TILES * scene->level.tile) : 0;
}

static struct lens floor_lens(const struct view *view, const struct scene *scene, struct box room, float fraction) {
    bf_vec3 size = scene->info.arena_size;
    struct lens lens = {room, place_of(&scene->player, fraction), 0, view->kind == VIEW_FLAT ? TURN / 4 : ABOVE_PITCH,
                        0};
    float deep = room.height / sinf(lens.pitch);
    float margin = view->kind == VIEW_FLAT ? 0.02F * size.z : 4 * scene->player.body.size.x;
    margin = greater(margin, scene->level.radius / 12); // for the wall of a round room
    float whole = lesser(room.width / (size.x + 2 * margin), deep / (size.z + 2 * margin));
    whole = greater(whole, least_zoom(scene, room));
    float width = view_width(scene);
    float near = width > 0 ? room.width / width : deep / (ABOVE_BODIES * greater(scene->player.body.size.x, 0.1F));
    lens.zoom = view->other_framing || (view->kind == VIEW_FLAT && width <= 0) ? whole : greater(whole, near);
    const bf_actor_info *boss = scene_boss(scene);
    if (boss) {
        // It draws back to keep both in the picture, but not so far that the player gets lost.
        float apart = fabsf(boss->position.z - scene->player.position.z) + 2 * boss->body.size.y;
        lens.zoom = greater(whole, clamp(0.85F * deep / apart, 0.6F * lens.zoom, lens.zoom));
        float reach = 0.3F * deep / lens.zoom;
        lens.eye.x += clamp((place_of(boss, fraction).x - lens.eye.x) / 2, -reach, reach);
        lens.eye.z += clamp((place_of(boss, fraction).z - lens.eye.z) / 2 + boss->body.size.y / 2, -reach, reach);
    }
    lens.eye.x = keep_within(lens.eye.x, room.width / lens.zoom, -size.x / 2 - margin, size.x / 2 + margin);
    lens.eye.z = keep_within(lens.eye.z, deep / lens.zoom, -size.z / 2 - margin, size.z / 2 + margin);
    lens.eye.y = level_floor_under(&scene->level, scene->player.position);
    return lens;
}

static struct lens side_lens(const struct view *view, const struct scene *scene, struct box room, float fraction) {
    static const float GROUND = 0.15F; // of the picture's height, which the bottom row of the HUD stands on
    bf_vec3 size = scene->info.arena_size;
    float tall = greater(scene->player.body.size.y, 0.1F);
    float whole = lesser(room.width / (size.x + tall), room.height * (1 - GROUND) / size.y);
    whole = greater(whole, least_zoom(scene, room));
    float width = view_width(scene);
    float near = width > 0 ? lesser(room.width, 1.4F * room.height) / width : room.height / (16 * tall);
    struct lens lens = {room, place_of(&scene->player, fraction), view->other_framing ? whole : greater(whole, near), 0,
                        0};
    float high = room.height / lens.zoom;
    lens.eye.x = keep_within(lens.eye.x, room.width / lens.zoom, -(size.x + tall) / 2, (size.x + tall) / 2);
    lens.eye.y = greater(lesser(lens.eye.y + tall / 2, size.y - high / 2), high * (0.5F - GROUND));
    lens.eye.z = 0;
    return lens;
}

static struct lens wanted_lens(const struct view *view, const struct scene *scene, struct box room, float fraction) {
    if (view->kind == VIEW_SIDE)
        return side_lens(view, scene, room, fraction);
    if (view->kind != VIEW_PERSPECTIVE)
        return floor_lens(view, scene, room, fraction);
    if (file_has_camera(scene) && view_opens_on_files_camera(scene) != view->other_framing)
        return files_lens(scene, room, place_of(&scene->player, fraction));
    return close_lens(scene, room, fraction, view->slant);
}

void view_reset(struct view *view, const struct scene *scene, struct box room) {
    view->kind = choose_kind(scene);
    view->slant = wanted_slant(scene, view->slant);
    view->lens = wanted_lens(view, scene, room, 1);
}

void view_follow(struct view *view, const struct scene *scene, struct box room, float fraction, float seconds) {
    struct lens *lens = &view->lens;
    if (view->kind != choose_kind(scene) || room.x != lens->room.x || room.width != lens->room.width ||
        room.height != lens->room.height)
        view_reset(view, scene, room);
    float turn = wanted_slant(scene, view->slant) - view->slant;
    view->slant += clamp(turn, -SLANT_PER_SECOND * seconds, SLANT_PER_SECOND * seconds);
    struct lens wanted = wanted_lens(view, scene, room, fraction);
    float share = 1 - expf(-EASE_PER_SECOND * seconds);
    bf_vec3 gap = vec3_along(wanted.eye, lens->eye, -1);
    float pixels = (fabsf(gap.x) + fabsf(gap.y) + fabsf(gap.z)) * view_project(view, scene->player.position).scale;
    // It comes to a full stop, after which the backdrop need not be drawn again.
    if (pixels < 0.1F && fabsf(wanted.zoom / lens->zoom - 1) < 1e-3F)
        *lens = wanted;
    else
        *lens = (struct lens){room, vec3_mix(lens->eye, wanted.eye, share), mix(lens->zoom, wanted.zoom, share),
                              mix(lens->pitch, wanted.pitch, share), mix(lens->slant, wanted.slant, share)};
}
