// Nothing is lost: not by a reload, a new release, a second tab, or a browser that stores nothing.
import assert from "node:assert/strict";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import test from "node:test";
import {
  newProfile,
  play,
  Player,
  publish,
  scratchFile,
  source,
  story,
  twinlamp,
} from "./support.mjs";

const probe = publish(story("support/probe.inf"));
const tutorial = publish("tutorial");

test("a reload keeps the game, its text, its undo, its saves and the theme", async (t) => {
  const player = await play(t, probe);
  await player.type("/theme amber", "count", "/save one", "count");
  await player.reload();
  assert.match(await player.text(), /^>count\n2$/m);
  assert.equal(await player.page.locator("html").getAttribute("data-theme"), "amber");
  assert.match(await player.type("count", "count", "count"), /^5$/m);

  // All levels of undo are stored after a pause, or as here when the reader leaves the tab.
  await player.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await player.ready();
  await player.reload();
  assert.match(await player.type("/undo", "/undo", "/undo", "count"), /^3$/m);
  assert.match(await player.type("/restore one", "count"), /^2$/m);
});

test("a story's own SAVE and RESTORE use the panel, and can be cancelled", async (t) => {
  const player = await play(t, probe);
  await player.type("count", "save");
  await player.page.keyboard.press("Escape");
  await player.waitForText("Save 0.");
  await player.type("save", "mine");
  assert.match(await player.text(), /Saved as "mine"/);
  await player.type("count", "restore");
  await player.click("Restore mine");
  assert.match(await player.type("count"), /^2$/m);
  await player.click("Saves");
  await player.click("Delete mine");
  await player.click("Yes");
  await player.reload();
  assert.match(await player.type("/saves"), /no saves yet/);
});

for (const id of ["tutorial", "tutorial-z"]) {
  test(`a save of ${id} goes to the terminal, and one comes back`, async (t) => {
    const player = await play(t, publish(id));
    await player.type("west", "/save beach");
    await player.click("Saves");
    const downloaded = await player.download("Download beach");
    await player.press("Escape");
    const exported = scratchFile("exported");
    const commands = `/import ${downloaded}\n/status\neast\nnorth\n/export ${exported}\n`;
    assert.match(twinlamp(["play", "--plain", id], commands), /The Shingle\. Score/);
    assert.equal(fs.readFileSync(exported, "latin1").startsWith("FORM"), id === "tutorial-z");

    await player.upload(exported);
    await player.waitForText(/(Restored|Imported) "?exported/);
    assert.match(await player.type("south"), /The Quay/);
  });
}

test("/export downloads a Quetzal file, and a transcript can be read", async (t) => {
  const file = story("support/probe.inf");
  const player = await play(t, publish(file));
  const [download] = await Promise.all([
    player.page.waitForEvent("download"),
    player.type("count", "/export a.qzl"),
  ]);
  const transcript = scratchFile("game.txt");
  const commands = `/import ${await download.path()}\n/script ${transcript}\ncount\n`;
  twinlamp(["play", "--plain", file], commands);
  await player.upload(transcript);
  await player.waitForText(/>count\n2/, "#panel");
});

test("a file that is no save of this game is refused, and changes nothing", async (t) => {
  const player = await play(t, tutorial);
  await player.type("west");
  const another = scratchFile("another.save");
  twinlamp(["play", "--plain", "lost-property"], `/export ${another}\n`);
  for (const file of [another, scratchFile("noise.save", "twinlamp-save 1 noise")]) {
    await player.upload(file);
    await player.waitForText(`${path.basename(file)}: `);
    assert.equal(await player.room(), "The Shingle");
  }
});

test("games are kept apart, and a world's new release resumes the old one's", async (t) => {
  const player = await play(t, tutorial);
  await player.type("west");
  await player.visit(publish("tutorial-z"));
  assert.equal(await player.room(), "The Quay");

  const edited = scratchFile("moved");
  fs.cpSync(path.join(source, "stories/tutorial"), edited, { recursive: true });
  fs.writeFileSync(path.join(edited, "more.yaml"), "things: {starfish: {in: shingle}}\n");
  await player.visit(publish(edited));
  assert.match(await player.type("look"), /The Shingle[^]*starfish/);
});

test("a story's game goes on in its old release, and another story starts afresh", async (t) => {
  const player = await play(t, probe);
  await player.type("count");
  await player.visit(publish(story("support/probe.inf", (text) => text.replace("Heard", "Noted"))));
  assert.match(await player.type("count"), /^2$/m);
  assert.match(await player.type("hello"), /Heard: hello/);
  assert.match(await player.type("/restart", "hello"), /Noted: hello/);

  // It too is called story.z5, and has no IFID.
  await player.visit(publish(story("web/screens.inf")));
  assert.match(await player.text(), /^Screens are ready/);
  await player.visit(probe);
  assert.match(await player.text(), /Noted: hello/);
});

test("a second tab takes the game over, and the first overwrites nothing", async (t) => {
  const profile = await newProfile(t);
  // Without this, the first tab is told at once, and has no chance to play a turn.
  await profile.addInitScript(() => (BroadcastChannel.prototype.postMessage = () => {}));
  const first = await Player.open(profile, probe);
  await first.type("count");
  await first.reload(); // Or its delayed save of the undo history would tell it of the second tab.
  const second = await Player.open(profile, probe);
  assert.match(await second.type("count", "count"), /^3$/m);
  await first.type("count");
  await first.waitForText("open in another tab", "#panel");
  await Promise.all([
    first.page.waitForEvent("load"),
    first.page.getByRole("button", { name: "Play here instead" }).click(),
  ]);
  await first.ready();
  assert.match(await first.type("count"), /^4$/m);
});

test("when storage is full play goes on, and all is stored once there is room", async (t) => {
  const player = await play(t, probe);
  const warning = player.page.getByRole("alert");
  await player.page.evaluate(() => {
    window.put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await player.type("count", "/save one");
  assert.match(await warning.textContent(), /not letting the page store/);
  await player.page.evaluate(() => void (IDBObjectStore.prototype.put = window.put));
  await player.type("count");
  assert.equal(await player.page.locator("#warning").textContent(), "");
  await player.reload();
  assert.match(await player.type("/restore one", "count"), /^2$/m);
});

/** Gives the address of a page on loopback, on a port of its own. */
async function serve(t, html) {
  const server = http.createServer((_, response) => {
    response.setHeader("Content-Type", "text/html");
    response.end(html);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  t.after(() => server.close());
  return `http://127.0.0.1:${server.address().port}/`;
}

for (const sandbox of ["allow-scripts allow-same-origin", "allow-scripts"]) {
  test(`it plays from a host, in another origin's frame that has ${sandbox}`, async (t) => {
    const page = await (await newProfile(t)).newPage();
    const game = await serve(t, fs.readFileSync(probe));
    const frame = `<iframe src="${game}" sandbox="${sandbox}" width="640" height="480"></iframe>`;
    await page.goto(await serve(t, `<link rel="icon" href="data:,">${frame}`));
    const player = new Player(page, page.frames()[1]);
    await player.ready();
    await player.frame.locator("#line").click();
    assert.match(await player.type("count", "/save one", "count", "/restore one", "count"), /^2$/m);
    const refusesStorage = sandbox === "allow-scripts";
    const warning = await player.frame.locator("#warning").textContent();
    assert.equal(/not letting the page store/.test(warning), refusesStorage);
  });
}
