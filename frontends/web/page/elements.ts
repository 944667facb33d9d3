// Finding and making elements. Text goes into the page only as text nodes, and never as markup.

export function byId(id: string): HTMLElement {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no element ${id}`);
  return found;
}

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export function button(
  label: string,
  onclick: (event: MouseEvent) => void,
  properties: Partial<HTMLButtonElement> = {},
): HTMLButtonElement {
  return make("button", { type: "button", onclick, ...properties }, label);
}

/** Whether typing brings up a keyboard that covers the screen. */
export function isTouchScreen(): boolean {
  return matchMedia("(pointer: coarse)").matches;
}
