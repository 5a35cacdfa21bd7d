import { buildSite } from "./build/index.mjs";
import { main } from "./shell.mjs";

await main(buildSite);
