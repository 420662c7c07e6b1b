#include "model/encounter.h"

#include "base/convert.h"
#include "base/text.h"

const ability *bfi_find_ability(const bf_encounter *encounter, bf_name id, bool or_status) {
    for (int32_t i = 0; i < encounter->ability_count; i++) {
        const ability *a = &encounter->abilities[i];
        if (a->id == id && (or_status || a->kind != ABILITY_STATUS))
            return a;
    }
    return NULL;
}

const variable *bfi_find_variable(const bf_encounter *encounter, bf_name name) {
    for (int32_t i = 0; i < encounter->variable_count; i++) {
        if (encounter->variables[i].name == name)
            return &encounter->variables[i];
    }
    return NULL;
}

const ability *bfi_find_status_def(const bf_encounter *encounter, bf_name id) {
    for (int32_t i = 0; i < encounter->ability_count; i++) {
        if (encounter->abilities[i].id == id && encounter->abilities[i].kind == ABILITY_STATUS)
            return &encounter->abilities[i];
    }
    return NULL;
}

const actor_def *bfi_find_kind(const bf_encounter *encounter, bf_name id) {
    for (int32_t i = 0; i < encounter->actor_count; i++) {
        if (encounter->actors[i].id == id)
            return &encounter->actors[i];
    }
    return NULL;
}

const projectile_def *bfi_find_projectile(const bf_encounter *encounter, bf_name id) {
    for (int32_t i = 0; i < encounter->projectile_count; i++) {
        if (encounter->projectiles[i].hit.id == id)
            return &encounter->projectiles[i];
    }
    return NULL;
}

const hit_def *bfi_find_hit(const bf_encounter *encounter, bf_name id) {
    const ability *named = bfi_find_ability(encounter, id, false);
    if (named && named->kind == ABILITY_ATTACK)
        return &named->attack.hit;
    const projectile_def *thrown = bfi_find_projectile(encounter, id);
    return thrown ? &thrown->hit : id == 0 ? encounter->plain_hit : NULL;
}

int32_t bfi_action_index(const actor_def *def, bf_name action) {
    for (int32_t i = 0; i < def->action_count; i++) {
        if (def->actions[i].id == action)
            return i;
    }
    return -1;
}

const hurtbox_def *bfi_find_hurtbox(const actor_def *def, bf_name name) {
    for (int32_t i = 0; i < def->hurtbox_count; i++) {
        if (name == 0 || def->hurtboxes[i].name == name)
            return &def->hurtboxes[i];
    }
    return NULL;
}

const meter_def *bfi_find_meter(const actor_def *def, const expr *place) {
    for (int32_t i = 0; i < def->meter_count; i++) {
        if (def->meters[i].slot == place->index)
            return &def->meters[i];
    }
    return NULL;
}

void bfi_shape_parts(const shape_def *def, const expr *parts[SHAPE_PARTS]) {
    const expr *const all[SHAPE_PARTS] = {def->offset, def->size, def->radius, def->inner_radius, def->height,
                                          def->length, def->arc,  def->angle,  def->sweep_from,   def->sweep_to};
    memcpy(parts, all, sizeof all);
}

static coord size_of(fixed length) {
    return to_coord(max64(length, 0));
}

static void set_arc(shape *s, const shape_def *def, const datum parts[SHAPE_PARTS]) {
    coord from = to_coord(fixed_in(parts[PART_SWEEP_FROM])), to = to_coord(fixed_in(parts[PART_SWEEP_TO]));
    fixed half = def->arc || def->sweep_from ? clamp64(fixed_in(parts[PART_ARC]), 0, DEGREES(360)) / 2 : DEGREES(180);
    half = to < from ? -half : half;
    s->arc_from = to_coord(from - half);
    s->arc_to = to_coord(to + half);
    s->inner_radius = min32(size_of(fixed_in(parts[PART_INNER_RADIUS])), s->radius);
}

shape bfi_make_shape(const shape_def *def, const datum parts[SHAPE_PARTS]) {
    shape s = {
        .kind = (int16_t)def->kind, .upright = def->upright, .facing = wrap_degrees(fixed_in(parts[PART_ANGLE]))};
    s.radius = size_of(fixed_in(parts[PART_RADIUS]));
    if (def->kind == BF_SHAPE_BOX) {
        vec3 size = point_in(parts[PART_SIZE]);
        s.half = (vec3){size_of(size.x) / 2, size_of(size.y) / 2, size_of(size.z) / 2};
        s.half.x = def->upright ? s.half.y : s.half.x;
    } else if (def->kind == BF_SHAPE_CAPSULE) {
        s.half.z = size_of(fixed_in(parts[PART_LENGTH]) / 2 - s.radius);
    } else {
        s.half.y = size_of(fixed_in(parts[PART_HEIGHT]) / 2);
    }
    if (def->kind == BF_SHAPE_SECTOR)
        set_arc(&s, def, parts);
    if (def->offset)
        s.center = point_in(parts[PART_OFFSET]);
    else if (def->stands)
        s.center.y = shape_half_height(&s);
    return s;
}

void bf_encounter_free(bf_encounter *encounter) {
    if (encounter) {
        // The encounter lives inside its own region.
        region memory = encounter->memory;
        bfi_region_free(&memory);
    }
}

bf_name bf_encounter_name(const bf_encounter *encounter, const char *text) {
    return encounter && text ? bfi_name_find(&encounter->names, text) : 0;
}

const char *bf_encounter_text(const bf_encounter *encounter, bf_name name) {
    return encounter ? name_text(&encounter->names, name) : "";
}

bf_error bf_encounter_get(const bf_encounter *encounter, bf_encounter_info *info) {
    if (!encounter || !info)
        return BF_ERROR_NULL;
    *info = (bf_encounter_info){.title = encounter->title,
                                .tick_rate = encounter->tick_rate,
                                .view = (bf_view)encounter->view,
                                .arena_size = public_point(encounter->arena_size),
                                .party = encounter->party,
                                .fingerprint = encounter->fingerprint,
                                .tile_size = public_coord(encounter->terrain.grid.side)};
    return BF_OK;
}

int32_t bf_encounter_attacks(const bf_encounter *encounter, bf_attack_info *items, int32_t capacity) {
    if (!encounter || !buffer_is_valid(items, capacity))
        return BF_ERROR_NULL;
    for (int32_t i = 0; i < min32(capacity, encounter->attack_count); i++)
        items[i] = encounter->attack_infos[i];
    return encounter->attack_count;
}

uint64_t bf_encounter_terrain_tag(const bf_encounter *encounter, bf_name tag) {
    for (int32_t bit = 0; encounter && tag != 0 && bit < MOST_TAGS; bit++) {
        if (encounter->terrain.tag_names[bit] == tag)
            return UINT64_C(1) << bit;
    }
    return 0;
}
