/** Every colour of text has a contrast of at least 4.5:1 with what it is set on, in both themes. */
const THEMES = `
:root { color-scheme: light dark; --page: #f5f6f8; --card: #fff; --ink: #1b2230; --soft: #525c6c; --line: #dfe3ea;
  --link: #1853bd; --good: #116634; --bad: #b0202a; --warn: #844800; --hot: #d97a00;
  --good-tint: #e3f3e8; --bad-tint: #fdebec; --warn-tint: #fdf3e1; --soft-tint: #eceff4; }
@media (prefers-color-scheme: dark) {
  :root { --page: #12151b; --card: #1b2029; --ink: #e5e9f0; --soft: #a3adbd; --line: #303846;
    --link: #8db7ff; --good: #6ad694; --bad: #ff8d91; --warn: #f5b85f; --hot: #f0a030;
    --good-tint: #183024; --bad-tint: #381d21; --warn-tint: #2e2619; --soft-tint: #262d39; }
}
:root, .c0 { --c: #3f7be0; } .c1 { --c: #1ba39c; } .c2 { --c: #8d63dc; }
.c3 { --c: #6da234; } .c4 { --c: #c760bd; } .c5 { --c: #2f9cc9; }
.badge, .mild { --tone: var(--soft); --tint: var(--soft-tint); }
.succeeded { --tone: var(--good); --tint: var(--good-tint); }
.warning { --tone: var(--warn); --tint: var(--warn-tint); }
.failure, .failed { --tone: var(--bad); --tint: var(--bad-tint); --c: var(--bad); }
.running { --tone: var(--link); }`;

const TEXT = `
* { box-sizing: border-box; }
body { margin: 0; background: var(--page); color: var(--ink); font: 14px/1.5 system-ui, sans-serif; }
main { max-width: 1160px; margin: auto; padding: 20px clamp(10px, 3vw, 20px); overflow-wrap: anywhere; }
h1, h2, h3, h4, p, ol, ul, dl, dd, figure { margin: 0; padding: 0; list-style: none; }
h1 { font-size: 22px; }
h2 { margin: 20px 0 8px; font-size: 16px; }
h3, h4 { font-size: 14px; font-weight: 400; }
.body > h4 { margin: 14px 0 6px; font-weight: 600; }
code, pre { font: 12.5px/1.5 ui-monospace, Menlo, Consolas, monospace; }
i { font-style: normal; }
q { font-weight: 600; }
a { color: var(--link); }
small, .note, dt, figcaption { color: var(--soft); font-size: 12px; font-weight: 400; }
.note { margin-top: 4px; }
.note code { font-size: 12px; }
.line { display: flex; flex-wrap: wrap; align-items: baseline; gap: 2px 10px; }
.line > * { min-width: 0; }
.line > small { margin-left: auto; }
.line a, #slowest-job a { font-weight: 600; }
.card, dl > div, .clean { padding: 10px clamp(10px, 2vw, 14px); border: 1px solid var(--line); border-radius: 8px; background: var(--card); }
.badge { padding: 1px 9px; border-radius: 10px; font-size: 12px; font-weight: 600; color: var(--tone); background: var(--tint); }
summary { position: relative; display: block; padding: 6px 0 6px 18px; cursor: pointer; }
summary::before { content: "▸" / ""; position: absolute; left: 2px; color: var(--soft); }
[open] > summary::before { content: "▾" / ""; }
:is(.stage, .finding) summary { color: var(--link); font-size: 13px; }
:focus-visible { outline: 2px solid var(--link); outline-offset: 1px; }
.scroll { overflow-x: auto; }
#connection:not(:empty) { position: sticky; top: 0; z-index: 2; padding: 8px; text-align: center; color: var(--page); background: var(--ink); }`;

const OVERVIEW = `
.finding { margin-top: 8px; padding: 8px 12px; border-left: 4px solid var(--tone); border-radius: 6px; background: var(--tint); }
.finding > * + *:is(p, pre) { margin-top: 4px; }
.kind { color: var(--tone); }
.failure .kind { padding: 0 8px; border-radius: 4px; color: var(--card); background: var(--tone); }
:is(.cause, .advice) code, .finding pre { padding: 0 3px; border-radius: 4px; background: var(--card); }
.finding pre { margin: 4px 0 0; padding: 6px 10px; white-space: pre-wrap; }
.stage .finding { padding: 4px 10px; font-size: 13px; }
dl { display: flex; flex-wrap: wrap; gap: 8px; margin-top: 20px; white-space: nowrap; }
dl > div { flex: 1 0 auto; }
dd { font-size: 18px; font-weight: 600; }
#slowest-job { margin-top: 8px; }
.meters li + li { margin-top: 8px; }
.meter { height: 6px; margin-top: 3px; border-radius: 3px; background: var(--soft-tint); overflow: hidden; }
.meter i { display: block; height: 100%; background: var(--c); }
#jobs > .card { margin-top: 8px; padding-block: 4px; }
.body { padding-bottom: 8px; scroll-margin-top: 90px; }
.brief li { padding: 3px 0; border-top: 1px solid var(--line); }
.rules { font-size: 13px; line-height: 1.8; }
.rules code { color: var(--soft); }`;

const PICTURES = `
.defs { position: absolute; }
marker { fill: var(--soft); }
.edge { fill: none; stroke: var(--soft); stroke-width: 1.3; }
.graph { position: relative; }
.graph svg { display: block; }
.node { position: absolute; padding: 7px 10px; border: 1px solid var(--c); border-left-width: 4px; border-radius: 7px;
  color: var(--ink); background: var(--card); text-decoration: none; white-space: nowrap; }
.node > * { display: flex; height: 18px; line-height: 18px; font-size: 12px; }
.node span { overflow: hidden; text-overflow: ellipsis; }
.node.skipped { border: 1px dashed var(--soft); }
.timeline { display: grid; grid-template-columns: max-content 1fr; gap: 3px 8px; }
.timeline > div { position: relative; height: 20px; }
.timeline i { position: absolute; height: 100%; min-width: 2px; font-size: 12px; line-height: 16px; text-align: center; white-space: nowrap; }
.timeline i, .legend i { border-bottom: 4px solid var(--c); background: color-mix(in srgb, var(--c) 36%, var(--card)); box-shadow: inset 1px 0 var(--card); }
.legend span { margin-right: 8px; display: inline-block; }
.legend i { display: inline-block; width: 16px; height: 12px; vertical-align: -1px; }
i.starting { --c: var(--soft); background: none; }
i:is(.running, .unfinished, .cancelled) { border: 2px dashed var(--c); background: none; box-shadow: none; }
.ticks small { position: absolute; padding-left: 3px; border-left: 1px solid var(--soft); white-space: nowrap; }
.stage { margin-top: 16px; padding-left: 10px; border-left: 3px solid var(--c); scroll-margin-top: 44px; }
.stage:target > h4 { background: var(--soft-tint); }
.charts { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(45%, 190px), 1fr)); gap: 8px 16px; margin-top: 6px; }
figure b { color: var(--ink); }
figure small { display: block; line-height: 1.3; }
.bars { display: flex; align-items: end; gap: 1px; height: 44px; margin-top: 3px; border-bottom: 1px solid var(--line); }
.bars i { flex: 1; min-width: 0; background: var(--c); }
.bars .outlier { background: var(--hot); }
.bars i:is(.running, .unfinished, .cancelled) { border: 0; background: repeating-linear-gradient(135deg, var(--c) 0 3px, var(--card) 3px 5px); }
.bars i[class] { min-height: 6px; }
.axis { display: flex; font-size: 12px; color: var(--soft); text-align: center; white-space: nowrap; }
.axis i { flex: 0 1 var(--w); min-width: 0; }
.sparse { text-align: left; }
table { border-collapse: collapse; font-size: 12.5px; white-space: nowrap; font-variant-numeric: tabular-nums; }
th, td { padding: 3px 10px; border-bottom: 1px solid var(--line); text-align: right; }
tr > :first-child { position: sticky; left: 0; padding-left: 0; background: var(--card); }
td[class] { color: var(--tone); font-weight: 600; }`;

export const STYLE = THEMES + TEXT + OVERVIEW + PICTURES;
