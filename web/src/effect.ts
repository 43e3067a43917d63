import { readVec3, writeOptions } from "./arguments.js";
import { Instance } from "./instance.js";
import type { Module } from "./module.js";
import { Resource } from "./resource.js";
import type { Camera, Parameter, PlayOptions } from "./types.js";

/** A loaded effect. What is playing when it is freed plays on. */
export class Effect extends Resource {
  /** What the effect is called. */
  readonly name: string;
  /** The values that a game can set. */
  readonly parameters: readonly Parameter[];
  /** The names that `trigger` knows. */
  readonly triggers: readonly string[];
  /** The names that the artist gave to events. */
  readonly eventNames: readonly string[];
  /** The emitters' names, in the order drawn. A group comes before its members, as "impact" before "impact/sparks". */
  readonly emitters: readonly string[];
  /** The size of one world unit in a 2D game. */
  readonly pixelsPerUnit: number;
  /** 2 for an effect that stays in the XY plane. */
  readonly dimensions: 2 | 3;
  /** The seconds for which it emits, or the length of its loop. Particles may live longer. */
  readonly duration: number;
  /** Whether it starts again after its duration. */
  readonly loops: boolean;
  /** Whether it, or a part of it, waits for `release`. */
  readonly holds: boolean;
  /** The camera that the artist saved, if there is one. */
  readonly camera: Readonly<Camera> | undefined;

  /** @internal */
  constructor(module: Module, id: number) {
    super(module, id);
    module.call.describe(id);
    const [pixelsPerUnit = 0, duration = 0, dimensions, loops, hasCamera, fieldOfView = 0, height = 0] = module.numbers;
    this.pixelsPerUnit = pixelsPerUnit;
    this.duration = duration;
    this.dimensions = dimensions === 2 ? 2 : 3;
    this.loops = loops === 1;
    this.holds = module.numbers[18] === 1;
    const lens = height > 0 ? { height } : { fieldOfView };
    this.camera = hasCamera ? { position: readVec3(module, 7), target: readVec3(module, 10), ...lens } : undefined;

    // In the order of flat.List.
    const [own = [], parameters = [], triggers = [], events = [], emitters = []] = Array.from(module.numbers.slice(13, 18), (length, list) =>
      Array.from({ length }, (_, index) => {
        module.call.listedName(id, list, index);
        return module.text;
      }),
    );
    this.name = own.join();
    this.parameters = Object.freeze(parameters.map((name, index) => this.#parameter(name, index)));
    this.triggers = Object.freeze(triggers);
    this.eventNames = Object.freeze(events);
    this.emitters = Object.freeze(emitters);
  }

  /** Starts an instance at time 0. */
  play(options: PlayOptions = {}): Instance {
    return new Instance(this, this.module.call.play(this.id, ...writeOptions(this.module, options)));
  }

  #parameter(name: string, index: number): Parameter {
    this.module.call.parameter(this.id, index);
    const [type, value = 0, min = 0, max = 0, r = 0, g = 0, b = 0, a = 0] = this.module.numbers;
    if (type === 0) return { name, type: "number", value, min, max };
    if (type === 1) return { name, type: "color", value: { r, g, b, a } };
    return { name, type: "point", value: readVec3(this.module, 8) };
  }
}
