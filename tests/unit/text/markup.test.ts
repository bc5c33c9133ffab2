import { parseHTML } from 'linkedom';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { messagesIn } from '../../../renderer/ui/markup-messages';

const pageOf = (html) => parseHTML(`<html><body>${html}</body></html>`);
const sourcesIn = (html) => messagesIn(pageOf(html).document.body).map(({ message }) => message.source);

describe('the messages in markup', () => {
  it.each([
    [
      'each element with words',
      '<div><h2>Saves</h2>\n<p>Made as\n  you play.</p></div>',
      ['Saves', 'Made as you play.'],
    ],
    [
      'a sentence whole',
      '<p>Press <kbd>B</kbd> or <kbd>U</kbd>.</p>',
      ['Press <kbd>B</kbd> or <kbd2>U</kbd2>.'],
    ],
    ['an empty element as a tag', '<p>Level <span></span></p>', ['Level <span></span>']],
    ['no picture or input at either end', '<label><input />Career <img alt="" /></label>', ['Career']],
    ['worded attributes', '<p title="Tip"><img alt="Coins" class="icon" /></p>', ['Tip', 'Coins']],
    ['nothing without a letter', '<p aria-label="+">× 2</p>', []],
    ['nothing under translate="no"', '<p translate="no" title="Tip"><b>Fredoka</b></p>', []],
    [
      'an untranslated part as an empty tag',
      '<p>Set in <b translate="no">Fredoka</b></p>',
      ['Set in <b></b>'],
    ],
  ])('are %s', (_, html, sources) => {
    expect(sourcesIn(html)).toEqual(sources);
  });
});

describe('translated markup', () => {
  afterEach(() => vi.unstubAllGlobals());

  /** The page asks for its language once, so each test loads it afresh. */
  async function translate(html, catalogue) {
    const { document } = pageOf(html);
    vi.stubGlobal('window', { bridge: { language: () => JSON.stringify({ tag: 'de', catalogue }) } });
    vi.resetModules();
    const { translateMarkup } = await import('../../../renderer/ui/translate-markup');
    const before = [...document.body.querySelectorAll('*')];
    translateMarkup(document.body);
    expect(before.filter((element) => !document.body.contains(element))).toEqual([]);
    return document.body.innerHTML;
  }

  it('keeps its elements, in the order that the translation gives them', async () => {
    const html = '<p><img alt="Key">Press <kbd class="key">Space</kbd> at <span id="table"></span>.</p>';
    const catalogue = {
      Key: 'Taste',
      'Press <kbd>Space</kbd> at <span></span>.': 'An <span></span> die <kbd>Leertaste</kbd> drücken.',
    };
    expect(await translate(html, catalogue)).toBe(
      '<p><img alt="Taste">An <span id="table"></span> die <kbd class="key">Leertaste</kbd> drücken.</p>',
    );
  });

  it('goes by context, and leaves in English what has no translation', async () => {
    const html = '<p data-context="sign">Open</p><p>Open</p><p>Press <b translate="no">B</b></p>';
    expect(await translate(html, { 'sign\u0004Open': 'Geöffnet' })).toBe(html.replace('Open', 'Geöffnet'));
  });
});
