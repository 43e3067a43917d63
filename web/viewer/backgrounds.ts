import type { Backdrop } from "../src/page/painter.js";
import { byId } from "./dom.js";

/** Reports the background now, and each one that is chosen. Undefined is clear. */
export function watchBackgrounds(onChoice: (backdrop: Backdrop | undefined) => void): void {
  const swatches = [...byId("backgrounds", HTMLDivElement).querySelectorAll("input")];
  const picker = byId("colour", HTMLInputElement);
  for (const swatch of swatches) {
    const backdrop = swatch.value === "clear" ? undefined : parse(swatch.value);
    if (backdrop) swatch.style.setProperty("--swatch", swatch.value);
    if (swatch.checked) onChoice(backdrop);
    swatch.addEventListener("change", () => {
      onChoice(backdrop);
    });
  }
  picker.addEventListener("input", () => {
    for (const swatch of swatches) swatch.checked = false;
    onChoice(parse(picker.value));
  });
}

function parse(color: string): Backdrop {
  const part = (at: number): number => parseInt(color.slice(at, at + 2), 16) / 255;
  return [part(1), part(3), part(5)];
}
