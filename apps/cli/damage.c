#include "damage.h"

#include "number.h"

#include <math.h>

enum { WORK_FOR_ALL = 3000000, WORK_FOR_ONE = 3000000 };

// The planner spares the player as much as it can, so asking each time for a little less soon gets to the end.
least_damage damage_find(const timed_proof *proof) {
    bf_proof_info last = proof->info;
    int64_t work_left = WORK_FOR_ALL;
    bool asked_for_survival = last.allowed_damage >= proof->player_hp;
    if (last.verdict == BF_VERDICT_UNFAIR && !asked_for_survival)
        last = proof_aside(proof, proof->encounter, BF_SCOPE_VERDICT, INFINITY, WORK_FOR_ONE, &work_left);
    else if (last.verdict != BF_VERDICT_FAIR ? !asked_for_survival : last.allowed_damage == 0)
        return (least_damage){.survival = BF_VERDICT_UNDECIDED};
    least_damage found = {last.verdict, last.worst_damage, false};
    while (last.verdict == BF_VERDICT_FAIR && last.worst_damage > 0) {
        last = proof_aside(proof, proof->encounter, BF_SCOPE_VERDICT, found.most * 0.999, WORK_FOR_ONE, &work_left);
        found.most = last.verdict == BF_VERDICT_FAIR ? last.worst_damage : found.most;
    }
    found.is_least = found.survival == BF_VERDICT_FAIR && last.verdict != BF_VERDICT_UNDECIDED;
    return found;
}

char *damage_text(least_damage found) {
    number_text most = number_format_float((float)found.most);
    if (found.survival != BF_VERDICT_FAIR)
        return found.survival == BF_VERDICT_UNFAIR ? heap_format("With the worst rolls, the fight cannot be survived.")
                                                   : NULL;
    if (found.is_least)
        return heap_format("The fight can be survived. The least damage that cannot be avoided is %s HP.", most.text);
    return heap_format(
        "The fight can be survived with a loss of %s HP. No way to lose less was found, but none is ruled out.",
        most.text);
}

void damage_write(json_writer *json, const timed_proof *proof, least_damage found) {
    json_open_object(json, "damage");
    json_number(json, "allowed", proof->info.allowed_damage);
    if (found.survival == BF_VERDICT_UNDECIDED && proof->info.verdict != BF_VERDICT_FAIR)
        json_null(json, "survivable");
    else
        json_bool(json, "survivable", found.survival != BF_VERDICT_UNFAIR);
    if (found.survival == BF_VERDICT_FAIR || proof->info.verdict == BF_VERDICT_FAIR)
        json_number(json, "least", found.most);
    else
        json_null(json, "least");
    json_bool(json, "is_proved_least", found.is_least || (proof->info.verdict == BF_VERDICT_FAIR && found.most == 0));
    json_close_object(json);
}
