// The commands of `bossfight`. Each returns the exit status.
#ifndef TOOLS_COMMANDS_H
#define TOOLS_COMMANDS_H

#include "command.h"

int check_command(const command_line *line);
int export_command(const command_line *line);
int frames_command(const command_line *line);
int import_command(const command_line *line);
int kit_command(const command_line *line);
int list_command(const command_line *line);
int new_command(const command_line *line);
int pack_command(const command_line *line);
int play_command(const command_line *line);
int prove_command(const command_line *line);
int replay_command(const command_line *line);
int report_command(const command_line *line);
int run_command(const command_line *line);
int schema_command(const command_line *line);
int sim_command(const command_line *line);
int test_command(const command_line *line);

// The JSON Schema, as a new string.
char *schema_text(void);

#endif
