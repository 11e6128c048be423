// The look of the player and of the step page. No meaning rests on colour alone.

const FRAME = `
:host { display: block; container-type: inline-size; width: 100%; outline: none;
  --default-ink: #1b1f24; --default-paper: #fff; --height: 78vh; }
:host([hidden]) { display: none; }
:host([fill]) { container-type: size; --height: 100cqh; }
@media screen and (prefers-color-scheme: dark) { :host { --default-ink: #e6e9ee; --default-paper: #16191d; } }
* { box-sizing: border-box; }
[hidden] { display: none !important; }
.app {
  --ink: var(--lg-ink, var(--jp-content-font-color0, var(--default-ink)));
  --paper: var(--lg-paper, var(--jp-layout-color0, var(--default-paper)));
  --soft: color-mix(in srgb, var(--ink) 68%, var(--paper));
  --wall: color-mix(in srgb, var(--ink) 62%, var(--paper));
  --rule: color-mix(in srgb, var(--ink) 20%, var(--paper));
  --tint: color-mix(in srgb, var(--ink) 6%, var(--paper));
  --blue: color-mix(in srgb, #1f7ae8 80%, var(--ink));
  --violet: color-mix(in srgb, #a24be0 80%, var(--ink));
  --red: color-mix(in srgb, #ec4a1c 85%, var(--ink));
  --green: color-mix(in srgb, #1a9c55 80%, var(--ink));
  --lit: color-mix(in srgb, #2b8cff 17%, var(--paper));
  --used: #56b4e952; --made: #f5b30a73;
  --hatch: repeating-linear-gradient(135deg, #a24be045 0 2px, #0000 2px 6px);
  --gap: 8px; --wide: calc(100cqw - 2 * var(--gap)); --high: calc(var(--height) * .56); --longest: 84px;
  position: relative; display: flex; flex-direction: column; gap: var(--gap); padding: var(--gap); outline: none;
  color: var(--ink); background: var(--paper); direction: ltr; text-align: start; overflow-wrap: normal;
  font: 15px/1.4 system-ui, "Segoe UI", Helvetica, Arial, sans-serif;
  scrollbar-color: var(--rule) transparent; -webkit-tap-highlight-color: transparent;
}
:host([fill]) .app { height: 100%; overflow-y: auto; }
h2 { flex: none; margin: 0; font-size: 1.1em; line-height: 1.3; overflow-wrap: anywhere; overflow: hidden;
  display: -webkit-box; -webkit-box-orient: vertical; -webkit-line-clamp: 2; }
h3 { margin: 1.1em 0 .3em; color: var(--soft); font-size: .8em; letter-spacing: .05em; text-transform: uppercase; }
p { margin: 0 0 .5em; }
small { color: var(--soft); }
.parts, .main, .side { display: flex; flex-direction: column; gap: var(--gap); min-width: 0; min-height: 0; }
.parts, .side { flex: 1; }
.main { flex: none; align-items: center; }
.closed :is(.main, .tools, .texts) { opacity: .45; }
.spoken { position: absolute; top: 0; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
@container (max-width: 599.9px) { .app { font-size: 14px; } .steps { --high: calc(var(--height) * .45); } }
@container (min-width: 600px) {
  .app { --gap: 12px; --side: clamp(270px, 30cqw, 400px); --longest: 110px;
    --wide: calc(100cqw - var(--side) - 48px); --high: calc(var(--height) - 66px); }
  .app:has(.pad:not([hidden]), .main > .key) { --high: calc(var(--height) - 130px); }
  :host([fill]) .app { width: fit-content; max-width: 100%; margin: auto; }
  h2 { font-size: 1.35em; width: 0; min-width: 100%; }
  .parts { flex-direction: row; gap: 24px; }
  .side { flex: 0 1 auto; width: 460px; min-width: var(--side); }
  .side:only-child { width: 720px; }
  :host(:not([fill])) .side { max-height: clamp(420px, var(--height), 720px); }
}
`;

const CONTROLS = `
button, select { min-height: 36px; padding: 4px 12px; border: 1px solid var(--rule); border-radius: 8px;
  color: inherit; background: var(--tint); font: inherit; cursor: pointer; touch-action: manipulation;
  user-select: none; -webkit-user-select: none; }
option { background: var(--paper); }
@media (hover: hover) { button:hover, .clue[role]:hover { background: var(--lit); } }
button[aria-pressed=true] { border-color: var(--blue); color: var(--paper); background: var(--blue); }
button[aria-disabled=true] { opacity: .4; cursor: default; }
:focus-visible { outline: 2px solid var(--blue); outline-offset: -2px; }
.app:focus-visible { outline: none; }
.tools { flex: none; display: flex; gap: 4px; }
.tools button { flex: 1 1 0; display: grid; place-content: center; justify-items: center; min-height: 40px; padding: 4px 2px; }
.tools span { font-size: 11.5px; line-height: 1.3; }
.tools svg { width: 21px; height: 21px; fill: none; stroke: currentColor; stroke-width: 1.8; stroke-linecap: round; stroke-linejoin: round; }
.pad { display: flex; flex-wrap: wrap; gap: 4px; width: 0; min-width: max(100%, min(var(--wide), 340px)); }
.main:has(.pad:not([hidden])) { min-width: min(var(--wide), 340px); }
.pad > button { flex: 1 1 auto; min-height: 34px; font-size: 13px; }
.values { flex: 20 1 330px; display: flex; flex-wrap: wrap; gap: 4px; max-height: 132px; overflow-y: auto; }
.values button { flex: 1 1 32px; min-height: 42px; padding: 0 4px; font-size: 19px; }
.values .out { color: var(--soft); background: none; text-decoration: line-through; }
.slider { flex: none; display: flex; gap: 12px; align-items: center; }
.slider input { flex: 1; min-width: 0; margin: 0; accent-color: var(--blue); }
.slider output { width: 10em; text-align: end; white-space: nowrap; font-variant-numeric: tabular-nums; }
.supposition { flex: none; display: flex; gap: 6px; align-items: center; padding: 4px 4px 4px 10px;
  border: 1px dashed var(--violet); border-radius: 10px; font-size: 13px; }
.supposition span { flex: 1; }
.news { --tone: var(--blue); --ground: color-mix(in srgb, var(--tone) 10%, var(--paper));
  flex: 0 1 auto; display: flex; flex-direction: column; gap: 6px; min-height: 0; padding: 8px 10px;
  border-left: 4px solid var(--tone); border-radius: 8px; background: var(--ground); }
.news[data-news=""], .news:not([data-news]) { position: absolute; padding: 0; border: 0; }
.news:is([data-news=right], [data-news=solved]) { --tone: var(--green); }
.news:is([data-news^=wrong], [data-news=mistaken], [data-news=unsolvable], [data-news=refused]) { --tone: var(--red); }
.news[data-news=notice] { --tone: var(--violet); }
.news[data-news=solved] { font-size: 1.3em; font-weight: bold; }
.news [role=status] { display: flex; flex-direction: column; gap: 6px; min-height: 0; max-height: 60vh; overflow-wrap: anywhere; }
.news p { margin: 0; min-height: 1.4em; overflow-y: auto; white-space: pre-wrap; }
.quotes { flex-shrink: 3; display: grid; gap: 4px; min-height: 2.4em; max-height: 12em; overflow-y: auto; }
.quotes:has(> :only-child) { min-height: 1.8em; }
.quotes:empty { display: none; }
.sequel { flex: none; display: flex; align-items: center; gap: 8px; }
.sequel:has(> [hidden]), .news:not([data-news=step]) .key, .news:not([data-news]) .sequel { display: none; }
.sequel button { margin-left: auto; min-height: 32px; border-color: var(--tone); background: var(--paper); font-size: 14px; }
.key { display: flex; gap: 14px; color: var(--soft); font-size: 13px; }
.key span::before { content: ""; display: inline-block; width: 14px; height: 14px; margin-right: 5px; border-radius: 3px; vertical-align: -3px; }
.key [data-for=used]::before { border: 1px dashed var(--ink); background: var(--used); }
.key [data-for=made]::before { border: 1px solid var(--ink); background: var(--made); }
.key [data-for=supposed]::before { border: 1px solid var(--rule); background: var(--hatch); }
`;

const TEXTS = `
.texts { flex: 0 1 auto; min-height: 0; max-height: 70vh; overflow-y: auto; overflow-wrap: anywhere; }
:host([fill]) .texts { flex: 1 1 0; max-height: none; }
/* A phone has no scroll bars, so a shadow shows that there is more. The end of the text covers it. */
.texts, .news p, .quotes { background: linear-gradient(#0000, var(--ground, var(--paper)) 40%) bottom / 100% 30px no-repeat local,
  radial-gradient(farthest-side at bottom, var(--wall), #0000) left 0 bottom 1px / 100% 8px no-repeat; }
.texts > :first-child { margin-top: 0; }
pre { overflow-x: auto; }
.notes { margin: 0; padding-left: 1.2em; white-space: pre-wrap; }
.clue { display: flex; gap: .45em; padding: 4px 6px; border-radius: 6px; }
.clue b { flex: none; min-width: 1.75em; max-width: 40%; color: var(--soft); }
.clue span { min-width: 0; }
.clue[role] { cursor: pointer; }
.clue.cited { background: var(--used); outline: 1px dashed var(--ink); outline-offset: -1px; }
.clue[role]:focus-visible { outline: 2px solid var(--blue); }
.clue[aria-checked=true], .clue.laid { color: var(--soft); text-decoration: line-through; }
.news .clue { padding: 3px 6px; font-size: .93em; }
.news .clue b { min-width: 0; }
.pieces { display: flex; flex-wrap: wrap; gap: 5px; }
.pieces .clue { border: 1px solid var(--rule); font-variant-numeric: tabular-nums; }
.pieces .laid { border-color: transparent; background: var(--tint); }
.chart { overflow-x: auto; }
.chart table { width: 100%; border-collapse: collapse; font-size: 13px; overflow-wrap: normal; }
.chart :is(th, td) { padding: 3px 6px; border: 1px solid var(--rule); text-align: left; }
.chart thead { background: var(--tint); }
.footer { display: grid; gap: 8px; margin-top: 16px; color: var(--soft); font-size: 13px; }
.footer select { color: var(--ink); min-height: 32px; }
summary { padding: 4px 0; cursor: pointer; }
`;

const BOARDS = `
.board { --heads-x: 0px; --heads-y: 0px; --margin: 0; --spare-x: 0; --spare-y: 0; --least: 24px; --most: 40px;
  --fit: min((var(--wide) - var(--heads-x) - 2px) / (var(--columns) - var(--spare-x) + 2 * var(--margin)),
    (var(--high) - var(--heads-y) - 2px) / (var(--rows) - var(--spare-y) + 2 * var(--margin)));
  --cell: clamp(var(--least), var(--fit), var(--most));
  max-width: var(--wide); max-height: var(--high); overflow: auto; isolation: isolate; scrollbar-width: thin;
  user-select: none; -webkit-user-select: none; -webkit-touch-callout: none; touch-action: manipulation; }
@supports (width: round(down, 1px, 1px)) { .board { --cell: clamp(var(--least), round(down, var(--fit), 1px), var(--most)); } }
@media (pointer: coarse) { .board { --least: 28px; } }
.steps .board { --least: 20px; }
[role=gridcell] { --pen: var(--blue); --pencil: var(--soft); outline: none; }
.app:not(.steps) [data-cell]:not([aria-readonly]) { cursor: pointer; }
[role=gridcell]::before, [role=gridcell]::after { position: absolute; box-sizing: border-box; pointer-events: none;
  forced-color-adjust: none; print-color-adjust: exact; }
[role=gridcell].automatic { --pencil: color-mix(in srgb, var(--ink) 36%, var(--paper)); --pen: color-mix(in srgb, var(--blue) 60%, var(--paper)); }
[role=gridcell].locked { --pen: var(--ink); --pencil: var(--ink); }
[role=gridcell].supposed { --pen: var(--violet); --pencil: var(--violet); }
[role=gridcell]:is(.used, .made) { --pen: var(--ink); --pencil: var(--ink); }
[role=gridcell].wrong { --pen: var(--red); --pencil: var(--red); }
[role=gridcell]:is(.supposed, .used, .made, .wrong)::before { content: ""; inset: 1px; border-radius: 3px; }
[role=gridcell].supposed::before { background-image: var(--hatch); }
[role=gridcell].used::before { border: 1px dashed var(--ink); background-color: var(--used); }
[role=gridcell].made::before { border: 1.5px solid var(--ink); background-color: var(--made); }
[role=gridcell].wrong::before { border: 2px solid var(--red); border-radius: 50%; background-color: #ec4a1c30; }
[role=gridcell].ghost::after { opacity: .6; }
.cross:is(td, [data-kind=shade], [data-kind=sign], [data-kind=edge])::after { content: ""; inset: 29%; background: var(--pencil);
  clip-path: polygon(0 11%, 11% 0, 50% 39%, 89% 0, 100% 11%, 61% 50%, 100% 89%, 89% 100%, 50% 61%, 11% 100%, 0 89%, 39% 50%); }
.app:not(.steps) [role=gridcell]:focus-visible, .valued [tabindex="0"] { outline: 2px solid var(--blue); outline-offset: -2px; }

.staircase { --band: 22px; --side-names: min(var(--beside) * 1px, var(--longest)); --top-names: min(var(--above) * 1px, var(--longest));
  --heads-x: calc(var(--band) + var(--side-names)); --heads-y: calc(var(--band) + var(--top-names)); }
.staircase table { width: calc(var(--heads-x) + var(--columns) * var(--cell)); border-spacing: 0; font-size: 12px; line-height: 1; }
.staircase :is(td, th) { position: relative; padding: 0; border: solid var(--rule); border-width: 0 1px 1px 0; }
.staircase [role=gridcell], .staircase [scope=col] { width: var(--cell); min-width: var(--cell); height: var(--cell); }
.staircase :is(th, .corner) { position: sticky; z-index: 1; background: var(--paper); font-weight: normal; }
.staircase thead th { z-index: 2; }
.staircase th > span { position: absolute; inset: 0; display: flex; align-items: center; overflow: hidden; overflow-wrap: anywhere; text-align: left; }
.staircase th bdi { max-block-size: 2.05em; overflow: clip; overflow-clip-margin: 2px; }
.staircase .long:not(.band) { font-size: 11px; word-break: break-all; }
.staircase [scope=col] { top: var(--band); height: var(--top-names); }
.staircase [scope=row] { left: var(--band); width: var(--side-names); min-width: var(--side-names); }
.staircase [scope=row] > span { padding: 0 2px 0 5px; }
.staircase [scope=col] > span { padding: 5px 0 2px; writing-mode: vertical-rl; rotate: 180deg; }
.staircase .band { background: var(--tint); font-weight: 600; }
.staircase .band > span { justify-content: center; overflow: clip; }
.staircase [scope=colgroup] bdi { left: calc(var(--heads-x) + 4px); right: 4px; }
.staircase [scope=rowgroup] bdi { top: calc(var(--heads-y) + 4px); bottom: 4px; max-height: 100%; writing-mode: vertical-rl; rotate: 180deg; }
.staircase .band bdi { position: sticky; line-height: 1.5; white-space: nowrap; overflow: hidden; text-overflow: ellipsis; }
.staircase [scope=colgroup] { top: 0; height: var(--band); border-top: 1px solid var(--wall); }
.staircase [scope=rowgroup] { left: 0; width: var(--band); min-width: var(--band); border-left: 1px solid var(--wall); }
.staircase .corner { top: 0; left: 0; z-index: 3; }
.staircase :is([data-right], [scope=row], [scope=colgroup], .corner) { border-right-color: var(--wall); }
.staircase :is(tr:last-child > *, [scope=rowgroup], .corner) { border-bottom-color: var(--wall); }
.staircase th.lit { background: var(--lit); }
.staircase .tick::after { content: ""; inset: 18%; background: var(--pen);
  clip-path: polygon(0 56%, 14% 42%, 36% 64%, 85% 6%, 100% 19%, 37% 93%); }

.layout { --most: 64px; padding: calc(var(--margin) * var(--cell)); }
.layout:is(.valued, .fine) { --least: 30px; }
.field { position: relative; width: calc(var(--columns) * var(--cell)); height: calc(var(--rows) * var(--cell)); font-size: calc(var(--cell) * .5); line-height: 1; }
.layout .field { margin: calc(var(--spare-y) * var(--cell) * -1) 0 0 calc(var(--spare-x) * var(--cell) * -1); }
.field svg { position: absolute; inset: 0; width: 100%; height: 100%; overflow: visible; pointer-events: none; fill: none; stroke: var(--ink); }
.field path { vector-effect: non-scaling-stroke; }
.field .thin { stroke: var(--rule); }
.field .bold { stroke: var(--wall); stroke-width: 2.5; stroke-linecap: square; }
.field .dashed { stroke: var(--wall); stroke-dasharray: 3 3; }
.field .dots { stroke-width: 5; stroke-linecap: round; }
.field :is([role=gridcell], .number) { --size: var(--cell); position: absolute; display: grid; place-items: center;
  left: calc(var(--x) * var(--cell) - var(--size) / 2); top: calc(var(--y) * var(--cell) - var(--size) / 2); width: var(--size); height: var(--size); }
.field .number { --size: calc(var(--cell) / 2); color: var(--soft); font-size: 11px; place-content: center; }
.field .text { z-index: 1; font-weight: 600; font-size: max(11px, min(1em, 2.8em / var(--letters))); white-space: nowrap; pointer-events: none; }
.field small { position: absolute; z-index: 1; top: 2px; left: 2px; padding: 0 1px; border-radius: 2px; color: var(--ink); background: var(--paper);
  font-size: max(11px, .45em); font-weight: bold; }
.field .cited:not([data-kind=tile], [data-kind=edge]) { background: color-mix(in srgb, #56b4e9 16%, var(--paper)); }
.field .cited[data-kind=edge] { border-radius: 50%; background: #56b4e940; }
.field [data-kind=block] { background: color-mix(in srgb, var(--ink) 15%, var(--paper)); }
.totals { position: absolute; inset: 0; font-size: max(11px, .62em); font-weight: 600;
  background: linear-gradient(to top right, #0000 calc(50% - .8px), var(--wall) 50%, #0000 calc(50% + .8px)); }
.totals > * { position: absolute; bottom: 10%; left: 12%; }
.totals > * + * { inset: 12% 10% auto auto; }
.writing { position: absolute; inset: 2px; display: grid; place-items: center; overflow: hidden;
  grid-template: repeat(var(--across-by), minmax(0, 1fr)) / repeat(var(--across-by), minmax(0, 1fr)); }
[data-printed] .writing { top: 26%; }
.field .writing + .text { align-self: start; margin-top: 2px; font-size: 11px; }
.writing b { position: absolute; color: var(--pen); font-weight: 500; font-size: max(11px, min(1.15em, 2.8em / var(--letters))); white-space: nowrap; }
.locked .writing b { font-weight: 650; }
.ghost .writing b { opacity: .65; }
.writing :is(i, s) { color: var(--ink); font-size: clamp(8px, 1.6em / var(--across-by), .6em); font-style: normal; line-height: .9; text-decoration: none; }
.writing s { --slash: var(--wall); padding: 0 1px; color: var(--soft);
  background: linear-gradient(to top right, #0000 calc(50% - 1px), var(--slash) 50%, #0000 calc(50% + 1px)); }
.writing s:is(.used, .made, .wrong) { --slash: var(--red); color: var(--red); }
.writing s.wrong { font-weight: bold; }
[data-kind=shade].tick::after { content: ""; inset: 6%; border-radius: 2px; background: color-mix(in srgb, var(--ink) 84%, var(--paper)); }
[data-kind=shade].tick:is(.supposed, .used, .made, .wrong)::after { inset: 20%; }
[data-kind=shade].tick:is(.supposed, .wrong)::after { background: var(--pen); }
[data-kind=shade][data-printed].tick::after { opacity: .3; }
[data-kind=sign].tick::after { content: attr(data-sign); color: var(--pen); font-size: 1.25em; }
.field [data-printed].cross::after { inset: 68% 6% 6% 68%; }
.field :is([data-kind=edge], [data-kind=tile]) { --size: calc(var(--cell) * .46); border-radius: 4px; }
.fine [data-kind=text] { pointer-events: none; }
.app:not(.steps) .fine .field { cursor: pointer; }
[data-kind=edge].cross::after { inset: 24%; }
[data-kind=edge].tick::after { content: ""; width: calc(var(--length) * var(--cell) + 5px); height: 5px; border-radius: 3px;
  background: var(--pen); rotate: calc(var(--turn) * 1turn); }
.field [data-kind=tile] { place-content: center; }
.field [data-kind=tile].tick::before, [data-kind=tile].tick::after { content: ""; inset: auto; border-radius: calc(var(--cell) * .2);
  width: calc(var(--wide-by) * var(--cell) - 7px); height: calc(var(--high-by) * var(--cell) - 7px); }
.field [data-kind=tile].tick:not(.used, .made, .wrong)::before { background-color: color-mix(in srgb, var(--pen) 16%, #0000); }
[data-kind=tile].tick:not(.used, .made)::after { border: 2px solid var(--pen); }
[data-kind=tile].cross::after { content: ""; width: calc(var(--cell) * .4); height: 3px; border-radius: 2px;
  background: var(--pencil); rotate: calc(var(--turn) * 1turn); }
[data-kind=tile].cross.automatic:not(.used, .made)::after { height: 2px; opacity: .6; }
.field [role=gridcell]:is([data-above], [data-beside]) { --size: calc(var(--cell) * .64); place-content: center; }
.field [data-above] { --shift-y: var(--down, 0px); }
.field [data-beside] { --shift-x: var(--across, 0px); }
.field :is([data-above], [data-beside]) { z-index: 3; font-size: .85em; translate: var(--shift-x, 0px) var(--shift-y, 0px); }
.field .backing { position: absolute; z-index: 2; top: -4px; left: -4px; width: calc(100% + 8px); height: calc(100% + 8px); background: var(--paper); }
.field .backing[data-above] { height: calc(var(--top) * var(--cell) + 3px); }
.field .backing[data-beside] { width: calc(var(--left) * var(--cell) + 3px); }
.field [data-above][data-beside] { z-index: 4; }
`;

/** @type {CSSStyleSheet | undefined} */
let sheet;

/**
 * Gives an element a shadow root that has this style.
 * @param {HTMLElement} element
 */
export function styled(element) {
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(FRAME + CONTROLS + TEXTS + BOARDS);
  }
  const root = element.attachShadow({ mode: "open" });
  root.adoptedStyleSheets = [sheet];
  return root;
}
