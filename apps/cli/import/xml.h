// Reads XML into jansson's tree, so that one reader serves a format that has both spellings.
#ifndef IMPORT_XML_H
#define IMPORT_XML_H

#include <bossfight/bossfight.h>

#include <jansson.h>

// An element is an object with its attributes as strings, and these members, which no attribute can be called.
#define XML_NAME "#name"
#define XML_LINE "#line"
#define XML_COLUMN "#column"
#define XML_TEXT "#text"         // what follows its last child, or all of its text if it has no child
#define XML_MIXED "#mixed"       // true if there is more than white space before a child
#define XML_CHILDREN "#children" // absent if it has none

// Returns the root element of UTF-8 text, or NULL after setting the problem's line, column and message.
// Nothing outside the text is read, and a file that declares entities is refused.
json_t *xml_parse(const char *text, bf_diagnostic *problem);

#endif
