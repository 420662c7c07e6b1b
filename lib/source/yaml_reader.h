#ifndef BF_YAML_READER_H
#define BF_YAML_READER_H

#include "source/tree.h"

// Parses `file->text`. NULL, with an error, if it is not one YAML document. An empty file gives an empty node.
const node *bfi_read_yaml(workshop *w, const source_file *file);

#endif
