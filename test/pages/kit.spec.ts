import { html } from '../../src/platform/pages/html.js';
import { lineChart, lineChartPicture } from '../../src/platform/pictures/lines.js';

describe('the html template', () => {
  it('keeps what is put in as text, and markup as markup', () => {
    const name = `<script>"x" & 'y'`;
    const text = '&#60;script&#62;&#34;x&#34; &#38; &#39;y&#39;';
    expect(html`<p title="${name}">${[html`<b>${name}</b>`, 0, false, null, undefined]}</p>`.source).toBe(
      `<p title="${text}"><b>${text}</b>0</p>`,
    );
  });
});

describe('a line chart', () => {
  const chartOf = (...ys: number[]) => ({
    title: '<b>',
    xTitle: 'Turn',
    lines: [{ name: '<script>', points: ys.map((y, x) => ({ x, y })) }],
  });

  it('keeps names as text', () => {
    expect(lineChartPicture(chartOf(1, 2))).not.toMatch(/<b>|<script>/);
  });

  it('draws a higher value higher, between round ticks', () => {
    const { source } = lineChart(chartOf(-30, 410));
    const [low, high] = [...source.matchAll(/cy="([\d.]+)"/g)].map(([, y]) => Number(y));
    expect(high).toBeLessThan(low!);
    const ticks = [...source.matchAll(/"end">(-?\d+)</g)].map(([, tick]) => Number(tick));
    expect(ticks).toEqual([-100, 0, 100, 200, 300, 400, 500]);
  });

  it.each([[[]], [[0]], [[1500, 1500]]])('has a scale for %j', (ys) => {
    expect(lineChart(chartOf(...ys)).source).not.toMatch(/NaN|Infinity/);
  });
});
