// Keeps each C object for as long as JavaScript, or another C object, needs it.
import { BossfightError } from "./errors.js";
import { outOfMemory } from "./memory.js";

class Lifetime {
  uses = 1;

  constructor(
    readonly release: () => void,
    public needs: Lifetime | undefined,
  ) {
    if (needs) needs.uses++;
  }

  drop(): void {
    if (--this.uses > 0) return;
    this.release();
    this.needs?.drop();
  }
}

const collected = new FinalizationRegistry<Lifetime>((lifetime) => lifetime.drop());

// Made apart, so that the closure does not keep its resource from being collected.
function releaser(release: (pointer: number) => void, pointer: number): () => void {
  return () => release(pointer);
}

/** Something that holds memory inside the library. */
export abstract class Resource {
  readonly #pointer: number;
  readonly #lifetime: Lifetime;
  /** @internal It is never read: it keeps an owner from being collected. */
  protected readonly lender: Resource | undefined;

  /** @internal Without `release` the pointer is only borrowed from `needs`. */
  constructor(pointer: number, release: ((pointer: number) => void) | undefined, needs?: Resource) {
    this.#pointer = pointer || outOfMemory();
    if (release) {
      this.#lifetime = new Lifetime(releaser(release, pointer), needs && needs.#lifetime);
      collected.register(this, this.#lifetime, this);
    } else {
      this.#lifetime = needs!.#lifetime;
      this.lender = needs;
    }
  }

  /** @internal */
  get pointer(): number {
    if (this.#lifetime.uses === 0) throw new BossfightError("null", "this object has been freed");
    return this.#pointer;
  }

  /** @internal */
  protected nowNeeds(other: Resource): void {
    const old = this.#lifetime.needs;
    this.#lifetime.needs = other.#lifetime;
    other.#lifetime.uses++;
    old?.drop();
  }

  /**
   * Gives its memory back now, where the garbage collector would do so some time later. Objects can be freed in any
   * order, and twice: an encounter, for example, lasts until its last fight is freed.
   */
  free(): void {
    if (collected.unregister(this)) this.#lifetime.drop();
  }
}
