import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ENGLISH, keyOf } from '../../../shared/text/language';
import {
  asAmount,
  asDuration,
  asList,
  asMoment,
  asSentences,
  msg,
  msgFor,
  withValues,
} from '../../../shared/text/phrase';
import { createSpeaker } from '../../../shared/text/speaker';
import { say, sayAll } from '../english';
import { speakerOf } from './speakers';

const DONUTS = '{count, plural, one {# donut} other {# donuts}}';
const russian = speakerOf('ru', {
  [DONUTS]: '{count, plural, one {# пончик} few {# пончика} many {# пончиков} other {# пончика}}',
  '10^6, or 10^4 in fours\u0004{number} million': '{number} млн',
});

describe('a plural', () => {
  it.each([
    [0, '0 donuts'],
    [1, '1 donut'],
    [1200, '1,200 donuts'],
    [asAmount('1.9'), '1 donut'],
    [asAmount('1.5', { decimals: 1 }), '1.5 donuts'],
    [asAmount('1e6'), '1.000 million donuts'],
    [asAmount('1e400'), '1.000e400 donuts'],
  ])('agrees with the figure as it is shown: %j', (count, words) => {
    expect(say(DONUTS, { count })).toBe(words);
  });

  it.each([
    [1, '1 пончик'],
    [3, '3 пончика'],
    [11, '11 пончиков'],
    [21, '21 пончик'],
    [1.5, '1,5 пончика'],
    [asAmount('1000001'), '1,000 млн пончиков'],
    [asAmount('1e400'), '1,000e400 пончиков'],
  ])('follows Russian rules in Russian: %j', (count, words) => {
    expect(russian.say(DONUTS, { count })).toBe(words);
  });

  it('keeps English rules where the message falls back to English', () => {
    expect(russian.say('{count, plural, one {# coin} other {# coins}}', { count: 21 })).toBe('21 coins');
  });

  it('can single out a number, and hold another plural', () => {
    const tables = '{tables, plural, =0 {Nobody} other {# by {seats, plural, one {# seat} other {# seats}}}}';
    expect([0, 2000].map((count) => say(tables, { tables: count, seats: 1 }))).toEqual([
      'Nobody',
      '2,000 by 1 seat',
    ]);
  });
});

describe('a message', () => {
  it('is translated by its English and its context, and otherwise stays English', () => {
    const sign = msgFor('sign on the door', 'Open');
    const german = speakerOf('de', { Open: 'Öffnen', [keyOf(sign)]: 'Geöffnet' });
    const messages = [msg('Open'), sign, msgFor('a wager', 'Open'), msg('Quit')];
    expect(messages.map((message) => german.say(message))).toEqual(['Öffnen', 'Geöffnet', 'Open', 'Quit']);
  });

  it('has the messages inside it translated too', () => {
    const german = speakerOf('de', { 'Buy {item}': '{item} kaufen', Tea: 'Tee' });
    expect(german.say('Buy {item}', { item: msg('Tea') })).toBe('Tee kaufen');
  });

  it('can be filled in later, and stays open for the next time', () => {
    const open = msg('{who} wants {what}', { who: 'Fred' });
    expect(say(withValues(open, { what: 'sleep' }))).toBe('Fred wants sleep');
    expect(open.values).toEqual({ who: 'Fred' });
  });

  it('shows a player’s own text as it is, whatever is in it', () => {
    const examples = [['{name}'], ['<b>Bun</b>'], ["'{'"], ['#'], ['Tea'], ['']];
    const german = speakerOf('de', { Tea: 'Tee' });
    fc.assert(
      fc.property(fc.string(), (name) => {
        expect(german.say('Visit {name}.', { name })).toBe(`Visit ${name}.`);
        expect(german.sayValue(name)).toBe(name);
      }),
      { examples },
    );
  });

  it('makes parts of its own tags, and of none in a player’s text', () => {
    const message = msg('<b>{name}</b> has <b>{count}</b>.', { name: '<b>Bun</b>', count: 1200 });
    expect(speakerOf('en-GB').sayParts(message, { b: (bold) => ({ bold }) })).toEqual([
      { bold: ['<b>Bun</b>'] },
      ' has ',
      { bold: ['1,200'] },
      '.',
    ]);
  });
});

describe('a list', () => {
  const items = [msg('Tea'), 'Cake', 1200];

  it('is joined as its language joins one', () => {
    expect(['and', 'or', 'commas'].map((join) => say(asList(items, join)))).toEqual([
      'Tea, Cake and 1,200',
      'Tea, Cake or 1,200',
      'Tea, Cake, 1,200',
    ]);
    expect([0, 1, 2].map((length) => say(asList(items.slice(0, length), 'or')))).toEqual([
      '',
      'Tea',
      'Tea or Cake',
    ]);
    expect(speakerOf('de').say(asList(items, 'or'))).toBe('Tea, Cake oder 1.200');
    expect(russian.say(asList(['a', 'b', 'c'], 'commas'))).toBe('a, b, c');
  });

  it('of sentences has only a space between them, unless the language wants none', () => {
    const sentences = asSentences('One.', false, 'Two.', null, 'Three.');
    const japanese = speakerOf('ja', {
      [keyOf(msgFor('one sentence after another', '{first} {second}'))]: '{first}{second}',
    });
    expect(speakerOf('de').say(sentences)).toBe('One. Two. Three.');
    expect(japanese.say(sentences)).toBe('One.Two.Three.');
    expect(say(asSentences(false))).toBe('');
  });
});

it('dates a moment in its language', () => {
  expect(russian.say(asMoment(Date.UTC(2026, 2, 15, 12)))).toMatch(/^1[56] мар\. 2026/);
});

it('puts every phrase in plain data into words, and leaves the rest', () => {
  const data = { rows: [{ name: msg('Tea'), wait: asDuration(60), id: 'tea', price: 1200, owner: null }] };
  expect(sayAll(data)).toEqual({
    rows: [{ name: 'Tea', wait: '1 min', id: 'tea', price: 1200, owner: null }],
  });
});

it('follows a change of language or notation at once', () => {
  let [language, notation] = [ENGLISH, 'words'];
  const speaker = createSpeaker(
    () => language,
    () => notation,
  );
  const count = asAmount('2e6');
  expect(speaker.say(DONUTS, { count })).toBe('2.000 million donuts');
  [language, notation] = [{ tag: 'de', catalogue: { [DONUTS]: '{count} Krapfen' } }, 'scientific'];
  expect(speaker.say(DONUTS, { count })).toBe('2,000e6 Krapfen');
});
