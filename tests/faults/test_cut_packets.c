// Every kind of packet, cut at each byte: as it is, and with its checksum mended. The whole packet comes after the cut
// ones, and the game must go on as if they had never come.
#include "rig.h"
#include "travel.h"

enum { CHECKSUM_SIZE = 4, LONGEST_REPORT = 32 };

static int32_t upward_cut, longest_report, cuts_taken;

static bf_error offer(rig *r, const peer *p, const packet *cut, bool upward) {
    bytes exact = copy_of(cut->bytes, (size_t)cut->size);
    bf_error error = upward ? bf_server_receive(r->server, p->seat, exact.data, exact.size)
                            : bf_client_receive(p->client, exact.data, exact.size);
    free(exact.data);
    return error;
}

static void offer_cut(rig *r, const peer *p, packet cut, int32_t size, bool upward) {
    cut.size = size;
    bf_error error = offer(r, p, &cut, upward);
    REQUIRE(error == (size <= CHECKSUM_SIZE ? BF_ERROR_TRUNCATED : BF_ERROR_DAMAGED), "%d bytes: %s", size,
            bf_error_text(error));
    if (size <= CHECKSUM_SIZE)
        return;
    reseal(&cut);
    error = offer(r, p, &cut, upward);
    REQUIRE(error == BF_OK || error == BF_ERROR_INVALID, "%d sealed bytes: %s", size, bf_error_text(error));
    cuts_taken += error == BF_OK;
}

// A server limits the packets per tick, so each run tries only one length.
static void cut_upward(rig *r, const peer *from, packet *p, bool upward) {
    longest_report = upward && p->size > longest_report ? p->size : longest_report;
    if (upward && upward_cut < p->size)
        offer_cut(r, from, *p, upward_cut, true);
}

static void cut_downward(rig *r, const peer *from, packet *p, bool upward) {
    for (int32_t size = 0; !upward && size < p->size; size++)
        offer_cut(r, from, *p, size, false);
}

// The server sends the welcome, a fresh start and ticks. The client sends receipts and each kind of request.
static void play(void (*cut)(rig *, const peer *, packet *, bool)) {
    game *g =
        START(.yaml =
                  "{bossfight: 1, moves: {wave: {cue: hello, with: {far: 3}}}, actors: {"
                  "player: {role: player, at: [0, 0], speed: 6, reports_position: true, actions: {wave: {do: wave}}},"
                  "boss: {role: boss, at: [0, 5], hp: 9}}}");
    rig *r = rig_create(g->fight, NULL);
    r->spoil = cut;
    bf_client_options options = bf_client_defaults();
    options.predict = 0;
    peer *p = rig_connect(r, (weather){0}, &options);
    rig_seat(r, p);
    bf_name wave = client_name(p, "wave");
    const int32_t results[] = {bf_client_press(p->client, wave), bf_client_release(p->client, wave),
                               bf_client_move(p->client, 1, 0), bf_client_pose(p->client, (bf_vec3){0.05F, 0, 0}, 90)};
    for (int i = 0; i < COUNT_OF(results); i++)
        ck_assert_int_ge(results[i], 0);
    rig_run(r, 20);
    bf_client_press_at(p->client, wave, (bf_vec3){100, 2, -100});
    rig_run(r, 20);
    bf_client_press_on(p->client, wave, bf_fight_actor(g->fight, "boss"));
    rig_run(r, 20);
    ck_assert_int_eq(count_of(&p->log, BF_EVENT_CUE), 3);
    ck_assert_int_eq(client_info(p).gaps, 0);
    assert_view_is_true(r, p);
    rig_free(r);
}

START_TEST(from_a_server) {
    play(cut_downward);
    ck_assert_int_gt(cuts_taken, 0);
}
END_TEST

START_TEST(from_a_client) {
    upward_cut = _i;
    play(cut_upward);
    ck_assert_int_le(longest_report, LONGEST_REPORT);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, from_a_server);
    tcase_add_loop_test(tests, from_a_client, 0, LONGEST_REPORT);
}
