// The one dialog, which covers the game with a question, a list or a page to read.

import { byId } from "./elements";

export class Panel {
  private readonly dialog = byId("panel") as HTMLDialogElement;
  private onDismiss: (() => void) | undefined;

  constructor(private readonly onOpen: () => void) {
    this.dialog.onclose = () => {
      // The event comes late, when another panel may have opened.
      if (!this.dialog.open) this.onDismiss?.();
    };
    this.dialog.onclick = ({ target }) => {
      if (target === this.dialog) this.dialog.close();
    };
    byId("panel-close").onclick = () => {
      this.dialog.close();
    };
  }

  get isOpen(): boolean {
    return this.dialog.open;
  }

  /** `onDismiss` is called if the player closes it, and not if `close` does. */
  show(title: string, content: (Node | string)[], onDismiss?: () => void): void {
    this.onDismiss = onDismiss;
    byId("panel-title").textContent = title;
    const body = byId("panel-body");
    body.replaceChildren(...content);
    if (!this.dialog.open) this.dialog.showModal();
    body.scrollTop = 0;
    (body.querySelector<HTMLElement>("[autofocus]") ?? body).focus();
    this.onOpen();
  }

  close(): void {
    this.onDismiss = undefined;
    this.dialog.close();
  }
}
