// What all elements share: one WebGL context, since a page may have only a few, and one animation loop.
import type { Instance } from "../index.js";
import { Painter } from "../page/painter.js";
import { cameraOf, type Shot } from "../page/shot.js";

/** Plays on and draws, and says whether it needs another frame. `seconds` is 0 after a rest. */
export type Update = (seconds: number) => boolean;

const shown = new Set<Update>();
/** What is due in the next frame, with the time of its last. */
const due = new Map<Update, number | undefined>();
let request = 0;
let painter: Painter | undefined;

/** Gives the shared painter. It throws if the browser has no WebGL 2. */
export function sharedPainter(): Painter {
  if (!painter) {
    painter = new Painter(Object.assign(document.createElement("canvas"), { width: 1, height: 1 }), wakeAll);
    watchPixelRatio();
  }
  return painter;
}

function watchPixelRatio(): void {
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", watchPixelRatio, { once: true });
  wakeAll();
}

function wakeAll(): void {
  shown.forEach(wake);
}

/** Says whether an element is on screen. One that is not gets no frames. */
export function setShown(update: Update, isShown: boolean): void {
  if (isShown) {
    shown.add(update);
    wake(update);
    return;
  }
  shown.delete(update);
  due.delete(update);
  if (shown.size === 0 && painter) painter.canvas.width = painter.canvas.height = 1;
}

/** Asks for a frame. */
export function wake(update: Update): void {
  if (!shown.has(update)) return;
  if (!due.has(update)) due.set(update, undefined);
  request ||= requestAnimationFrame(runFrame);
}

function runFrame(now: number): void {
  request = 0;
  for (const [update, last] of [...due]) {
    // An earlier element's listener may have removed it.
    if (!due.delete(update)) continue;
    if (update(last === undefined ? 0 : (now - last) / 1000)) wake(update);
    if (due.has(update)) due.set(update, now);
  }
}

/** Draws an instance in an element's own 2D canvas, whose box is given in CSS pixels. */
export function show(instance: Instance, shot: Shot, canvas: HTMLCanvasElement, box: DOMRectReadOnly): void {
  const painter = sharedPainter();
  const source = painter.canvas;
  const [width, height] = painter.pixelsFor(box.width, box.height);
  // It only grows, since each change of size makes new buffers.
  if (source.width < width) source.width = width;
  if (source.height < height) source.height = height;
  // While the context is lost, the last picture stays.
  if (!painter.paint(instance, cameraOf(shot, width / height), width, height)) return;
  if (canvas.width !== width) canvas.width = width;
  if (canvas.height !== height) canvas.height = height;
  const context = canvas.getContext("2d");
  context?.clearRect(0, 0, width, height);
  context?.drawImage(source, 0, source.height - height, width, height, 0, 0, width, height);
}
