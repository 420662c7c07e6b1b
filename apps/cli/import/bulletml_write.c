// Writes a pattern as an arena: a boss that runs it again and again, and a pilot to dodge it.
#include "bulletml.h"
#include "writer.h"

#include <string.h>

static const char anchor_letters[] = "abcdefghijklmnopqrstuvwxyz0123456789_";

static void write_steps(writer *w, step_list *list, int indent);

static void write_action(writer *w, const step_line *line, int indent) {
    step_list *action = line->steps;
    fprintf(w->out, "%*s- do: %c", indent, "", action->is_written ? '*' : '&');
    // An anchor can only be ASCII.
    for (const char *next = action->id; *next; next++)
        fprintf(w->out, strchr(anchor_letters, *next) ? "%c" : "-%02x", (unsigned char)*next);
    writer_line(w, line->origin, "%s", "");
    if (!action->is_written)
        write_steps(w, action, indent + 4);
    action->is_written = true;
}

static void write_steps(writer *w, step_list *list, int indent) {
    for (size_t i = 0; i < list->count; i++) {
        const step_line *line = &list->items[i];
        if (line->steps && line->steps->id) {
            write_action(w, line, indent);
            continue;
        }
        writer_line(w, line->origin, "%*s- %s", indent, "", line->text);
        if (line->steps) {
            writer_line(w, line->origin, "%*s  do:", indent, "");
            write_steps(w, line->steps, indent + 4);
        }
    }
}

// The inside of a flow mapping, with each name at its first value.
static const char *with_names(pattern *p, const char *pairs, unsigned params, unsigned kept, const char *prefix) {
    for (size_t i = 0; i < MOST_PARAMS; i++)
        if (params >> i & 1)
            pairs = pool_format(&p->pool, "%s%sp%zu: 1", pairs, *pairs ? ", " : "", i + 1);
    for (unsigned which = LAST_HEADING; which <= HAS_FIRED; which *= 2)
        if (kept & which)
            pairs = pool_format(&p->pool, "%s%s%s%s: 0", pairs, *pairs ? ", " : "", prefix, pattern_memory_name(which));
    return pairs;
}

static bool ends_by_vanishing(const step_list *list) {
    const step_line *last = list->count > 0 ? &list->items[list->count - 1] : NULL;
    return last && (last->steps ? ends_by_vanishing(last->steps) : strcmp(last->text, "{vanish: self}") == 0);
}

static void write_kind(writer *w, pattern *p, const script *s) {
    const char *base = s->is_top ? "emitter" : "bullet", *arguments = with_names(p, "", s->params, s->kept, "");
    const char *speed = s->speed && strcmp(s->speed, DEFAULT_SPEED) != 0 ? s->speed : NULL;
    // An emitter that fires nothing is all that there is to see, so it flies on.
    bool needs_end = s->is_top && p->has_shots && !ends_by_vanishing(s->steps);
    bool has_steps = s->steps->count > 0 || needs_end;
    if (!has_steps && !*arguments) {
        writer_line(w, s->element, "  %s: {extends: %s%s%s}", s->id, base, speed ? ", speed: " : "",
                    speed ? speed : "");
        return;
    }
    writer_line(w, s->element, "  %s:", s->id);
    writer_line(w, s->element, "    extends: %s", base);
    if (speed)
        writer_line(w, s->element, "    speed: %s", speed);
    if (*arguments)
        writer_line(w, s->element, "    args: {%s}", arguments);
    writer_line(w, s->element, "    steps:%s", has_steps ? "" : " []");
    write_steps(w, s->steps, 6);
    if (needs_end)
        writer_line(w, s->element, "      - {vanish: self}");
}

static void write_projectiles(writer *w, pattern *p) {
    writer_line(w, NULL, "projectiles:");
    if (p->has_shots)
        writer_line(w, NULL,
                    "  bullet: {radius: 3, speed: " DEFAULT_SPEED ", damage: 1, response: reposition, walls: pass}");
    if (p->needs_emitters)
        writer_line(w, NULL, "  emitter: {radius: 6, speed: 0, hits: none, walls: pass}");
    for (size_t i = p->needs_emitters ? 0 : p->top_count; i < p->script_count; i++)
        write_kind(w, p, p->scripts[i]);
}

static void write_move(writer *w, pattern *p, step_list *move) {
    writer_line(w, move->action, "  %s:", move->id);
    if (move->params) {
        writer_line(w, move->action, "    args: {%s}", with_names(p, "", move->params, 0, ""));
        writer_line(w, move->action, "    steps:");
    }
    write_steps(w, move, move->params ? 6 : 4);
}

static void write_moves(writer *w, pattern *p) {
    writer_line(w, NULL, "moves:");
    for (size_t i = 0; i < p->top_count; i++) {
        const script *top = p->scripts[i];
        writer_line(w, top->element, top->steps->count > 0 ? "  %s:" : "  %s: []", top->id);
        if (top->kept & HAS_FIRED)
            writer_line(w, top->element, "    - {set: {%s%s: 0}}", top->prefix, pattern_memory_name(HAS_FIRED));
        write_steps(w, top->steps, 4);
    }
    for (size_t i = 0; i < p->action_count; i++)
        if (p->actions[i]->is_move)
            write_move(w, p, p->actions[i]);
}

static const char *start_of_pattern(pattern *p) {
    const char *steps = "", *alive = "";
    for (size_t i = 0; i < p->top_count; i++) {
        const char *id = p->scripts[i]->id;
        steps = pool_format(&p->pool, p->needs_emitters ? "%s%s{fire: %s}" : "%s%s%s", steps, i > 0 ? ", " : "", id);
        alive = pool_format(&p->pool, "%s%sprojectiles(%s)", alive, i > 0 ? " + " : "", id);
    }
    if (p->needs_emitters)
        return pool_format(&p->pool, "%s, {wait_until: %s == 0}", steps, alive);
    return p->top_count > 1 ? pool_format(&p->pool, "{parallel: [%s]}", steps) : steps;
}

static void write_actors(writer *w, pattern *p) {
    const char *variables = "";
    for (size_t i = 0; i < p->top_count && !p->needs_emitters; i++)
        variables = with_names(p, variables, 0, p->scripts[i]->kept, p->scripts[i]->prefix);
    writer_line(w, NULL, "actors:");
    writer_line(w, NULL, "  player: {extends: pilot, at: [0, -200]}");
    writer_line(w, NULL, "  boss:");
    writer_line(w, NULL, "    extends: shooter_boss");
    writer_line(w, NULL, "    at: [0, 160]");
    writer_line(w, NULL, "    hp: 200");
    if (*variables)
        writer_line(w, NULL, "    vars: {%s}", variables);
    writer_line(w, NULL, "    loop: [%s, {wait: pause}]", start_of_pattern(p));
}

char *pattern_write(pattern *p) {
    writer w;
    writer_open(&w);
    writer_line(&w, NULL, "bossfight: 1");
    writer_line(&w, NULL, "include: [std/shooter]");
    writer_line(&w, NULL, "limits: {projectiles: 4096}");
    writer_line(&w, NULL, "params: {%spause: 1s}", p->has_rank ? "rank: 0.5, " : "");
    if (p->has_aim || p->has_rand)
        writer_line(&w, NULL, "formulas:");
    if (p->has_aim)
        writer_line(&w, NULL, "  aimed: heading(nearest(foes))");
    if (p->has_rand)
        writer_line(&w, NULL, "  rand: random(0, 1)");
    if (!p->needs_emitters)
        write_moves(&w, p);
    if (p->has_shots || p->needs_emitters)
        write_projectiles(&w, p);
    write_actors(&w, p);
    return writer_finish(&w, p->source, "pattern");
}
