// Effects in Phaser 3 and 4.
import * as Phaser from "phaser";
import { FxError, type Effect, type Vec3 } from "./index.js";
import { invert, multiply, scaling, translation, type Affine, type Pixel } from "./scene2d/affine.js";
import { Content, type ContentOptions, type Playable, type Playing } from "./scene2d/content.js";
import { rendererFor } from "./scene2d/renderers.js";

export type { Pixel, Playable, Playing };

type Camera = Phaser.Cameras.Scene2D.Camera;
type GameConfig = Phaser.Types.Core.GameConfig;
type TransformMatrix = Phaser.GameObjects.Components.TransformMatrix;
type WebGLRenderer = Phaser.Renderer.WebGL.WebGLRenderer;

/** Adds a WebGL 2 context to a game's configuration. Effects need one, and Phaser makes only WebGL 1. */
export function withWebGL2(config: GameConfig): GameConfig {
  // Phaser takes these from either place, and ignores them once it is given a context.
  const settings: Phaser.Types.Core.RenderConfig = { ...config, ...config.render };
  if (settings.smoothPixelArt) throw new FxError("argument", "Phaser's smoothPixelArt works only with WebGL 1, and effects need WebGL 2. Use pixelArt.");
  const canvas = config.canvas ?? document.createElement("canvas");
  const context = canvas.getContext("webgl2", {
    alpha: settings.transparent ?? false,
    antialias: !settings.pixelArt && (settings.antialiasGL ?? true),
    desynchronized: settings.desynchronized,
    failIfMajorPerformanceCaveat: settings.failIfMajorPerformanceCaveat,
    powerPreference: settings.powerPreference as WebGLPowerPreference | undefined,
    premultipliedAlpha: settings.premultipliedAlpha,
    preserveDrawingBuffer: settings.preserveDrawingBuffer,
    stencil: true,
  });
  if (!context) throw new FxError("argument", "Effects need WebGL 2, which this browser or canvas does not give.");
  // Phaser's types allow only a 2D context here.
  return { ...config, type: Phaser.WEBGL, canvas, context: context as unknown as CanvasRenderingContext2D };
}

/** The options of an {@link EffectObject}. */
export interface EffectObjectOptions extends ContentOptions {
  /** See {@link EffectObject.space}. */
  space?: Phaser.GameObjects.Container;
}

/** A Phaser game object that shows an effect, an instance or a whole world. Add it to a scene or a container. */
export class EffectObject<T extends Playable = Effect> extends Phaser.GameObjects.Extern {
  /** The instance or world, to steer. The object sets an instance's place, scale and flip. */
  readonly playing: Playing<T>;
  /** Whether it advances with its scene while it is active. If not, call {@link advance}. */
  autoUpdate: boolean;
  /**
   * Particles stay behind in the scene as the effect moves, and scroll with the cameras. If your game scrolls by moving a
   * container, name it here.
   */
  space: Phaser.GameObjects.Container | undefined;

  readonly #content: Content<T>;
  #lastSpace: Phaser.GameObjects.Container | undefined;

  constructor(scene: Phaser.Scene, x: number, y: number, source: T, options: EffectObjectOptions = {}) {
    const { config, context } = scene.sys.game;
    if (config.renderType !== Phaser.HEADLESS && !(context instanceof WebGL2RenderingContext)) {
      throw new FxError("argument", 'Effects need WebGL 2. Start Phaser with new Phaser.Game(withWebGL2(config)), from "fxeditor/phaser".');
    }
    const content = new Content(source, options);
    super(scene);
    this.#content = content;
    this.playing = content.playing;
    this.autoUpdate = options.autoUpdate ?? true;
    this.space = options.space;
    this.setPosition(x, y);
  }

  /** Moves the effect to where the object now is, and plays on. */
  advance(seconds: number): void {
    if (this.space !== this.#lastSpace) this.teleport();
    this.#lastSpace = this.space;
    const toScene = multiply(this.getWorldTransformMatrix(), this.#flip());
    this.#content.advance(seconds, this.space ? multiply(invert(this.space.getWorldTransformMatrix()), toScene) : toScene);
  }

  /** Call this when you put the object somewhere else, so that it leaves no particles on the way. */
  teleport(): this {
    this.#content.teleport();
    return this;
  }

  /** Converts a pixel to the effect's units. The pixel is in the scene or {@link space}, or for a world in this object. */
  toUnits(pixel: Readonly<Pixel>): Vec3 {
    return this.#content.toUnits(pixel);
  }

  /** The reverse of {@link toUnits}, as for the position of an event. */
  toPixels(point: Readonly<Vec3>): Pixel {
    return this.#content.toPixels(point);
  }

  // It advances after the scene's update and physics, which move it. `preUpdate` would be a frame late.
  override addedToScene(): void {
    super.addedToScene();
    this.scene.sys.events.off(Phaser.Scenes.Events.POST_UPDATE, this.#tick).on(Phaser.Scenes.Events.POST_UPDATE, this.#tick);
    this.teleport();
  }

  override removedFromScene(): void {
    super.removedFromScene();
    this.scene.sys.events.off(Phaser.Scenes.Events.POST_UPDATE, this.#tick);
  }

  readonly #tick = (_time: number, milliseconds: number): void => {
    if (this.autoUpdate && this.active) this.advance(milliseconds / 1000);
  };

  /** Phaser calls this once, from `destroy`. It frees the instance, if the object was given an effect. */
  protected preDestroy(): void {
    this.removedFromScene();
    this.#content.destroy();
  }

  #flip(): Affine {
    return scaling(this.flipX ? -1 : 1, this.flipY ? -1 : 1);
  }

  /**
   * Phaser calls this in the object's turn to be drawn: version 3 with a camera, and version 4 with a drawing context and no
   * `this`. It replaces `Extern`'s, which clears buffers and resets state that our renderer leaves as it found them.
   */
  protected renderWebGL(renderer: WebGLRenderer, object: this, target: Camera | Phaser.Renderer.WebGL.DrawingContext, parent?: TransformMatrix): void {
    const view = "beginDraw" in target ? beginPhaser4(renderer, target) : beginPhaser3(renderer, target);
    view.camera.addToRenderList(object);
    const toTarget = Phaser.GameObjects.GetCalcMatrix(object, view.camera, parent, view.ignoresCameraPosition).calc;
    const toClip = multiply(translation(-1, 1), scaling(2 / view.width, -2 / view.height), toTarget, object.#flip());
    const effects = rendererFor(renderer.gl as WebGL2RenderingContext, (dispose) => renderer.game.events.once(Phaser.Core.Events.DESTROY, dispose));
    // A container hands down its alpha by the corners, and leaves `alpha` alone.
    object.#content.draw(effects, toClip, object.alphaTopLeft * view.alpha, object.tintTopLeft);
  }
}

/** What a camera draws into. */
interface View {
  camera: Camera;
  width: number;
  height: number;
  alpha: number;
  ignoresCameraPosition: boolean;
}

/** Draws the sprites that are waiting, and binds the target, which Phaser 4 leaves until it has something to draw. */
function beginPhaser4(renderer: WebGLRenderer, target: Phaser.Renderer.WebGL.DrawingContext): View {
  renderer.renderNodes.startStandAloneRender();
  if (!target.useCanvas) keepLight(renderer, target);
  target.beginDraw();
  // A camera's alpha is applied later, to its whole picture.
  return { camera: target.camera as Camera, width: target.width, height: target.height, alpha: 1, ignoresCameraPosition: !target.useCanvas };
}

/**
 * Light has colour and no alpha, and Phaser 4 drops the pixels of a texture whose alpha is 0. So under a mask or a filter,
 * and in a render texture, this raises alpha to at least 1 in 255.
 */
function keepLight(renderer: WebGLRenderer, target: Phaser.Renderer.WebGL.DrawingContext): void {
  const { MAX } = WebGL2RenderingContext;
  const faintestBlack = 0x01000000;
  const floor = target.getClone();
  floor.state.blend = { ...floor.state.blend, enabled: true, equation: [MAX, MAX] };
  floor.setAlphaStrategy("keep");
  const fill = renderer.renderNodes.getNode("FillRect");
  if (!(fill instanceof Phaser.Renderer.WebGL.RenderNodes.FillRect)) return;
  fill.run(floor, undefined, undefined, 0, 0, target.width, target.height, faintestBlack, faintestBlack, faintestBlack, faintestBlack, false);
  floor.release();
}

/** Draws the sprites that are waiting. */
function beginPhaser3(renderer: WebGLRenderer, camera: Camera): View {
  (renderer as WebGLRenderer & { flush(): void }).flush();
  return { camera, width: renderer.projectionWidth, height: renderer.projectionHeight, alpha: camera.alpha, ignoresCameraPosition: false };
}
