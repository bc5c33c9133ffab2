import uPlot from 'uplot';
import { whenChanged } from '../../ui/when-changed';
import 'uplot/dist/uPlot.min.css';
import type { StatsView } from '../../../shared/kitchen/views/types';
import { asDuration } from '../../../shared/text/phrase';
import { PAINT } from '../../art/palette';
import { mountCanvas } from '../../ui/canvas';
import { FONTS } from '../../ui/lettering';
import { showAmount } from '../../ui/numbers';
import { say } from '../../ui/say';

const HEIGHT = 190;
const MINUTES = [1, 2, 5, 10, 15, 30, 60, 120, 240, 360, 720].map((minutes) => minutes * 60);
const DAYS = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000].map((days) => days * 86_400);

/** Production over time. The points are powers of ten, so that months of growth fit on one chart. */
export function mountChart(root: HTMLElement): (history: StatsView['history']) => void {
  const axis: uPlot.Axis = {
    font: `13px ${FONTS}`,
    stroke: () => getComputedStyle(root).color,
    grid: { stroke: '#a9886f40', width: 1 },
    ticks: { show: false },
  };
  const options: uPlot.Options = {
    width: 0,
    height: HEIGHT,
    padding: [10, 24, 0, 0],
    legend: { show: false },
    cursor: { show: false },
    scales: { x: { time: false }, y: { range: (_chart, _least, most) => [0, Math.ceil(most + 0.01)] } },
    axes: [
      {
        ...axis,
        size: 30,
        space: 90,
        incrs: [10, 30, ...MINUTES, ...DAYS],
        values: (_chart, times) => times.map((time) => say(asDuration(time))),
      },
      {
        ...axis,
        size: 104,
        space: 26,
        incrs: [1, 2, 3, 6, 9, 15, 30, 60, 150],
        values: (_chart, powers) =>
          powers.map((power) => showAmount(power ? `1e${power}` : 0, { trimZeros: true })),
      },
    ],
    series: [
      {},
      { stroke: PAINT.strawberry[2], fill: `${PAINT.strawberry[1]}55`, width: 3, points: { show: false } },
    ],
  };
  const chart = new uPlot(options, [[], []], root);
  const fit = () => chart.setSize({ width: root.clientWidth, height: HEIGHT });
  mountCanvas(chart.ctx.canvas, { repaint: fit });

  const resizing = new ResizeObserver(() => {
    if (root.isConnected) return fit();
    resizing.disconnect();
    chart.destroy();
  });
  resizing.observe(root);

  return whenChanged(({ stepSeconds, points }) => {
    chart.setData([points.map((_, index) => index * stepSeconds), points]);
    root.ariaLabel = say('A chart of production over {time}', {
      time: asDuration((points.length - 1) * stepSeconds),
    });
  });
}
