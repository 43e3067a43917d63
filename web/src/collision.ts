import { integer, number, object, point } from "./arguments.js";
import type { Module } from "./module.js";
import { idOf, Resource } from "./resource.js";
import type { Vec3 } from "./types.js";

/** Square tiles in the XY plane, endless along Z. Nothing outside them is solid. */
export interface TileMapOptions {
  /** The top left corner. Columns count to the right from there, and rows downwards. */
  origin?: Readonly<Vec3>;
  /** A tile's side, in world units. */
  tileSize: number;
  columns: number;
  /** Row after row. A tile that is not 0 or false is solid. */
  solid: ArrayLike<number | boolean>;
}

/** A grid of heights, solid below. Beyond it its edges go on level, so one row is the ground of a 2D game. */
export interface HeightFieldOptions {
  /** Where the first height is measured from. Columns count along +X from there, and rows along +Z. */
  origin?: Readonly<Vec3>;
  /** The distance between neighbours, in world units. */
  spacing: number;
  columns: number;
  /** Row after row. */
  heights: ArrayLike<number>;
}

/** A game's own solid ground. It has a copy of the cells that it was given, and may be changed between steps. */
export abstract class Collision extends Resource {
  /** Moves it, as after a `shift`. */
  setOrigin(origin: Readonly<Vec3>): void {
    const { x, y, z } = point(origin, "origin");
    this.module.call.setOrigin(this.id, x, y, z);
  }
}

/** A collision of square tiles. */
export class TileMap extends Collision {
  /** @internal */
  constructor(module: Module, options: TileMapOptions) {
    super(module, newGrid(module, true, options, number(options.tileSize, "tileSize"), object(options.solid, "solid")));
  }

  /** Changes one tile. */
  setSolid(column: number, row: number, solid: boolean): void {
    this.module.call.setCell(this.id, integer(column, "column"), integer(row, "row"), solid ? 1 : 0);
  }
}

/** A collision that is solid below a grid of heights. */
export class HeightField extends Collision {
  /** @internal */
  constructor(module: Module, options: HeightFieldOptions) {
    super(module, newGrid(module, false, options, number(options.spacing, "spacing"), object(options.heights, "heights")));
  }

  /** Changes one height. */
  setHeight(column: number, row: number, height: number): void {
    this.module.call.setCell(this.id, integer(column, "column"), integer(row, "row"), number(height, "height"));
  }
}

function newGrid(module: Module, tiles: boolean, options: TileMapOptions | HeightFieldOptions, spacing: number, cells: ArrayLike<number | boolean>): number {
  const { x, y, z } = point(options.origin ?? { x: 0, y: 0, z: 0 }, "origin");
  const values = Float32Array.from(cells, (cell) => (tiles ? Number(Boolean(cell)) : number(cell, "a height")));
  module.write("", new Uint8Array(values.buffer));
  return module.call.newGrid(tiles, x, y, z, spacing, integer(options.columns, "columns"));
}

/** @internal */
export function collisionId(module: Module, collision: Collision | null): number {
  return collision === null ? 0 : idOf(module, collision, "the collision", "a tile map, a height field or null");
}
