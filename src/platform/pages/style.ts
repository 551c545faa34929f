/** For stylesheets, which take no outside text. Prettier formats what has this tag. */
export function css(parts: TemplateStringsArray): string {
  return parts.join('').replace(/\n\s*/g, '');
}

/** Classes: `card`, `scroll` (round a wide table), `number` (a cell), `muted`, `wide-only`, `badge`, `unseen`. */
export const BASE_STYLE = css`
  :root {
    color-scheme: light dark;
    --paper: #f6f2ea;
    --card: #fffdf9;
    --ink: #26211c;
    --muted: #6b6257;
    --line: #e0d8ca;
    --accent: #9c2a22;
    --on-accent: #fff;
    --good: #27693f;
    --wash: #f6e7df;
  }
  @media (prefers-color-scheme: dark) {
    :root {
      --paper: #171513;
      --card: #221f1c;
      --ink: #ede6da;
      --muted: #a89e90;
      --line: #3b3630;
      --accent: #f0907f;
      --on-accent: #24100d;
      --good: #7fce9b;
      --wash: #382521;
    }
  }
  * {
    box-sizing: border-box;
  }
  [hidden] {
    display: none !important;
  }
  body {
    max-width: 56rem;
    margin: 0 auto;
    padding: 1rem;
    background: var(--paper);
    color: var(--ink);
    font:
      1rem/1.45 system-ui,
      sans-serif;
    overflow-wrap: break-word;
  }
  h1,
  h2,
  h3 {
    margin: 0 0 0.5rem;
    font-family: Charter, 'Bitstream Charter', Georgia, serif;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
  h1 {
    font-size: clamp(1.5rem, 5vw, 2.1rem);
  }
  h2 {
    font-size: 1.25rem;
  }
  p {
    margin: 0.4rem 0;
  }
  a {
    color: var(--accent);
  }
  :focus-visible {
    outline: 2px solid var(--accent);
    outline-offset: 2px;
  }
  table {
    width: 100%;
    border-collapse: collapse;
  }
  th,
  td {
    padding: 0.45rem 0.5rem;
    text-align: left;
  }
  thead th {
    color: var(--muted);
    font-size: 0.8rem;
    font-weight: 600;
  }
  tbody tr {
    border-top: 1px solid var(--line);
  }
  footer {
    display: flex;
    justify-content: space-between;
    margin-top: 1.5rem;
    color: var(--muted);
    font-size: 0.85rem;
  }
  .card {
    margin: 1rem 0;
    padding: 1rem;
    border: 1px solid var(--line);
    border-radius: 0.6rem;
    background: var(--card);
  }
  .scroll {
    overflow-x: auto;
  }
  .number {
    text-align: right;
    font-variant-numeric: tabular-nums;
  }
  .muted {
    color: var(--muted);
  }
  .badge {
    padding: 0.1rem 0.55rem;
    border-radius: 1rem;
    background: var(--wash);
    color: var(--accent);
    font-size: 0.8rem;
    font-weight: 600;
    white-space: nowrap;
  }
  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
  .chart {
    display: block;
    width: 100%;
    max-width: 36rem;
    height: auto;
    margin: auto;
  }
  @media (max-width: 34rem) {
    .wide-only {
      display: none;
    }
  }
`;
