import * as v from 'valibot';
import type { Storage } from './platform';

const ENTRY = 'preferences.json';
const RECENT_FILES = 10;

export const THEMES = ['system', 'light', 'dark'] as const;
export const TEXT_SCALES = [0.9, 1, 1.1, 1.25, 1.5, 1.75, 2];

const between = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.minValue(least), v.maxValue(most));

export const PaneSchema = v.object({ width: between(200, 700), folded: v.boolean() });

/** Each field falls back by itself, so a damaged file costs as little as possible. */
const Schema = v.object({
  theme: v.fallback(v.picklist(THEMES), 'system'),
  textScale: v.fallback(between(0.5, 3), 1),
  left: v.fallback(PaneSchema, { width: 290, folded: false }),
  right: v.fallback(PaneSchema, { width: 330, folded: false }),
  window: v.fallback(
    v.object({ width: between(200, 10_000), height: between(200, 10_000), maximized: v.boolean() }),
    {
      width: 1440,
      height: 860,
      maximized: false,
    },
  ),
  /** Whether a tree that is made or read starts with its values hidden. */
  startsHidden: v.fallback(v.boolean(), false),
  recent: v.fallback(v.array(v.string()), []),
});

export type Preferences = v.InferOutput<typeof Schema>;

/** What is remembered from one launch to the next. */
export class PreferenceStore {
  current: Preferences;

  constructor(private readonly storage: Storage) {
    try {
      this.current = v.parse(Schema, JSON.parse(storage.read(ENTRY) ?? '{}'));
    } catch {
      this.current = v.parse(Schema, {});
    }
  }

  addRecent(path: string): void {
    this.update({ recent: [...new Set([path, ...this.current.recent])].slice(0, RECENT_FILES) });
  }

  update(change: Partial<Preferences>): void {
    this.current = { ...this.current, ...change };
    try {
      this.storage.write(ENTRY, JSON.stringify(this.current));
    } catch {
      // The change still holds for this launch, and a preference is not worth interrupting for.
    }
  }
}
