// The level that a fight node is set in, and its terrain.
#include "nodes.h"

value set_level(void *self, const value *arguments) {
    fight_node *f = self;
    value_keep(&f->level, CALL0(arguments[0], "duplicate"));
    f->level_changed = true;
    return NIL;
}

value get_level(void *self, const value *arguments) {
    (void)arguments;
    value level = ((fight_node *)self)->level;
    return type_of(level) == GD_NIL ? empty(GD_STRINGS) : CALL0(level, "duplicate");
}

value set_terrain(void *self, const value *arguments) {
    fight_node *f = self;
    if (f->fight && !f->stepping)
        fight_follow_resource(f);
    const char *tag = as_text(arguments[0]);
    bf_error error = bf_fight_set_terrain(f->fight, bf_encounter_name(f->encounter, tag), as_bool(arguments[1]));
    return answer(f, formatted("set_terrain \"%s\"", tag), error);
}

bf_terrain_piece *level_pieces(const fight_node *f, int32_t *count) {
    const bf_vec3 reach = {16000, 16000, 16000};
    uint64_t off = bf_fight_terrain_off(f->fight);
    LIST(bf_terrain_piece, pieces, bf_encounter_terrain, f->encounter, times(reach, -1), reach);
    *count = 0;
    for (int32_t i = 0; i < pieces_count; i++) {
        if (!(pieces[i].tags & off))
            pieces[(*count)++] = pieces[i];
    }
    return pieces;
}

value get_terrain(void *self, const value *arguments) {
    static const char *const kinds[] = {"solid", "platform", "region"};
    (void)arguments;
    value result = empty(GD_ARRAY);
    int32_t count = 0;
    const bf_terrain_piece *pieces = level_pieces(self, &count);
    for (int32_t i = 0; i < count; i++) {
        size_t mark = values_mark();
        bf_vec3 corners[] = {pieces[i].a, pieces[i].b, pieces[i].c, pieces[i].d};
        value entry = empty(GD_DICTIONARY);
        set(entry, "kind", NAME_IN(kinds, pieces[i].kind));
        set(entry, "corners", points_to_world(self, corners, pieces[i].corner_count));
        CALL(result, "append", entry);
        values_drop(mark);
    }
    return result;
}
