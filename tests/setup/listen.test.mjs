import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:net";
import { test } from "node:test";
import { serveAt } from "../../scripts/listen.mjs";

const portOf = ({ url }) => Number(new URL(url).port);

test("our own running server is used again, but not that of another copy", async (t) => {
  const first = await serveAt("docs", 0);
  t.after(first.close);
  assert.deepEqual(await serveAt("docs", portOf(first)), { url: first.url });
  await assert.rejects(serveAt("www", portOf(first)), /in use by another copy of Queen's Palace/);
});

test("a port that another program has is not swapped for a random one", async (t) => {
  const other = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
  t.after(() => other.close());
  await once(other, "listening");
  const refusal = /in use by another program.*saved drawings appear only at/s;
  await assert.rejects(serveAt("docs", other.address().port), refusal);
});
