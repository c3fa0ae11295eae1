// The colours of the curves are Okabe and Ito's, which colour-blind readers can tell apart.
export const STYLE = `
:root {
  color-scheme: light dark;
  --page: #f6f7f9; --card: #fff; --ink: #1a2130; --quiet: #5d6779; --rule: #e2e6ec;
  --accent: #0b6fc2; --plus: #3f9fe8; --minus: #f0923c;
  --alarm: #c8283c;
  --c0: #0072b2; --c1: #d55e00; --c2: #009e73; --c3: #cc79a7;
  --c4: #e69f00; --c5: #56b4e9; --c6: #7a7f8a; --c7: #7a5bd0;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #0e121a; --card: #171c27; --ink: #e6eaf2; --quiet: #96a0b3; --rule: #2a3140;
    --accent: #62b5f7; --plus: #1f74ba; --minus: #b45c14; --alarm: #ff7b8a; --c0: #4aa8ee; --c1: #f5863c;
  }
}
* { box-sizing: border-box; }
body {
  margin: 0 auto; padding: 48px 24px; max-width: 1160px;
  background: var(--page); color: var(--ink); font: 15px/1.5 system-ui, sans-serif;
  font-variant-numeric: tabular-nums;
}
h1 { margin: 4px 0 6px; font-size: 30px; line-height: 1.2; letter-spacing: -.02em; overflow-wrap: anywhere; }
h2 { margin: 40px 0 0; font-size: 19px; }
p { margin: 0 0 12px; }
a { color: var(--accent); }
code, pre { font: 13px/1.45 ui-monospace, monospace; }
pre { margin: 8px 0 0; white-space: pre-wrap; overflow-wrap: anywhere; color: var(--quiet); }
footer { margin-top: 32px; color: var(--quiet); font-size: 13px; }
.kicker { margin: 0; color: var(--accent); font-size: 12px; font-weight: 700; letter-spacing: .1em; text-transform: uppercase; }
.lead { overflow-wrap: anywhere; color: var(--quiet); font-size: 17px; }
.quiet { color: var(--quiet); }
.notice { margin: 10px 0 0; overflow-wrap: anywhere; padding: 8px 14px; border-left: 3px solid var(--accent); background: var(--card); color: var(--quiet); font-size: 14px; }
.urgent { border-color: var(--minus); color: var(--ink); }
.card { margin: 0 0 12px; padding: 14px 16px; overflow-x: auto; background: var(--card); border: 1px solid var(--rule); border-radius: 10px; }

table { width: 100%; border-collapse: collapse; }
th, td { padding: 8px; white-space: nowrap; text-align: right; }
th, td.text { text-align: left; }
th { font-weight: 600; }
th span { display: block; width: max-content; max-width: min(210px, 30vw); white-space: normal; overflow-wrap: anywhere; }
td.path { white-space: normal; overflow-wrap: anywhere; }
td a.count { color: inherit; text-decoration-color: var(--accent); text-underline-offset: 3px; }
tbody tr + tr, thead + tbody { border-top: 1px solid var(--rule); }
thead th, thead td { white-space: normal; color: var(--quiet); font-size: 13px; font-weight: 500; }
table.narrow { width: auto; min-width: min(100%, 520px); }
.wide { width: 100%; min-width: 110px; }

.track { position: relative; height: 18px; margin: 0 6px; }
.track i { position: absolute; top: 50%; transform: translateY(-50%); }
.track .zero { height: 40px; border-left: 1px dashed var(--quiet); opacity: .5; }
.track .range { height: 10px; border-radius: 5px; background: var(--accent); opacity: .3; }
.track .dot { width: 10px; height: 10px; margin-left: -5px; border-radius: 50%; background: var(--accent); }
.bar { height: 16px; border-radius: 3px; background: var(--plus); }
.gauge { display: flex; align-items: center; gap: 16px; padding: 24px 16px; color: var(--quiet); }
.gauge .track { flex: 1; height: 10px; border-radius: 5px; background: linear-gradient(90deg, var(--minus), var(--rule), var(--plus)); }
.gauge .dot { width: 20px; height: 20px; margin-left: -10px; background: var(--ink); border: 3px solid var(--card); }

.grid { width: auto; border-collapse: separate; border-spacing: 3px; }
.grid td { padding: 4px; min-width: 34px; border-radius: 5px; text-align: center; font-size: 13px; }
.grid.roomy td { padding: 8px; min-width: 96px; font-size: 15px; }
.grid tbody td:empty { background: var(--page); }
.grid a { display: block; color: inherit; text-decoration: none; }
.grid td:has(a):hover { outline: 2px solid var(--ink); }
.grid small { display: block; font-size: 12px; }
.ahead { background: color-mix(in oklab, var(--plus) var(--heat), var(--rule)); }
.behind { background: color-mix(in oklab, var(--minus) var(--heat), var(--rule)); }

.charts { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 440px), 1fr)); gap: 0 12px; }
figcaption { overflow-wrap: anywhere; display: flex; flex-wrap: wrap; align-items: baseline; gap: 0 14px; font-size: 13px; color: var(--quiet); }
figcaption b { margin-right: auto; font-size: 15px; color: var(--ink); }
figcaption i { display: inline-block; width: 9px; height: 9px; margin-right: 5px; border-radius: 50%; background: var(--line); }
svg { display: block; width: 100%; font-size: 12px; }
svg text { fill: var(--quiet); text-anchor: middle; dominant-baseline: middle; }
svg text.end { text-anchor: end; }
svg text.value { fill: var(--ink); font-size: 10px; pointer-events: none; }
svg line { stroke: var(--rule); }
svg polyline { fill: none; stroke: var(--line); stroke-width: 2; stroke-linejoin: round; }
svg polygon { fill: var(--line); opacity: .16; }
svg circle { fill: var(--line); }
svg line.whisker { stroke: var(--line); stroke-width: 7; stroke-linecap: round; opacity: .3; }
svg rect { fill: color-mix(in oklab, var(--hue, var(--plus)) var(--heat), var(--page)); stroke: var(--card); }
svg circle.forfeit { fill: var(--card); stroke: var(--alarm); stroke-width: 2; }
figcaption i.forfeit { background: none; border: 2px solid var(--alarm); }
figcaption i.swatch { width: 14px; height: 11px; border: 1px solid var(--rule); border-radius: 2px; background: color-mix(in oklab, var(--hue) var(--heat), var(--page)); }
@media (max-width: 700px) { body { padding: 24px 12px; } h1 { font-size: 23px; } .optional { display: none; } }
`;
