#include "tips.h"

#include <string.h>

static bool is_players_move(const struct scene *scene, bf_name what) {
    struct action_list actions = scene_actions(scene, scene->player.id);
    for (int i = 0; i < actions.count; i++) {
        const char *action = scene_text(scene, actions.items[i].id);
        struct phrase path = phrase_format("actors.%s.actions.%s", scene_text(scene, scene->player.kind), action);
        const char *move = look_text(scene->encounter, path.text);
        if (!*move)
            move = look_text(scene->encounter, phrase_format("%s.do", path.text).text);
        if (bf_encounter_name(scene->encounter, move) == what)
            return true;
    }
    return false;
}

static void add_tip(struct tips *tips, const struct scene *scene, struct tip tip) {
    if (tips->count < MOST_TIPS && is_players_move(scene, tip.id) == tip.players)
        tips->items[tips->count++] = tip;
}

static void add_side(struct tips *tips, const struct scene *scene, bool players) {
    static const char *const sections[] = {"moves", "defences", "statuses"};
    bf_attack_info attacks[MOST_TIPS];
    int count = bf_encounter_attacks(scene->encounter, attacks, MOST_TIPS);
    for (int i = 0; i < count && i < MOST_TIPS; i++)
        add_tip(tips, scene, (struct tip){"attacks", attacks[i].id, players, attacks[i]});

    for (size_t section = 0; section < sizeof sections / sizeof *sections; section++) {
        for (int i = 0; i < bf_encounter_count(scene->encounter, sections[section]); i++) {
            bf_name id = bf_encounter_name(scene->encounter, bf_encounter_key(scene->encounter, sections[section], i));
            add_tip(tips, scene, (struct tip){.section = sections[section], .id = id, .players = players});
        }
    }
}

void tips_list(struct tips *tips, const struct scene *scene) {
    tips->count = 0;
    add_side(tips, scene, false);
    add_side(tips, scene, true);
}

static struct phrase span_text(bf_span span) {
    if (!span.known)
        return phrase_format("varies");
    if (span.least == span.most)
        return phrase_amount(span.least);
    return phrase_format("%s-%s", phrase_amount(span.least).text, phrase_amount(span.most).text);
}

static struct phrase frame_data(const struct scene *scene, const bf_attack_info *attack) {
    return phrase_format("startup %s, active %s, recovery %s%s%s%s", span_text(attack->startup).text,
                         span_text(attack->active).text, span_text(attack->recovery).text,
                         attack->unblockable ? "; unblockable" : "", attack->response ? "; response: " : "",
                         scene_text(scene, attack->response));
}

static bf_actor bearer_of(const struct scene *scene, bf_name status) {
    bf_actor bearer = 0;
    for (int i = 0; i < scene->seen.status_count && bearer != scene->player.id; i++)
        if (scene->seen.statuses[i].id == status)
            bearer = scene->seen.statuses[i].actor;
    return bearer;
}

// A status has an amount and a duration only while someone has it.
static bool needs_bearer(const struct scene *scene, const struct tip *tip) {
    struct phrase path = phrase_format("statuses.%s.description", scene_text(scene, tip->id));
    const char *values = strchr(look_text(scene->encounter, path.text), '{');
    return values && (strstr(values, "amount") || strstr(values, "duration"));
}

// The API does not say whose an attack is. It is the player's if an action names it, and else a boss's.
static bf_actor likely_user(const struct scene *scene, const struct tip *tip) {
    const bf_actor_info *boss = scene_boss(scene);
    bf_actor bearer = bearer_of(scene, tip->id);
    if (bearer || needs_bearer(scene, tip))
        return bearer;
    return boss && !tip->players ? boss->id : scene->player.id;
}

bool tips_read(struct tip_text *text, const struct session *session, const struct tip *tip) {
    const struct scene *scene = &session->scene;
    bf_actor user = likely_user(scene, tip);
    if (bf_actor_describe(session->source_state.fight, user, tip->id, text->description, sizeof text->description) <= 0)
        text->description[0] = '\0';
    text->name = look_name(scene->encounter, tip->section, tip->id);
    text->frame_data = tip->attack.id ? frame_data(scene, &tip->attack) : (struct phrase){""};
    text->look = look_of_token(scene->encounter, tip->section, tip->id, RGB_WHITE);
    return *text->description || *text->frame_data.text;
}
