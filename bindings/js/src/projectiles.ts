import { PROJECTILE, VEC3 } from "./generated/structs.js";
import { type Filler, fillList, heap, listAddress } from "./memory.js";

/**
 * Every projectile in flight, with an array for each field. Only the first `count` entries mean anything.
 * `kind` and `team` are numbers for `Encounter.text`. A position is a projectile's centre.
 */
export class Projectiles {
  count = 0;
  id = new Uint32Array();
  kind = new Uint32Array();
  owner = new Uint32Array();
  team = new Uint32Array();
  x = new Float32Array();
  y = new Float32Array();
  z = new Float32Array();
  /** One tick earlier, for interpolation. */
  previousX = new Float32Array();
  previousY = new Float32Array();
  previousZ = new Float32Array();
  radius = new Float32Array();

  #grow(room: number): void {
    for (const field of ["id", "kind", "owner", "team"] as const) this[field] = new Uint32Array(room);
    for (const field of ["x", "y", "z", "previousX", "previousY", "previousZ", "radius"] as const) {
      this[field] = new Float32Array(room);
    }
  }

  /** @internal They are copied, since a view of the library's memory would go empty whenever that grows. */
  read(fill: Filler): this {
    const count = fillList(PROJECTILE.SIZE, fill);
    if (count > this.id.length) this.#grow(2 * count);
    const { id, kind, owner, team, x, y, z, previousX, previousY, previousZ, radius } = this;
    const view = heap;
    for (let i = 0, at = listAddress(); i < count; i++, at += PROJECTILE.SIZE) {
      id[i] = view.getUint32(at + PROJECTILE.id, true);
      kind[i] = view.getUint32(at + PROJECTILE.kind, true);
      owner[i] = view.getUint32(at + PROJECTILE.owner, true);
      team[i] = view.getUint32(at + PROJECTILE.team, true);
      x[i] = view.getFloat32(at + PROJECTILE.position + VEC3.x, true);
      y[i] = view.getFloat32(at + PROJECTILE.position + VEC3.y, true);
      z[i] = view.getFloat32(at + PROJECTILE.position + VEC3.z, true);
      previousX[i] = view.getFloat32(at + PROJECTILE.previousPosition + VEC3.x, true);
      previousY[i] = view.getFloat32(at + PROJECTILE.previousPosition + VEC3.y, true);
      previousZ[i] = view.getFloat32(at + PROJECTILE.previousPosition + VEC3.z, true);
      radius[i] = view.getFloat32(at + PROJECTILE.radius, true);
    }
    this.count = count;
    return this;
  }
}
