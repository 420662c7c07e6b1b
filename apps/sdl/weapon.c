// A weapon as parts of a puppet: in a hand, or thrown away.
#include "play/cues.h"
#include "puppet.h"
#include "stage.h"

#include <string.h>

enum { RGB_WOOD = 0x70482c };

bf_vec3 way_of_arm(struct arm arm, float side) {
    bf_vec3 level = way_of(side * arm.yaw);
    bf_vec3 raised = way_of(arm.pitch);
    return (bf_vec3){level.x * raised.z, raised.x, level.z * raised.z};
}

void puppet_weapon(struct puppet *puppet, const char *kind, float length, float width, bf_vec3 hand, struct arm aim) {
    float girth = 0.045F * width + 0.008F * length;
    bf_vec3 way = way_of_arm(aim, 1);
    bf_vec3 tip = vec3_along(hand, way, length);
    bf_vec3 butt = vec3_along(hand, way, -0.16F * length);
    bf_vec3 neck = vec3_mix(hand, tip, 0.8F);
    if (strstr(kind, "club")) {
        float depth = puppet_limb(puppet, butt, girth, tip, 3 * girth, RGB_IRON)->depth;
        for (int i = 0; i < 6; i++) {
            bf_vec3 stud = vec3_mix(hand, tip, 0.5F + 0.1F * (float)i);
            stud.x += (i % 2 ? 1.6F : -1.6F) * girth * way.y;
            stud.y -= (i % 2 ? 1.6F : -1.6F) * girth * way.x;
            puppet_ball(puppet, stud, 0.7F * girth, RGB_STEEL)->depth = depth;
        }
    } else if (strstr(kind, "hammer")) {
        bf_vec3 across = way_of_arm((struct arm){aim.yaw, aim.pitch + 90, 1}, 1);
        float depth = puppet_limb(puppet, butt, girth, tip, girth, RGB_WOOD)->depth;
        puppet_limb(puppet, vec3_along(tip, across, 2.2F * girth), 3 * girth, vec3_along(tip, across, -2.2F * girth),
                    3 * girth, RGB_IRON)
            ->depth = depth;
    } else if (strstr(kind, "spear") || strstr(kind, "staff")) {
        puppet_limb(puppet, vec3_along(butt, way, -0.2F * length), 0.7F * girth, neck, 0.7F * girth, RGB_WOOD);
        puppet_limb(puppet, neck, 1.5F * girth, tip, 0.1F * girth, RGB_STEEL);
    } else {
        puppet_limb(puppet, butt, 0.8F * girth, hand, 0.8F * girth, RGB_WOOD);
        puppet_limb(puppet, hand, girth, neck, girth, RGB_STEEL);
        puppet_limb(puppet, neck, girth, tip, 0.1F * girth, RGB_STEEL);
    }
}

void draw_thrown_weapons(const struct frame *frame, bool in_flight) {
    const struct journal *journal = &frame->session->journal;
    for (int i = 0; i < journal->first_count; i++) {
        struct thrown_weapon weapon = cue_thrown_weapon(frame->scene, &journal->firsts[i], frame->fraction);
        float length = weapon.look.weapon_length;
        if (length <= 0 || (weapon.flown < 1) != in_flight)
            continue;
        struct arm aim = {-105, 620 * (weapon.flown - 1), 1};
        struct puppet puppet = {frame, frame->view, weapon.position, .side = 1};
        puppet_weapon(&puppet, weapon.look.weapon, length, weapon.width,
                      vec3_along((bf_vec3){0, 0.08F * length, 0}, way_of_arm(aim, 1), -length / 2), aim);
        puppet_paint(&puppet, (struct finish){RGB_INK, RGB_INK, 1.6F * frame->unit, 0});
    }
}
