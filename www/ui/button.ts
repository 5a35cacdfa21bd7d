import { html, nothing, type TemplateResult } from "lit-html";

interface IconButton {
  label: string;
  icon: TemplateResult;
  press(): void;
  tip?: string;
  shortcut?: string;
  pressed?: boolean;
  disabled?: boolean;
  kind?: string;
}

/** A disabled button stays focusable, or stepping to the end would drop the keyboard's place. */
export function iconButton(button: IconButton): TemplateResult {
  const { label, icon, press, tip = label, shortcut, pressed, disabled, kind = "" } = button;
  return html`<button class="icon ${kind}" aria-label=${label} aria-pressed=${pressed ?? nothing}
    aria-disabled=${disabled || nothing} aria-keyshortcuts=${shortcut ?? nothing}
    data-tip=${shortcut ? `${tip} (${shortcut.replace("Control", "Ctrl")})` : tip}
    @click=${() => disabled || press()}>${icon}<span>${label}</span></button>`;
}

export const textButton = (
  label: string,
  press: () => void,
  disabled = false,
  shortcut?: string,
): TemplateResult =>
  html`<button class="text" aria-disabled=${disabled || nothing} aria-keyshortcuts=${shortcut ?? nothing}
    @click=${() => disabled || press()}>${label}</button>`;
