// The graph of each boss's phases, as its file states them.
#include "report/report.h"

#include "file_tree.h"

#include <stdlib.h>
#include <string.h>

enum {
    WIDTH = 980,
    ARC_ROOM = 260,
    NODE_HEIGHT = 58,
    ROW_HEIGHT = 104,
    NODE_LETTERS = 78,
    ARC_LETTERS = 30,
    DEEPEST = 24
};

typedef struct phase_node {
    char *path;
    const char *name;   // or NULL
    word_list moves;    // that it can run
    word_list jumps;    // the phases that `phase` steps lead to from it
    word_list searched; // for those steps
} phase_node;

typedef struct phase_graph {
    const report *page;
    phase_node *nodes;
    int32_t count;
    int width; // of a node
    int arcs;  // drawn so far
} phase_graph;

static const char *lookup(const bf_encounter *encounter, const char *path, const char *key) {
    char *joined = heap_format("%s.%s", path, key);
    const char *text = bf_encounter_lookup(encounter, joined);
    free(joined);
    return text;
}

static bool add_once(word_list *list, const char *word) {
    if (word_list_has(list, word))
        return false;
    word_list_add(list, word);
    return true;
}

static bool can_hold_steps(const char *key) {
    const char *others[] = {"meta", "name", "next", "cue", "with"};
    return !word_list_has(&(word_list){others, COUNT_OF(others)}, key);
}

static void read_steps(const bf_encounter *encounter, const char *path, phase_node *node, bool lists_moves, int depth);

// A move that it calls is listed, and searched for `phase` steps.
static void read_word(const bf_encounter *encounter, const char *word, phase_node *node, bool lists_moves, int depth) {
    static const char *const homes[] = {"moves", "attacks"};
    for (size_t i = 0; i < COUNT_OF(homes); i++) {
        char *path = heap_format("%s.%s", homes[i], word);
        bool exists = bf_encounter_count(encounter, path) > 0 || bf_encounter_lookup(encounter, path);
        if (exists && lists_moves)
            add_once(&node->moves, word);
        if (exists && add_once(&node->searched, word))
            read_steps(encounter, path, node, false, depth + 1);
        free(path);
    }
}

static void read_steps(const bf_encounter *encounter, const char *path, phase_node *node, bool lists_moves, int depth) {
    const char *word = bf_encounter_lookup(encounter, path);
    if (word && depth < DEEPEST)
        read_word(encounter, word, node, lists_moves, depth);
    for (int32_t i = 0; depth < DEEPEST && i < bf_encounter_count(encounter, path); i++) {
        const char *key = bf_encounter_key(encounter, path, i);
        char *inner = key ? heap_format("%s.%s", path, key) : heap_format("%s.%d", path, (int)i);
        if (key && strcmp(key, "phase") == 0 && bf_encounter_lookup(encounter, inner))
            add_once(&node->jumps, bf_encounter_lookup(encounter, inner));
        else if (!key || can_hold_steps(key))
            read_steps(encounter, inner, node, lists_moves, depth + 1);
        free(inner);
    }
}

// The actor's own reactions hold in every phase.
static phase_node read_node(const bf_encounter *encounter, const char *actor, char *path) {
    bool is_whole_fight = strcmp(actor, path) == 0;
    phase_node node = {.path = path, .name = is_whole_fight ? "The whole fight" : lookup(encounter, path, "name")};
    char *loop = heap_format("%s.loop", actor);
    char *reactions = heap_format("%s.reactions", actor);
    read_steps(encounter, is_whole_fight ? loop : path, &node, true, 0);
    if (node.moves.count == 0)
        read_steps(encounter, loop, &node, true, 0);
    read_steps(encounter, reactions, &node, false, 0);
    free(reactions);
    free(loop);
    return node;
}

static phase_graph read_graph(const report *page, const char *actor) {
    char *path = heap_format("%s.phases", actor);
    int32_t count = bf_encounter_count(page->encounter, path);
    bool is_list = count > 0 && !bf_encounter_key(page->encounter, path, 0);
    phase_graph graph = {.page = page, .count = is_list ? count : 1};
    graph.nodes = heap_array((size_t)graph.count, sizeof *graph.nodes);
    for (int32_t i = 0; i < graph.count; i++)
        graph.nodes[i] =
            read_node(page->encounter, actor,
                      is_list ? heap_format("%s.%d", path, (int)i) : heap_format("%s", count ? path : actor));
    free(path);
    return graph;
}

// A new string, or NULL if only a `phase` step enters it.
static char *entry_condition(const bf_encounter *encounter, const phase_node *node) {
    static const char *const keys[][2] = {
        {"below", "health below"}, {"at_most", "health at most"}, {"after", "after"}, {"if", "if"}};
    char *text = NULL;
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        const char *value = lookup(encounter, node->path, keys[i][0]);
        if (value)
            heap_append(&text, "%s%s %s", text ? ", " : "", keys[i][1], value);
    }
    if (lookup(encounter, node->path, "hp"))
        heap_append(&text, "%sout of HP", text ? ", or " : "");
    return text;
}

static void draw_node(const phase_graph *graph, int32_t index) {
    FILE *out = graph->page->out;
    const phase_node *node = &graph->nodes[index];
    const char *hp = lookup(graph->page->encounter, node->path, "hp");
    const char *level = lookup(graph->page->encounter, node->path, "level");
    char *moves = heap_format("%s", "");
    for (size_t i = 0; i < node->moves.count; i++)
        heap_append(&moves, "%s%s", i ? "  ·  " : "",
                    report_name(graph->page, bf_encounter_name(graph->page->encounter, node->moves.items[i])));
    char *facts = heap_format("%s%s%s%s%s", level ? "level " : "", level ? level : "", level && hp ? ", " : "",
                              hp ? hp : "", hp ? " HP" : "");

    fprintf(out, "<g class='node' transform='translate(1 %d)'>", (int)index * ROW_HEIGHT + 1);
    html(out, "<title>{}</title>", moves);
    fprintf(out,
            "<rect width='%d' height='%d' rx='10'/><circle cx='29' cy='29' r='15'/><text class='middle number' x='29' "
            "y='34'>%d</text>"
            "<text class='name' x='56' y='25'>",
            graph->width, NODE_HEIGHT, (int)index + 1);
    html_text_within(out, node->name ? node->name : "Unnamed", NODE_LETTERS / 2);
    fprintf(out, "</text><text class='faint end' x='%d' y='25'>", graph->width - 14);
    html_text_within(out, facts, ARC_LETTERS);
    fputs("</text><text class='faint' x='56' y='44'>", out);
    html_text_within(out, moves, NODE_LETTERS);
    fputs("</text></g>\n", out);
    free(facts);
    free(moves);
}

// Neighbours are joined straight, down on the left and up on the right. Any other edge bends round the side.
static void draw_edge(phase_graph *graph, int32_t from, int32_t to, const char *label) {
    FILE *out = graph->page->out;
    int top = (int)(from < to ? from : to) * ROW_HEIGHT + NODE_HEIGHT + 2;
    int gap = ROW_HEIGHT - NODE_HEIGHT - 2;
    html(out, "<g class='edge'><title>{}</title>", label);
    if (to == from + 1) {
        fprintf(out, "<path d='M30 %dv%dm-5-7l5 7l5-7'/><text x='44' y='%d'>", top, gap, top + 26);
    } else if (to == from - 1) {
        fprintf(out, "<path d='M%d %dv-%dm-5 7l5-7l5 7'/><text class='end' x='%d' y='%d'>", graph->width - 30,
                top + gap, gap, graph->width - 44, top + 26);
    } else {
        int shift = graph->arcs++ % 3 * 14;
        int start = (int)from * ROW_HEIGHT + 16 + shift;
        int end = (int)to * ROW_HEIGHT + 16 + shift;
        fprintf(out, "<path d='M%d %dh%dV%dH%dm7-5l-7 5l7 5'/><text x='%d' y='%d'>", graph->width + 2, start,
                20 + shift, end, graph->width + 3, graph->width + 60, start + 4);
    }
    html_text_within(out, label, abs(to - from) == 1 ? NODE_LETTERS * 2 / 3 : ARC_LETTERS);
    fputs("</text></g>\n", out);
}

static bool follows(const phase_graph *graph, int32_t from, int32_t to) {
    const bf_encounter *encounter = graph->page->encounter;
    const char *name = graph->nodes[to].name ? graph->nodes[to].name : "";
    char *path = heap_format("%s.next", graph->nodes[from].path);
    const char *only = bf_encounter_lookup(encounter, path);
    int32_t count = bf_encounter_count(encounter, path);
    bool found = only ? strcmp(only, name) == 0 : count == 0 && to == from + 1;
    for (int32_t i = 0; i < count; i++) {
        char *index = heap_format("%d", (int)i);
        const char *listed = lookup(encounter, path, index);
        found |= listed && strcmp(listed, name) == 0;
        free(index);
    }
    free(path);
    return found;
}

// A new string, or NULL if there is no such edge.
static char *edge_label(const phase_graph *graph, int32_t from, int32_t to) {
    const bf_encounter *encounter = graph->page->encounter;
    const phase_node *node = &graph->nodes[from];
    if (from == to)
        return NULL;
    char *path = heap_format("%s.returns", node->path);
    bool returns = tree_flag(encounter, path, false);
    free(path);
    char *label = follows(graph, from, to) ? entry_condition(encounter, &graph->nodes[to]) : NULL;
    if (returns && follows(graph, to, from))
        heap_append(&label, "%sif that ends", label ? "; " : "");
    if (graph->nodes[to].name && word_list_has(&node->jumps, graph->nodes[to].name))
        heap_append(&label, "%sby a phase step", label ? "; " : "");
    return label;
}

static bool needs_arcs(const phase_graph *graph) {
    bool needs = false;
    for (int32_t from = 0; from < graph->count; from++) {
        for (int32_t to = 0; to < graph->count && !needs; to++) {
            char *label = abs(to - from) > 1 ? edge_label(graph, from, to) : NULL;
            needs = label != NULL;
            free(label);
        }
    }
    return needs;
}

static void draw_graph(const report *page, const char *actor, const char *name) {
    phase_graph graph = read_graph(page, actor);
    graph.width = WIDTH - (needs_arcs(&graph) ? ARC_ROOM : 2);
    html(page->out, "<article class='card'><h3>{}</h3><div class='scrolls'>", name);
    fprintf(page->out, "<svg class='graph' viewBox='0 0 %d %d' role='img' aria-label='Phase graph'>\n", WIDTH,
            ((int)graph.count - 1) * ROW_HEIGHT + NODE_HEIGHT + 2);
    for (int32_t from = 0; from < graph.count; from++) {
        draw_node(&graph, from);
        for (int32_t to = 0; to < graph.count; to++) {
            char *label = edge_label(&graph, from, to);
            if (label)
                draw_edge(&graph, from, to, label);
            free(label);
        }
    }
    fputs("</svg></div></article>\n", page->out);
    for (int32_t i = 0; i < graph.count; i++) {
        free(graph.nodes[i].path);
        free(graph.nodes[i].moves.items);
        free(graph.nodes[i].jumps.items);
        free(graph.nodes[i].searched.items);
    }
    free(graph.nodes);
}

void report_phases(const report *page) {
    const bf_encounter *encounter = page->encounter;
    fputs("<p class='lead'>What each phase runs, and what leads from one to the next.</p>\n", page->out);
    for (int32_t i = 0; i < bf_encounter_count(encounter, "actors"); i++) {
        const char *kind = bf_encounter_key(encounter, "actors", i);
        char *actor = heap_format("actors.%s", kind);
        char *phases = heap_format("%s.phases", actor);
        char *loop = heap_format("%s.loop", actor);
        const char *role = lookup(encounter, actor, "role");
        const char *name = lookup(encounter, actor, "name");
        bool has_loop = bf_encounter_count(encounter, loop) > 0 || bf_encounter_lookup(encounter, loop);
        if (bf_encounter_count(encounter, phases) > 0 || (role && strcmp(role, "boss") == 0 && has_loop))
            draw_graph(page, actor, name ? name : kind);
        free(loop);
        free(phases);
        free(actor);
    }
}
