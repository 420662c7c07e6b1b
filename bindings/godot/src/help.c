// The editor's help page of a class, as XML. Godot works out the types itself, and takes each text by its member's
// name.
#include "classes.h"

#include <string.h>

static const char *escaped(const char *text) {
    return as_text(CALL0(of_text(text), "xml_escape"));
}

static const char *described(const char *element, const char *declaration, const char *help) {
    return formatted("<%s name=\"%.*s\"><description>%s</description></%s>", element, (int)strcspn(declaration, "("),
                     declaration, escaped(help), element);
}

void publish_help(const class_def *def) {
    const behaviour *is = def->is;
    const char *methods = "", *members = "", *signals = "", *constants = "";
    if (!is->summary)
        return;
    for (const method_def *m = is->methods; m && m->declaration; m++) {
        if (m->help)
            methods = formatted("%s%s", methods, described("method", m->declaration, m->help));
    }
    for (const property_def *p = is->properties; p && p->declaration; p++) {
        members = formatted("%s<member name=\"%.*s\" type=\"Variant\">%s</member>", members,
                            (int)strcspn(p->declaration, ":"), p->declaration, escaped(p->help));
    }
    for (const declared *d = def->others; d; d = d->next) {
        if (d->enum_name)
            constants = formatted("<constant name=\"%s\" value=\"%d\" enum=\"%s\">%s</constant>%s", d->declaration,
                                  (int)d->number, d->enum_name, escaped(d->help), constants);
        else
            signals = formatted("%s%s", described("signal", d->declaration, d->help), signals);
    }
    gd.load_help(formatted("<class name=\"%s\" inherits=\"%s\"><brief_description>%s</brief_description>"
                           "<description>%s</description><methods>%s</methods><members>%s</members>"
                           "<signals>%s</signals><constants>%s</constants></class>",
                           def->name, def->parent, escaped(is->summary), escaped(is->help), methods, members, signals,
                           constants));
}
