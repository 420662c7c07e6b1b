#include "program.h"

#include "system.h"

int program_main(const command_info *program, char *const *argv) {
    system_catch_stop();
    system_survive_broken_pipes();
    system_write_by_lines();
    return command_main(program, argv);
}

json_writer log_open(const char *type) {
    json_writer json = {.out = stdout};
    json_open_object(&json, NULL);
    json_text(&json, "type", type);
    return json;
}

void log_id(json_writer *json, const char *key, uint32_t id) {
    if (id == 0)
        json_null(json, key);
    else
        json_whole(json, key, id);
}

void log_listening(const ENetAddress *address, bool as_json) {
    if (!as_json) {
        printf("listening on %s\n", address_text(address).text);
        return;
    }
    json_writer json = log_open("listening");
    json_text(&json, "address", address_text(address).text);
    json_close_object(&json);
}

static void log_result(const bf_event *e) {
    json_writer json = log_open(bf_event_type_text(e->type));
    json_whole(&json, "tick", e->tick);
    json_whole(&json, "seq", e->seq);
    log_id(&json, "actor", e->actor);
    log_id(&json, "target", e->target);
    log_id(&json, "id", e->id);
    if (e->type == BF_EVENT_DAMAGE || e->type == BF_EVENT_HEAL) {
        json_number(&json, "amount", e->amount);
        json_number(&json, "hp", e->hp);
    }
    if (e->type == BF_EVENT_HIT)
        json_text(&json, "outcome", bf_outcome_text(e->outcome));
    if (e->reason != BF_REASON_NONE)
        json_text(&json, "reason", bf_reason_text(e->reason));
    if (e->type == BF_EVENT_FIGHT_END)
        json_text(&json, "result", bf_result_text(e->result));
    json_close_object(&json);
}

void log_results(bf_events events) {
    for (int32_t i = 0; i < events.count; i++) {
        const bf_event *e = &events.items[i];
        if (e->type == BF_EVENT_HIT || e->type == BF_EVENT_DAMAGE || e->type == BF_EVENT_HEAL ||
            e->type == BF_EVENT_DEATH || e->type == BF_EVENT_REJECTED || e->type == BF_EVENT_FIGHT_END)
            log_result(e);
    }
}

void log_health(const bf_observation *seen) {
    for (int32_t i = 0; seen && i < seen->actor_count; i++) {
        json_writer json = log_open("health");
        log_id(&json, "actor", seen->actors[i].id);
        json_number(&json, "hp", seen->actors[i].hp);
        json_bool(&json, "alive", seen->actors[i].alive);
        json_close_object(&json);
    }
}
