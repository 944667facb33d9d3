// Runs the engine on a thread of its own, so that no game can freeze the page. Its first message is
// the engine itself. Each later one is a request, and they are answered in order.

import start, { type EngineModule } from "engine.mjs";
import { decompress } from "fzstd";
import type { Bytes } from "./protocol";

// engine/message.hpp describes this form.

function encode(request: unknown): Uint8Array[] {
  const attachments: Uint8Array[] = [];
  let size = 0;
  const json = JSON.stringify(request, (_, value: unknown) => {
    if (!(value instanceof Uint8Array)) return value;
    attachments.push(value);
    size += value.length;
    return { $bytes: [size - value.length, value.length] };
  });
  return [new TextEncoder().encode(`${json}\0`), ...attachments];
}

function decode(message: Bytes): unknown {
  const end = message.indexOf(0);
  const json = new TextDecoder().decode(message.subarray(0, end));
  if (!json.includes('"$bytes"')) return JSON.parse(json);
  return JSON.parse(json, (_, value: { $bytes?: [number, number] } | null) => {
    if (!value?.$bytes) return value;
    const [offset, size] = value.$bytes;
    return message.slice(end + 1 + offset, end + 1 + offset + size);
  });
}

function exchange(module: EngineModule, engine: number, request: unknown): unknown {
  const parts = encode(request);
  const size = parts.reduce((total, part) => total + part.length, 0);
  let address = module._engine_request(engine, size);
  for (const part of parts) {
    module.HEAPU8.set(part, address);
    address += part.length;
  }
  const answer = module._engine_answer(engine);
  return decode(module.HEAPU8.subarray(answer, answer + module._engine_answer_size(engine)));
}

/**
 * The engine is most of the page, so it is packed more tightly than the other files: by Zstandard,
 * and then in base 85. The text is the number of bytes, a space, and five digits for each four
 * bytes. The digits start at "(", and "~" stands for "<", which could end the element.
 */
function unpack(text: string): Bytes {
  const digits = text.slice(text.indexOf(" ") + 1).replaceAll("~", "<");
  const words = new DataView(new ArrayBuffer((digits.length / 5) * 4));
  for (let at = 0, next = 0; at < words.byteLength; at += 4) {
    let word = 0;
    for (let i = 0; i < 5; i++) word = word * 85 + digits.charCodeAt(next++) - 40;
    words.setUint32(at, word);
  }
  return decompress(new Uint8Array(words.buffer, 0, parseInt(text))) as Bytes;
}

async function load(packed: string): Promise<(request: unknown) => unknown> {
  const code = await WebAssembly.compile(unpack(packed));
  const module = await start({
    instantiateWasm(imports, done) {
      done(new WebAssembly.Instance(code, imports));
    },
  });
  const engine = module._engine_new();
  return (request) => exchange(module, engine, request);
}

onmessage = ({ data: packed }: MessageEvent<string>) => {
  const loaded = load(packed);
  onmessage = ({ data: request }: MessageEvent<unknown>) => {
    void loaded
      .then((answer) => answer(request))
      .catch((error: unknown) => ({ error: String(error) }))
      .then((answer) => {
        postMessage(answer);
      });
  };
};
