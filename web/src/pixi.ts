// Effects in PixiJS 8.
import {
  ExtensionType,
  extensions,
  Matrix,
  RenderContainer,
  Ticker,
  UPDATE_PRIORITY,
  WebGLRenderer,
  type Application,
  type Bounds,
  type Container,
  type ContainerOptions,
  type DestroyOptions,
  type Rectangle,
  type Renderer,
} from "pixi.js";
import { FxError, World, type Effect, type Vec3 } from "./index.js";
import { invert, isInvertible, multiply, scaling, translation, type Affine, type Pixel } from "./scene2d/affine.js";
import { Content, type ContentOptions, type Playable, type Playing } from "./scene2d/content.js";
import { rendererFor } from "./scene2d/renderers.js";

export type { Pixel, Playable, Playing };

/** The options of an {@link EffectContainer}, with those of any container. */
export interface EffectContainerOptions extends Omit<ContainerOptions, "width" | "height">, ContentOptions {
  /** See {@link EffectContainer.space}. */
  space?: Container;
  /** The clock. The default is the ticker of the application whose stage it is on, or else `Ticker.shared`. */
  ticker?: Ticker;
}

/** Each application, by its stage. PixiJS has no other way from an object to its ticker or screen. */
const applications = new WeakMap<Container, Application>();
extensions.add({
  extension: ExtensionType.Application,
  init(this: Application) {
    applications.set(this.stage, this);
  },
  destroy(this: Application) {
    applications.delete(this.stage);
  },
});

/** After the game has moved its objects, and before the application draws them. */
const priority = UPDATE_PRIORITY.LOW + 1;

const advancesBetweenSearches = 15;

/** A PixiJS object that shows an effect, an instance or a whole world. */
export class EffectContainer<T extends Playable = Effect> extends RenderContainer {
  /** The instance or world, to steer. The container sets an instance's place, scale and flip. */
  readonly playing: Playing<T>;
  /** Whether it advances with its ticker. If not, call {@link advance}. */
  autoUpdate: boolean;
  /**
   * The container in which particles stay behind as the effect moves, and with which they scroll. The default is the
   * level: the nearest container above that is a render group, or is as wide or as high as the screen, or else the stage.
   */
  space: Container | undefined;

  readonly #content: Content<T>;
  readonly #chosenTicker: Ticker | undefined;
  #ticker: Ticker | undefined;
  /** The containers above, nearest first, as of the last advance. */
  #ancestors: Container[] = [];
  #level: Container | undefined;
  #advancesToSearch = 0;
  #lastSpace: Container | undefined;
  #screen: Rectangle | undefined;

  constructor(source: T, options: EffectContainerOptions = {}) {
    const { seed, autoUpdate = true, space, ticker, parent, ...rest } = options;
    const content = new Content(source, { seed });
    super({ label: "EffectContainer", ...rest });
    this.#content = content;
    this.#chosenTicker = ticker;
    this.playing = content.playing;
    this.autoUpdate = autoUpdate;
    this.space = space;
    this.on("added", () => {
      this.#followTicker();
    });
    this.on("removed", () => {
      this.#followTicker();
    });
    parent?.addChild(this);
  }

  /** Moves the effect to where the container now is, and plays on. */
  advance(seconds: number): void {
    if (this.destroyed) throw new FxError("freed", "This EffectContainer has been destroyed.");
    this.#content.advance(seconds, this.playing instanceof World ? scaling(1, 1) : this.#toSpace());
    this.onViewUpdate();
  }

  /** Call this when you put the container somewhere else, so that it leaves no particles on the way. */
  teleport(): void {
    this.#content.teleport();
  }

  /** Converts a pixel to the effect's units. The pixel is in {@link space}, or for a world in this container. */
  toUnits(pixel: Readonly<Pixel>): Vec3 {
    return this.#content.toUnits(pixel);
  }

  /** The reverse of {@link toUnits}, as for the position of an event. */
  toPixels(point: Readonly<Vec3>): Pixel {
    return this.#content.toPixels(point);
  }

  /** Also frees the instance, if the container was given an effect. */
  override destroy(options?: DestroyOptions): void {
    if (this.destroyed) return;
    // This removes it from its parent, and so from its ticker.
    super.destroy(options);
    this.#content.destroy();
  }

  /** PixiJS calls this in the container's turn to be drawn. */
  override render(renderer: Renderer): void {
    if (!(renderer instanceof WebGLRenderer) || renderer.context.webGLVersion !== 2) {
      throw new FxError("argument", 'Effects need WebGL 2. Start PixiJS with { preference: "webgl", preferWebGLVersion: 2 }.');
    }
    this.#followTicker();
    if (this.#screen !== renderer.screen) {
      this.#screen = renderer.screen;
      this.onViewUpdate();
    }
    const { projectionMatrix, worldTransformMatrix, offset, worldColor } = renderer.globalUniforms.globalUniformData;
    const toClip = multiply(projectionMatrix, translation(-offset.x, -offset.y), worldTransformMatrix, this.groupTransform);
    // Both colours are 0xAABBGGRR: that of the render group, and the container's within it.
    const channel = (shift: number): number => (((worldColor >>> shift) & 255) * ((this.groupColorAlpha >>> shift) & 255)) / 255;
    const effects = rendererFor(renderer.gl, (destroy) => renderer.runners.destroy.add({ destroy }));
    this.#content.draw(effects, toClip, channel(24) / 255, (channel(0) << 16) | (channel(8) << 8) | channel(16));
  }

  /** Filters, sprite masks and culling go by these. A world may reach anywhere, so it has the screen's. */
  protected override updateBounds(): void {
    this._bounds.clear();
    if (this.playing instanceof World) {
      const screen = this.#screen ?? applications.get(rootOf(this))?.screen;
      const toScreen = transformUpTo(this, undefined);
      if (screen && isInvertible(toScreen)) this._bounds.addFrame(0, 0, screen.width, screen.height, toMatrix(invert(toScreen)));
      return;
    }
    const box = this.#content.bounds();
    if (box) this._bounds.addFrame(box.low.x, box.low.y, box.high.x, box.high.y, toMatrix(box.toObject));
  }

  readonly #tick = (ticker: Ticker): void => {
    // No event tells an object that one of its ancestors was put on a stage.
    this.#followTicker();
    if (this.autoUpdate && ticker === this.#ticker) this.advance(ticker.deltaMS / 1000);
  };

  /** With no parent it is on no ticker, which would keep it from being collected. */
  #followTicker(): void {
    const ticker = this.parent ? (this.#chosenTicker ?? applications.get(rootOf(this))?.ticker ?? this.#ticker ?? Ticker.shared) : undefined;
    if (ticker === this.#ticker) return;
    // An application destroys its ticker before its stage. A destroyed ticker counts 0, and `remove` on it throws.
    if (this.#ticker?.count) this.#ticker.remove(this.#tick);
    this.#ticker = ticker?.add(this.#tick, undefined, priority);
  }

  #toSpace(): Affine {
    const ancestors = ancestorsOf(this);
    if (ancestors.length !== this.#ancestors.length || ancestors.some((ancestor, i) => ancestor !== this.#ancestors[i])) {
      this.#ancestors = ancestors;
      this.#level = undefined;
      this.#advancesToSearch = 0;
      this.teleport();
    }
    const space = this.space ?? this.#findLevel();
    if (space !== this.#lastSpace) this.teleport();
    this.#lastSpace = space;
    if (!space || ancestors.includes(space)) return transformUpTo(this, space);
    return multiply(invert(transformUpTo(space, undefined)), transformUpTo(this, undefined));
  }

  /** A level's tiles may load after its hero, so while only the stage is found, the search is repeated now and then. */
  #findLevel(): Container | undefined {
    if (!this.#level?.parent && this.#advancesToSearch-- <= 0) {
      this.#level = findLevel(this.#ancestors, applications.get(rootOf(this))?.screen ?? this.#screen);
      this.#advancesToSearch = advancesBetweenSearches;
    }
    return this.#level;
  }
}

function ancestorsOf(object: Container): Container[] {
  const ancestors = [];
  for (let above = object.parent; above; above = above.parent) ancestors.push(above);
  return ancestors;
}

function rootOf(object: Container): Container {
  return object.parent ? rootOf(object.parent) : object;
}

/** Containers that have filled the screen. They are remembered, since a large one is slow to measure. */
const levels = new WeakSet<Container>();

/** PixiJS has no camera: a game scrolls by moving a container, which has to fill the screen for that. */
function findLevel(ancestors: Container[], screen: Rectangle | undefined): Container | undefined {
  return ancestors.find((container) => {
    if (container.isRenderGroup || !container.parent || levels.has(container)) return true;
    if (!screen) return false;
    const { width, height } = boundsWithoutEffects(container);
    if (width >= screen.width || height >= screen.height) levels.add(container);
    return levels.has(container);
  });
}

/** A long trail must not make its hero seem as large as a level. */
function boundsWithoutEffects(container: Container): Bounds {
  const effects = effectsIn(container).filter((effect) => effect.measurable);
  for (const effect of effects) effect.measurable = false;
  const bounds = container.getBounds();
  for (const effect of effects) effect.measurable = true;
  return bounds;
}

function effectsIn(container: Container): Container[] {
  return container instanceof EffectContainer ? [container] : container.children.flatMap(effectsIn);
}

/** The matrices that PixiJS keeps are a frame old until it draws, so this works from the objects' own settings. */
function transformUpTo(object: Container, ancestor: Container | undefined): Affine {
  if (object === ancestor) return scaling(1, 1);
  object.updateLocalTransform();
  return object.parent ? multiply(transformUpTo(object.parent, ancestor), object.localTransform) : object.localTransform;
}

function toMatrix({ a, b, c, d, tx, ty }: Affine): Matrix {
  return new Matrix(a, b, c, d, tx, ty);
}
