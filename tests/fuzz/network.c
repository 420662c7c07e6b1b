// Network messages. The first part of an input has the end that is tested, the arena and that end's options.
#include "network.h"

#include "base/fixed.h"

enum { CHECK_SIZE = 4, VARIANTS = 2 };

byte_reader sealed_packet(byte_reader bytes) {
    byte_buffer packet = new_buffer();
    bfi_buffer_add(&packet, bytes.next, (size_t)min64((int64_t)bytes_left(bytes), BF_MAX_PACKET_SIZE - CHECK_SIZE));
    uint64_t sum = hash_bytes(packet.bytes, packet.size);
    for (int i = 0; i < CHECK_SIZE; i++)
        add_byte(&packet, (uint8_t)(sum >> 8 * i));
    return exact_copy(&packet);
}

void use_controls(bf_client *client, uint8_t choice) {
    const bf_observation *view = bf_client_observation(client);
    bf_name action = view && view->action_count > 0 ? view->actions[choice / 8 % view->action_count].id : 0;
    const bf_actor_info *other = view && view->actor_count > 0 ? &view->actors[choice / 8 % view->actor_count] : NULL;
    float x = (float)(choice / 8 % 3 - 1), z = (float)(choice / 32 % 3 - 1);
    switch (other ? choice % 8 : 0) {
    case 1: bf_client_press(client, action); break;
    case 2: bf_client_press_at(client, action, other->position); break;
    case 3: bf_client_press_on(client, action, other->id); break;
    case 4: bf_client_release(client, action); break;
    case 5: bf_client_move(client, x, z); break;
    case 6: bf_client_input(client, (bf_input){x, z, choice / 8U % 4, choice / 32U % 4}); break;
    case 7: bf_client_pose(client, other->position, choice); break;
    default: break;
    }
}

int32_t step_and_look(bf_client *client) {
    int32_t moved = bf_client_step(client);
    const bf_observation *view = bf_client_observation(client);
    bf_client_info info;
    bf_event events[BF_MAX_RESULTS];
    REQUIRE(moved >= 0 || moved == BF_ERROR_INVALID || moved == BF_ERROR_MISMATCH);
    REQUIRE(bf_client_get(client, &info) == BF_OK && info.waiting >= 0 && info.missed_events >= 0);
    REQUIRE(moved >= 0 || bf_client_events(client).count == 0);
    if (view)
        check_view(view);
    check_events(bf_client_events(client));
    REQUIRE(bf_client_events_for(client, info.player, events, COUNT_OF(events)) <= bf_client_events(client).count);
    REQUIRE(bf_client_results(client, info.player, events, COUNT_OF(events)) <= BF_MAX_RESULTS);
    return moved;
}

static bool run(byte_reader input) {
    byte_reader settings = take_part(&input);
    bool tests_client = take_byte(&settings) % 2;
    const arena *a = arena_at(take_byte(&settings));
    return tests_client ? run_client(a, settings, input) : run_server(a, settings, input);
}

static void sow(seed_keeper *keep, void *user) {
    for (int i = 0; i < arena_count() * 2 * VARIANTS; i++) {
        int tests_client = i % 2, variant = i / 2 % VARIANTS, index = i / 2 / VARIANTS;
        byte_buffer seed = new_buffer();
        bfi_buffer_add(&seed, (uint8_t[]){(uint8_t)tests_client, (uint8_t)index, 0, 0, 0}, 5);
        if (tests_client)
            write_client_script(&seed, arena_at(index), variant);
        else
            write_server_script(&seed, variant);
        keep_seed(keep, user, &seed);
    }
}

const fuzz_target network_target = {"network", run, sow, mutate_numbers};
