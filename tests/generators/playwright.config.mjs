import { defineConfig } from "@playwright/test";
import common from "../../playwright.config.mjs";

export default defineConfig(common, {
  testDir: ".",
  outputDir: "../../test-results/generators",
  timeout: 600_000,
  use: { actionTimeout: 30_000, navigationTimeout: 30_000 },
});
