// Defines <fx-effect>, for any page.
import { EffectElement } from "./element/effect-element.js";

export { EffectElement, type EffectElementEventMap } from "./element/effect-element.js";
export { sharedRuntime, useRuntime } from "./element/library.js";
export type { ParameterValue } from "./page/parameters.js";

declare global {
  interface HTMLElementTagNameMap {
    "fx-effect": EffectElement;
  }
}

if (typeof customElements !== "undefined" && !customElements.get("fx-effect")) customElements.define("fx-effect", EffectElement);
