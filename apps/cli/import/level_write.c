// Writes a level as YAML, and loads the result to be sure of it.
#include "level.h"
#include "number.h"

#include <bossfight/bossfight.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char legend_letters[] =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789!$%&()*+,-:;<>?@[]^";
_Static_assert(sizeof legend_letters > MOST_LEGEND, "every tile has a letter");

typedef struct writer {
    const level *level;
    FILE *out;
    const json_t **origins; // of each line, so that the loader's errors can point into the editor's file
    size_t line_count;
} writer;

static void end_line(writer *w, const char *text, const json_t *origin) {
    fprintf(w->out, "%s\n", text);
    w->origins = heap_grow(w->origins, w->line_count, sizeof(const json_t *));
    w->origins[w->line_count++] = origin;
}

static void write_pair(const writer *w, const char *before, pixel at, const char *after) {
    double scale = w->level->scale;
    fprintf(w->out, "%s%s, %s%s", before, number_format(at.x * scale).text, number_format(at.y * scale).text, after);
}

static pixel in_arena(const level *l, pixel at) {
    double width = (double)l->columns * l->cell_size, height = (double)l->rows * l->cell_size;
    return (pixel){at.x - l->top_left.x - width / 2, (l->is_top_view ? height / 2 : height) - (at.y - l->top_left.y)};
}

// A name has no character that needs an escape, but without quotes "null" or "1e3" would not stay text.
static void write_style(const writer *w, piece_style style) {
    const char *first = style.tag ? style.tag : style.second_tag;
    fprintf(w->out, "{kind: %s", kind_names[style.kind]);
    if (first)
        fprintf(w->out, ", tags: [\"%s\"", first);
    if (style.second_tag && style.second_tag != first)
        fprintf(w->out, ", \"%s\"", style.second_tag);
    if (first)
        fputc(']', w->out);
}

static bool has_corner(const legend_tile *tile, double x, double y) {
    for (size_t i = 0; i < tile->corner_count; i++)
        if (tile->corners[i].x == x && tile->corners[i].y == y)
            return true;
    return false;
}

// 0 for a tile that needs the legend.
static char plain_letter(const level *l, const legend_tile *tile) {
    double side = l->cell_size;
    if (tile->style.tag || tile->style.second_tag)
        return 0;
    if (tile->style.kind == KIND_PLATFORM && tile->corner_count == 0 && !l->is_top_view)
        return '=';
    if (tile->style.kind != KIND_SOLID)
        return 0;
    if (tile->corner_count == 0)
        return '#';
    if (l->is_top_view || tile->corner_count != 3 || !has_corner(tile, 0, side) || !has_corner(tile, side, side))
        return 0;
    if (has_corner(tile, side, 0))
        return '/';
    return has_corner(tile, 0, 0) ? '\\' : 0;
}

static void write_legend_tile(writer *w, char letter, const legend_tile *tile) {
    fprintf(w->out, "      \"%c\": ", letter);
    write_style(w, tile->style);
    for (size_t i = 0; i < tile->corner_count; i++)
        write_pair(w, i == 0 ? ", polygon: [[" : ", [",
                   (pixel){tile->corners[i].x, w->level->cell_size - tile->corners[i].y}, "]");
    end_line(w, tile->corner_count > 0 ? "]}" : "}", tile->origin);
}

static void write_tiles(writer *w) {
    const level *l = w->level;
    char letters[MOST_LEGEND + 1] = {'.'};
    end_line(w, "  tiles:", NULL);
    fputs("    size: ", w->out);
    end_line(w, number_format(l->cell_size * l->scale).text, NULL);
    for (size_t i = 0, listed = 0; i < l->legend_count; i++) {
        letters[i + 1] = plain_letter(l, &l->legend[i]);
        if (letters[i + 1])
            continue;
        if (listed == 0)
            end_line(w, "    legend:", NULL);
        letters[i + 1] = legend_letters[listed++];
        write_legend_tile(w, letters[i + 1], &l->legend[i]);
    }
    end_line(w, "    rows:", NULL);
    const uint8_t *cell = l->cells;
    for (int row = 0; row < l->rows; row++) {
        fputs("      - '", w->out);
        for (int column = 0; column < l->columns; column++)
            fputc(letters[*cell++], w->out);
        end_line(w, "'", NULL);
    }
}

static void write_shape(writer *w, const piece *p) {
    fputs("    - ", w->out);
    write_style(w, p->style);
    if (piece_is_box(p)) {
        pixel least, most;
        piece_bounds(p, &least, &most);
        write_pair(w, ", from: [", in_arena(w->level, (pixel){least.x, most.y}), "]");
        write_pair(w, ", to: [", in_arena(w->level, (pixel){most.x, least.y}), "");
    } else {
        fputs(p->is_line ? ", line: [" : ", polygon: [", w->out);
        for (size_t i = 0; i < p->corner_count; i++)
            write_pair(w, i == 0 ? "[" : ", [", in_arena(w->level, p->corners[i]), "]");
    }
    end_line(w, "]}", p->origin);
}

static void write_level(writer *w) {
    const level *l = w->level;
    end_line(w, "bossfight: 1", NULL);
    end_line(w, "arena:", NULL);
    end_line(w, l->is_top_view ? "  view: top" : "  view: side", NULL);
    write_tiles(w);
    if (l->shape_count > 0)
        end_line(w, "  solids:", NULL);
    for (size_t i = 0; i < l->shape_count; i++)
        write_shape(w, &l->shapes[i]);
    if (l->point_count > 0)
        end_line(w, "params:", NULL);
    for (size_t i = 0; i < l->point_count; i++) {
        fprintf(w->out, "  %s: ", l->points[i].name);
        write_pair(w, "point(", in_arena(l, l->points[i].at), ")");
        end_line(w, "", l->points[i].origin);
    }
}

// The loader is the judge of what terrain may be: polygons that cross themselves, the number of tags, and sizes.
static void check_by_loading(const writer *w, const char *text, size_t size) {
    bf_diagnostics found;
    bf_encounter_free(bf_encounter_load_memory(text, size, "level.yaml", NULL, &found));
    for (int32_t i = 0; i < found.count; i++) {
        const bf_diagnostic *d = &found.items[i];
        bool has_line = d->line > 0 && (size_t)d->line <= w->line_count;
        if (d->severity == BF_SEVERITY_ERROR)
            source_fail(w->level->source, has_line ? w->origins[d->line - 1] : NULL, "the level would not load: %s",
                        d->message);
    }
    bf_diagnostics_free(&found);
}

char *level_write(level *l) {
    char *text = NULL;
    size_t size = 0;
    writer w = {.level = l, .out = heap_require(open_memstream(&text, &size))};
    write_level(&w);
    heap_require(fclose(w.out) == 0 ? text : NULL);
    check_by_loading(&w, text, size);
    free(w.origins);
    if (!l->source->failed)
        return text;
    free(text);
    return NULL;
}
