// The line that a `go` follows through its points, and how its pace changes along it.
#include "sim/physics/physics.h"

// A curve is flown as this many straight pieces between two points.
enum { PIECES = 16 };

fixed bfi_eased(int32_t how, fixed share) {
    switch (how) {
    case EASE_IN: return fixed_mul(share, share);
    case EASE_OUT: return fixed_mul(share, 2 * ONE - share);
    case EASE_IN_OUT: return bfi_mul_div(share * share, 3 * ONE - 2 * share, ONE * ONE);
    default: return share;
    }
}

// Catmull-Rom, from `b` to `c`.
static coord on_curve(int64_t a, int64_t b, int64_t c, int64_t d, int64_t part) {
    const int64_t n = PIECES, bend = 2 * a - 5 * b + 4 * c - d, twist = 3 * (b - c) + d - a;
    return to_coord(b + divide_rounded(((twist * part + bend * n) * part + (c - a) * n * n) * part, 2 * n * n * n));
}

// Goes up to `distance` along the path, and leaves there how far it went.
vec3 bfi_along_path(const runner *r, const step *s, vec3 start, vec3 end, fixed *distance) {
    vec3 at = start, p[4] = {start, start, start, start};
    fixed gone = 0;
    for (int32_t i = 0; i <= s->through_count + 1; i++) {
        memmove(p, p + 1, 3 * sizeof *p);
        p[3] = i < s->through_count ? point_in(bfi_evaluate(&r->ctx, s->through[i])) : end;
        for (int32_t part = s->curved ? 1 : PIECES; i > 0 && part <= PIECES; part++) {
            vec3 next = {on_curve(p[0].x, p[1].x, p[2].x, p[3].x, part), on_curve(p[0].y, p[1].y, p[2].y, p[3].y, part),
                         on_curve(p[0].z, p[1].z, p[2].z, p[3].z, part)};
            fixed length = vec_length(vec_sub(next, at));
            if (gone + length > *distance)
                return vec_add(at, vec_scale(vec_sub(next, at), *distance - gone, length));
            gone += length;
            at = next;
        }
    }
    *distance = gone;
    return at;
}
