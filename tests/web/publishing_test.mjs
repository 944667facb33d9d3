// The command, and what it puts in a page.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { attempt, build, play, publish, scratchFile, story, twinlamp } from "./support.mjs";

const tutorial = publish("tutorial");

function refusal(words, program) {
  const { status, stderr } = attempt(["publish", ...words], "", program);
  assert.equal(status, 2);
  return stderr;
}

test("tutorial's page is under 1.5 MB, and shows no spoiler in its source", () => {
  assert.ok(fs.statSync(tutorial).size < 1_500_000, `${fs.statSync(tutorial).size} bytes`);
  assert.doesNotMatch(fs.readFileSync(tutorial, "utf8"), /Pellow/);
});

test("a page is replaced by its next release, and no other file is", () => {
  twinlamp(["publish", "tutorial", publish("tutorial-z")]);
  const other = scratchFile("index.html", "<h1>My site</h1>");
  assert.match(refusal(["tutorial", other]), /index.html: this file is not a published game/);
  assert.equal(fs.readFileSync(other, "utf8"), "<h1>My site</h1>");
});

test("a mistake is named, and no page is made", () => {
  const page = scratchFile("game.html");
  const withStyle = (text) => refusal(["tutorial", page, "--style", scratchFile("a.css", text)]);
  assert.match(refusal(["tutorial", page, "--theme", "pink"]), /no theme 'pink'; there are/);
  assert.match(refusal(["tutorial", page, "--lang", "fr"]), /no translation into 'fr'/);
  assert.match(refusal(["zork1-native", page]), /needs your own copy/);
  assert.match(withStyle("\r\n@IMPORT 'b.css';"), /a.css:2: the page makes no requests/);
  assert.match(withStyle("p { background: url(//localhost/a.png) }"), /makes no requests/);
  assert.match(withStyle("p { background: url('gone.png') }"), /a.css:1: .*gone.png: No such/);
  assert.equal(fs.existsSync(page), false);
});

test("an installed program has the player, and without it says how to get it", () => {
  const prefix = scratchFile("usr");
  execFileSync("cmake", ["--install", build, "--prefix", prefix]);
  const program = path.join(prefix, "bin/twinlamp");
  const page = scratchFile("game.html");
  assert.equal(attempt(["publish", "tutorial", page], "", program).status, 0);
  fs.rmSync(path.join(prefix, "lib/twinlamp/web"), { recursive: true });
  assert.match(refusal(["tutorial", page], program), /Build it with "\.\/dev web"/);
});

test("a game's text stays text, in the page and in its title and metadata", async (t) => {
  const hostile = `</title></script></style><!--<script>document.body.remove()</script>"'><img src=x> &amp; %%files%% $&`;
  const text = JSON.stringify(hostile);
  const world = scratchFile(
    "world.yaml",
    `{title: ${text}, author: ${text}, headline: ${text}, blurb: ${text}, player: {in: hall},
      rooms: {hall: {name: ${text}, description: ${text}}}}`,
  );
  const player = await play(t, publish(world));
  const { page } = player;
  await player.type(hostile, `/save ${hostile}`);
  await player.click("Saves");
  assert.equal(await page.title(), hostile);
  assert.equal(await page.locator("meta[name=description]").getAttribute("content"), hostile);
  for (const part of ["#title", "#author", "#headline", "#blurb", "#panel strong"]) {
    assert.equal(await page.locator(part).textContent(), hostile);
  }
  assert.equal(await player.room(), hostile);
  assert.ok((await player.text()).includes(`\n${hostile}\n${hostile}\n`));
  assert.equal(await page.locator("img").count(), 0);

  const file = scratchFile("<!--<script>.z5", fs.readFileSync(story("web/screens.inf")));
  await player.visit(publish(file));
  assert.equal(await page.title(), "<!--<script>");
  assert.match(await player.type("markup"), /<img src=x onerror=alert\(1\)><\/script><b>&amp;/);
  assert.equal(await page.locator("img, b").count(), 0);
});

test("an author sets the theme and adds a style sheet, whose pictures come too", async (t) => {
  const style = scratchFile(
    "style.css",
    `\uFEFF:root { --accent: rgb(1, 2, 3) } /* url(none) @import */\r
     #title::after { content: "</style>"; background: URL( "a dot.svg" ) }`,
  );
  fs.writeFileSync(path.join(style, "../a dot.svg"), '<svg xmlns="http://www.w3.org/2000/svg"/>');
  const { page } = await play(t, publish("tutorial", "--theme", "green", "--style", style));
  const styleOf = (selector, property, part) =>
    page.$eval(selector, (node, [name, of]) => getComputedStyle(node, of)[name], [property, part]);
  assert.equal(await styleOf("body", "color"), "rgb(0, 215, 95)");
  assert.equal(await styleOf("#line", "color"), "rgb(1, 2, 3)");
  assert.equal(await styleOf("#title", "content", "::after"), '"</style>"');
  assert.match(await styleOf("#title", "backgroundImage", "::after"), /data:image\/svg\+xml/);

  assert.equal(await styleOf("body", "animationName", "::after"), "roll");
  await page.emulateMedia({ reducedMotion: "reduce" });
  assert.equal(await styleOf("body", "animationName", "::after"), "none");
});

test("a page is as light or dark as the system, and carries its licences", async (t) => {
  const player = await play(t, tutorial, { colorScheme: "dark" });
  const paper = () => player.page.$eval("body", (body) => getComputedStyle(body).backgroundColor);
  assert.equal(await paper(), "rgb(25, 24, 22)");
  await player.page.emulateMedia({ colorScheme: "light" });
  assert.equal(await paper(), "rgb(250, 247, 240)");

  await player.click("Help");
  await player.click("Licences");
  await player.waitForText("Permission is hereby granted", "#panel");
  const text = await player.page.locator("#panel").textContent();
  for (const name of ["lua5.4", "libyaml", "libpng1.6", "zlib", "fmt", "musl", "literata"]) {
    assert.ok(text.includes(`==== ${name} ====`), name);
  }
});
