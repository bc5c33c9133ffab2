import { po } from 'gettext-parser';
import { describe, expect, it } from 'vitest';
import { findMessages } from '../../../build/text/find-messages';
import { checkTemplate, extractTemplate, writeTemplate } from '../../../build/text/template';
import { projectWith } from './project';

describe('the extractor', () => {
  it('finds each way of marking a message, however deep', () => {
    const code = `
      const row = { name: msg('Tea'), note: msg('{count} left') };
      show(say('Buy {item}', { item: msgFor('dish', 'Roll') }));
      say('{first} and {second}', { first, ...others });
      say(row.name); other('Not this'); console.say('Nor this'); // msg('Nor this')`;
    expect(findMessages('shop.ts', code)).toEqual([
      { source: 'Tea' },
      { source: '{count} left' },
      { source: 'Buy {item}' },
      { source: 'Roll', context: 'dish' },
      { source: '{first} and {second}' },
    ]);
  });

  it('finds the words in a block’s markup and in a whole page', () => {
    expect(findMessages('door.html', '<p data-context="sign">Open</p>')).toEqual([
      { source: 'Open', context: 'sign' },
    ]);
    expect(findMessages('index.html', '<html><head><title>Donuts</title></head></html>')).toEqual([
      { source: 'Donuts' },
    ]);
  });

  it.each([
    ['msg(name)', /one plain string/],
    ['msg(`Buy ${name}`)', /one plain string/],
    ['say(`Buy ${name}`)', /one plain string/],
    ["say('Buy ' + name)", /one plain string/],
    ["say(isOpen ? 'Open' : 'Shut')", /one plain string/],
    ["say(name ?? 'Nobody')", /one plain string/],
    ["msgFor(context, 'Open')", /one plain string/],
    ["msg('Buy {name')", /not ICU/],
    ["msg('{count, plural, one {# donut}}')", /not ICU/],
    ["say('Buy {name}')", /no value for \{name\}/],
    ["say('{count, plural, other {# for <b>{name}</b>}}', { count })", /no value for \{name\}/],
    ["msg('Tea'", /cannot be parsed/],
  ])('rejects %s', (code, fault) => {
    expect(() => findMessages('shop.ts', code)).toThrow(fault);
  });

  it('rejects a placeholder in markup, which nothing would fill', () => {
    expect(() => findMessages('shop.html', '<p>Buy {name}</p>')).toThrow(/no value for \{name\}/);
  });
});

describe('the template', () => {
  it('has one entry for each message and context, with the files that use it', () => {
    const { root } = projectWith({
      'electron/tray.ts': "say('Open'); say('Open');",
      'renderer/door.html': '<p>Open</p><p data-context="sign">Open</p>',
    });
    const { translations } = po.parse(extractTemplate(root));
    expect(translations[''].Open.comments.reference).toBe('electron/tray.ts\nrenderer/door.html');
    expect(translations.sign.Open.comments.reference).toBe('renderer/door.html');
  });

  it('names the file that holds a bad message', () => {
    const { root } = projectWith({ 'shared/tea.ts': 'msg(name)' });
    expect(() => extractTemplate(root)).toThrow(/^shared\/tea\.ts: /);
  });

  it('is stale once a message changes, and not when it only moves within its file', () => {
    const { root, write } = projectWith({ 'shared/tea.ts': "msg('Tea')" });
    writeTemplate(root);
    write('shared/tea.ts', "\n\nmsg('Tea')");
    expect(() => checkTemplate(root)).not.toThrow();
    write('shared/tea.ts', "msg('Iced Tea')");
    expect(() => checkTemplate(root)).toThrow(/stale/);
  });
});
