import { FxError } from "../error.js";

interface Uniform {
  location: WebGLUniformLocation;
  type: GLenum;
  /** Where it lies among a command's floats. */
  offset: number;
  /** What it was last set to. */
  values: Float32Array;
}

interface Sampler {
  location: WebGLUniformLocation;
  number: number;
  /** The unit that it reads. */
  unit: number;
}

/** A linked program, made from the text of flat.API.Shader. */
export class Shader {
  readonly #gl: WebGL2RenderingContext;
  readonly #program: WebGLProgram;
  readonly #uniforms: Uniform[] = [];
  readonly #samplers: Sampler[] = [];

  constructor(gl: WebGL2RenderingContext, text: string) {
    const [vertex = "", fragment = "", uniforms = "", samplers = ""] = text.split("\0");
    this.#gl = gl;
    this.#program = link(gl, vertex, fragment);
    const offsets = numbersByName(uniforms);
    const numbers = numbersByName(samplers);
    const floats: Record<GLenum, number> = { [gl.FLOAT_VEC2]: 2, [gl.FLOAT_VEC3]: 3, [gl.FLOAT_VEC4]: 4, [gl.FLOAT_MAT3]: 9, [gl.FLOAT_MAT4]: 16 };
    const count = gl.getProgramParameter(this.#program, gl.ACTIVE_UNIFORMS) as number;
    for (let i = 0; i < count; i++) {
      const info = gl.getActiveUniform(this.#program, i);
      const location = info && gl.getUniformLocation(this.#program, info.name);
      if (!location) continue;
      const name = info.name.replace("[0]", "");
      const offset = offsets.get(name);
      const number = numbers.get(name);
      if (offset !== undefined) this.#uniforms.push({ location, type: info.type, offset, values: new Float32Array(info.size * (floats[info.type] ?? 1)) });
      if (number !== undefined) this.#samplers.push({ location, number, unit: 0 });
    }
  }

  /** Uses it, and sends the uniforms that have changed. */
  use(floats: Float32Array): void {
    const gl = this.#gl;
    gl.useProgram(this.#program);
    for (const { location, type, offset, values } of this.#uniforms) {
      if (!update(values, floats, offset)) continue;
      if (type === gl.FLOAT_MAT4) gl.uniformMatrix4fv(location, false, values);
      else if (type === gl.FLOAT_MAT3) gl.uniformMatrix3fv(location, false, values);
      else if (type === gl.FLOAT_VEC4) gl.uniform4fv(location, values);
      else if (type === gl.FLOAT_VEC3) gl.uniform3fv(location, values);
      else if (type === gl.FLOAT_VEC2) gl.uniform2fv(location, values);
      else gl.uniform1fv(location, values);
    }
  }

  /**
   * Has each sampler whose bit is set read the unit of its number. The others read unit 0: WebGL checks the texture
   * of a sampler that is never sampled, and would refuse to draw if the game had left the wrong kind there.
   */
  readUnits(bound: number): void {
    for (const sampler of this.#samplers) {
      const unit = bound & (1 << sampler.number) ? sampler.number : 0;
      if (unit !== sampler.unit) this.#gl.uniform1i(sampler.location, unit);
      sampler.unit = unit;
    }
  }

  free(): void {
    this.#gl.deleteProgram(this.#program);
  }
}

/** Copies floats from `first` over some values, and reports whether any differed. */
export function update(values: Float32Array, floats: Float32Array, first: number): boolean {
  let changed = false;
  for (let i = 0; i < values.length; i++) {
    const value = floats[first + i] ?? 0;
    changed ||= values[i] !== value;
    values[i] = value;
  }
  return changed;
}

function numbersByName(list: string): Map<string, number> {
  return new Map(Array.from(list.matchAll(/(\w+) (\d+)/g), ([, name = "", number]) => [name, Number(number)]));
}

function link(gl: WebGL2RenderingContext, vertex: string, fragment: string): WebGLProgram {
  const program = gl.createProgram();
  const stages = [vertex, fragment].flatMap((source, i) => {
    const stage = gl.createShader(i === 0 ? gl.VERTEX_SHADER : gl.FRAGMENT_SHADER);
    if (!stage) return [];
    gl.shaderSource(stage, source);
    gl.compileShader(stage);
    gl.attachShader(program, stage);
    return [stage];
  });
  gl.linkProgram(program);
  const failed = !gl.getProgramParameter(program, gl.LINK_STATUS) && !gl.isContextLost();
  const log = failed && [...stages.map((stage) => gl.getShaderInfoLog(stage)), gl.getProgramInfoLog(program)].join("\n").trim();
  // They last for as long as they are attached.
  for (const stage of stages) gl.deleteShader(stage);
  if (log === false) return program;
  gl.deleteProgram(program);
  throw new FxError("internal", `this browser cannot compile an effect's shader: ${log}`);
}
