import { FxError, type Effect, type EffectEvent, type Instance } from "../index.js";
import { setParameter, splitParameters, type ParameterValue } from "../page/parameters.js";
import { shotOf } from "../page/shot.js";
import { survey } from "../page/survey.js";
import { lease, type Lease } from "./library.js";
import { setShown, sharedPainter, show, wake } from "./screen.js";

/** The events of an {@link EffectElement}. None bubbles. */
export interface EffectElementEventMap extends HTMLElementEventMap {
  /** The effect is ready. */
  load: Event;
  /** It could not be loaded or drawn, or an attribute is wrong. This is also logged, unless you call `preventDefault`. */
  error: ErrorEvent;
  /** The last particle has gone. With `loop`, it then plays again. */
  finish: Event;
  /** An event that the artist named, or that `instance.listen` asked for. */
  effectevent: CustomEvent<EffectEvent>;
}

const style = `
:host { display: inline-block; width: 300px; aspect-ratio: 1; contain: layout size; }
:host([hidden]), [hidden] { display: none; }
div { position: relative; width: 100%; height: 100%; }
canvas { position: absolute; inset: 0; width: 100%; height: 100%; }`;

/** A server that renders pages imports this too, and has no DOM. */
const Base = typeof HTMLElement === "undefined" ? (Object as unknown as typeof HTMLElement) : HTMLElement;

/** `<fx-effect>`: plays an effect in its box, over whatever is behind it. Its children show only if that fails. */
// eslint-disable-next-line @typescript-eslint/no-unsafe-declaration-merging -- the interface only narrows inherited methods
export class EffectElement extends Base {
  static readonly observedAttributes = ["src", "paused", "loop", "seed", "parameters"];

  readonly #canvas = Object.assign(document.createElement("canvas"), { width: 0, height: 0 });
  readonly #fallback = Object.assign(document.createElement("slot"), { hidden: true });
  readonly #reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  /** What `setParameter` has set, which goes over the attribute. */
  readonly #values = new Map<string, ParameterValue>();
  #box = new DOMRectReadOnly();
  #lease: Lease | undefined;
  #instance: Instance | undefined;
  #error: Error | undefined;
  /** Calls that came before the effect had loaded. */
  #early: ((instance: Instance) => void)[] = [];
  #watching = false;
  #askedToPlay = false;
  #started = false;

  readonly #sizes = new ResizeObserver((entries) => {
    this.#box = entries.at(-1)?.contentRect ?? this.#box;
    this.#wake();
  });

  readonly #visibility = new IntersectionObserver((entries) => {
    this.#setShown(this.#watching && entries.at(-1)?.isIntersecting === true);
  });

  constructor() {
    super();
    const root = this.attachShadow({ mode: "open" });
    // Unlike a style element, this is allowed under a strict Content Security Policy.
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(style);
    root.adoptedStyleSheets = [sheet];
    root.appendChild(document.createElement("div")).append(this.#canvas, this.#fallback);
    this.addEventListener("click", () => {
      const name = this.getAttribute("click-trigger");
      if (name === null) return;
      this.#reporting(() => {
        this.trigger(name);
      });
    });
  }

  /** The bundle's URL. */
  get src(): string {
    return this.getAttribute("src") ?? "";
  }
  set src(url: string) {
    this.setAttribute("src", url);
  }

  /** Whether the page has stopped its clock. */
  get paused(): boolean {
    return this.hasAttribute("paused");
  }
  set paused(paused: boolean) {
    this.toggleAttribute("paused", paused);
  }

  /** Whether an effect that finishes plays again. */
  get loop(): boolean {
    return this.hasAttribute("loop");
  }
  set loop(loop: boolean) {
    this.toggleAttribute("loop", loop);
  }

  /** A whole number that picks other random choices than the file's. A change restarts the effect. */
  get seed(): string | null {
    return this.getAttribute("seed");
  }
  set seed(seed: string | number | bigint | null) {
    if (seed === null) this.removeAttribute("seed");
    else this.setAttribute("seed", String(seed));
  }

  /** Values for parameters, such as `coins: 24; team: #ff8800; purse: 2 3`. */
  get parameters(): string {
    return this.getAttribute("parameters") ?? "";
  }
  set parameters(text: string) {
    this.setAttribute("parameters", text);
  }

  /** The loaded effect, which lists its parameters and triggers. The element frees it. */
  get effect(): Effect | undefined {
    return this.#instance?.effect;
  }

  /** What is playing, for calls that the element lacks. The element advances and frees it. */
  get instance(): Instance | undefined {
    return this.#instance;
  }

  /** Why nothing is playing, if that is for a failure. */
  get error(): Error | undefined {
    return this.#error;
  }

  /** Plays on, or again if it has finished. It plays even for a user who prefers reduced motion, so call it at their request. */
  play(): void {
    this.#askedToPlay = true;
    this.paused = false;
    if (this.#instance?.finished()) this.restart();
    this.#wake();
  }

  /** Stops the clock. The picture stays. */
  pause(): void {
    this.paused = true;
  }

  /** Goes back to time 0. */
  restart(): void {
    this.#instance?.restart();
    this.#started = false;
    this.#wake();
  }

  /** Goes to a time, in seconds. */
  seek(time: number): void {
    this.#steer((instance) => {
      instance.seek(time);
      this.#started = true;
    });
  }

  /** Fires the bursts that wait for a name. */
  trigger(name: string): void {
    this.#steer((instance) => {
      instance.trigger(name);
    });
  }

  /** Lets an effect with a hold go on to its outro. */
  release(): void {
    this.#steer((instance) => {
      instance.release();
    });
  }

  /** Sets a number, a colour or a point, until `src` changes or the `parameters` attribute does. */
  setParameter(name: string, value: ParameterValue): void {
    this.#steer((instance) => {
      setParameter(instance, name, value);
      this.#values.set(name, value);
    });
  }

  /** @internal */
  connectedCallback(): void {
    // What was assigned before the element was defined would hide the accessors.
    for (const name of EffectElement.observedAttributes.filter((name) => Object.hasOwn(this, name))) {
      const value: unknown = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    if (this.#watching) return;
    this.#watching = true;
    if (!this.hasAttribute("role") && this.hasAttribute("aria-label")) this.setAttribute("role", "img");
    this.#sizes.observe(this.#canvas);
    this.#visibility.observe(this);
    this.#reducedMotion.addEventListener("change", this.#wake);
    this.#load();
  }

  /** @internal */
  disconnectedCallback(): void {
    // An element that is only being moved is back by then, and plays on.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#watching = false;
      this.#sizes.disconnect();
      this.#visibility.disconnect();
      this.#reducedMotion.removeEventListener("change", this.#wake);
      this.#setShown(false);
      this.#unload();
    });
  }

  /** @internal */
  attributeChangedCallback(name: string, before: string | null, now: string | null): void {
    // Setting the same src again is a retry, after a failure.
    if (before === now && !(name === "src" && this.#error)) return;
    if (name === "src") {
      this.#values.clear();
      if (before !== null) this.#early = [];
      if (this.#watching) this.#load();
    } else if (name === "seed" && this.#instance) {
      this.#start(this.#instance.effect);
    } else if (name === "parameters") {
      this.#values.clear();
      this.#applyParameters();
    }
    this.#wake();
  }

  #load(): void {
    this.#unload();
    if (this.src.trim() === "") return;
    const current = (this.#lease = lease(absolute(this.src, this.baseURI)));
    current.effect
      .then((effect) => {
        if (this.#lease !== current) return;
        sharedPainter();
        this.#start(effect);
        for (const call of this.#early.splice(0)) {
          this.#reporting(() => {
            this.#steer(call);
          });
        }
        if (this.#lease === current) this.dispatchEvent(new Event("load"));
      })
      .catch((error: unknown) => {
        if (this.#lease === current) this.#fail(error);
      });
  }

  #unload(): void {
    this.#instance?.free();
    this.#lease?.release();
    this.#instance = this.#lease = this.#error = undefined;
    this.#canvas.width = this.#canvas.height = 0;
    this.#fallback.hidden = true;
  }

  #start(effect: Effect): void {
    const seed = this.seed?.trim();
    const isWhole = seed !== undefined && /^[-+]?\d+$/.test(seed);
    this.#instance?.free();
    this.#instance = effect.play(isWhole ? { seed: BigInt(seed) } : {});
    this.#started = false;
    this.#applyParameters(true);
    if (seed && !isWhole) this.#report(new FxError("argument", `seed must be a whole number, not ${JSON.stringify(seed)}`));
    this.#wake();
  }

  #applyParameters(isNew = false): void {
    const instance = this.#instance;
    if (!instance) return;
    if (!isNew) for (const { name, value } of instance.effect.parameters) setParameter(instance, name, value);
    for (const [name, value] of [...splitParameters(this.parameters), ...this.#values]) {
      this.#reporting(() => {
        if (this.#instance === instance) setParameter(instance, name, value);
      });
    }
  }

  #steer(call: (instance: Instance) => void): void {
    if (this.#instance) call(this.#instance);
    else if (!this.#error) this.#early.push(call);
    this.#wake();
  }

  #setShown(shown: boolean): void {
    setShown(this.#update, shown);
    if (!shown) this.#canvas.width = this.#canvas.height = 0;
  }

  readonly #wake = (): void => {
    wake(this.#update);
  };

  readonly #update = (seconds: number): boolean => {
    const instance = this.#instance;
    if (!instance || this.#box.width * this.#box.height === 0) return false;
    let events: Pick<EffectEvent, "kind">[] = [];
    const still = this.#reducedMotion.matches && !this.#askedToPlay;
    try {
      if (this.paused) {
        // This runs the prewarm.
        if (!this.#started) instance.seek(0);
      } else if (still) {
        if (!this.#started && this.#skipMotion(instance)) events = [{ kind: "finish" }];
        this.#started = true;
      } else {
        if (this.loop && this.#started && instance.finished()) instance.restart();
        instance.advance(seconds);
        events = instance.events();
        this.#started = true;
      }
      show(instance, shotOf(instance.effect), this.#canvas, this.#box);
    } catch (error) {
      this.#fail(error);
      return false;
    }
    const moving = !this.paused && !still && (this.loop || !instance.finished());
    // Listeners come last, since they may change anything.
    for (const detail of events) this.dispatchEvent(detail.kind === "finish" ? new Event("finish") : new CustomEvent("effectevent", { detail }));
    return moving;
  };

  /** What would play for ever shows a still picture. What would end goes to its end, and true is returned. */
  #skipMotion(instance: Instance): boolean {
    const { end, poster } = survey(instance.effect);
    if (end === undefined || this.loop) {
      instance.seek(poster);
      return false;
    }
    instance.kill();
    return true;
  }

  #fail(error: unknown): void {
    this.#unload();
    this.#early = [];
    this.#error = asError(error);
    this.#fallback.hidden = false;
    this.#report(this.#error);
  }

  #reporting(call: () => void): void {
    try {
      call();
    } catch (error) {
      this.#report(asError(error));
    }
  }

  #report(error: Error): void {
    if (this.dispatchEvent(new ErrorEvent("error", { error, message: error.message, cancelable: true }))) console.error("<fx-effect>:", error);
  }
}

// eslint-disable-next-line @typescript-eslint/no-unsafe-declaration-merging -- as above
export interface EffectElement {
  addEventListener<Type extends keyof EffectElementEventMap>(
    type: Type,
    listener: (this: EffectElement, event: EffectElementEventMap[Type]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(type: string, listener: EventListenerOrEventListenerObject, options?: boolean | AddEventListenerOptions): void;
  removeEventListener<Type extends keyof EffectElementEventMap>(
    type: Type,
    listener: (this: EffectElement, event: EffectElementEventMap[Type]) => void,
    options?: boolean | EventListenerOptions,
  ): void;
  removeEventListener(type: string, listener: EventListenerOrEventListenerObject, options?: boolean | EventListenerOptions): void;
}

function asError(thrown: unknown): Error {
  return thrown instanceof Error ? thrown : new Error(String(thrown));
}

/** A malformed URL is left for the fetch to refuse. */
function absolute(url: string, base: string): string {
  try {
    return new URL(url, base).href;
  } catch {
    return url;
  }
}
