// Start-up, error messages and exit statuses for every program.
#ifndef TOOLS_COMMAND_H
#define TOOLS_COMMAND_H

#include "command_line.h"
#include "heap.h"

enum { EXIT_DONE = 0, EXIT_FINDING = 1, EXIT_BAD_INPUT = 2, EXIT_UNDECIDED = 3 };

// All of main, for a program that is one command.
int command_main(const command_info *program, char *const *argv);

// Answers --help and --version, or else runs the command. Returns the exit status.
int command_start(const command_info *command, const char *started_as, char *const *arguments);

// Returns `status`, unless standard output could not be written.
int command_finish(int status);

void command_print_help(const command_info *command);
void command_print_version(void);

// Writes "PROGRAM: error: ..." and returns EXIT_BAD_INPUT.
int command_error(const char *format, ...) PRINTF_LIKE(1, 2);

// The same, but it returns false.
bool command_refuse(const char *format, ...) PRINTF_LIKE(1, 2);

void command_warn(const char *format, ...) PRINTF_LIKE(1, 2);

// Writes the whole file or leaves the old one; "-" is standard output. Returns EXIT_DONE, or EXIT_BAD_INPUT after
// saying why not.
int command_write(const char *path, const void *bytes, size_t size);

#endif
