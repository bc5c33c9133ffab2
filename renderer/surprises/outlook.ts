import { CHARACTER_IDS, type CharacterId } from '../../shared/cafe/content/characters';
import { QUIET_FOR } from '../../shared/surprises/content/surprises';

/** The weather and the passers-by go round by the Career's clock, so each comes back however the player keeps their hours. */

// prettier-ignore
const SPELLS = ['clear', 'rain', 'rainbow', 'clear', 'fog', 'robin', 'clear', 'snow', 'clear', 'sprinkles', 'clear'] as const;
export type Weather = (typeof SPELLS)[number];
const SPELL_MS = 300_000;

type Traveller = CharacterId | 'ducklings' | 'saucer';
const TRAVELLERS: Traveller[] = [
  ...CHARACTER_IDS.slice(0, 3),
  'ducklings',
  ...CHARACTER_IDS.slice(3, 6),
  'saucer',
  ...CHARACTER_IDS.slice(6),
];
/** It shares no factor with a spell, so everyone is seen in every weather. */
const TRAVELLER_EVERY_MS = 113_000;
const CROSSING_MS = 30_000;

export interface Outlook {
  weather: Weather;
  traveller: Traveller | null;
  /** How far across the window they are, from 0 to 1. */
  along: number;
}

export function outlookAt(played: number): Outlook {
  const since = played - QUIET_FOR;
  if (since < 0) return { weather: 'clear', traveller: null, along: 0 };
  const along = (since % TRAVELLER_EVERY_MS) / CROSSING_MS;
  return {
    weather: SPELLS[Math.floor(since / SPELL_MS) % SPELLS.length] ?? 'clear',
    traveller:
      along < 1 ? (TRAVELLERS[Math.floor(since / TRAVELLER_EVERY_MS) % TRAVELLERS.length] ?? null) : null,
    along,
  };
}
