// queens-palace-lazy.js: loads queens-palace.js from beside itself once a figure nears the screen.

import { findCode, NAME } from "../host/markup";
import { adoptPoster, stylePoster } from "../host/poster";
import { earlierPlace } from "../host/return";

/** The address that it gives is an object, which an element takes in the place of a string. */
declare const trustedTypes: { createPolicy<Rules>(name: string, rules: Rules): Rules };

/** A screen ahead, so that most figures are alive by the time that they are seen. */
const AHEAD = "100% 0px";

const loader = document.currentScript as HTMLScriptElement;
// Read now, since a router changes what a relative `src` means. The query may name a version.
const address = loader.src.replace(/[^/?#]*(?=$|[?#])/, `${NAME}.js`);
const nearness = new IntersectionObserver(
  (entries) => entries.some((entry) => entry.isIntersecting) && load(),
  { rootMargin: AHEAD },
);
const changes = new MutationObserver(watch);
let loaded = false;

function trusted(url: string): string {
  try {
    return trustedTypes.createPolicy(NAME, { createScriptURL: String }).createScriptURL(url);
  } catch {
    // The browser has no Trusted Types, or the page lists its policies without requiring them.
    return url;
  }
}

function load(): void {
  if (loaded || customElements.get(NAME)) return;
  loaded = true;
  const script = document.createElement("script");
  script.src = trusted(address);
  script.nonce = loader.nonce;
  document.head.append(script);
}

function watch(): void {
  if (customElements.get(NAME)) {
    changes.disconnect();
    return;
  }
  const figures = document.querySelectorAll(NAME);
  figures.forEach(adoptPoster);
  figures.forEach(stylePoster);
  if (loaded) return;
  const fences = findCode<Element>(document.body).map(({ code }) => code);
  // A link in the prose may drive a figure from afar.
  const links = document.querySelectorAll('a[href^="#"]:is([href*=":"],[href*="@"])');
  nearness.disconnect();
  if (!figures.length && !fences.length) return;
  for (const element of [...figures, ...fences, ...links]) nearness.observe(element);
  // Only the grown page has the place that the reader is returning to, or the id of a fence's figure.
  if (earlierPlace() || (fences.length && location.hash && !document.querySelector(":target")))
    load();
}

function start(): void {
  changes.observe(document, { childList: true, subtree: true });
  addEventListener("hashchange", watch);
  watch();
}

if (document.readyState === "loading") addEventListener("DOMContentLoaded", start);
else start();
