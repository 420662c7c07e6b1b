// How a figure stands, worked out from what its actor is doing. Angles are in degrees.
#ifndef ARENA_POSE_H
#define ARENA_POSE_H

#include "frame.h"

struct arm {
    float yaw;   // outward from straight ahead
    float pitch; // up from level
    float reach; // 1 is stretched
};

enum swing { SWING_CHOP, SWING_SWEEP, SWING_THRUST };

struct pose {
    float lean;   // forward
    float twist;  // of the shoulders, toward the main hand's side
    float crouch; // from 0 to 1, which is kneeling
    float lunge;  // forward, in widths of the body
    float stride; // how far the main side's foot is ahead, from -1 to 1
    float tuck;   // how far the feet are drawn up, from 0 to 1
    float fall;   // of the whole body, backward
    struct arm main, off;
    struct arm weapon; // its reach is not used
};

struct stance {
    struct pose pose;
    enum swing swing;
    float side;     // 1 if the main hand is the right, or -1
    float trail;    // how strongly the swing's trail shows, from 0 to 1
    float from_yaw; // where a sweep began
};

struct stance stance_of(const struct frame *frame, const bf_actor_info *actor, bool armed);

#endif
