// The keys that a story can be sent. Their codes are those of docs/scripts.md.

import type { Key } from "./protocol";

export const codes = { up: 129, down: 130, left: 131, right: 132, doubleClick: 253, click: 254 };
const f1Code = 133;

export function characterKey(character: string): Key {
  return { character: character.codePointAt(0) ?? 0 };
}

export const enterKey = characterKey("\r");
export const spaceKey = characterKey(" ");

const named: Record<string, Key> = {
  Enter: enterKey,
  Backspace: characterKey("\b"),
  Escape: characterKey("\x1b"),
  ArrowUp: { code: codes.up },
  ArrowDown: { code: codes.down },
  ArrowLeft: { code: codes.left },
  ArrowRight: { code: codes.right },
};

/** Takes a `KeyboardEvent.key` that prints nothing. */
export function keyNamed(name: string): Key | undefined {
  const number = /^F([1-9]|1[0-2])$/.exec(name)?.[1];
  return number === undefined ? named[name] : { code: f1Code + Number(number) - 1 };
}

/** For a screen with no such keys: the label, the name, and the key. */
export const keyButtons: [string, string, Key | undefined][] = [
  ["Space", "Space", spaceKey],
  ["Enter", "Enter", enterKey],
  ["↑", "Up", keyNamed("ArrowUp")],
  ["↓", "Down", keyNamed("ArrowDown")],
  ["←", "Left", keyNamed("ArrowLeft")],
  ["→", "Right", keyNamed("ArrowRight")],
  ["Esc", "Escape", keyNamed("Escape")],
];
