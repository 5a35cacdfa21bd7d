import assert from "node:assert/strict";
import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { bfs, init, parseBoards, placeGuards } from "../../dist/solver.js";
import { wasmTarget } from "../../scripts/setup/rust.mjs";
import { root } from "../../scripts/shell.mjs";
import { Consumer, cargoCache } from "./support.mjs";

test("the crate, from the files that it publishes", async (t) => {
  const consumer = new Consumer(t);
  const cargo = (args, cwd = consumer.folder) =>
    consumer.run("cargo", args, { env: cargoCache, cwd });
  const [, version] = readFileSync(join(root, "Cargo.toml"), "utf8").match(/^version = "(.*)"/m);
  const name = `queens-palace-${version}`;
  cargo(["package", "--quiet", "--no-verify", "--allow-dirty"], root);
  // With fresh file times, or cargo would take an earlier run's build for this one.
  consumer.run("tar", ["-xmf", join(cargoCache.CARGO_TARGET_DIR, "package", `${name}.crate`)]);

  const command = join(consumer.folder, "tools/bin/queens-palace");

  await t.test("installs the command", () => {
    cargo(["install", "--quiet", "--debug", "--locked", "--path", name, "--root", "tools"]);
    const input = "2\n2 4\nS..X\n...F\n1 3\nSXF\n";
    assert.equal(consumer.run(command, ["route"], { input }), "2\n-1");
  });

  await t.test("prints the results of solver.js as JSON", async () => {
    await init();
    const input = "S....X..\n..X..+.G\n.....X..\nX....X.F\n\nG.G\nXXX\nS.F\n\nSXF\nXXX";
    const printed = (...flags) => consumer.run(command, [...flags, "--json"], { input });
    const plain = (_, value) => (value instanceof Int32Array ? [...value] : value);
    const returned = (solve, options) =>
      parseBoards(input)
        .map((board) => JSON.stringify(solve(board, options), plain))
        .join("\n");
    assert.equal(printed("route", "--range=2"), returned(bfs, { range: 2 }));
    assert.equal(
      printed("guards", "--seed=5", "--work=100000"),
      returned(placeGuards, { seed: 5, work: 100000 }),
    );
  });

  await t.test("passes its doctests", () => {
    const printed = cargo(["test", "--locked", "--doc"], join(consumer.folder, name));
    assert.match(printed, /Manual.* ok/);
  });

  await t.test("pins no dependency to one version", () => {
    const metadata = ["metadata", "--no-deps", "--format-version=1"];
    const [{ dependencies }] = JSON.parse(cargo(metadata, join(consumer.folder, name))).packages;
    for (const { name, req } of dependencies) assert.match(req, /^\^/, name);
  });

  await t.test("leaves the names of a dependent's wasm exports free", () => {
    consumer.write(
      "web/Cargo.toml",
      `[package]
      name = "web"
      edition = "2024"
      [lib]
      crate-type = ["cdylib"]
      [dependencies]
      queens-palace = { path = "../${name}" }
      wasm-bindgen = "0.2"`,
    );
    consumer.write(
      "web/src/lib.rs",
      `use wasm_bindgen::prelude::*;
      #[wasm_bindgen(js_name = parseBoard)]
      pub fn rows(file: &[u8]) -> Result<usize, JsValue> {
          Ok(queens_palace::parse_board(file)?.rows())
      }
      #[wasm_bindgen]
      pub fn bfs(text: &str) -> Result<Option<usize>, JsValue> {
          Ok(queens_palace::bfs(&queens_palace::parse_board(text)?, Default::default()).moves)
      }`,
    );
    // So that its wasm-bindgen is that of the command on PATH.
    copyFileSync(join(root, "Cargo.lock"), join(consumer.folder, "web/Cargo.lock"));
    cargo(["build", "--quiet", `--target=${wasmTarget}`], join(consumer.folder, "web"));
    const wasm = join(cargoCache.CARGO_TARGET_DIR, wasmTarget, "debug/web.wasm");
    consumer.run("wasm-bindgen", [wasm, "--target=nodejs", "--out-dir=pkg"]);
    const script = `const web = require("./pkg/web.js");
      const utf16 = Buffer.from("\\ufeffS./.F", "utf16le");
      [Object.keys(web).sort(), web.bfs("S..X/...F"), web.parseBoard(utf16)].join(" ")`;
    assert.equal(consumer.run(process.execPath, ["--print", script]), "bfs,parseBoard 2 2");
  });

  await t.test("is a library that leaves the command's dependencies out", () => {
    consumer.write(
      "app/Cargo.toml",
      `[package]
      name = "app"
      edition = "2024"
      [dependencies]
      queens-palace = { path = "../${name}", default-features = false }`,
    );
    consumer.write(
      "app/src/main.rs",
      `use queens_palace::{Error, Guarding, Movement, bfs, parse_board, place_guards};
      fn main() -> Result<(), Error> {
          let board = parse_board("S..X/...F")?;
          let route = bfs(&board, Movement::default());
          let placement = place_guards(&board, &Guarding::default())?;
          println!("{:?} {}", route.moves, placement.count);
          Ok(())
      }`,
    );
    const app = join(consumer.folder, "app");
    assert.equal(cargo(["run", "--quiet"], app), "Some(2) 2");
    assert.doesNotMatch(cargo(["tree", "--quiet"], app), /clap|wasm-bindgen/);
  });
});
