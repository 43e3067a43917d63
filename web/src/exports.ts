/** The functions of the Go package web/wasm. An address may come back negative: read it with `>>> 0`. */
export interface Exports {
  _initialize(): void;
  reserve(size: number): number;
  numbers(): number;
  free(handle: number): void;
  objects(): number;

  load(nameSize: number): number;
  describe(handle: number): void;
  listedName(handle: number, list: number, index: number): void;
  parameter(handle: number, index: number): void;

  stop(handle: number): void;
  resume(handle: number): void;
  kill(handle: number): void;
  restart(handle: number): void;
  release(handle: number): void;
  trigger(handle: number): void;
  setNumber(handle: number, value: number): void;
  setColor(handle: number, rgba: number): void;
  setPoint(handle: number, x: number, y: number, z: number): void;
  setTint(handle: number, rgba: number): void;
  setDensity(handle: number, density: number): void;
  setFlip(handle: number, flip: boolean): void;
  listen(handle: number, kinds: number): void;
  move(handle: number, given: number): void;
  teleport(handle: number, given: number): void;
  flipped(handle: number): number;
  elapsed(handle: number): number;
  count(handle: number): number;
  countOf(handle: number): number;
  checksum(handle: number): void;
  transform(handle: number): void;
  bounds(handle: number): number;

  play(effect: number, given: number, seed: bigint): number;
  advance(handle: number, dt: number): void;
  seek(handle: number, to: number): number;
  finished(handle: number): number;
  save(handle: number, into: number): number;
  restore(handle: number, from: number): void;
  shift(handle: number, x: number, y: number, z: number): void;
  setQuality(handle: number): void;
  setCollision(handle: number, collision: number): void;
  events(handle: number): number;

  newWorld(): number;
  playIn(handle: number, effect: number, given: number, seed: bigint): number;
  clear(handle: number): void;
  setAspect(handle: number, aspect: number): void;
  setBudget(handle: number, limit: number): void;
  setPixelsPerUnit(handle: number, pixels: number): void;
  setSleep(handle: number, allowed: boolean): void;
  setTimeScale(handle: number, scale: number): void;
  members(handle: number): number;
  particles(handle: number): number;
  pixelsPerUnit(handle: number): number;
  alive(handle: number): number;
  asleep(handle: number): number;
  keepAwake(handle: number, keep: boolean): void;
  setLayer(handle: number, layer: number): void;

  buildFrame(handle: number): void;
  frameInfo(handle: number, aspect: number): void;
  frameBatches(handle: number): void;
  frameCommands(handle: number): void;
  textureLevel(number: number, level: number): void;
  meshData(number: number): void;
  shaderText(number: number): void;

  newGrid(tiles: boolean, x: number, y: number, z: number, spacing: number, columns: number): number;
  setCell(handle: number, column: number, row: number, value: number): void;
  setOrigin(handle: number, x: number, y: number, z: number): void;
}
