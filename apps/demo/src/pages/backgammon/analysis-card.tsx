import {
  type Analysis,
  type AnalyzedPlay,
  type CubeEquities,
  makeCards,
  type Position,
} from "@games/backgammon-render";
import { percent, signed } from "@games/internal/numbers";
import { Button } from "../../ui/buttons";
import { Card, HeaderRow, ScrollingTable } from "../../ui/layout";

const PLAYS_SHOWN = 5;
const CUBE_ROWS = { noDouble: "No double", doubleTake: "Double, take", doublePass: "Double, pass" };

const equity = (value: number) => signed(value, { decimals: 3, minus: "−" });

/** The best plays, and the one that was made. */
export function leadingPlays({ plays }: Analysis): AnalyzedPlay[] {
  return plays.filter(({ played }, rank) => rank < PLAYS_SHOWN || played);
}

interface Props {
  readonly position: Position;
  readonly analysis: Analysis | undefined;
  readonly comment: string | undefined;
  /** The play that the board draws. */
  readonly shown?: string | undefined;
  onShow?(play: string): void;
}

function Plays({ analysis, shown, onShow }: Props & { analysis: Analysis }) {
  return (
    <section class="scroller" tabIndex={0} aria-label="Plays, best first">
      <table class="plays">
        <HeaderRow cells={["Play", "Wins", "Equity", "Loss"]} />
        <tbody>
          {leadingPlays(analysis).map(({ play, equity: worth, loss, chances, played }) => (
            <tr key={play} aria-current={played || undefined}>
              <th scope="row">
                {onShow && play ? (
                  <Button pressed={play === shown} onClick={() => onShow(play)}>
                    {play}
                  </Button>
                ) : (
                  play || "No move"
                )}
                {played && <span class="hint"> played</span>}
              </th>
              <td>{chances && percent(chances.win, { decimals: 1 })}</td>
              <td>{equity(worth)}</td>
              <td>{loss > 0 && loss.toFixed(3)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function Cube({ position, cube }: { position: Position; cube: CubeEquities }) {
  const [card] = makeCards([{ position: { ...position, dice: null }, analysis: { cube } }]);
  return (
    <>
      <ScrollingTable label="The cube">
        <HeaderRow cells={[position.dice ? "Before the roll" : "Cube", "Equity"]} />
        <tbody>
          {(Object.keys(CUBE_ROWS) as (keyof CubeEquities)[]).map((key) => (
            <tr key={key}>
              <th scope="row">{CUBE_ROWS[key]}</th>
              <td>{equity(cube[key])}</td>
            </tr>
          ))}
        </tbody>
      </ScrollingTable>
      <p>{card!.answer}.</p>
    </>
  );
}

export function AnalysisCard(props: Props) {
  const { position, analysis, comment } = props;
  const hasPlays = analysis !== undefined && analysis.plays.length > 0;
  const cube = !hasPlays || analysis.cubeError ? analysis?.cube : undefined;
  return (
    <Card title={analysis ? "Analysis" : "Comment"}>
      {hasPlays && <Plays {...props} analysis={analysis} />}
      {cube && <Cube position={position} cube={cube} />}
      {comment && (
        <p class="comment" tabIndex={0}>
          {comment}
        </p>
      )}
    </Card>
  );
}
