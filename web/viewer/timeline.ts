import type { Effect, Instance } from "../src/index.js";
import { setParameter, type ParameterValue } from "../src/page/parameters.js";
import { survey } from "../src/page/survey.js";

/** A trigger or a release, and when it was fired. */
interface Mark {
  time: number;
  fire: (instance: Instance) => void;
}

/** The least time that is shown of an effect that does not end, and the rest before one that does plays again, in seconds. */
const shortest = 4;
const rest = 0.4;

/** An effect's clock, to play and to scrub. What is fired happens again at the same time, until the playhead wraps round. */
export class Timeline {
  readonly instance: Instance;
  readonly #span: number;
  /** In order of time. Those before `#fired` have reached the instance. */
  #marks: Mark[] = [];
  #fired = 0;
  /** The instance's time at the timeline's 0. An effect that has not finished plays on when the playhead wraps round. */
  #lapStart = 0;
  /** Whether the instance has had an input that a replay would not repeat at the same time. */
  #steered = false;

  constructor(effect: Effect) {
    const { end } = survey(effect);
    this.#span = end === undefined ? effect.duration * Math.ceil(shortest / effect.duration) : end + rest;
    this.instance = effect.play();
    this.instance.seek(0);
  }

  /** The seconds that can be scrubbed. An effect that ends gets time to play out what was fired. */
  get length(): number {
    return this.#span + (this.instance.effect.loops ? 0 : (this.#marks.at(-1)?.time ?? 0));
  }

  /** The playhead. */
  get time(): number {
    return Math.max(0, Math.min(this.instance.time() - this.#lapStart, this.length));
  }

  advance(seconds: number): void {
    if (this.time >= this.length - 1e-6) this.#wrap();
    const end = this.time + seconds;
    for (let mark = this.#marks[this.#fired]; mark && mark.time <= end; mark = this.#marks[++this.#fired]) {
      seconds = end - mark.time;
      this.instance.seek(this.#lapStart + mark.time);
      this.#send(mark);
    }
    this.instance.advance(seconds);
  }

  /** Shows the particles that the editor has at a time. */
  seek(time: number): void {
    // Without inputs, the instance goes by its checkpoints, which is quicker.
    if (this.#steered) this.instance.restart();
    this.#steered = false;
    this.#lapStart = 0;
    this.#fired = 0;
    for (const mark of this.#marks.filter((mark) => mark.time <= time)) {
      this.instance.seek(mark.time);
      this.#send(mark);
      this.#fired++;
    }
    this.instance.seek(time);
  }

  /** Goes to the start, and forgets what was fired. */
  restart(): void {
    this.#marks = [];
    this.seek(0);
  }

  /** Fires a trigger or a release at the playhead. */
  fire(fire: Mark["fire"]): void {
    const mark = { time: this.time, fire };
    this.#marks.splice(this.#fired++, 0, mark);
    this.#send(mark);
  }

  /** Sets a parameter from now on. After a `seek`, it has had that value from the start. */
  set(name: string, value: ParameterValue): void {
    setParameter(this.instance, name, value);
    this.#steered = true;
  }

  #send(mark: Mark): void {
    mark.fire(this.instance);
    this.#steered = true;
  }

  #wrap(): void {
    if (this.instance.finished()) {
      this.restart();
      return;
    }
    this.#lapStart += this.length;
    this.#marks = [];
    this.#fired = 0;
  }
}
