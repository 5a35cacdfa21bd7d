import { useTool } from "./cache.mjs";
import { setUpNodePackages } from "./node.mjs";
import { setUpRust } from "./rust.mjs";
import { setUpSystemPrograms } from "./system.mjs";

export function setUpBuild() {
  setUpNodePackages();
  setUpRust();
}

export function setUpTests() {
  setUpBuild();
  const browsers = ["CHROMIUM", "CHROMEDRIVER", "FIREFOX", "WEBKIT_DRIVER", "XVFB"];
  setUpSystemPrograms([...browsers, "HUGO", "JEKYLL"]);
  useTool("wasm-pack", "0.14.0");
  useTool("geckodriver", "0.37.1");
  useTool("mdbook", "0.5.2");
}

export function setUpBenchmarks() {
  setUpBuild();
  setUpSystemPrograms(["CHROMIUM", "CXX"]);
}
