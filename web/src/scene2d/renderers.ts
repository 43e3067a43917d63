import { Renderer } from "../webgl/index.js";

const renderers = new WeakMap<WebGL2RenderingContext, Renderer>();

/**
 * Gives the one renderer of an engine's context. It outlives the objects that use it, so that a short effect does not
 * compile its shaders each time it is played. `onEngineDestroyed` registers the call that frees it.
 */
export function rendererFor(gl: WebGL2RenderingContext, onEngineDestroyed: (dispose: () => void) => void): Renderer {
  const known = renderers.get(gl);
  if (known) return known;
  const renderer = new Renderer(gl);
  renderers.set(gl, renderer);
  onEngineDestroyed(() => {
    renderers.delete(gl);
    renderer.dispose();
  });
  return renderer;
}
