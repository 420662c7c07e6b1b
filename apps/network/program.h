// What the three headless programs share: signals and the log.
#ifndef NETWORK_PROGRAM_H
#define NETWORK_PROGRAM_H

#include "command.h"
#include "json.h"
#include "transport.h"

// command_main, for a program that runs until it is stopped and whose output is read meanwhile.
int program_main(const command_info *program, char *const *argv);

// Opens a line of JSON of that type.
json_writer log_open(const char *type);

// null for 0.
void log_id(json_writer *json, const char *key, uint32_t id);

void log_listening(const ENetAddress *address, bool as_json);

// Lines of JSON, the same from a server as from its clients: each result, and everyone's health.
void log_results(bf_events events);
void log_health(const bf_observation *seen);

#endif
