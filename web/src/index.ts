export { Effect } from "./effect.js";
export { FxError, type ErrorCode } from "./error.js";
export { Instance } from "./instance.js";
export { init, Runtime, type InitOptions } from "./runtime.js";
export type { Source } from "./source.js";
export type * from "./types.js";
