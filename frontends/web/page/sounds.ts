// Plays the sounds that the engine orders, one at a time in each channel.

import { embeddedFile } from "./embedded";
import type { Engine } from "./engine";
import type { SoundOrder } from "./protocol";

/** Decoded music is large, so only the last few sounds are kept. */
const mostKept = 6;
const fadeSeconds = 0.05;

interface Voice {
  source?: AudioBufferSourceNode;
  gain?: GainNode;
}

export class Sounds {
  private context: AudioContext | undefined;
  private readonly voices = new Map<number, Voice>();
  private readonly decoded = new Map<number, AudioBuffer>();

  constructor(
    private readonly engine: Engine,
    private readonly onSilence: (serial: number, failed: boolean) => void,
  ) {
    // A browser lets a page make no sound until the reader has touched it.
    for (const type of ["click", "keydown"]) {
      addEventListener(type, () => void this.context?.resume(), { capture: true });
    }
  }

  obey({ channel, play }: SoundOrder): void {
    this.stop(channel);
    if (!play) return;
    const voice: Voice = {};
    this.voices.set(channel, voice);
    this.start(channel, voice, play).catch(() => {
      this.onSilence(play.serial, true);
    });
  }

  stopAll(): void {
    for (const channel of this.voices.keys()) this.stop(channel);
  }

  bleep(high: boolean): void {
    const context = (this.context ??= new AudioContext());
    const tone = new OscillatorNode(context, { frequency: high ? 880 : 220 });
    tone.connect(new GainNode(context, { gain: 0.1 })).connect(context.destination);
    tone.start();
    tone.stop(context.currentTime + 0.12);
  }

  private stop(channel: number): void {
    const { source, gain } = this.voices.get(channel) ?? {};
    this.voices.delete(channel);
    if (!source || !gain) return;
    source.onended = null;
    gain.gain.setTargetAtTime(0, gain.context.currentTime, fadeSeconds / 4);
    source.stop(source.context.currentTime + fadeSeconds);
  }

  private async start(
    channel: number,
    voice: Voice,
    { serial, number, volume, repeats }: NonNullable<SoundOrder["play"]>,
  ): Promise<void> {
    const context = (this.context ??= new AudioContext());
    const buffer = await this.decode(context, number);
    if (this.voices.get(channel) !== voice) return;
    voice.gain = new GainNode(context, { gain: volume });
    voice.source = new AudioBufferSourceNode(context, { buffer, loop: repeats !== 1 });
    voice.source.connect(voice.gain).connect(context.destination);
    voice.source.onended = () => {
      this.onSilence(serial, false);
    };
    voice.source.start();
    if (repeats > 1) voice.source.stop(context.currentTime + repeats * buffer.duration);
  }

  /** `publish` has put beside the cartridge a copy of each sound that browsers cannot read. */
  private async decode(context: AudioContext, number: number): Promise<AudioBuffer> {
    const kept = this.decoded.get(number);
    if (kept) return kept;
    const bytes =
      (await embeddedFile(`sound-${number}`)) ?? (await this.engine.ask("sound", { number })).bytes;
    const buffer = await context.decodeAudioData((bytes ?? new Uint8Array()).buffer);
    const [oldest] = this.decoded.keys();
    if (oldest !== undefined && this.decoded.size >= mostKept) this.decoded.delete(oldest);
    this.decoded.set(number, buffer);
    return buffer;
  }
}
