import { app, Menu, Tray } from 'electron';
import type { Totals } from '../shared/game/view';
import { asAmount, msgFor } from '../shared/text/phrase';
import { iconPath } from './icons';
import { say } from './say';

/** Replacing the menu closes it if it is open, so it is not done every second. */
const TICKS_BETWEEN_REFRESHES = 15;

interface TrayDuties {
  totals: () => Totals;
  open: () => void;
  makeDonut: () => void;
}

/** On Linux a tray icon's clicks and tooltip are unreliable, so the menu shows and does everything. */
export class GameTray {
  private icon: Tray | undefined;
  private ticksUntilRefresh = 0;
  private golden = false;
  private status = '';

  constructor(private readonly duties: TrayDuties) {}

  /** It appears with the first tick, so that the window does not wait for it. */
  private get tray(): Tray {
    if (this.icon) return this.icon;
    this.icon = new Tray(trayIcon(false));
    // On macOS a click opens the menu, and should do nothing else.
    if (process.platform !== 'darwin') this.icon.on('click', this.duties.open);
    return this.icon;
  }

  tick(goldenDonuts: number): void {
    this.ticksUntilRefresh -= 1;
    if (this.ticksUntilRefresh <= 0 || goldenDonuts > 0 !== this.golden) this.refresh();
  }

  refresh(): void {
    this.ticksUntilRefresh = TICKS_BETWEEN_REFRESHES;
    const totals = this.duties.totals();
    const golden = (totals.career?.goldenDonuts ?? 0) > 0;
    if (golden !== this.golden) this.tray.setImage(trayIcon(golden));
    this.golden = golden;

    const lines = statusLines(totals);
    if (lines.join('\n') === this.status) return;
    this.status = lines.join('\n');
    this.tray.setToolTip(`${say('Donut Maker Clicker')}\n${this.status}`);
    this.tray.setContextMenu(
      Menu.buildFromTemplate([
        ...lines.map((label) => ({ label, enabled: false })),
        { type: 'separator' },
        { label: say(msgFor('menu', 'Open')), click: this.duties.open },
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

function statusLines({ donuts, donutsPerSecond, career }: Totals): string[] {
  const lines = [
    say('{count, plural, one {# donut} other {# donuts}}', { count: asAmount(donuts) }),
    say('{rate} a second', { rate: asAmount(donutsPerSecond, { decimals: 1, round: 'nearest' }) }),
  ];
  const count = career?.goldenDonuts;
  if (count)
    lines.push(say('{count, plural, one {# golden donut} other {# golden donuts}} waiting', { count }));
  return lines;
}

function trayIcon(golden: boolean): string {
  return iconPath(`${golden ? 'tray-golden' : 'tray'}${process.platform === 'darwin' ? 'Template' : ''}`);
}
