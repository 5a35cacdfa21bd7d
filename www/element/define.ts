import { upgradeFences } from "./fences";
import { followProseLinks } from "./prose";
import { PublicElement } from "./public-element";

export function defineElement(): void {
  customElements.define("queens-palace", PublicElement);
  upgradeFences();
  followProseLinks();
}
