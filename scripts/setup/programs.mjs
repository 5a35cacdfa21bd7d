// The programs that tests and benchmarks use. The environment variable that is a key names
// another place for that program.

/**
 * @typedef {object} Program
 * @property {string[]} names to look for on PATH
 * @property {Record<string, string>} [apps] where it is when not on PATH, by platform
 * @property {string[]} [probe] arguments with which it must succeed
 * @property {string} [version] set if conda-forge has it, under its first name
 * @property {boolean} [crate] whether crates.io has it too
 * @property {string} [serves] the key of a program without which this one is not worth installing
 * @property {string[]} [apt] its Debian packages
 * @property {string} [home] where to get it otherwise. Without this it is for Linux only
 */

const programFiles = process.env.ProgramFiles ?? "C:\\Program Files";

/** @type {Record<string, Program>} */
export const programs = {
  CHROMIUM: {
    // The tests take half as long in the headless shell as in the whole browser.
    names: [
      "chromium-headless-shell",
      "chromium",
      "chromium-browser",
      "google-chrome",
      "google-chrome-stable",
    ],
    apps: {
      darwin: "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
      win32: `${programFiles}\\Google\\Chrome\\Application\\chrome.exe`,
    },
    apt: ["chromium-headless-shell"],
    home: "https://www.google.com/chrome/",
  },
  CHROMEDRIVER: {
    names: ["chromedriver"],
    apt: ["chromium-driver"],
    home: "https://developer.chrome.com/docs/chromedriver/downloads",
  },
  FIREFOX: {
    names: ["firefox", "firefox-esr"],
    apps: {
      darwin: "/Applications/Firefox.app/Contents/MacOS/firefox",
      win32: `${programFiles}\\Mozilla Firefox\\firefox.exe`,
    },
    apt: ["firefox-esr"],
    home: "https://www.mozilla.org/firefox/",
  },
  GECKODRIVER: {
    names: ["geckodriver"],
    version: "0.37.1",
    crate: true,
    serves: "FIREFOX",
    home: "https://github.com/mozilla/geckodriver/releases",
  },
  WEBKIT_DRIVER: { names: ["WebKitWebDriver"], apt: ["webkit2gtk-driver"] },
  XVFB: { names: ["Xvfb"], apt: ["xvfb"] },
  WASM_PACK: {
    names: ["wasm-pack"],
    version: "0.14.0",
    crate: true,
    home: "https://github.com/wasm-bindgen/wasm-pack",
  },
  ACTIONLINT: {
    names: ["actionlint"],
    version: "1.7.12",
    home: "https://github.com/rhysd/actionlint/releases",
  },
  HUGO: { names: ["hugo"], apt: ["hugo"], home: "https://gohugo.io/installation/" },
  JEKYLL: { names: ["jekyll"], apt: ["jekyll"], home: "https://jekyllrb.com/docs/installation/" },
  MDBOOK: {
    names: ["mdbook"],
    version: "0.5.2",
    crate: true,
    home: "https://github.com/rust-lang/mdBook/releases",
  },
  CXX: { names: ["g++"], apt: ["g++"], home: "https://gcc.gnu.org/install/binaries.html" },
  PYTHON: {
    names: ["python3", "python"],
    // Debian ships these apart, and Windows has a python3 that only opens its store.
    probe: ["-c", "import venv, ensurepip"],
    apt: ["python3", "python3-venv"],
    home: "https://www.python.org/downloads/",
  },
  SH: { names: ["sh"], apt: ["dash"], home: "https://git-scm.com/downloads" },
};
