// The files inside the page. Each is the text of an element: base64, of bytes that gzip has packed.

import type { Bytes } from "./protocol";

function fromBase64(text: string): Bytes {
  const letters = atob(text);
  const bytes = new Uint8Array(letters.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = letters.charCodeAt(i);
  return bytes;
}

/** Any but the engine, which worker.ts unpacks. Undefined if the page has no such file. */
export async function embeddedFile(name: string): Promise<Bytes | undefined> {
  const text = document.getElementById(`file-${name}`)?.textContent;
  if (text === undefined) return undefined;
  const stream = new Blob([fromBase64(text)]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}
