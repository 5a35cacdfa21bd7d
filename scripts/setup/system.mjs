import { Failure, isProgram, report, run, toStderr, which } from "../shell.mjs";

/**
 * What the tests need from the system: where each may be, and its Debian packages.
 * The environment variable that is the key names another place.
 * @type {Record<string, { programs: string[], apps?: string[], apt: string[] }>}
 */
const needs = {
  CHROMIUM: {
    programs: ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"],
    apps: ["/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"],
    apt: ["chromium"],
  },
  CHROMEDRIVER: { programs: ["chromedriver"], apt: ["chromium-driver"] },
  FIREFOX: {
    programs: ["firefox", "firefox-esr"],
    apps: ["/Applications/Firefox.app/Contents/MacOS/firefox"],
    apt: ["firefox-esr"],
  },
  WEBKIT_DRIVER: { programs: ["WebKitWebDriver"], apt: ["webkit2gtk-driver"] },
  XVFB: { programs: ["Xvfb"], apt: ["xvfb"] },
  HUGO: { programs: ["hugo"], apt: ["hugo"] },
  JEKYLL: { programs: ["jekyll"], apt: ["jekyll"] },
  CXX: { programs: ["g++"], apt: ["g++"] },
};

/**
 * @param {string} name a key of `needs`
 * @returns {string | undefined}
 */
export function locate(name) {
  const { programs, apps = [] } = needs[name];
  return process.env[name] || which(...programs) || apps.find(isProgram);
}

/**
 * Installs what is missing when run as root with apt; otherwise names it.
 * @param {string[]} names keys of `needs`
 */
export function setUpSystemPrograms(names) {
  const missing = names.filter((name) => !locate(name));
  if (!missing.length) return;
  const packages = missing.flatMap((name) => needs[name].apt);
  if (process.getuid?.() !== 0 || !which("apt-get")) {
    throw new Failure(
      `These programs are missing: ${missing.map((name) => needs[name].programs[0]).join(", ")}.\n` +
        `On Debian: sudo apt-get install ${packages.join(" ")}\n` +
        `If you have them elsewhere, give their paths in ${missing.join(", ")}.`,
    );
  }
  report(`Installing ${packages.join(", ")} with apt`);
  const options = { ...toStderr, env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } };
  run("apt-get", ["update", "-qq"], options);
  run("apt-get", ["install", "-qq", "--yes", "--no-install-recommends", ...packages], options);
}
