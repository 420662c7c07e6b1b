#include "formats.h"

#include "xml.h"

#include <string.h>

#define PICTURE_OPTIONS (WITH(OPTION_KIND) | WITH(OPTION_VIEW) | WITH(OPTION_SCALE))
#define ALL_OPTIONS (PICTURE_OPTIONS | WITH(OPTION_LEVEL) | WITH(OPTION_LAYER) | WITH(OPTION_FACING))

// A file is known by its content, because several editors save as .json or .xml.
static const struct {
    const char *name, *xml_root, *json_key;
    option_set options;
    char *(*import)(source *s, json_t *root, const command_line *line);
} formats[] = {
    {"a Tiled map", "map", "orientation", PICTURE_OPTIONS | WITH(OPTION_LAYER), import_tiled},
    {"an LDtk project", NULL, "defs", PICTURE_OPTIONS | WITH(OPTION_LAYER) | WITH(OPTION_LEVEL), import_ldtk},
    {"an Aseprite sheet", NULL, "frames", PICTURE_OPTIONS | WITH(OPTION_FACING), import_aseprite},
    {"a BulletML pattern", "bulletml", NULL, 0, import_bulletml},
};

char *import_file(source *s, const command_line *line) {
    json_t *root = source_open(s, line->operands.items[0]);
    const char *element = source_text(root, XML_NAME);
    for (size_t i = 0; root && i < COUNT_OF(formats); i++) {
        bool is_its_xml = formats[i].xml_root && strcmp(element, formats[i].xml_root) == 0;
        bool is_its_json = formats[i].json_key && !*element && json_object_get(root, formats[i].json_key);
        if (!is_its_xml && !is_its_json)
            continue;
        const char *stray = option_given_among(line, ALL_OPTIONS & ~formats[i].options);
        if (!stray)
            return formats[i].import(s, root, line);
        source_fail(s, NULL, "%s does not apply to %s", stray, formats[i].name);
    }
    if (json_object_get(root, "layerInstances"))
        source_fail(s, root, "this is one level of an LDtk project; import the project, with --level");
    else
        source_fail(s, root, "this is not a Tiled map, an LDtk project, an Aseprite sheet or a BulletML pattern");
    return NULL;
}
