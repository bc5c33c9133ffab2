import { parseArgs } from 'node:util';
import { gameArguments } from '../e2e/support/app';

const { values, positionals } = parseArgs({
  options: { lang: { type: 'string', default: 'en-US' } },
  allowPositionals: true,
});

export const partsAsked = positionals;

/** The footprint can be measured in any language, since it is read from the screen and not from words. */
export function footprintArguments(profile: string): string[] {
  return [...gameArguments(profile), `--lang=${values.lang}`];
}
