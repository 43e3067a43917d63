/** The functions of the Go package web/wasm. An address may come back negative: read it with `>>> 0`. */
export interface Exports {
  _initialize(): void;
  reserve(size: number): number;
  numbers(): number;
  free(handle: number): void;

  load(nameSize: number): number;
  play(effect: number): number;
  advance(handle: number, dt: number): void;
  checksum(handle: number): void;
}
