import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { button, openTab } from "./playground.mjs";

export const sample = (name) =>
  readFileSync(new URL(`../../programs/${name}`, import.meta.url), "utf8");

export const editor = (page) => page.getByRole("textbox", { name: "Your program" });
export const litLine = (page) => page.locator(".cm-line.lit");
export const timeline = (page) => page.getByRole("slider", { name: "Step" });

export async function type(page, source) {
  await editor(page).click();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(source);
}

export async function write(page, source) {
  await openTab(page, "Python");
  await button(page, "Paste a program").click();
  await type(page, source);
}

/** Presses Run or Find a bug, and waits for the answer. */
export async function press(page, name) {
  await button(page, name).click();
  await expect(button(page, "Stop")).toHaveCount(0, { timeout: 90_000 });
}
