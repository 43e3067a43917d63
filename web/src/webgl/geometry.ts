import type { MeshData } from "../batch-assets.js";

const FLOAT = 0x1406;
const UNSIGNED_BYTE = 0x1401;
const SHORT = 0x1402;
const UNSIGNED_SHORT = 0x1403;

/** Where the shaders find the fields of one of package render's records. Bytes are read as fractions of 255. */
export interface Layout {
  stride: number;
  perInstance?: boolean;
  attributes: [components: number, type: GLenum, offset: number][];
}

export const instanceLayout: Layout = {
  stride: 40,
  perInstance: true,
  attributes: [[3, FLOAT, 0], [2, FLOAT, 12], [1, FLOAT, 20], [4, UNSIGNED_BYTE, 24], [2, UNSIGNED_SHORT, 28], [2, SHORT, 32], [3, UNSIGNED_BYTE, 36]],
};
export const strip2DLayout: Layout = { stride: 20, attributes: [[2, FLOAT, 0], [2, FLOAT, 8], [4, UNSIGNED_BYTE, 16]] };
export const strip3DLayout: Layout = { stride: 24, attributes: [[3, FLOAT, 0], [2, FLOAT, 12], [4, UNSIGNED_BYTE, 20]] };
export const noLayout: Layout = { stride: 0, attributes: [] };
const meshLayout: Layout = { stride: 32, attributes: [[3, FLOAT, 0], [3, FLOAT, 12], [2, FLOAT, 24]] };
const colorLayout: Layout = { stride: 4, attributes: [[4, UNSIGNED_BYTE, 0]] };

/** A vertex array, with a buffer for the instances or vertices of each draw, and perhaps a mesh. */
export class Geometry {
  readonly indexCount: number;
  readonly #gl: WebGL2RenderingContext;
  readonly #array: WebGLVertexArrayObject;
  readonly #stream: WebGLBuffer;
  readonly #stride: number;
  readonly #buffers: WebGLBuffer[] = [];
  #attributes = 0;

  /** Changes the vertex array and the array buffer that are bound. */
  constructor(gl: WebGL2RenderingContext, layout: Layout, mesh?: MeshData) {
    this.#gl = gl;
    this.#array = gl.createVertexArray();
    this.#stride = layout.stride;
    this.indexCount = mesh?.indices.length ?? 0;
    gl.bindVertexArray(this.#array);
    this.#stream = this.#addBuffer(gl.ARRAY_BUFFER, layout);
    if (!mesh) return;
    this.#addBuffer(gl.ELEMENT_ARRAY_BUFFER, noLayout, mesh.indices);
    this.#addBuffer(gl.ARRAY_BUFFER, meshLayout, mesh.vertices);
    if (mesh.colors) this.#addBuffer(gl.ARRAY_BUFFER, colorLayout, mesh.colors);
  }

  bind(): void {
    this.#gl.bindVertexArray(this.#array);
  }

  /** Binds it, and sends some items. The buffer gets fresh storage, so that it need not wait for the draw before. */
  fill(memory: Uint8Array, address: number, count: number): void {
    const gl = this.#gl;
    this.bind();
    gl.bindBuffer(gl.ARRAY_BUFFER, this.#stream);
    gl.bufferData(gl.ARRAY_BUFFER, memory.subarray(address, address + count * this.#stride), gl.STREAM_DRAW);
  }

  free(): void {
    this.#gl.deleteVertexArray(this.#array);
    for (const buffer of this.#buffers) this.#gl.deleteBuffer(buffer);
  }

  #addBuffer(target: GLenum, layout: Layout, data?: ArrayBufferView): WebGLBuffer {
    const gl = this.#gl;
    const buffer = gl.createBuffer();
    this.#buffers.push(buffer);
    gl.bindBuffer(target, buffer);
    if (data) gl.bufferData(target, data, gl.STATIC_DRAW);
    for (const [components, type, offset] of layout.attributes) {
      const location = this.#attributes++;
      gl.enableVertexAttribArray(location);
      gl.vertexAttribPointer(location, components, type, type === UNSIGNED_BYTE, layout.stride, offset);
      if (layout.perInstance) gl.vertexAttribDivisor(location, 1);
    }
    return buffer;
  }
}
