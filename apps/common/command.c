#include "command.h"

#include "files.h"
#include "text.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static const char *program_name = "bossfight";

PRINTF_LIKE(2, 0) static void say(const char *severity, const char *format, va_list arguments) {
    char *message = heap_format_list(format, arguments);
    fprintf(stderr, "%s: %s: ", program_name, severity);
    text_print(stderr, message);
    fputc('\n', stderr);
    free(message);
}

int command_error(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    say("error", format, arguments);
    va_end(arguments);
    return EXIT_BAD_INPUT;
}

bool command_refuse(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    say("error", format, arguments);
    va_end(arguments);
    return false;
}

void command_warn(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    say("warning", format, arguments);
    va_end(arguments);
}

int command_write(const char *path, const void *bytes, size_t size) {
    bool written = strcmp(path, "-") == 0 ? fwrite(bytes, 1, size, stdout) == size : file_replace(path, bytes, size);
    return written ? EXIT_DONE : command_error("cannot write '%s': %s", path, strerror(errno));
}

static void print_option_help(const command_info *command, option_id id) {
    enum { HELP_COLUMN = 27 };
    const option_info *option = &option_table[id];
    int width = printf("  ");
    if (option->short_name)
        width += printf("%s, ", option->short_name);
    width += printf("%s %s", option->name, option->value ? option->value : "");
    const char *help = command->own_help && command->own_help[id] ? command->own_help[id] : option->help;
    printf("%*s%s\n", HELP_COLUMN - width, "", help);
}

// apps/cli/man/make_page.py reads this layout.
void command_print_help(const command_info *command) {
    printf("usage: %s", program_name);
    if (strcmp(command->name, program_name) != 0)
        printf(" %s", command->name);
    if (*command->operands)
        printf(" %s", command->operands);
    for (option_id id = 0; id < OPTION_COUNT; id++)
        if (command->required_options & WITH(id))
            printf(" %s %s", option_shortest_name(id), option_table[id].value);
    printf("%s\n\n%s.\n", command->options ? " [OPTIONS]" : "", command->summary);
    if (strstr(command->operands, "ARENA"))
        puts("ARENA is a file, or a name from 'bossfight list'.");

    puts("\noptions:");
    for (option_id id = 0; id < OPTION_COUNT; id++)
        if (command_takes(command, id))
            print_option_help(command, id);
}

void command_print_version(void) {
    int version = (int)bf_version();
    printf("%s %d.%d.%d\n", program_name, version / 10000, version / 100 % 100, version % 100);
}

int command_start(const command_info *command, const char *started_as, char *const *arguments) {
    command_line line = {.program = started_as};
    int status = EXIT_DONE;
    if (!command_line_parse(&line, command, arguments))
        status = EXIT_BAD_INPUT;
    else if (option_given(&line, OPTION_HELP))
        command_print_help(command);
    else if (option_given(&line, OPTION_VERSION))
        command_print_version();
    else
        status = command->run(&line);
    command_line_free(&line);
    return status;
}

int command_finish(int status) {
    if (fflush(stdout) != 0 || ferror(stdout))
        return command_error("cannot write the output: %s", strerror(errno));
    return status;
}

int command_main(const command_info *program, char *const *argv) {
    system_start();
    program_name = program->name;
    return argv[0] ? command_finish(command_start(program, argv[0], argv + 1)) : EXIT_BAD_INPUT;
}
