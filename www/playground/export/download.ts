import type { App } from "../app";

export function download(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Safari reads the address only after the click has returned.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function saveFigureText({ figure }: App): void {
  const text = `${figure.textWith(figure.sharedOptions).trimEnd()}\n`;
  download("queens-palace.txt", new Blob([text], { type: "text/plain" }));
}
