/** Settings that apply at once. */
import type { VNode } from "preact";
import { prefersStillness } from "../pace.js";
import { RANGES, type Settings, changeSettings, settings } from "../settings.js";
import { playSound } from "../sound.js";
import { capitalised } from "../words.js";
import { Dialog, type Option, Segments, Slider } from "./dialog.js";

/** Connects a field to a setting. */
export function bind<Key extends keyof Settings>(
  key: Key,
): { value: Settings[Key]; onChange: (value: Settings[Key]) => void } {
  return { value: settings.value[key], onChange: (value) => changeSettings({ [key]: value }) };
}

function named<Value extends string>(...values: Value[]): Option<Value>[] {
  return values.map((value) => ({ value, label: capitalised(value) }));
}

function setVolume(volume: number): void {
  changeSettings({ volume });
  playSound("land");
}

export function SettingsDialog(): VNode {
  return (
    <Dialog title="Settings">
      <Segments label="Speed" options={named("slow", "normal", "fast", "instant")} {...bind("speed")} />
      {prefersStillness.value && <p class="aside">Your system asks for reduced motion, so nothing falls or flashes.</p>}
      <Segments
        label="Numbers"
        options={[
          { value: true, label: "Shown" },
          { value: false, label: "Hidden" },
        ]}
        {...bind("numbers")}
      />
      <Segments
        label="Sound"
        options={[
          { value: false, label: "On" },
          { value: true, label: "Muted" },
        ]}
        {...bind("muted")}
      />
      <Slider label="Volume" range={RANGES.percent} unit="%" value={settings.value.volume} onChange={setVolume} />
      <Segments label="Theme" options={named("system", "light", "dark")} {...bind("theme")} />
    </Dialog>
  );
}
