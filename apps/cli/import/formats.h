// Tells what kind of file it was given, and hands it to that kind's importer.
#ifndef IMPORT_FORMATS_H
#define IMPORT_FORMATS_H

#include "command_line.h"
#include "source.h"

// Each of these returns new YAML, or NULL after an error.

// Imports the line's operand.
char *import_file(source *s, const command_line *line);

char *import_tiled(source *s, json_t *root, const command_line *line);
char *import_ldtk(source *s, json_t *root, const command_line *line);
char *import_aseprite(source *s, json_t *root, const command_line *line);
char *import_bulletml(source *s, json_t *root, const command_line *line);

#endif
