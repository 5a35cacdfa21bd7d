import { join } from "node:path";
import { buildSite } from "./build/index.mjs";
import { serveAt } from "./listen.mjs";
import { main, root } from "./shell.mjs";

const USUAL_PORT = 8064;

await main(async () => {
  await buildSite();
  const { url, close } = await serveAt(join(root, "dist"), Number(process.env.PORT ?? USUAL_PORT));
  const how = close
    ? "Press Ctrl+C to stop."
    : "It was running already. Reload the page to get this build.";
  console.log(`\nQueen's Palace is at ${url}\n${how}`);
});
