// Runs one command with the project's tools on PATH: node scripts/with-tools.mjs cargo test
import { setUpTests } from "./setup/index.mjs";
import { main, run } from "./shell.mjs";

await main(() => {
  setUpTests();
  run(process.argv[2], process.argv.slice(3));
});
