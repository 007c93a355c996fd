import pictures from "virtual:home-pictures";
import { GAMES } from "../../games";
import { SITE } from "../../site";
import "./home.css";

function Package({ name, folder, flags }: { name: string; folder: string; flags?: string }) {
  return (
    <div class="package">
      <p>
        @games/{name}: <a href={SITE!.manual(folder)}>Manual</a> ·{" "}
        <a href={`./packages/games-${name}.tgz`}>Download</a>
      </p>
      <code>{SITE!.installLine(name, flags)}</code>
    </div>
  );
}

export function Home() {
  return (
    <div class="home stack">
      <h1>Four games, worked out exactly</h1>
      <p class="lead">
        Tools for players, scorers and authors. They run in your browser, send nothing anywhere, and
        work without a connection after one visit.
      </p>
      <ul class="game-cards">
        {GAMES.map(({ path, name, library, purpose }) => (
          <li key={path} class="card">
            <img src={pictures[path]?.url} alt={pictures[path]?.title} />
            <h2>
              <a href={`#/${path}`}>{name}</a>
            </h2>
            <p>{purpose}</p>
            {SITE && <Package name={library} folder={`packages/${library}`} />}
          </li>
        ))}
      </ul>
      {SITE && (
        <section class="card stack command" aria-label="The command line">
          <h2>The command line</h2>
          <p>
            The <code>games</code> command does all this from a terminal, and writes PNG and PDF.
          </p>
          <Package name="cli" folder="apps/cli" flags="--global " />
        </section>
      )}
      <p class="hint">
        Each page stands on a TypeScript library under the MIT licence. This project is not
        affiliated with the publisher of Carcassonne.
      </p>
    </div>
  );
}
