// Pictures, the mouse and sounds.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { build, newProfile, phone, Player, publish, scratchFile, source } from "./support.mjs";

const ferry = publish(path.join(build, "tests/illustrated/night-ferry.zblorb"));

/** One note for 64 rows, which is 7.68 seconds. */
function trackerModule() {
  const header = Buffer.alloc(1084);
  header.set([0, 16, 0, 64, 0, 0, 0, 16], 42); // A sample of 16 words, at full volume, that loops.
  header[950] = 1;
  header.write("M.K.", 1080);
  const pattern = Buffer.alloc(1024);
  pattern.set([0x01, 0xac, 0x10, 0]);
  return Buffer.concat([header, pattern, Buffer.alloc(16, 100), Buffer.alloc(16, 156)]);
}

function illustratedWorld() {
  const world = scratchFile(
    "world.yaml",
    `edition: 2
title: The Hall
cover: hall.png
pictures: {hall: {file: hall.png, alt: A harbour at night.}}
sounds: {tune: {file: tune.mod, alt: A tune.}, chime: {file: chime.aiff, alt: A chime.}}
player: {in: hall}
rooms: {hall: {picture: hall, music: tune, description: Quiet.}}
things: {bell: {in: hall, rules: [{instead: push, play_sound: chime, say: Ding.}]}}
`,
  );
  const beside = (name) => path.join(path.dirname(world), name);
  const drawing = path.join(source, "tests/illustrated/pictures/2-jetty.svg");
  execFileSync("rsvg-convert", ["--width", "300", "--output", beside("hall.png"), drawing]);
  execFileSync("sox", ["-n", "-r", "11025", beside("chime.aiff"), "synth", "0.5", "sine", "880"]);
  fs.writeFileSync(beside("tune.mod"), trackerModule());
  return world;
}

/** Notes each sound that the page starts in `window.heard`. */
async function listenTo(t, file, options) {
  const profile = await newProfile(t, options);
  await profile.addInitScript(() => {
    window.heard = [];
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function () {
      const loud = this.buffer.getChannelData(0).some((sample) => sample > 0.02);
      window.heard.push({ seconds: this.buffer.duration, loops: this.loop, loud });
      start.call(this);
    };
  });
  return Player.open(profile, file);
}

async function heard({ page }, count) {
  await page.waitForFunction((wanted) => window.heard.length >= wanted, count, { polling: 50 });
  return page.evaluate(() => window.heard);
}

for (const [name, options] of Object.entries({ desktop: {}, phone })) {
  test(`on a ${name}, a version 6 story is drawn, paged and clicked`, async (t) => {
    const player = await listenTo(t, ferry, options);
    const { page } = player;
    await player.click("Begin");
    const stage = page.locator("#stage-cells");
    assert.match(await stage.innerText(), /The Jetty[^]*last ferry/);
    const picture = () => page.locator("#stage-pictures").evaluate((canvas) => canvas.toDataURL());
    const jetty = await picture();
    assert.ok(jetty.length > 20_000);

    const { x, y, width, height } = await stage.boundingBox();
    assert.ok(x >= 0 && x + width <= page.viewportSize().width);
    await page.mouse.click(x + width / 2, y + height / 100);
    await player.waitForText("On Deck", "#stage");
    assert.notEqual(await picture(), jetty);

    await page.locator("#line").focus();
    await player.type("timetable");
    assert.match(await stage.innerText(), /Sailing 1 /);
    while (await page.getByRole("button", { name: "Read on" }).isVisible()) {
      await player.click("Read on");
    }
    assert.match(await stage.innerText(), /That is all/);
  });
}

test("a story's AIFF plays twice, and the story is told when it has", async (t) => {
  const player = await listenTo(t, ferry);
  await player.click("Begin");
  await player.type("north", "ring");
  const [bell, engine] = await heard(player, 2);
  assert.ok(bell.loud && engine.loud && engine.loops);
});

test("a world has its cover, its pictures, and a module's music under its sounds", async (t) => {
  const player = await listenTo(t, publish(illustratedWorld()));
  for (const name of ["The cover", "A harbour at night."]) {
    const image = player.page.getByRole("img", { name });
    assert.equal(await image.evaluate((img) => img.decode().then(() => img.naturalWidth)), 300);
  }
  const [tune] = await heard(player, 1);
  assert.ok(tune.loud && tune.loops && Math.abs(tune.seconds - 7.68) < 0.3, JSON.stringify(tune));
  await player.type("push bell");
  const [, chime] = await heard(player, 2);
  assert.ok(chime.loud && !chime.loops && Math.abs(chime.seconds - 0.5) < 0.05);
  assert.match(await player.type("/mute", "push bell"), /A chime\./);
});
