// Publishes games with the built program, and plays their pages in headless Chromium. Nothing here
// waits for a length of time: a page says when it is ready, and a test waits for that.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { after } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const source = fileURLToPath(new URL("../..", import.meta.url));
export const build = process.env.TWINLAMP_BUILD ?? path.join(source, "build");
export const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

const patience = 180_000;
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "twinlamp-web-"));
let browser;

after(async () => {
  await browser?.close();
  fs.rmSync(scratch, { recursive: true });
});

/** A path in a new folder, which holds the contents if any are given. */
export function scratchFile(name, contents) {
  const file = path.join(fs.mkdtempSync(path.join(scratch, "f")), name);
  if (contents !== undefined) fs.writeFileSync(file, contents);
  return file;
}

/** Each run has a new, empty shelf. */
export function attempt(words, input = "", program = path.join(build, "twinlamp")) {
  const home = scratchFile("home");
  const env = { ...process.env, XDG_DATA_HOME: home, XDG_CONFIG_HOME: home };
  return spawnSync(program, words, { input, env, encoding: "utf8" });
}

export function twinlamp(words, input) {
  const { status, stdout, stderr } = attempt(words, input);
  assert.equal(status, 0, stderr);
  return stdout;
}

export function publish(cartridge, ...flags) {
  const page = scratchFile("game.html");
  twinlamp(["publish", cartridge, page, ...flags]);
  return page;
}

/** Compiles one of the tests' Inform programs, after any change to its text. */
export function story(name, change = (text) => text) {
  const text = change(fs.readFileSync(path.join(source, "tests", name), "utf8"));
  const file = scratchFile("story.z5");
  execFileSync("inform6", ["-v5", "-~S", scratchFile("story.inf", text), file]);
  return file;
}

export function walkthrough(id) {
  const file = path.join(source, "stories", id, "walkthrough.txt");
  const lines = fs.readFileSync(file, "utf8").split("\n");
  return { file, commands: lines.filter((line) => line !== "" && !line.startsWith("#")) };
}

/**
 * A browser profile of its own for one test. The test fails if a page in it has an error, or
 * requests anything but the files and the loopback pages that the test gives it.
 */
export async function newProfile(test, options = {}) {
  browser ??= await chromium.launch({
    executablePath: execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
    timeout: patience,
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--no-first-run",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
    ],
  });
  const profile = await browser.newContext(options);
  profile.setDefaultTimeout(patience);
  const faults = [];
  profile.on("weberror", (error) => faults.push(error.error().message));
  profile.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  profile.on("request", (request) => {
    const isOwn = request.isNavigationRequest() || /^(blob|data):/.test(request.url());
    if (!isOwn) faults.push(`a request for ${request.url()}`);
  });
  test.after(async () => {
    await profile.close();
    assert.deepEqual(faults, []);
  });
  return profile;
}

export class Player {
  /** `frame` is the page itself, unless the game is inside another. */
  constructor(page, frame = page) {
    this.page = page;
    this.frame = frame;
  }

  static async open(profile, file) {
    const player = new Player(await profile.newPage());
    await player.visit(file);
    return player;
  }

  async visit(file) {
    await this.page.goto(pathToFileURL(file).href);
    await this.ready();
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  async ready() {
    await this.frame.waitForFunction(() => document.body.dataset.state === "ready", null, {
      polling: 10,
    });
  }

  /** Types each command and Enter, and gives the last reply. */
  async type(...commands) {
    for (const command of commands) {
      await this.page.keyboard.insertText(command);
      await this.press("Enter");
    }
    return (await this.frame.locator("#text > .fresh").allTextContents()).join("\n");
  }

  async press(key) {
    await this.page.keyboard.press(key);
    await this.ready();
  }

  async click(name, role = "button") {
    await this.frame.getByRole(role, { name, exact: true }).last().click();
    await this.ready();
  }

  async download(name) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.click(name)]);
    const file = scratchFile(download.suggestedFilename());
    await download.saveAs(file);
    return file;
  }

  async upload(file) {
    await this.click("Saves");
    const [chooser] = await Promise.all([
      this.page.waitForEvent("filechooser"),
      this.click("Open a save or transcript…"),
    ]);
    await chooser.setFiles(file);
  }

  /** All the running text. */
  async text() {
    return (await this.frame.locator("#text > *").allTextContents()).join("\n");
  }

  async waitForText(text, selector = "#text") {
    await this.frame.locator(selector, { hasText: text }).waitFor({ state: "attached" });
    await this.ready();
  }

  room() {
    return this.frame.locator("#running-head > :first-child").textContent();
  }
}

export async function play(test, file, options) {
  return Player.open(await newProfile(test, options), file);
}
