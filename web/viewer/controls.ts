import type { Parameter, Rgba } from "../src/index.js";
import type { ParameterValue } from "../src/page/parameters.js";
import { make } from "./dom.js";

/** Makes the control for a parameter, at its default. */
export function controlFor(parameter: Parameter, onChange: (value: ParameterValue) => void): HTMLElement {
  const { name } = parameter;
  const row = (...children: Node[]): HTMLElement => make("div", { className: "parameter" }, make("span", {}, name), ...children);
  switch (parameter.type) {
    case "number": {
      const { min, max, value } = parameter;
      // A power of ten, for 20 to 200 stops.
      const step = 10 ** Math.floor(Math.log10((max - min || 1) / 20));
      const slider = make("input", { type: "range", ariaLabel: name, min: String(min), max: String(max), step: String(step), value: String(value) });
      const field = numberField(name, value, (typed) => {
        slider.valueAsNumber = typed;
        onChange(typed);
      });
      field.step = String(step);
      field.addEventListener("change", () => {
        field.valueAsNumber = Number.isFinite(field.valueAsNumber) ? Math.min(Math.max(field.valueAsNumber, min), max) : slider.valueAsNumber;
      });
      slider.addEventListener("input", () => {
        field.value = slider.value;
        onChange(slider.valueAsNumber);
      });
      return row(field, slider);
    }
    case "color": {
      const picker = make("input", { type: "color", ariaLabel: name, value: `#${hex(parameter.value, "r", "g", "b")}` });
      picker.addEventListener("input", () => {
        onChange(picker.value + hex(parameter.value, "a"));
      });
      return row(picker);
    }
    case "point": {
      const point = { ...parameter.value };
      const fields = (["x", "y", "z"] as const).map((axis) => {
        const field = numberField(`${name} ${axis}`, point[axis], (typed) => {
          point[axis] = typed;
          onChange(point);
        });
        return make("label", {}, axis, field);
      });
      return row(make("div", { className: "axes" }, ...fields));
    }
  }
}

function numberField(label: string, value: number, onInput: (value: number) => void): HTMLInputElement {
  // Values have been through float32, which leaves stray digits.
  const field = make("input", { type: "number", ariaLabel: label, step: "any", value: String(Number(value.toPrecision(6))) });
  field.addEventListener("input", () => {
    if (Number.isFinite(field.valueAsNumber)) onInput(field.valueAsNumber);
  });
  return field;
}

function hex(color: Rgba, ...parts: (keyof Rgba)[]): string {
  return parts.map((part) => color[part].toString(16).padStart(2, "0")).join("");
}
