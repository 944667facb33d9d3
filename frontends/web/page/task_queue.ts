// Does one thing at a time, in the order asked, so that whatever is typed ahead meets the game as
// the inputs before it have left it. The body's `data-state` is "working" until all is done and
// stored, and then "ready".

export interface WorkWatcher {
  /**
   * For work that has already begun, since it plays no turn and need not wait for one. The page
   * is not ready until it ends, and a failure is reported.
   */
  watch(work: Promise<unknown>): void;
}

export class TaskQueue {
  private last: Promise<unknown> = Promise.resolve();
  private closed = false;

  constructor(
    private readonly onError: (error: unknown) => void,
    private readonly stored: () => Promise<void> | undefined,
  ) {}

  add(task: () => Promise<unknown>): void {
    document.body.dataset["state"] = "working";
    const added = this.last.then(() => (this.closed ? undefined : task())).catch(this.onError);
    this.last = added;
    void added.then(this.stored).then(() => {
      if (this.last === added) document.body.dataset["state"] = "ready";
    });
  }

  /** No more is done. */
  close(): void {
    this.closed = true;
  }
}
