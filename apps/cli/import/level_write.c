// Writes a level as YAML.
#include "level.h"
#include "number.h"
#include "writer.h"

static const char legend_letters[] =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789!$%&()*+,-:;<>?@[]^";
_Static_assert(sizeof legend_letters > MOST_LEGEND, "every tile has a letter");

static void write_pair(const writer *w, const level *l, const char *before, pixel at, const char *after) {
    double scale = l->choices.scale;
    fprintf(w->out, "%s%s, %s%s", before, number_format(at.x * scale).text, number_format(at.y * scale).text, after);
}

static pixel in_arena(const level *l, pixel at) {
    double width = (double)l->columns * l->cell_size, height = (double)l->rows * l->cell_size;
    return (pixel){at.x - l->top_left.x - width / 2,
                   (l->choices.is_top_view ? height / 2 : height) - (at.y - l->top_left.y)};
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
    if (tile->style.kind == KIND_PLATFORM && tile->corner_count == 0 && !l->choices.is_top_view)
        return '=';
    if (tile->style.kind != KIND_SOLID)
        return 0;
    if (tile->corner_count == 0)
        return '#';
    if (l->choices.is_top_view || tile->corner_count != 3 || !has_corner(tile, 0, side) ||
        !has_corner(tile, side, side))
        return 0;
    if (has_corner(tile, side, 0))
        return '/';
    return has_corner(tile, 0, 0) ? '\\' : 0;
}

static void write_legend_tile(writer *w, const level *l, char letter, const legend_tile *tile) {
    fprintf(w->out, "      \"%c\": ", letter);
    write_style(w, tile->style);
    for (size_t i = 0; i < tile->corner_count; i++)
        write_pair(w, l, i == 0 ? ", polygon: [[" : ", [",
                   (pixel){tile->corners[i].x, l->cell_size - tile->corners[i].y}, "]");
    writer_line(w, tile->origin, tile->corner_count > 0 ? "]}" : "}");
}

static void write_tiles(writer *w, const level *l) {
    char letters[MOST_LEGEND + 1] = {'.'};
    writer_line(w, NULL, "  tiles:");
    writer_line(w, NULL, "    size: %s", number_format(l->cell_size * l->choices.scale).text);
    for (size_t i = 0, listed = 0; i < l->legend_count; i++) {
        letters[i + 1] = plain_letter(l, &l->legend[i]);
        if (letters[i + 1])
            continue;
        if (listed == 0)
            writer_line(w, NULL, "    legend:");
        letters[i + 1] = legend_letters[listed++];
        write_legend_tile(w, l, letters[i + 1], &l->legend[i]);
    }
    writer_line(w, NULL, "    rows:");
    const uint8_t *cell = l->cells;
    for (int row = 0; row < l->rows; row++) {
        fputs("      - '", w->out);
        for (int column = 0; column < l->columns; column++)
            fputc(letters[*cell++], w->out);
        writer_line(w, NULL, "'");
    }
}

static void write_shape(writer *w, const level *l, const piece *p) {
    fputs("    - ", w->out);
    write_style(w, p->style);
    if (piece_is_box(p)) {
        pixel least, most;
        piece_bounds(p, &least, &most);
        write_pair(w, l, ", from: [", in_arena(l, (pixel){least.x, most.y}), "]");
        write_pair(w, l, ", to: [", in_arena(l, (pixel){most.x, least.y}), "");
    } else {
        fputs(p->is_line ? ", line: [" : ", polygon: [", w->out);
        for (size_t i = 0; i < p->corner_count; i++)
            write_pair(w, l, i == 0 ? "[" : ", [", in_arena(l, p->corners[i]), "]");
    }
    writer_line(w, p->origin, "]}");
}

static void write_level(writer *w, const level *l) {
    writer_line(w, NULL, "bossfight: 1");
    writer_line(w, NULL, "arena:");
    writer_line(w, NULL, l->choices.is_top_view ? "  view: top" : "  view: side");
    write_tiles(w, l);
    if (l->shape_count > 0)
        writer_line(w, NULL, "  solids:");
    for (size_t i = 0; i < l->shape_count; i++)
        write_shape(w, l, &l->shapes[i]);
    if (l->point_count > 0)
        writer_line(w, NULL, "params:");
    for (size_t i = 0; i < l->point_count; i++) {
        fprintf(w->out, "  %s: ", l->points[i].name);
        write_pair(w, l, "point(", in_arena(l, l->points[i].at), "");
        writer_line(w, l->points[i].origin, ")");
    }
}

char *level_write(level *l) {
    writer w;
    writer_open(&w);
    write_level(&w, l);
    return writer_finish(&w, l->source, "level");
}
