/** The match viewer's styles. Its colours and its width come from the board's, as custom properties. */
export const MATCH_CSS = /* css */ `
:host { display: block; width: 100%; container-type: inline-size }
* { box-sizing: border-box }
[hidden] { display: none !important }
.viewer {
  max-width: var(--width); padding-bottom: .75em; border-radius: 6px;
  background: var(--background); color: var(--text); font: 15px/1.4 Arial, Helvetica, sans-serif;
  direction: ltr; letter-spacing: normal; word-spacing: normal; text-align: left; text-transform: none;
  --rule: color-mix(in srgb, var(--text) 22%, transparent);
  --tint: color-mix(in srgb, var(--text) 9%, transparent);
}
:focus-visible { outline: 2px solid var(--text); outline-offset: 1px }
svg { display: block; width: 100%; height: auto; border-radius: 6px }
.row, .notes { margin: .5em 10px 0 }
.row { display: flex; gap: 6px; align-items: center }
button, select { color: inherit; background: none; font: inherit; cursor: pointer }
option { color: CanvasText; background: Canvas }
.row button, select { min-height: 44px; padding: 0 .6em; border: 1px solid var(--rule); border-radius: 6px }
.row button { flex: auto; white-space: nowrap; touch-action: manipulation }
.row button[aria-disabled="true"] { opacity: .4; cursor: default }
.row .next { border-color: var(--text); font-weight: bold }
input { flex: 1; min-width: 0; height: 44px; margin: 0; accent-color: var(--text) }
p { margin: 0 0 .5em; overflow-wrap: anywhere }
.status { font-weight: bold }
.comment { padding-left: .7em; border-left: 3px solid var(--rule); white-space: pre-line }
/* Room for the usual table, so that the page below stays still from move to move. */
.analysed { min-height: 17.5em }
mark { display: inline-block; margin-right: .3em; padding: 0 .45em; border-radius: 4px; background: #f2c12e; color: #22272e; font-size: .9em }
mark.blunder { background: #c8372d; color: #fff }
table { width: 100%; margin-bottom: .5em; border-collapse: collapse; color: inherit; font: inherit; font-variant-numeric: tabular-nums }
caption { caption-side: bottom; padding: .3em .4em; font-weight: bold; text-align: left }
th, td { padding: .3em .4em; font-weight: inherit; text-align: right; white-space: nowrap }
th:first-child { width: 100%; text-align: left; white-space: normal }
td { padding-left: .7em }
td:is(.level, .wins, .gammonsWon, .gammonsLost) { font-size: .87em; font-weight: normal }
thead { border-bottom: 1px solid var(--rule); color: var(--muted); font-size: .87em }
.best { font-weight: bold }
th button { width: 100%; margin: -.3em 0; padding: .3em 0; border: 0; text-align: left }
small { font-weight: normal; font-style: italic }
tr:has([aria-pressed="true"]) { background: var(--tint) }
@media (hover: hover) { .row button:hover, tr:has(button:hover) { background: var(--tint) } }
.notes { container-type: inline-size }
@container (min-width: 1000px) {
  .viewer { display: grid; grid-template-columns: minmax(0, var(--width)) 520px; max-width: calc(var(--width) + 520px) }
  .row { grid-column: 1 }
  .notes { grid-area: 1 / 2 / 4; margin-top: 2.2em }
}
@container (max-width: 480px) { .level { display: none } }
@container (max-width: 400px) {
  table { font-size: 14px }
  th, td { padding-inline: .2em }
  thead th { white-space: normal }
}
`;
