// The player's requests. Every packet repeats a request until the server acknowledges it.
#include "net/client.h"

enum { REPORTS_A_SECOND = 30, KEPT_FOR_RELEASES = 8 };

void bfi_forget_taken_requests(bf_client *c, int32_t taken) {
    report *r = &c->report;
    int32_t count = r->count > 0 ? (int32_t)clamp64((int64_t)taken - r->requests[0].number + 1, 0, r->count) : 0;
    r->count -= count;
    memmove(r->requests, r->requests + count, (size_t)r->count * sizeof *r->requests);
}

static bool has_room(const bf_client *c, int32_t count) {
    return c->report.count + count <= MOST_REQUESTS && c->last_number < INT32_MAX - 2 * MOST_REQUESTS;
}

static int32_t add(bf_client *c, request r) {
    r.number = ++c->last_number;
    r.frame = c->report.frame;
    c->report.requests[c->report.count++] = r;
    return r.number;
}

// Only the latest stick and pose matter, so they are queued just before a packet is sent. Half of the queue stays free
// for buttons.
static void add_movement(bf_client *c) {
    if (!has_room(c, MOST_REQUESTS / 2))
        return;
    if (!vec_equal(c->stick, c->reported_stick))
        add(c, (request){.kind = REQUEST_STICK, .point = c->stick});
    if (c->pose_is_new)
        add(c, (request){.kind = REQUEST_POSE, .point = c->prediction.pose, .facing = c->prediction.pose_facing});
    c->reported_stick = c->stick;
    c->pose_is_new = false;
}

static bf_error find_def(const bf_client *c, const actor_def **def) {
    if (!c)
        return BF_ERROR_NULL;
    const bf_actor_info *player = c->own.actor != 0 ? bf_observation_actor(c->view, c->own.actor) : NULL;
    *def = player ? bfi_find_kind(c->encounter, player->kind) : NULL;
    return *def ? BF_OK : BF_ERROR_ACTOR;
}

static int32_t add_button(bf_client *c, bf_name action, request r) {
    const actor_def *def = NULL;
    bf_error error = find_def(c, &def);
    if (error != BF_OK)
        return error;
    r.action = bfi_action_index(def, action);
    if (r.action < 0)
        return BF_ERROR_NAME;
    return has_room(c, is_press(r.kind) ? 1 + KEPT_FOR_RELEASES : 1) ? add(c, r) : BF_ERROR_FULL;
}

int32_t bf_client_press(bf_client *c, bf_name action) {
    return add_button(c, action, (request){.kind = REQUEST_PRESS});
}

int32_t bf_client_press_at(bf_client *c, bf_name action, bf_vec3 aim) {
    request r = {.kind = REQUEST_PRESS_AT};
    return !c || quantise_point(aim, &r.point) ? add_button(c, action, r) : BF_ERROR_VALUE;
}

int32_t bf_client_press_on(bf_client *c, bf_name action, bf_actor whom) {
    if (c && !bf_observation_actor(c->view, whom))
        return BF_ERROR_ACTOR;
    return add_button(c, action, (request){.kind = REQUEST_PRESS_ON, .whom = whom});
}

bf_error bf_client_release(bf_client *c, bf_name action) {
    return (bf_error)min32(add_button(c, action, (request){.kind = REQUEST_RELEASE}), BF_OK);
}

bf_error bf_client_move(bf_client *c, float x, float z) {
    const actor_def *def = NULL;
    vec3 stick = {0};
    bf_error error = find_def(c, &def);
    if (error != BF_OK || !quantise_coord(x, &stick.x) || !quantise_coord(z, &stick.z))
        return error != BF_OK ? error : BF_ERROR_VALUE;
    c->stick = vec_scale(stick, FULL_STICK, max64(max64(abs64(stick.x), abs64(stick.z)), ONE));
    return BF_OK;
}

bf_error bf_client_input(bf_client *c, bf_input input) {
    const actor_def *def = NULL;
    bf_error error = find_def(c, &def);
    if (error != BF_OK)
        return error;
    if ((uint64_t)(input.press | input.release) >> def->action_count != 0)
        return BF_ERROR_NAME;
    int32_t needed = 0;
    for (int32_t i = 0; i < def->action_count; i++)
        needed += (int32_t)((input.press >> i & 1) + (input.release >> i & 1));
    error = has_room(c, needed + (input.press ? KEPT_FOR_RELEASES : 0)) ? bf_client_move(c, input.x, input.z)
                                                                        : BF_ERROR_FULL;
    for (int32_t i = 0; error == BF_OK && i < def->action_count; i++) {
        if (input.press >> i & 1)
            add(c, (request){.kind = REQUEST_PRESS, .action = i});
        if (input.release >> i & 1)
            add(c, (request){.kind = REQUEST_RELEASE, .action = i});
    }
    return error;
}

bf_error bf_client_pose(bf_client *c, bf_vec3 position, float facing) {
    const actor_def *def = NULL;
    vec3 point;
    coord heading = 0;
    bf_error error = find_def(c, &def);
    if (error != BF_OK || !def->reports_position)
        return error != BF_OK ? error : BF_ERROR_OWNER;
    if (!quantise_point(position, &point) || !quantise_coord(facing, &heading))
        return BF_ERROR_VALUE;
    prediction *p = &c->prediction;
    p->last_pose = p->has_pose ? p->last_pose : p->server_position;
    p->pose = point;
    p->pose_facing = wrap_degrees(heading);
    p->has_pose = c->pose_is_new = true;
    return BF_OK;
}

int32_t bf_client_packet(bf_client *c, void *bytes, int32_t capacity) {
    if (!c || !bytes || capacity < BF_MAX_PACKET_SIZE)
        return c && bytes ? BF_ERROR_VALUE : BF_ERROR_NULL;
    report *r = &c->report;
    add_movement(c);
    // A press that waits goes in every packet, since it is graded by when it arrives.
    int32_t interval = c->encounter && r->count == 0 ? part_of_second(c->encounter, REPORTS_A_SECOND) : 1;
    if (c->fatal != BF_OK || (c->last_sent == c->last_number && c->steps_unreported < interval))
        return 0;
    r->serial++;
    r->receipt = bfi_inbox_receipt(&c->inbox);
    r->receipt.wants_start = c->encounter && c->inbox.epoch == c->abandoned_epoch;
    c->last_sent = c->last_number;
    c->steps_unreported = 0;
    int32_t size = bfi_write_report(r, bytes);
    c->info.bytes_sent += size;
    return size;
}
