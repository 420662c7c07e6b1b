// Where in the file a running timeline is, as a designer would point to it.
#ifndef TOOLS_TIMELINE_PLACE_H
#define TOOLS_TIMELINE_PLACE_H

#include <bossfight/bossfight.h>
#include <bossfight/watch.h>

// The place of its step. The stages of an attack have no steps, so for those it is `startup`, `active` or `recovery`.
bf_location timeline_place(const bf_encounter *encounter, const bf_actor_info *actor, const bf_timeline *timeline);

#endif
