import { FxError, type Color, type Effect, type Instance, type Parameter, type Vec3 } from "../index.js";

/** A number, a colour or a point. Text is read as in the `parameters` attribute. */
export type ParameterValue = number | Color | Readonly<Vec3>;

/** Finds a parameter, or says which there are. */
function parameterOf(effect: Effect, name: string): Parameter {
  const found = effect.parameters.find((parameter) => parameter.name === name);
  if (found) return found;
  const names = effect.parameters.map((parameter) => JSON.stringify(parameter.name)).join(", ");
  throw new FxError("name", `${JSON.stringify(effect.name)} has no parameter ${JSON.stringify(name)}; it has ${names || "none"}`);
}

/** Sets a parameter of any type. The instance refuses a value of the wrong one. */
export function setParameter(instance: Instance, name: string, value: ParameterValue): void {
  const { type } = parameterOf(instance.effect, name);
  if (type === "color") {
    instance.setColor(name, value as Color);
  } else if (typeof value !== "string") {
    if (type === "number") instance.setNumber(name, value as number);
    else instance.setPoint(name, value as Vec3);
  } else {
    const numbers = (value.match(/[^\s,]+/g) ?? []).map(Number);
    const fits = type === "number" ? numbers.length === 1 : numbers.length === 2 || numbers.length === 3;
    if (!fits || !numbers.every(Number.isFinite)) {
      throw new FxError("argument", `${JSON.stringify(name)} must be ${type === "number" ? "a number" : "two or three numbers"}, not ${JSON.stringify(value)}`);
    }
    const [x = 0, y = 0, z = 0] = numbers;
    setParameter(instance, name, type === "number" ? x : { x, y, z });
  }
}

/** Splits text such as "coins: 24; team: #ff8800; purse: 2 3" into names and values. */
export function splitParameters(text: string): [name: string, value: string][] {
  return text
    .split(";")
    .filter((entry) => entry.trim() !== "")
    .map((entry) => {
      const colon = entry.includes(":") ? entry.lastIndexOf(":") : entry.length;
      return [entry.slice(0, colon).trim(), entry.slice(colon + 1).trim()];
    });
}
