import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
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

  await t.test("installs the command", () => {
    cargo(["install", "--quiet", "--locked", "--path", name, "--root", "tools"]);
    const command = join(consumer.folder, "tools/bin/queens-palace");
    const input = "2\n2 4\nS..X\n...F\n1 3\nSXF\n";
    assert.equal(consumer.run(command, ["route"], { input }), "2\n-1");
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
