import fs from 'node:fs';
import path from 'node:path';
import * as z from 'zod';
import { DEFAULT_SETTINGS, THEMES, type Settings } from '../shared/game/content/settings';
import { NOTATIONS } from '../shared/text/numbers';
import { decodeText } from './decode-text';
import type { Log } from './log';
import { errorCode } from './saves/troubles';
import { PATIENCE_AT_START, whenFree } from './saves/when-free';
import type { WriteJson } from './saves/write-json';

const volumeSchema = z.number().min(0).max(1);

export const settingsChangeSchema = z.strictObject({
  closeToTray: z.boolean().exactOptional(),
  startAtLogin: z.boolean().exactOptional(),
  counterTopOnTop: z.boolean().exactOptional(),
  notifyOfGoldenDonuts: z.boolean().exactOptional(),
  notifyOfTestBatches: z.boolean().exactOptional(),
  notifyOfIntroductions: z.boolean().exactOptional(),
  notifyOfRibbons: z.boolean().exactOptional(),
  musicVolume: volumeSchema.exactOptional(),
  effectsVolume: volumeSchema.exactOptional(),
  muted: z.boolean().exactOptional(),
  theme: z.enum(THEMES).exactOptional(),
  notation: z.enum(NOTATIONS).exactOptional(),
  language: z
    .string()
    .regex(/^[a-z]{2,8}([-_][a-z\d]{2,8}){0,3}$/i)
    .exactOptional(),
  syncFolder: z.string().min(1).nullable().exactOptional(),
} satisfies Record<keyof Settings, z.ZodType>);

const placementSchema = z.object({
  x: z.int().optional(),
  y: z.int().optional(),
  width: z.int().positive(),
  height: z.int().positive(),
  maximised: z.boolean(),
});
export type Placement = z.output<typeof placementSchema>;

const cornerSchema = z.object({ x: z.int(), y: z.int() });
const PUT_AWAY = { isOut: false, corner: null };

// One bad value falls back to its default and takes nothing else with it.
const preferencesSchema = z.object({
  settings: z
    .record(z.string(), z.unknown())
    .catch({})
    .transform((stored): Settings => {
      const sound = Object.entries(stored).map(
        ([name, value]) => settingsChangeSchema.safeParse({ [name]: value }).data,
      );
      return sound.reduce<Settings>((settings, one) => ({ ...settings, ...one }), DEFAULT_SETTINGS);
    }),
  placement: placementSchema.nullable().catch(null),
  toldAboutTray: z.boolean().catch(false),
  counterTop: z.object({ isOut: z.boolean(), corner: cornerSchema.nullable() }).catch(PUT_AWAY),
  /** When the player was last sent a notification that they had asked for. */
  notifiedAt: z.number().nullable().catch(null),
});
type Stored = z.output<typeof preferencesSchema>;

/** settings.json: what belongs to this computer rather than to the player's progress. */
export class Preferences {
  private readonly file: string;
  private stored: Stored;

  constructor(
    folder: string,
    private readonly writeJson: WriteJson,
    private readonly log: Log,
  ) {
    this.file = path.join(folder, 'settings.json');
    this.stored = this.read();
  }

  get current(): Stored {
    return this.stored;
  }

  /** The change holds for this run even if it cannot be written. */
  change(change: Partial<Stored>): void {
    this.stored = { ...this.stored, ...change };
    try {
      this.writeJson(this.file, this.stored);
    } catch (error) {
      this.log.error('The settings were not written:', error);
    }
  }

  private read(): Stored {
    try {
      return preferencesSchema.parse(
        JSON.parse(decodeText(whenFree(() => fs.readFileSync(this.file), PATIENCE_AT_START))),
      );
    } catch (error) {
      if (errorCode(error) !== 'ENOENT') this.log.warn('Could not open settings.json:', error);
      return preferencesSchema.parse({ settings: {}, placement: null, toldAboutTray: false });
    }
  }
}
