// Effects in three.js, with its WebGLRenderer.
import {
  BufferGeometry,
  ColorManagement,
  Matrix4,
  Points,
  PointsMaterial,
  Quaternion,
  Sphere,
  SRGBTransfer,
  Vector3,
  type Camera,
  type Material,
  type Scene,
  type Texture,
  type WebGLRenderer,
  type WebGLRenderTarget,
} from "three";
import { Effect, FxError, Instance, World, type PlayOptions } from "./index.js";
import type { Playable, Playing } from "./scene2d/content.js";
import { Renderer, type DrawOptions } from "./webgl/index.js";

export type { Playable, Playing };

/** One for each context. It outlives the objects, so that a short effect does not compile its shaders each time. */
const renderers = new WeakMap<WebGLRenderer, Renderer>();

/** It has no vertices, so three.js draws nothing. Its sphere gives the point to sort by. */
const noGeometry = new BufferGeometry();
noGeometry.boundingSphere = new Sphere(new Vector3(), 0);

const transform = { position: new Vector3(), orientation: new Quaternion(), scale: 1 };
const scales = new Vector3();

/**
 * A three.js object that shows an effect, an instance or a whole world. An instance goes where the object does, and
 * leaves its world-space particles behind. A world's coordinates are the object's own.
 *
 * Its material's `opacity`, `depthTest` and stencil settings apply.
 */
// Only what three.js can draw gets a turn in its order. Not a mesh, whose material many passes and loaders replace.
export class EffectObject<T extends Playable = Effect> extends Points<BufferGeometry, PointsMaterial> {
  /** The instance or world, to steer. The object sets an instance's place and scale. */
  readonly playing: Playing<T>;
  /**
   * What soft particles fade before: a depth texture from the same camera, or `"target"` for a copy of the depth buffer that
   * is drawn to. Without either they fade before their emitter's plane colliders, as in the editor.
   */
  sceneDepth: Texture | "target" | null = null;
  /** Set it to false if the game has a bloom of its own. */
  bloom = true;

  readonly #playing: Instance | World;
  readonly #owned: boolean;
  readonly #options: Pick<PlayOptions, "seed">;
  /** The world matrix that the instance was last given. */
  readonly #placedAt = new Matrix4();
  #jumps = true;
  #mirrored = false;

  /** It plays an effect, and owns that instance. An instance or a world stays yours to free. */
  constructor(source: T, { seed }: Pick<PlayOptions, "seed"> = {}) {
    if (!(source instanceof Effect || source instanceof Instance || source instanceof World)) {
      throw new FxError("argument", "an EffectObject needs an effect, an instance or a world; was the result of load awaited?");
    }
    // The material keeps the depth buffer and the colour mask as a transparent object would.
    super(noGeometry, new PointsMaterial({ transparent: true, depthWrite: false, fog: false }));
    this.#options = { seed };
    this.#owned = source instanceof Effect;
    this.#playing = source instanceof Effect ? source.play(this.#options) : source;
    this.playing = this.#playing as Playing<T>;
    this.frustumCulled = false;
    this.addEventListener("added", () => {
      this.teleport();
    });
  }

  /** Moves the effect to where the object now is, and plays on. */
  advance(seconds: number): void {
    this.updateWorldMatrix(true, false);
    if (seconds === 0) this.teleport();
    this.#place();
    this.#playing.advance(seconds);
  }

  /** Call this when you put the object somewhere else, so that it leaves no particles on the way. */
  teleport(): void {
    this.#jumps = true;
  }

  /** Rays pass through an effect. */
  override raycast(): void {
    // That of Points would read the geometry's vertices.
  }

  /** Takes it out of the scene. It frees the instance, if the object was given an effect. */
  override dispose(): void {
    this.removeFromParent();
    this.material.dispose();
    if (this.#owned) this.#playing.free();
  }

  /** The copy plays the effect from its start, or shows the same world. */
  override clone(recursive?: boolean): this {
    const source = this.#playing instanceof Instance ? this.#playing.effect : this.#playing;
    const copy = new (this.constructor as new (source: Playable, options: PlayOptions) => this)(source, this.#options);
    const { material } = copy;
    copy.copy(this, recursive);
    // Or disposing of one would dispose of the other's.
    copy.material = material.copy(this.material);
    copy.sceneDepth = this.sceneDepth;
    copy.bloom = this.bloom;
    return copy;
  }

  /** By this hook three.js has set the material's depth and stencil state. Shadow maps call other hooks. */
  override onAfterRender(three: WebGLRenderer, _scene: Scene, camera: Camera, _geometry: BufferGeometry, material: Material): void {
    // Another material means a pass for depth, normals or outlines.
    if (material !== this.material || this.#playing.freed || !(material.opacity > 0)) return;
    this.#place();
    const view = this.#playing instanceof World ? this.modelViewMatrix : camera.matrixWorldInverse;
    if (!(Math.abs(view.determinant()) > 0)) return;
    rendererFor(three).draw(this.#playing.frame({ view: view.elements, projection: camera.projectionMatrix.elements }), {
      opacity: Math.min(material.opacity, 1),
      bloom: this.bloom,
      colorSpace: colorSpaceOf(three),
      scene: { depth: this.#depthFor(three) },
    });
  }

  #place(): void {
    const instance = this.#playing;
    const matrix = this.matrixWorld;
    if (instance instanceof World || (!this.#jumps && matrix.equals(this.#placedAt)) || !matrix.elements.every(Number.isFinite)) return;
    const determinant = matrix.determinant();
    // three.js puts a mirror in the X scale, which is the axis that an instance flips.
    matrix.decompose(transform.position, transform.orientation, scales);
    if (determinant === 0) {
      transform.orientation.identity();
    } else if (determinant < 0 !== this.#mirrored) {
      this.#mirrored = !this.#mirrored;
      instance.setFlip(!instance.flipped());
    }
    transform.orientation.normalize();
    // An instance has one scale, and takes 0 to mean no change.
    transform.scale = Math.max(matrix.getMaxScaleOnAxis(), 1e-6);
    if (this.#jumps) instance.teleport(transform);
    else instance.move(transform);
    this.#placedAt.copy(matrix);
    this.#jumps = false;
  }

  #depthFor(three: WebGLRenderer): WebGLTexture | "target" | undefined {
    const { logarithmicDepthBuffer, reversedDepthBuffer } = three.capabilities;
    const depth = this.sceneDepth;
    if (!depth || logarithmicDepthBuffer || reversedDepthBuffer) return undefined;
    // WebGL cannot read a texture of the target that it draws to.
    if (depth === "target" || depth === three.getRenderTarget()?.depthTexture) return "target";
    return (three.properties.get(depth) as { __webglTexture?: WebGLTexture }).__webglTexture;
  }
}

/** Frees the shaders and textures that effects have in a renderer's context. Call it with the renderer's own `dispose`. */
export function disposeEffects(three: WebGLRenderer): void {
  renderers.get(three)?.dispose();
  renderers.delete(three);
}

function rendererFor(three: WebGLRenderer): Renderer {
  let renderer = renderers.get(three);
  if (!renderer) {
    if (!("capabilities" in (three as object))) throw new FxError("argument", "effects need three.js's WebGLRenderer, and not its WebGPURenderer");
    if (three.capabilities.logarithmicDepthBuffer) console.warn("fxeditor: a logarithmic depth buffer hides effects wrongly; use reversedDepthBuffer.");
    renderers.set(three, (renderer = new Renderer(three.getContext() as WebGL2RenderingContext)));
  }
  return renderer;
}

/** What three.js's own shaders write, by the rule in its WebGLPrograms. */
function colorSpaceOf(three: WebGLRenderer): DrawOptions["colorSpace"] {
  const target: (WebGLRenderTarget & { isXRRenderTarget?: boolean }) | null = three.getRenderTarget();
  const space = !target ? three.outputColorSpace : target.isXRRenderTarget ? target.texture.colorSpace : ColorManagement.workingColorSpace;
  return ColorManagement.getTransfer(space) === SRGBTransfer || !ColorManagement.enabled ? "srgb" : "linear";
}
