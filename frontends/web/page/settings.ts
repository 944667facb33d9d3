// The reader's choices of theme, size and sound, which are remembered for each game.

import { make } from "./elements";
import type { Rgb } from "./protocol";

/** "default" is light or dark, as the system is. frontends/publishing/page.cpp has these too. */
export const themes = ["default", "light", "dark", "amber", "green"];

const textScales: Record<string, number> = { small: 0.88, medium: 1, large: 1.18, largest: 1.4 };

const offered = {
  theme: { label: "Theme", values: themes },
  size: { label: "Text size", values: Object.keys(textScales) },
  sound: { label: "Sound", values: ["on", "off"] },
  buttons: { label: "Links and buttons", values: ["on", "off"] },
};

export type Setting = keyof typeof offered;

/** Each is an attribute of the root element, such as `data-theme`, where page.css finds it. */
export class Settings {
  onChange: (setting: Setting) => void = () => undefined;

  private readonly values = document.documentElement.dataset;

  constructor(private readonly storageName: string) {
    for (const setting of Object.keys(offered) as Setting[]) {
      try {
        const stored = localStorage.getItem(`${storageName} ${setting}`) ?? "";
        if (offered[setting].values.includes(stored)) this.values[setting] = stored;
      } catch {
        // The browser refuses storage, which the player is told of when the game cannot be saved.
      }
    }
    this.applyScale();
  }

  get(setting: Setting): string {
    return this.values[setting] ?? "";
  }

  get textScale(): number {
    return textScales[this.get("size")] ?? 1;
  }

  set(setting: Setting, value: string): void {
    this.values[setting] = value;
    try {
      localStorage.setItem(`${this.storageName} ${setting}`, value);
    } catch {
      // It holds until the page is closed.
    }
    this.applyScale();
    this.onChange(setting);
  }

  /** The theme's colour of text or of the page. */
  colour(property: "color" | "backgroundColor"): Rgb {
    const context = make("canvas").getContext("2d", { willReadFrequently: true });
    if (!context) return [128, 128, 128];
    context.fillStyle = getComputedStyle(document.body)[property];
    context.fillRect(0, 0, 1, 1);
    return [...context.getImageData(0, 0, 1, 1).data.subarray(0, 3)] as Rgb;
  }

  controls(): HTMLElement[] {
    return (Object.keys(offered) as Setting[]).map((setting) =>
      make(
        "fieldset",
        { className: setting },
        make("legend", {}, offered[setting].label),
        ...offered[setting].values.map((value) => this.radioButton(setting, value)),
      ),
    );
  }

  private radioButton(name: Setting, value: string): HTMLElement {
    const input = make("input", { type: "radio", name, value, checked: this.get(name) === value });
    input.onchange = () => {
      this.set(name, value);
    };
    const label = make("label", {}, input, value === "default" ? "system" : value);
    label.dataset["value"] = value;
    return label;
  }

  private applyScale(): void {
    document.documentElement.style.setProperty("--text-scale", String(this.textScale));
  }
}
