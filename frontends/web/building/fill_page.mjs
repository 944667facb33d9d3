// fill_page.mjs PAGE FOLDER: prints the page, with the file FOLDER/NAME in place of each @NAME@.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";

const [page = "", folder = ""] = process.argv.slice(2);

/**
 * page/worker.ts describes this form.
 * @param {Buffer} bytes
 */
function base85(bytes) {
  const padded = Buffer.concat([bytes, Buffer.alloc(3)]);
  let text = `${bytes.length} `;
  for (let at = 0; at < bytes.length; at += 4) {
    const word = padded.readUInt32BE(at);
    for (let place = 85 ** 4; place >= 1; place /= 85) {
      text += String.fromCharCode(40 + (Math.floor(word / place) % 85));
    }
  }
  return text.replaceAll("<", "~");
}

/**
 * @param {string} name
 * @returns {string}
 */
function part(name) {
  // The page's policy lets only the one script run.
  if (name === "script-hash") return createHash("sha256").update(part("script")).digest("base64");
  const bytes = readFileSync(`${folder}/${name}`);
  return name === "engine" ? base85(bytes) : bytes.toString();
}

const html = readFileSync(page, "utf8");
process.stdout.write(html.replace(/@[a-z-]+@/g, (mark) => part(mark.slice(1, -1))));
