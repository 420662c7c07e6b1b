// The network target has two halves. Each reads the parts of an input as a script: a letter, then what that needs.
#ifndef TESTS_FUZZ_NETWORK_H
#define TESTS_FUZZ_NETWORK_H

#include "fuzz.h"
#include "net/packet.h"

// The bytes, cut to what a packet holds, with their checksum. The caller frees it with free_copy.
byte_reader sealed_packet(byte_reader bytes);

// Gives the client some input, as `choice` says.
void use_controls(bf_client *client, uint8_t choice);

// Steps it, and checks what it then shows.
int32_t step_and_look(bf_client *client);

// A server with an honest client and a forging one. A seed gets its parts after the first.
bool run_server(const arena *a, byte_reader settings, byte_reader script);
void write_server_script(byte_buffer *seed, int variant);

// A client whose server forges.
bool run_client(const arena *a, byte_reader settings, byte_reader script);
void write_client_script(byte_buffer *seed, const arena *a, int variant);

#endif
