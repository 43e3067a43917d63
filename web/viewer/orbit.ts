import { axesOf, visibleHeight, type Shot } from "../src/page/shot.js";
import { add } from "../src/page/vector.js";

/** How far the view may be zoomed, each way. */
const zoomLimit = 40;

/** The user's changes to the shot that an effect opens with. */
export class Orbit {
  shot: Shot;
  readonly #home: Shot;

  constructor(home: Shot) {
    this.shot = this.#home = home;
  }

  reset(): void {
    this.shot = this.#home;
  }

  /** A drag of the view's whole height is half a turn. */
  turn(right: number, down: number): void {
    const pitch = clamp(this.shot.pitch + down * Math.PI, -Math.PI / 2, Math.PI / 2);
    this.shot = { ...this.shot, yaw: this.shot.yaw - right * Math.PI, pitch };
  }

  pan(right: number, down: number, aspect: number): void {
    const axes = axesOf(this.shot);
    const height = visibleHeight(this.shot, aspect);
    this.shot = { ...this.shot, target: add(add(this.shot.target, axes.right, -right * height), axes.up, down * height) };
  }

  zoom(factor: number): void {
    const { distance, width, height } = this.#home;
    const scale = clamp(this.shot.distance / distance / factor, 1 / zoomLimit, zoomLimit);
    this.shot = { ...this.shot, distance: distance * scale, width: width * scale, height: height * scale };
  }
}

function clamp(value: number, low: number, high: number): number {
  return Math.min(Math.max(value, low), high);
}
