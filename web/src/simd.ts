import { FxError } from "./error.js";

/** The smallest module that needs SIMD: it declares one type of function, which gives a v128. */
const probe = Uint8Array.of(0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0, 1, 5, 1, 0x60, 0, 1, 0x7b);

/** Throws where the engine's kernels cannot run, since the browser's own error would only name an opcode. */
export function requireSimd(): void {
  if (typeof WebAssembly === "undefined" || !WebAssembly.validate(probe)) {
    throw new FxError("load", "fxeditor needs WebAssembly with SIMD, which is in Chrome 91, Firefox 89, Safari 16.4 and later");
  }
}
