import { byId, make } from "./dom.js";

/** Reports each file that is chosen or dropped. */
export function watchFiles(onFile: (file: File) => void): void {
  const input = byId("file", HTMLInputElement);
  for (const id of ["open", "choose"]) {
    byId(id, HTMLButtonElement).addEventListener("click", () => {
      input.click();
    });
  }
  input.addEventListener("change", () => {
    const file = input.files?.[0];
    // Or choosing the same file again, after a new export, would be no change.
    input.value = "";
    if (file) onFile(file);
  });

  addEventListener("dragover", (event) => {
    event.preventDefault();
    document.body.classList.add("dropping");
  });
  addEventListener("dragleave", () => {
    document.body.classList.remove("dropping");
  });
  addEventListener("drop", (event) => {
    event.preventDefault();
    document.body.classList.remove("dropping");
    const file = event.dataTransfer?.files[0];
    if (file) onFile(file);
  });
}

/** Has the browser save a file. */
export function download(content: Blob, name: string): void {
  const href = URL.createObjectURL(content);
  make("a", { href, download: name }).click();
  // The browser may not have started to read it yet.
  setTimeout(() => {
    URL.revokeObjectURL(href);
  }, 60_000);
}
