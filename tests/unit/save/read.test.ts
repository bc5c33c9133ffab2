import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Amount } from '../../../shared/basics/amount';
import { packParcel } from '../../../shared/basics/parcel';
import { DAY } from '../../../shared/basics/time';
import { askTown } from '../../../shared/game/queries';
import { toExport, toSave } from '../../../shared/save/format';
import { readImport } from '../../../shared/save/read';
import { act, busyGame, histories, playOut, reloaded, wait } from '../game/games';
import { refusalOf } from '../refusals';

it('changes nothing in saving and loading, now or afterwards', () => {
  fc.assert(
    fc.property(histories, (history) => {
      const game = playOut(history);
      const copies = [reloaded(game), readImport(toExport(game))];
      for (const copy of copies) expect(copy).toEqual(game);
      for (const each of [game, ...copies]) wait(each, DAY);
      for (const copy of copies) expect(toSave(copy)).toEqual(toSave(game));
    }),
    { numRuns: 60 },
  );
});

it('keeps 1e400 donuts, and all 34 digits of a fraction', () => {
  for (const donuts of ['1e+400', '1.234567890123456789012345678901234']) {
    const game = busyGame();
    game.classic.donuts = new Amount(donuts);
    expect(reloaded(game).classic.donuts.toString()).toBe(donuts);
  }
});

it('can save again any amount that it opens', () => {
  const digits = fc.stringMatching(/^\d{1,60}$/, { size: 'max' });
  const exponents = fc.constantFrom('', 'e-5', 'e30', 'e9999950', 'e9999999', 'e-9999999');
  const save = toSave(busyGame());
  fc.assert(
    fc.property(digits, digits, exponents, (whole, fraction, exponent) => {
      save.classic.donuts = `${whole}.${fraction}${exponent}`;
      const open = () => readImport(JSON.stringify(save));
      fc.pre(!refusalOf(open));
      expect(reloaded(open())).toEqual(open());
    }),
  );
});

describe('an import', () => {
  const game = busyGame();
  act(game, 'town', { type: 'rename', name: '“Crème” {Town} 🍩' });
  const exported = toExport(game);
  const json = JSON.stringify(toSave(game), null, 2);
  const wrapped = (separator) => exported.match(/.{1,7}/g).join(separator);

  it.each([
    ['line breaks', wrapped('\r\n')],
    ['spaces', `  ${wrapped(' ')}\u00a0`],
    ['invisible marks', `\ufeff${wrapped('\u200b')}`],
    ['the marks of a quoted reply', `> ${wrapped('\n> ')}`],
    ['curly quotes', `“${exported}”`],
    ['a code fence', `\`\`\`text\n${exported}\n\`\`\``],
    ['a message round it', `Here is my save: ${exported}. Enjoy!`],
    ['its hyphen made a dash', exported.replace('-', '–')],
    ['the save.json itself', json],
    ['a save.json in a code fence, with CRLF', `\`\`\`json\n${json}\n\`\`\``.replaceAll('\n', '\r\n')],
  ])('opens with %s', (_, text) => {
    expect(toSave(readImport(text))).toEqual(toSave(game));
  });

  it('opens a save.json whose quotes were all made curly', () => {
    const plain = toSave(busyGame());
    expect(toSave(readImport(JSON.stringify(plain).replace(/"([^"]*)"/g, '“$1”')))).toEqual(plain);
  });

  const withDonuts = (donuts) =>
    packParcel('save', { ...toSave(game), classic: { donuts, autoClickers: 0, multipliers: 0 } });

  it.each([
    ['nothing', ' \n', 'empty'],
    ['the first half', exported.slice(0, exported.length / 2), 'cutShort'],
    ['the second half', exported.slice(exported.length / 2), 'startMissing'],
    ['half a save.json', json.slice(0, json.length / 2), 'cutShort'],
    ['one letter', 'x', 'notOurs'],
    [
      'one letter changed',
      `${exported.slice(0, 50)}${exported[50] === 'A' ? 'B' : 'A'}${exported.slice(51)}`,
      'damaged',
    ],
    ['a postcard', askTown(game, { type: 'postcard' }), 'otherKind'],
    ['another game’s text', 'Mi4wNTJ8fDE3MDAwMDAwMDA%21END%21', 'notOurs'],
    ['another game’s JSON', '{"version":3,"gold":12}', 'notOurs'],
    ['a newer version', packParcel('save', { saveVersion: 999 }), 'newerSave'],
    ['over 5 MB', exported + ' '.repeat(5 * 1024 * 1024), 'tooBig', { megabytes: 5 }],
    ...[
      'NaN',
      '-5',
      '0x10',
      '1e10000000',
      '99e9999999',
      '0.01e-9999999',
      'Infinity',
      '',
      '1_000',
      5,
      null,
    ].map((donuts) => [
      `${JSON.stringify(donuts)} donuts`,
      withDonuts(donuts),
      'impossibleSave',
      { fault: expect.objectContaining({ values: expect.objectContaining({ where: 'classic.donuts' }) }) },
    ]),
  ])('is refused, with the cause, for %s', (_, text, cause, values) => {
    expect(() => readImport(text)).toRefuse(cause, values);
  });
});
