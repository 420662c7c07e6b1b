#include "model/timeline.h"

const step_info bfi_step_infos[] = {
#define STEP(op, role, handler, time, traits) {role, time, traits},
#include "model/steps.inc"
};
