import { join } from "node:path";
import { buildSite } from "./build/index.mjs";
import { serve } from "./serve.mjs";
import { Failure, main, root } from "./shell.mjs";

// Saved drawings belong to an address, so the port is the same each time it can be.
const USUAL_PORT = 8064;

await main(async () => {
  await buildSite();
  const site = join(root, "dist");
  const { PORT } = process.env;
  const { url } = await serve(site, Number(PORT ?? USUAL_PORT)).catch((error) => {
    if (PORT) throw new Failure(`Cannot listen on port ${PORT}: ${error.message}`);
    return serve(site);
  });
  console.log(`\nQueen's Palace is at ${url}\nPress Ctrl+C to stop.`);
});
