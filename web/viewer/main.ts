// The viewer: joins the page's controls to the open effect.
import { init, type Instance, type Runtime } from "../src/index.js";
import { Painter, type Backdrop } from "../src/page/painter.js";
import { watchBackgrounds } from "./backgrounds.js";
import { controlFor } from "./controls.js";
import { byId, make } from "./dom.js";
import { pageWith, savedEffect, unpackEngine } from "./embedded.js";
import { download, watchFiles } from "./files.js";
import { watchGestures } from "./gestures.js";
import { Session } from "./session.js";

const canvas = byId("canvas", HTMLCanvasElement);
const scrub = byId("scrub", HTMLInputElement);
const play = byId("play", HTMLButtonElement);
const element = (id: string): HTMLElement => byId(id, HTMLElement);

let runtime: Promise<Runtime> | undefined;
let painter: Painter | undefined;
let session: Session | undefined;
let latestFile: File | undefined;
let backdrop: Backdrop | undefined;
let request = 0;
let lastFrame: number | undefined;

function showProblem(title: string, error: unknown, advice = ""): void {
  element("problem").hidden = false;
  element("problem-title").textContent = title;
  element("problem-text").textContent = `${error instanceof Error ? error.message : String(error)}\n${advice}`;
}

/** A file that fails leaves the last one playing. */
async function open(file: File): Promise<void> {
  latestFile = file;
  try {
    painter ??= new Painter(canvas, redraw);
    const effect = await (await (runtime ??= unpackEngine().then(() => init()))).load(file);
    if (file !== latestFile) {
      effect.free();
      return;
    }
    const opened = new Session(file, effect);
    session?.free();
    session = opened;
    showControls(opened);
    redraw();
  } catch (error) {
    const advice = /\.fxpack$/i.test(file.name) ? "" : "Export the effect as a bundle (.fxpack), and open that.";
    if (file === latestFile) showProblem(`Cannot open ${file.name}`, error, advice);
  }
}

function showControls(opened: Session): void {
  const { effect, file } = opened;
  const wasEmpty = canvas.hidden;
  document.title = element("name").textContent = effect.name || file.name;
  for (const id of ["canvas", "transport", "panel", "save"]) element(id).hidden = false;
  for (const id of ["welcome", "problem"]) element(id).hidden = true;
  // The button that had the focus has gone.
  if (wasEmpty && document.activeElement?.id === "choose") canvas.focus();
  showParameters(opened);

  const buttons = effect.triggers.map((name) =>
    fireButton(name, (instance) => {
      instance.trigger(name);
    }),
  );
  if (effect.holds) {
    buttons.push(
      fireButton("Release the hold", (instance) => {
        instance.release();
      }),
    );
  }
  element("triggers").replaceChildren(...buttons);
  element("triggers-section").hidden = buttons.length === 0;
  const drag = effect.dimensions === 2 ? "Drag or use the arrow keys to pan." : "Drag or use the arrow keys to orbit, and with Shift to pan.";
  element("help").textContent = `${drag} Scroll, pinch, or press + and − to zoom. Space pauses.`;
}

function showParameters(opened: Session): void {
  const controls = opened.effect.parameters.map((parameter) =>
    controlFor(parameter, (value) => {
      act(({ timeline }) => {
        timeline.set(parameter.name, value);
        if (!opened.playing) opened.seekTo ??= timeline.time;
      });
    }),
  );
  element("parameters").replaceChildren(...controls);
  element("parameters-section").hidden = controls.length === 0;
}

function fireButton(label: string, fire: (instance: Instance) => void): HTMLElement {
  const button = make("button", {}, label);
  onClick(button, (opened) => {
    opened.advance(0);
    opened.timeline.fire(fire);
    // Nothing would be seen of it in a pause.
    opened.playing = true;
  });
  return button;
}

/** Does something to the open effect, if there is one, and shows the result. */
function act(action: (opened: Session) => void): void {
  if (!session) return;
  try {
    action(session);
  } catch (error) {
    showProblem("That did not work", error);
  }
  redraw();
}

function onClick(button: HTMLElement, action: (opened: Session) => void): void {
  button.addEventListener("click", () => {
    act(action);
  });
}

function redraw(): void {
  request ||= requestAnimationFrame(drawFrame);
}

function drawFrame(now: number): void {
  request = 0;
  if (!session || !painter) return;
  try {
    session.advance(session.playing ? (now - (lastFrame ?? now)) / 1000 : 0);
    session.draw(painter, backdrop);
    showClock(session);
  } catch (error) {
    session.playing = false;
    showProblem(`Cannot play ${session.file.name}`, error);
  }
  play.ariaLabel = play.title = session.playing ? "Pause" : "Play";
  lastFrame = session.playing ? now : undefined;
  if (session.playing) redraw();
}

function showClock({ timeline, playing }: Session): void {
  const { time, length, instance } = timeline;
  scrub.max = length.toFixed(2);
  // A seek goes to the step before. Putting the thumb there would undo a key's press.
  if (playing || document.activeElement !== scrub) scrub.valueAsNumber = time;
  element("clock").textContent = `${time.toFixed(2)} / ${length.toFixed(2)} s`;
  element("count").textContent = instance.count().toLocaleString();
}

watchFiles((file) => void open(file));
watchBackgrounds((chosen) => {
  backdrop = chosen;
  canvas.classList.toggle("clear", !chosen);
  redraw();
});
watchGestures(canvas, {
  drag(right, down) {
    act(({ effect, orbit }) => {
      if (effect.dimensions === 2) orbit.pan(right, down, canvas.width / canvas.height);
      else orbit.turn(right, down);
    });
  },
  pan(right, down) {
    act(({ orbit }) => {
      orbit.pan(right, down, canvas.width / canvas.height);
    });
  },
  zoom(factor) {
    act(({ orbit }) => {
      orbit.zoom(factor);
    });
  },
});
new ResizeObserver(redraw).observe(canvas);

scrub.addEventListener("input", () => {
  act((opened) => {
    opened.playing = false;
    opened.seekTo = scrub.valueAsNumber;
  });
});
onClick(play, (opened) => {
  opened.playing = !opened.playing;
});
onClick(element("restart"), ({ timeline }) => {
  timeline.restart();
  scrub.valueAsNumber = 0;
});
onClick(element("reset-view"), ({ orbit }) => {
  orbit.reset();
});
onClick(element("reset-parameters"), (opened) => {
  for (const { name, value } of opened.effect.parameters) opened.timeline.set(name, value);
  if (!opened.playing) opened.seekTo ??= opened.timeline.time;
  showParameters(opened);
});
onClick(element("save"), ({ file }) => {
  pageWith(file).then(
    (page) => {
      download(page, `${file.name.replace(/\.(fxpack|fx\.yaml)$/i, "")}.html`);
    },
    (error: unknown) => {
      showProblem(`Cannot save ${file.name}`, error);
    },
  );
});
element("dismiss").addEventListener("click", () => {
  element("problem").hidden = true;
});

const shortcuts = new Map([[" ", "play"], ["r", "restart"], ["f", "reset-view"], ["escape", "dismiss"]]);
addEventListener("keydown", (event) => {
  const id = shortcuts.get(event.key.toLowerCase());
  // Space presses the button that has the focus.
  const taken = event.key === " " && document.activeElement?.matches("button, [type=radio], [type=color]");
  if (id === undefined || taken || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  element(id).click();
});

const saved = savedEffect();
if (saved) void open(saved);
