/** Longer addresses are cut short by chat programs and some browsers. */
const LONGEST_LINK = 32_000;

/** The URL fragment that holds this figure text, or null if it is too large for a link. */
export async function encodeLink(text: string, longest = LONGEST_LINK): Promise<string | null> {
  const deflated = new Response(text).body?.pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
  if ((bytes.length * 4) / 3 > longest) return null;
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `#v1.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}
