import { Readable } from "node:stream";

/** Stands for the objects around a chunk, which outweigh a tiny one. */
const CHUNK_BYTES = 200;

/** The memory that a cache's bodies take, whether or not it still lists them. */
export interface Room {
  bodyBytes: number;
  /** Evicts until all fits. False if that cannot be done. */
  trim(): boolean;
}

/**
 * A large body, in the chunks that it came in. The cache and all its readers hold the one copy,
 * and it takes room until the last of them lets go.
 */
export class SharedBody {
  readonly chunks: Buffer[] = [];
  length = 0;
  #bytes = 0;
  #holders = 0;

  constructor(private readonly room: Room) {}

  /** For a holder to call. False if the body no longer fits. */
  add(chunk: Buffer): boolean {
    // A chunk is a view, which keeps all of the memory behind it alive.
    const isNewMemory = chunk.buffer !== this.chunks.at(-1)?.buffer;
    const bytes = CHUNK_BYTES + (isNewMemory ? chunk.buffer.byteLength : 0);
    this.chunks.push(chunk);
    this.length += chunk.length;
    this.#bytes += bytes;
    this.room.bodyBytes += bytes;
    return this.room.trim();
  }

  hold(): void {
    if ((this.#holders += 1) === 1) this.room.bodyBytes += this.#bytes;
  }

  release(): void {
    if ((this.#holders -= 1) === 0) this.room.bodyBytes -= this.#bytes;
  }

  /** Holds the body until the stream closes. */
  open(): Readable {
    this.hold();
    return Readable.from(this.chunks, { objectMode: false }).once("close", () => this.release());
  }
}
