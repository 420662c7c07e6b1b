#include "xml.h"

#include "heap.h"

#include <expat.h>
#include <stdlib.h>
#include <string.h>

enum { DEEPEST = 64 };

typedef struct xml_reader {
    XML_Parser parser;
    json_t *open[DEEPEST]; // the first owns the rest
    int depth;
    char *text;
    size_t text_length;
    const char *refusal;
    XML_Size line, column; // of the refusal
} xml_reader;

static void refuse(xml_reader *r, const char *why) {
    r->refusal = why;
    r->line = XML_GetCurrentLineNumber(r->parser);
    r->column = XML_GetCurrentColumnNumber(r->parser);
    XML_StopParser(r->parser, XML_FALSE);
}

static void start_element(void *user, const char *name, const char **attributes) {
    xml_reader *r = user;
    if (r->depth == DEEPEST) {
        refuse(r, "elements are nested more than 64 deep");
        return;
    }
    json_t *element =
        heap_require(json_pack("{s:s, s:i, s:i}", XML_NAME, name, XML_LINE, (int)XML_GetCurrentLineNumber(r->parser),
                               XML_COLUMN, (int)XML_GetCurrentColumnNumber(r->parser) + 1));
    for (; *attributes; attributes += 2)
        json_object_set_new(element, attributes[0], json_string(attributes[1]));
    if (r->depth > 0) {
        json_t *parent = r->open[r->depth - 1];
        for (size_t i = 0; i < r->text_length; i++)
            if (!strchr(" \t\r\n", r->text[i]) && !json_object_get(parent, XML_MIXED))
                json_object_set_new(parent, XML_MIXED, json_true());
        if (!json_object_get(parent, XML_CHILDREN))
            json_object_set_new(parent, XML_CHILDREN, json_array());
        json_array_append_new(json_object_get(parent, XML_CHILDREN), element);
    }
    r->open[r->depth++] = element;
    r->text_length = 0;
}

static void end_element(void *user, const char *name) {
    xml_reader *r = user;
    (void)name;
    if (r->refusal)
        return;
    r->depth--;
    if (r->text_length > 0)
        json_object_set_new(r->open[r->depth], XML_TEXT, json_stringn(r->text, r->text_length));
    r->text_length = 0;
}

static void add_text(void *user, const char *text, int length) {
    xml_reader *r = user;
    if (length == 0)
        return;
    r->text = heap_grow_by(r->text, r->text_length, (size_t)length, 1);
    memcpy(r->text + r->text_length, text, (size_t)length);
    r->text_length += (size_t)length;
}

// Older editors name a DTD, which expat does not fetch. Only declarations in the file itself could multiply its text.
static void start_doctype(void *user, const char *name, const char *system_id, const char *public_id,
                          int has_declarations) {
    (void)name, (void)system_id, (void)public_id;
    if (has_declarations)
        refuse(user, "a DOCTYPE with entities or other declarations is not supported");
}

// With a DTD that it has not read, expat would drop an unknown entity from the text.
static void skip_entity(void *user, const char *name, int is_parameter) {
    (void)name, (void)is_parameter;
    refuse(user, "an entity from a DTD is not supported");
}

json_t *xml_parse(const char *text, bf_diagnostic *problem) {
    xml_reader r = {.parser = heap_require(XML_ParserCreate("UTF-8"))};
    XML_SetUserData(r.parser, &r);
    XML_SetElementHandler(r.parser, start_element, end_element);
    XML_SetCharacterDataHandler(r.parser, add_text);
    XML_SetStartDoctypeDeclHandler(r.parser, start_doctype);
    XML_SetSkippedEntityHandler(r.parser, skip_entity);
    json_t *root = NULL;
    if (XML_Parse(r.parser, text, (int)strlen(text), XML_TRUE) == XML_STATUS_OK) {
        root = r.open[0];
    } else {
        problem->line = (int32_t)(r.refusal ? r.line : XML_GetCurrentLineNumber(r.parser));
        problem->column = (int32_t)(r.refusal ? r.column : XML_GetCurrentColumnNumber(r.parser)) + 1;
        problem->message = r.refusal ? r.refusal : XML_ErrorString(XML_GetErrorCode(r.parser));
        json_decref(r.open[0]);
    }
    XML_ParserFree(r.parser);
    free(r.text);
    return root;
}
