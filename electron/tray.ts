import { app, Menu, Tray } from 'electron';
import type { ReadyItem } from '../shared/game/ready';
import type { Game } from '../shared/game/state';
import { viewTotals, type Totals } from '../shared/game/view';
import { goldenDonutsItem, listWaiting } from '../shared/game/waiting';
import { asAmount, msgFor } from '../shared/text/phrase';
import { iconPath } from './icons';
import { say, sayAll } from './say';

/** Replacing the menu closes it if it is open, so it is not done every second. */
const TICKS_BETWEEN_REFRESHES = 15;

interface TrayDuties {
  game: () => Game;
  open: (at?: ReadyItem) => void;
  openCounterTop: () => void;
  makeDonut: () => void;
}

/** On Linux a tray icon's clicks and tooltip are unreliable, so the menu shows and does everything. */
export class GameTray {
  private icon: Tray | undefined;
  private ticksUntilRefresh = 0;
  private golden = false;
  private news = '';
  private status = '';

  constructor(private readonly duties: TrayDuties) {}

  /** It appears with the first tick, so that the window does not wait for it. */
  private get tray(): Tray {
    if (this.icon) return this.icon;
    this.icon = new Tray(trayIcon(false));
    // On macOS a click opens the menu, and should do nothing else.
    if (process.platform !== 'darwin') this.icon.on('click', () => this.duties.open());
    return this.icon;
  }

  /** A change in `news` is shown at once. */
  tick(news: string): void {
    this.ticksUntilRefresh -= 1;
    if (this.ticksUntilRefresh <= 0 || news !== this.news) this.refresh();
    this.news = news;
  }

  refresh(): void {
    this.ticksUntilRefresh = TICKS_BETWEEN_REFRESHES;
    const game = this.duties.game();
    const totals = viewTotals(game);
    const golden = (totals.career?.goldenDonuts ?? 0) > 0;
    if (golden !== this.golden) this.tray.setImage(trayIcon(golden));
    this.golden = golden;

    const lines = statusLines(totals);
    const goldenDonuts = golden ? [goldenDonutsItem(game.career)] : [];
    const ready = [...goldenDonuts, ...listWaiting(game)];
    const status = JSON.stringify([lines, sayAll(ready)]);
    if (status === this.status) return;
    this.status = status;
    // Windows cuts a tooltip at 127 letters, so the rest of what is ready is only in the menu.
    this.tray.setToolTip(
      [say('Donut Maker Clicker'), ...lines, ...goldenDonuts.map(({ text }) => say(text))].join('\n'),
    );
    this.tray.setContextMenu(
      Menu.buildFromTemplate([
        ...lines.map((label) => ({ label, enabled: false })),
        { type: 'separator' },
        ...ready.map((item) => ({
          // A lone ampersand would mark a shortcut.
          label: say(item.text).replaceAll('&', '&&'),
          click: () => this.duties.open(item),
        })),
        { type: 'separator' },
        { label: say(msgFor('menu', 'Open')), click: () => this.duties.open() },
        { label: say('Counter-top'), click: this.duties.openCounterTop },
        { label: say('Make a donut'), click: () => this.makeDonut() },
        { type: 'separator' },
        { label: say(msgFor('menu', 'Quit')), click: () => app.quit() },
      ]),
    );
  }

  private makeDonut(): void {
    this.duties.makeDonut();
    this.refresh();
  }
}

function statusLines({ donuts, donutsPerSecond }: Totals): string[] {
  return [
    say('{count, plural, one {# donut} other {# donuts}}', { count: asAmount(donuts) }),
    say('{rate} a second', { rate: asAmount(donutsPerSecond, { decimals: 1, round: 'nearest' }) }),
  ];
}

function trayIcon(golden: boolean): string {
  return iconPath(`${golden ? 'tray-golden' : 'tray'}${process.platform === 'darwin' ? 'Template' : ''}`);
}
