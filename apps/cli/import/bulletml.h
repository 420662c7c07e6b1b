// A BulletML pattern on its way to YAML. Where the format's description is silent, libBulletML decides.
#ifndef IMPORT_BULLETML_H
#define IMPORT_BULLETML_H

#include "ids.h"
#include "terms.h"

enum { DEEPEST_CALL = 16 };

// One pixel a frame.
#define DEFAULT_SPEED "60"

typedef struct step_list step_list;

// One step as YAML. A repeat has its steps under it, and so has a labelled action within a projectile.
typedef struct step_line {
    const json_t *origin;
    const char *text;
    step_list *steps;
} step_line;

struct step_list {
    step_line *items;
    size_t count;
    step_list *older; // all lists are chained, to be freed

    // Only for a labelled action:
    const json_t *action;
    const char *id;
    unsigned params; // as params_in_text gives them
    bool is_move, is_written;
};

// What a timeline keeps from one shot to the next.
enum { LAST_HEADING = 1, LAST_SPEED = 2, HAS_FIRED = 4 };

// A kind of projectile, or a top action.
typedef struct script {
    const json_t *element;
    const char *id;
    const char *speed;  // the kind's own, or NULL
    const char *prefix; // of its variables' names
    unsigned params, kept;
    bool is_top, has_accel_across, has_accel_down;
    step_list *steps;
} script;

typedef struct pattern {
    source *source;
    term_pool pool;
    bool is_horizontal;
    bool needs_emitters; // its top actions steer, so projectiles run them and the boss does not
    bool has_shots, has_rank, has_rand, has_aim;
    json_t *labels;       // the element for each "KIND LABEL"
    json_t *ids;          // those that are taken
    json_t *labels_by_id; // of actions: for each id, the number of each label that gives it
    script **scripts;     // the top actions come first
    size_t script_count, top_count;
    step_list **actions; // each version of each labelled action
    size_t action_count;
    step_list *newest_list;
    size_t work;
} pattern;

// bulletml_tree.c

// Refuses what is not BulletML, and finds the labels.
void pattern_check(pattern *p, json_t *root);

// Counts work towards a limit, so that a small file cannot ask for hours of it. Returns false after an error.
bool pattern_spend(pattern *p, const json_t *origin, size_t work);

bool element_is(const json_t *element, const char *name);
bool element_has_type(const json_t *element, const char *type);
json_t *element_children(const json_t *element);

// The first child with this name, or NULL.
const json_t *element_child(const json_t *element, const char *name);

// The child that is a `name` or a reference to one, or NULL.
const json_t *element_part(const json_t *element, const char *name);

// What a reference names. Any other element is its own definition.
const json_t *pattern_definition(const pattern *p, const json_t *element);

// Which of its parameters a definition uses.
unsigned pattern_params(pattern *p, const json_t *element);

// bulletml.c

// An id that nothing else has, as near to the label as can be.
const char *pattern_new_id(pattern *p, const char *label);

// The script of a bullet, which is added if it is new. NULL for a bullet with neither a label nor an action.
script *pattern_kind(pattern *p, const json_t *bullet, const char *firer);

// What the names of an action's parameters start with, where the action is no move and shares its caller's names.
const char *pattern_param_prefix(pattern *p, const json_t *action);

// bulletml_memory.c

// What a step needs from those before it, and what it leaves for those after it.
typedef struct memory_use {
    unsigned reads, writes;
} memory_use;

memory_use pattern_memory_use(pattern *p, const json_t *step, int depth);
const char *pattern_memory_name(unsigned which);

// bulletml_steps.c: gives the script its steps, and may add further scripts.
void pattern_translate(pattern *p, script *s);

// bulletml_write.c: a new string with an arena that is known to load, or NULL after an error.
char *pattern_write(pattern *p);

#endif
