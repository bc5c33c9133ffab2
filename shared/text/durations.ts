import { asList, msgFor, withValues, type Phrase } from './phrase';

// Intl's units are too wide for a shop's row ("3 mins, 20 secs") or too cramped to read ("3m 20s").
const UNITS = [
  { size: 86_400, unit: msgFor('days', '{count} d') },
  { size: 3600, unit: msgFor('hours', '{count} h') },
  { size: 60, unit: msgFor('minutes', '{count} min') },
  { size: 1, unit: msgFor('seconds', '{count} s') },
];
const LONGEST_TOLD = 999 * 86_400;

/** The two largest units: "45 s", "3 min 20 s", "2 d 4 h". */
export function spellDuration(seconds: number): Phrase {
  let remaining = Math.max(0, Math.ceil(seconds));
  if (remaining > LONGEST_TOLD) return msgFor('a wait too long to count', 'years');
  const largest = UNITS.findIndex(({ size }) => remaining >= size || size === 1);
  const parts = UNITS.slice(largest, largest + 2).flatMap(({ size, unit }, index) => {
    const count = Math.floor(remaining / size);
    remaining -= count * size;
    return count > 0 || index === 0 ? [withValues(unit, { count })] : [];
  });
  return asList(parts, 'sentences');
}
