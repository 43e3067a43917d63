/** What the user does to the view. Distances are shares of its height, with Y down. */
export interface ViewGestures {
  drag(right: number, down: number): void;
  pan(right: number, down: number): void;
  /** A factor above 1 makes things larger. */
  zoom(factor: number): void;
}

const keyStep = 0.04;
const keyZoom = 1.15;
const arrows: Partial<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-keyStep, 0],
  ArrowRight: [keyStep, 0],
  ArrowUp: [0, -keyStep],
  ArrowDown: [0, keyStep],
};

/** Reports what a mouse, fingers or keys do on an element. */
export function watchGestures(view: HTMLElement, report: ViewGestures): void {
  const pointers = new Map<number, PointerEvent>();
  view.addEventListener("pointerdown", (event) => {
    view.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, event);
  });
  for (const type of ["pointerup", "pointercancel"] as const) {
    view.addEventListener(type, (event) => pointers.delete(event.pointerId));
  }
  view.addEventListener("pointermove", (event) => {
    const last = pointers.get(event.pointerId);
    if (!last) return;
    pointers.set(event.pointerId, event);
    const right = (event.clientX - last.clientX) / view.clientHeight;
    const down = (event.clientY - last.clientY) / view.clientHeight;
    const other = [...pointers.values()].find((pointer) => pointer !== event);
    if (other) {
      // The point between two fingers moves half as far as one of them.
      report.pan(right / 2, down / 2);
      report.zoom(gap(event, other) / gap(last, other));
    } else if (event.shiftKey || event.buttons > 1) {
      report.pan(right, down);
    } else {
      report.drag(right, down);
    }
  });
  view.addEventListener("contextmenu", (event) => {
    event.preventDefault();
  });
  view.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
      // A pinch on a trackpad comes as a wheel with Ctrl, in small steps.
      report.zoom(Math.exp(-pixels / (event.ctrlKey ? 150 : 700)));
    },
    { passive: false },
  );
  view.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const arrow = arrows[event.key];
    if (arrow) report[event.shiftKey ? "pan" : "drag"](...arrow);
    else if (event.key === "+" || event.key === "=") report.zoom(keyZoom);
    else if (event.key === "-") report.zoom(1 / keyZoom);
    else return;
    event.preventDefault();
  });
}

function gap(a: PointerEvent, b: PointerEvent): number {
  return Math.max(1, Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY));
}
