// A page plays as the terminal does.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { phone, play, publish, source, story, twinlamp, walkthrough } from "./support.mjs";

const screens = publish(story("web/screens.inf"));
const probe = publish(story("support/probe.inf"));
const tutorial = publish("tutorial");

for (const id of ["tutorial", "tutorial-z"]) {
  test(`${id} is won by typing, with the transcript that run gives`, async (t) => {
    const { file, commands } = walkthrough(id);
    const expected = twinlamp(["run", id, "--seed", "7", "--script", file]).trim();
    assert.match(expected, /50 of 50 points/);
    const player = await play(t, publish(id, "--seed", "7"));
    await player.type(...commands);
    const shown = await player.page.locator("#text > :not(.notice)").allTextContents();
    assert.equal(shown.join("\n").trim(), expected);

    await player.click("Saves");
    const transcript = await player.download("Download the transcript");
    assert.equal(fs.readFileSync(transcript, "utf8").trim(), expected);
    twinlamp(["compare", id, transcript, "--seed", "7"]);
  });
}

test("the dice are those of the terminal", async (t) => {
  const file = story("support/probe.inf");
  const player = await play(t, publish(file, "--seed", "12345"));
  await player.type("roll", "roll", "roll");
  const rolls = (text) => text.match(/You roll \d+/g);
  const expected = rolls(twinlamp(["run", file, "--seed", "12345"], "roll\nroll\nroll\n"));
  assert.equal(expected.length, 3);
  assert.deepEqual(rolls(await player.text()), expected);
});

test("a translation is played in its language", async (t) => {
  const player = await play(t, publish("tutorial", "--lang", "es"));
  const opening = twinlamp(["run", "tutorial", "--lang", "es"]).replace(/>\s*$/, "").trim();
  assert.equal((await player.text()).trim(), opening);
  assert.equal(await player.page.locator("main").getAttribute("lang"), "es");
});

test("Tab takes a suggestion or completes a word, and Up recalls a line", async (t) => {
  const player = await play(t, tutorial);
  const line = player.page.locator("#line");
  assert.match(await player.type("nroth"), /Did you mean "north"/);
  await player.press("Tab");
  assert.equal(await line.inputValue(), "north");
  await player.press("Escape");
  await player.press("ArrowUp");
  assert.equal(await line.inputValue(), "nroth");
  await line.fill("x boll");
  await player.ready();
  await player.press("Tab");
  assert.equal(await line.inputValue(), "x bollard ");
});

test("exits, things and verbs are clicked, or reached from the keyboard", async (t) => {
  const player = await play(t, tutorial);
  await player.click("west");
  assert.equal(await player.room(), "The Shingle");
  await player.page.locator(".link", { hasText: "dinghy" }).first().focus();
  await player.press("Enter");
  await player.page.getByRole("menuitem", { name: "examine" }).waitFor();
  await player.press("Enter");
  assert.match(await player.text(), />examine .*dinghy\nOne side is propped/);
  await player.click("Undo");
  await player.click("Undo");
  assert.equal(await player.room(), "The Quay");
});

test("a status line, a menu, colours and a function key all work", async (t) => {
  const player = await play(t, screens);
  assert.deepEqual(await player.page.locator("#running-head > *").allTextContents(), [
    "Hall",
    "Ticks: 0",
  ]);
  await player.type("menu");
  assert.match(await player.page.locator("#upper").innerText(), /> Tea/);
  await player.press("ArrowDown");
  assert.match(await player.page.locator("#upper").innerText(), /> Coffee/);
  assert.match(await player.page.locator("#speech").textContent(), /Selected: Coffee/);
  await player.press("Enter");
  assert.match(await player.text(), /Coffee it is/);

  await player.type("colour");
  const colours = await player.page
    .locator("#text")
    .getByText("Red on white.")
    .evaluate((span) => {
      const { color, backgroundColor } = getComputedStyle(span);
      return [color, backgroundColor];
    });
  assert.match(colours[0], /rgb\(2\d\d, 0, 0\)/);
  assert.equal(colours[1], "rgb(255, 255, 255)");
  await player.press("F1");
  assert.match(await player.text(), /That was F1/);
});

test("a story's timer runs while the player types, and spoils nothing", async (t) => {
  const { page } = await play(t, screens);
  await page.keyboard.type("clock\nhello");
  await page.locator("#running-head", { hasText: /Ticks: ([3-9]|\d\d)/ }).waitFor();
  await page.keyboard.press("Enter");
  await page.locator("#text", { hasText: "You typed 5 letters." }).waitFor();
});

for (const command of ["loop", "chatter"]) {
  test(`a story that is told to ${command} for ever can be stopped`, async (t) => {
    const player = await play(t, probe);
    await player.type("count");
    await player.page.keyboard.type(`${command}\n`);
    await player.click("Stop this turn");
    assert.match(await player.type("count"), /^2$/m);
  });
}

test("a fault and QUIT both leave a game that goes on", async (t) => {
  const player = await play(t, probe);
  assert.match(await player.type("count", "crash"), /faulted/);
  assert.match(await player.type("undo", "count"), /^2$/m);
  await player.type("quit");
  assert.match(await player.text(), /You can close this page/);
  assert.match(await player.type("count"), /^3$/m);
});

test("a world's scripts and its deepest rules run as in the terminal", async (t) => {
  const world = path.join(source, "tests/web/depths.yaml");
  const player = await play(t, publish(world));
  assert.match(await player.type("jump"), /Lua says 42/);
  assert.match(await player.type("sing"), /out of tune/);
  assert.match(await player.type("wait"), /too deep/);
  assert.match(await player.type("jump"), /Lua says 42/);
});

test("new text is announced once, and what was typed is not", async (t) => {
  const player = await play(t, probe);
  await player.type("count", "ask", "yes");
  assert.deepEqual(await player.page.locator("[aria-live] > *").allTextContents(), [
    "The probe is ready, and counts from nothing.",
    "1",
    "Are you sure?",
    "Good.",
  ]);
});

test("on a phone with its keyboard up, the prompt stays in view", async (t) => {
  const player = await play(t, screens, phone);
  const { page } = player;
  await page.locator("#line").tap();
  await page.setViewportSize({ width: 360, height: 300 });
  const top = async (locator) => (await locator.boundingBox()).y;
  for (const command of ["colour", "long"]) {
    await player.type(command);
    const { x, y, width, height } = await page.locator("#line").boundingBox();
    assert.ok(x >= 0 && x + width <= 360 && y >= 0 && y + height <= 300, `${command}: ${y}`);
  }
  // A long reply is shown from its start.
  const firstLine = await top(page.locator("#text").getByText("Line 1.", { exact: true }));
  assert.ok(firstLine > 0 && firstLine < 300, `${firstLine}`);

  await player.type("menu");
  await player.click("Down");
  assert.match(await page.locator("#upper").innerText(), /> Coffee/);
  assert.ok((await page.locator("#upper-cells").boundingBox()).width <= 360);
});

test("a long game keeps few paragraphs in the page, and shows the rest when asked", async (t) => {
  const player = await play(t, screens);
  await player.type("long", "long", "colour");
  assert.ok((await player.page.locator("#text > *").count()) <= 500);
  while (await player.page.locator("#earlier").isVisible()) await player.click("Show earlier text");
  const text = await player.text();
  assert.match(text, /^Screens are ready/);
  assert.equal(text.match(/^Line \d+\.$/gm).length, 1400);
});

test("the page is not ready while it waits for the engine on the player's behalf", async (t) => {
  // The state is read in the same step as the event, before any answer can have come.
  const stateAfter = async (player, selector, type = "click") => {
    const state = await player.page
      .locator(selector)
      .first()
      .evaluate((element, type) => {
        if (type === "input") element.value = "x boll";
        element.dispatchEvent(new Event(type, { bubbles: true }));
        return document.body.dataset.state;
      }, type);
    await player.ready();
    return state;
  };
  const world = await play(t, tutorial);
  assert.equal(await stateAfter(world, "#line", "input"), "working");
  assert.equal(await stateAfter(world, ".link[data-thing]"), "working");
  assert.ok(await world.page.getByRole("menuitem", { name: "examine" }).isVisible());
  assert.equal(await stateAfter(world, "#help"), "working");
  assert.match(await world.page.locator("#panel").innerText(), /How to play/);

  const long = await play(t, screens);
  await long.type("long", "colour");
  assert.equal(await stateAfter(long, "#earlier"), "working");
  assert.ok((await long.page.locator("#text > *").count()) > 500);
});
