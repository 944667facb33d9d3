// The page's end of the line to the engine, which runs in worker.ts.

import { byId } from "./elements";
import type { Answer, Entry, Input, Requests, View } from "./protocol";

export class Engine {
  /** Is given the entries that an answer has changed. */
  onChanges: (changes: Entry[]) => void = () => undefined;

  private readonly worker: Worker;
  private readonly waiting: ((answer: Answer) => void)[] = [];
  private failure: string | undefined;

  constructor() {
    const script = new Blob([byId("worker").textContent], { type: "text/javascript" });
    this.worker = new Worker(URL.createObjectURL(script));
    this.worker.onmessage = ({ data }: MessageEvent<Answer>) => this.waiting.shift()?.(data);
    this.worker.onerror = () => {
      this.failure = "this browser cannot run the engine";
      for (const settle of this.waiting.splice(0)) settle({ error: this.failure });
    };
    this.worker.postMessage(byId("file-engine").textContent);
  }

  /** `typed` is the line so far. */
  async send(input: Input, typed: string): Promise<View> {
    return ((await this.exchange({ ...input, typed })) as { view: View }).view;
  }

  ask<Kind extends keyof Requests>(
    kind: Kind,
    fields: Requests[Kind][0] = {},
  ): Promise<Requests[Kind][1]> {
    return this.exchange({ ...fields, kind });
  }

  private async exchange(request: object): Promise<object> {
    if (this.failure) throw new Error(this.failure);
    const answer = await new Promise<Answer>((settle) => {
      this.waiting.push(settle);
      this.worker.postMessage(request);
    });
    if (answer.error !== undefined) throw new Error(answer.error);
    if (answer.changes) this.onChanges(answer.changes);
    return answer;
  }
}
