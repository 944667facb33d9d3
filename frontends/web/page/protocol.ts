// What the page asks of the engine, and what it is answered. engine/engine.cpp is the other side.

export type Bytes = Uint8Array<ArrayBuffer>;
export type Rgb = [red: number, green: number, blue: number];
export type Rectangle = [x: number, y: number, width: number, height: number];

export interface Position {
  column: number;
  row: number;
}

/** A missing colour is the theme's. */
export interface Style {
  bold?: true;
  italic?: true;
  reverse?: true;
  fixed?: true;
  ink?: Rgb;
  paper?: Rgb;
}

export interface Run extends Style {
  text: string;
  /** The player typed it. */
  typed?: true;
  /** A click on it offers the verbs for this thing. */
  thing?: number;
  /** A click on it enters this command. */
  command?: string;
}

export interface Paragraph {
  number: number;
  runs: Run[];
  /** It is a prompt that has been answered. */
  echo?: true;
  /** Twinlamp speaks, and not the game. */
  notice?: true;
  /** The game wiped its window just before. */
  newPage?: true;
  /** The name of a picture, for which the text is the alternative. */
  picture?: string;
}

export interface Grid {
  columns: number;
  rows: Run[][];
  cursor?: Position;
}

export interface PictureId {
  number: number;
  palettes: number[];
}

/** A picture or a colour stretched over `area`, of which the part inside `clip` shows. */
export interface Layer {
  area: Rectangle;
  clip: Rectangle;
  picture?: PictureId;
  colour?: Rgb;
}

/** The size of a cell in the units of a layer. */
export const cellUnits = { width: 8, height: 16 };

/** The whole screen of a version 6 story, fitted to the window. */
export interface Stage extends Grid {
  layers: Layer[];
  columnsToType: number;
  /** There is more to read before the story's latest screen. */
  held: boolean;
}

/** How many cells the page has for an upper window, and for a stage. */
export interface Room {
  upperColumns: number;
  columns: number;
  rows: number;
}

export interface Status {
  room: string;
  score?: number;
  moves?: number;
  time?: string;
}

export interface Choice {
  label: string;
  /** Empty if it opens `choices`. */
  command: string;
  /** The player is to finish the command. */
  unfinished: boolean;
  choices: Choice[];
}

export interface Clickables {
  exits: Choice[];
  answers: Choice[];
  commands: Choice[];
  things: { thing: number; label: string; carried: boolean }[];
}

export interface Question {
  kind: "question";
  about: "save" | "restore" | "file" | "confirm";
  prompt: string;
  suggestion: string;
}

/** A timeout is in milliseconds, or 0 for none. Terminators are the codes of keys. */
export type Wait =
  | { kind: "line"; timeout: number; preloaded: string; terminators: number[] }
  | { kind: "key"; timeout: number }
  | Question
  | { kind: "busy" | "over" };

export type Cue =
  | { kind: "notice"; text: string }
  | { kind: "page"; title: string; lines: string[]; drawing: boolean }
  | { kind: "bleep"; high: boolean }
  | { kind: "theme" | "download"; name: string }
  | { kind: "mute" | "help" | "options" };

/** It stops what is playing in the channel, and may start another sound there. */
export interface SoundOrder {
  channel: number;
  /** The volume is from 0 to 1, and 0 repeats is for ever. */
  play?: { serial: number; number: number; volume: number; repeats: number };
}

export interface View {
  wait: Wait;
  /** Those that are new or have changed since the last view. The last of all is the prompt. */
  paragraphs: Paragraph[];
  firstParagraph: number;
  lastParagraph: number;
  page: Style;
  typing: Style;
  status?: Status;
  upper?: Grid;
  stage?: Stage;
  clickables: Clickables;
  cues: Cue[];
  sounds: SoundOrder[];
  /** What is new, in words for a screen reader. */
  speech: string;
  suggestion?: string;
  /** The lines that have been typed, oldest first. */
  history: string[];
}

/** A character, or one of the codes that scripts use for other keys. A click says where it was. */
export type Key = { character: number } | { code: number; at?: Position };

/** A stored entry. In a change, one with no bytes has been deleted. */
export interface Entry {
  key: string;
  bytes?: Bytes;
}

export interface SaveSummary {
  name: string;
  room: string;
  score: string;
  moves: number;
  time: number;
}

/** The requests that are answered with a view. */
export type Input =
  | { kind: "show" | "timeout" | "interrupt" }
  | { kind: "line"; text: string; key?: Key }
  | { kind: "key"; key: Key }
  | { kind: "answer"; text: string | null }
  | { kind: "resize"; room: Room }
  | { kind: "readOn"; toEnd: boolean }
  | { kind: "silence"; serial: number; failed: boolean }
  | { kind: "mute"; muted: boolean }
  | { kind: "notify"; text: string };

export interface Opening {
  name: string;
  language: string;
  seed?: number | undefined;
  files: Record<string, Bytes>;
  stored: Entry[];
  ink: Rgb;
  paper: Rgb;
  muted: boolean;
}

/** The other requests: for each, its fields and then those of its answer. */
export interface Requests {
  open: [Opening, { anotherGame: boolean; resumed: boolean }];
  autosave: [object, object];
  saveWithUndo: [object, object];
  stopClock: [object, object];
  complete: [{ start: string }, { words: string[] }];
  verbs: [{ thing: number }, { choices: Choice[] }];
  earlier: [{ before: number }, { paragraphs: Paragraph[] }];
  commands: [object, { commands: [usage: string, help: string][] }];
  transcript: [object, { text: string }];
  stored: [object, { saves: SaveSummary[]; files: string[] }];
  entry: [{ key: string }, { bytes?: Bytes }];
  addFile: [{ name: string; bytes: Bytes }, { name: string }];
  deleteFile: [{ name: string }, object];
  pixels: [PictureId, { image?: { width: number; height: number; rgba: Bytes } }];
  /** An empty name is the cover's. */
  pictureFile: [{ name: string }, { file?: { type: string; bytes: Bytes } }];
  sound: [{ number: number }, { bytes?: Bytes }];
}

/** What any answer may have besides. */
export interface Answer {
  error?: string;
  changes?: Entry[];
}
