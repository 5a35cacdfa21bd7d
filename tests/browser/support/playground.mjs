import { readFileSync } from "node:fs";

export const button = (page, name) => page.getByRole("button", { name, exact: true });

export const drawers = {
  Draw: ["Board", "Rules", "Drawings", "Examples", "Open"],
  Learn: ["Lessons", "Puzzles", "Algorithms", "Help"],
  "Check my program": ["Python", "Answers", "Distances", "Placement"],
  Share: ["Link", "Class", "Files"],
};

export async function openTab(page, tab) {
  const name = Object.keys(drawers).find((drawer) => drawers[drawer].includes(tab));
  const opener = page.getByRole("navigation").getByRole("button", { name, exact: true });
  if ((await opener.getAttribute("aria-expanded")) === "false") await opener.click();
  await page.locator("#drawer").getByRole("radio", { name: tab, exact: true }).check();
}

export async function present(page) {
  await openTab(page, "Class");
  await button(page, "Present").click();
}

/** The bytes of the file that pressing this button downloads. */
export async function downloaded(page, name) {
  const download = page.waitForEvent("download");
  await page
    .getByRole("button", { name, exact: true })
    .or(page.getByRole("link", { name }))
    .click();
  return readFileSync(await (await download).path());
}

/** Pastes through the real clipboard. */
export async function paste(page, text) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press("ControlOrMeta+v");
}

export const message = (page) => page.locator(".toast p");

export const fixture = (name) =>
  readFileSync(new URL(`../../fixtures/${name}`, import.meta.url), "utf8");

export async function drop(page, name, bytes) {
  const dataTransfer = await page.evaluateHandle(
    ([name, bytes]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], name));
      return transfer;
    },
    [name, [...bytes]],
  );
  await page.dispatchEvent("body", "drop", { dataTransfer });
}
