// The files that lie in the page as text: the engine's, and the effect of a page that was saved.

declare global {
  /** A URL for each of the package's files. The build rewrites the package's own URLs to read this. */
  var embeddedFiles: Map<string, string>;
}

/** The page as it came, before it is changed. */
const original = document.documentElement.cloneNode(true) as HTMLElement;

function bytesOf(element: Element): Uint8Array<ArrayBuffer> {
  const text = atob(element.textContent);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

/** Unpacks the engine's files. Call it before `init`. */
export async function unpackEngine(): Promise<void> {
  const entries = [...document.querySelectorAll<HTMLElement>("script[data-path]")].map(async (element) => {
    const path = element.dataset.path ?? "";
    const stream = new Blob([bytesOf(element)]).stream().pipeThrough(new DecompressionStream("gzip"));
    const headers = { "content-type": path.endsWith(".wasm") ? "application/wasm" : "application/octet-stream" };
    return [path, URL.createObjectURL(await new Response(stream, { headers }).blob())] as const;
  });
  globalThis.embeddedFiles = new Map(await Promise.all(entries));
}

/** Gives the effect that this page was saved with. */
export function savedEffect(): File | undefined {
  const element = document.getElementById("saved-effect");
  return element ? new File([bytesOf(element)], element.dataset.name ?? "effect") : undefined;
}

/** Gives a copy of this page that opens with an effect playing. */
export async function pageWith(effect: File): Promise<Blob> {
  const bytes = new Uint8Array(await effect.arrayBuffer());
  // A call takes only so many arguments.
  const chunk = 8192;
  let text = "";
  for (let i = 0; i < bytes.length; i += chunk) text += String.fromCharCode(...bytes.subarray(i, i + chunk));

  const element = Object.assign(document.createElement("script"), { id: "saved-effect", type: "application/octet-stream", text: btoa(text) });
  element.dataset.name = effect.name;
  original.querySelector("#saved-effect")?.remove();
  original.querySelector("body")?.append(element);
  return new Blob(["<!doctype html>\n", original.outerHTML], { type: "text/html" });
}
