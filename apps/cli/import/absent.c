// Stands in for the importers in a build that lacks their libraries.
#include "../commands.h"

int import_command(const command_line *line) {
    (void)line;
    return command_error("this build has no 'import'; it needs expat, Jansson, zlib and libyaml, and -Dimport=enabled");
}
