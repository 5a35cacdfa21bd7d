import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { chromium } from "@playwright/test";
import { unoptimised } from "../../scripts/setup/rust.mjs";
import { locate } from "../../scripts/setup/system.mjs";
import { root, spawnCommand } from "../../scripts/shell.mjs";

/** Kept between runs, but apart from the checkout's own builds, whose sources may differ. */
export const cargoCache = { CARGO_TARGET_DIR: join(root, "target", "consumers"), ...unoptimised };

/** Someone else's project, in a folder outside the checkout that goes when the test ends. */
export class Consumer {
  folder = mkdtempSync(join(tmpdir(), "queens-palace-consumer-"));

  constructor(test) {
    test.after(() => rmSync(this.folder, { recursive: true, force: true }));
  }

  write(name, text) {
    mkdirSync(dirname(join(this.folder, name)), { recursive: true });
    writeFileSync(join(this.folder, name), text);
  }

  /** What the command prints. It must succeed. */
  run(command, args, { env, ...options } = {}) {
    // Under `npm test`, these variables would point npm back at the checkout.
    const own = Object.entries(process.env).filter(
      ([name]) => !/^npm_(package|lifecycle|config_(local_)?prefix)/.test(name),
    );
    const { status, stdout, stderr, error } = spawnCommand(command, args, {
      cwd: this.folder,
      encoding: "utf8",
      env: { ...Object.fromEntries(own), ...env },
      ...options,
    });
    assert.equal(status, 0, `${command} ${args.join(" ")}\n${error ?? stdout + stderr}`);
    return stdout.trim();
  }

  checkTypes(files, options) {
    const compilerOptions = { target: "es2022", strict: true, types: [], ...options };
    this.write("tsconfig.json", JSON.stringify({ compilerOptions, files }));
    this.run(process.execPath, [join(root, "node_modules/typescript/bin/tsc"), "--noEmit"]);
  }
}

export async function inChromium(url, visit) {
  const browser = await chromium.launch({ executablePath: locate("CHROMIUM") });
  try {
    const page = await browser.newPage();
    await page.goto(url);
    await visit(page);
  } finally {
    await browser.close();
  }
}
