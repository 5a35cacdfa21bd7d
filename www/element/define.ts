import { upgradeFences } from "./fences";
import { followProseLinks } from "./prose";

export function defineElement(element: CustomElementConstructor): void {
  customElements.define("queens-palace", element);
  upgradeFences();
  followProseLinks();
}
