import type { Effect } from "../src/index.js";
import type { Backdrop, Painter } from "../src/page/painter.js";
import { cameraOf, shotOf } from "../src/page/shot.js";
import { survey } from "../src/page/survey.js";
import { Orbit } from "./orbit.js";
import { Timeline } from "./timeline.js";

/** An open effect: its file, its clock and how it is seen. */
export class Session {
  readonly file: File;
  readonly effect: Effect;
  readonly timeline: Timeline;
  readonly orbit: Orbit;
  playing = !matchMedia("(prefers-reduced-motion: reduce)").matches;
  /** Where to seek before the next picture. A drag asks more often than frames are drawn. */
  seekTo: number | undefined;

  constructor(file: File, effect: Effect) {
    this.file = file;
    this.effect = effect;
    this.timeline = new Timeline(effect);
    this.orbit = new Orbit(shotOf(effect));
    if (!this.playing) this.seekTo = Math.min(survey(effect).poster, this.timeline.length);
  }

  /** Seeks if that was asked for, or else plays on. */
  advance(seconds: number): void {
    if (this.seekTo !== undefined) this.timeline.seek(this.seekTo);
    else if (seconds > 0) this.timeline.advance(seconds);
    this.seekTo = undefined;
  }

  draw(painter: Painter, backdrop: Backdrop | undefined): void {
    const { canvas } = painter;
    const [width, height] = painter.pixelsFor(canvas.clientWidth, canvas.clientHeight);
    if (canvas.width !== width) canvas.width = width;
    if (canvas.height !== height) canvas.height = height;
    painter.paint(this.timeline.instance, cameraOf(this.orbit.shot, width / height), width, height, backdrop);
  }

  free(): void {
    this.timeline.instance.free();
    this.effect.free();
  }
}
