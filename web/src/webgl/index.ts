export type { Area, DrawOptions, Scene } from "./options.js";
export { Renderer } from "./renderer.js";
