import { note, type Part, type Sound } from './sound';
import { ACCOMPANIMENTS, type Bar, CHORDS, type Section, SECTIONS } from './waltz';

/** In seconds: 84 beats a minute. */
const QUAVER = 60 / 84 / 2;
export const BAR_LENGTH = 6 * QUAVER;

const BARS = SECTIONS.flatMap((section) => section.bars.map((bar) => ({ section, bar })));
export const BARS_IN_LOOP = BARS.length;

/** Counting from 0 and going round for ever. Notes ring on into the next bar, so the loop has no seam. */
export function barOfMusic(count: number): Sound {
  const current = BARS[count % BARS_IN_LOOP];
  if (!current) throw new Error(`The music has no bar ${count}`);
  return [...accompaniment(current.section, current.bar), ...melody(current.section, current.bar)];
}

function accompaniment(section: Section, [chord]: Bar): Part[] {
  return ACCOMPANIMENTS[section.accompaniment].flatMap((struck, quaver) =>
    CHORDS[chord]
      .filter((_, index) => struck.includes(index))
      .map((pitch, order) =>
        quaver === 0
          ? note(pitch, { voice: 'pluck', length: BAR_LENGTH, volume: 0.5 })
          : // Notes struck together are spread a little, as a hand would.
            note(pitch, { at: quaver * QUAVER + order * 0.018, length: 2.5 * QUAVER, volume: 0.2 }),
      ),
  );
}

function melody({ lead }: Section, [, line]: Bar): Part[] {
  if (lead === 'nobody') return [];
  const quavers = line.split(' ');
  return quavers.flatMap((pitch, quaver) => {
    if (pitch === '-' || pitch === '.') return [];
    let held = 1;
    while (quavers[quaver + held] === '-') held++;
    const volume = quaver === 0 ? 0.55 : 0.44;
    return note(pitch, { voice: lead, at: quaver * QUAVER, length: (held + 1) * QUAVER, volume });
  });
}
