import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '../support/test';

test('the page compiles no script on a helper thread, where a full heap could freeze it', async ({
  launch,
  folder,
}) => {
  const app = await launch({ roomyHeap: false });
  const trace = path.join(folder, 'trace.json');
  await app.electron.evaluate(({ contentTracing }) =>
    contentTracing.startRecording({ included_categories: ['v8', 'devtools.timeline'] }),
  );
  await app.goTo('Café');
  await app.electron.evaluate(({ contentTracing }, file) => contentTracing.stopRecording(file), trace);

  const steps = new Set(JSON.parse(fs.readFileSync(trace, 'utf8')).traceEvents.map(({ name }) => name));
  expect(steps).toContain('v8.compileModule');
  expect(steps).not.toContain('v8.parseOnBackground');
});
