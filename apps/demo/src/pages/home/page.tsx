import pictures from "virtual:home-pictures";
import { GAMES } from "../../games";
import { SITE } from "../../site";
import { CopyButton } from "../../ui/buttons";
import "./home.css";

function Package({ name, folder, flags }: { name: string; folder: string; flags?: string }) {
  const line = SITE!.installLine(name, flags);
  return (
    <li class="package">
      <p>
        <b>@games/{name}</b>: <a href={SITE!.manual(folder)}>Manual</a> ·{" "}
        <a href={`./packages/games-${name}.tgz`}>Download</a>
      </p>
      <code>{line}</code>
      <CopyButton text={() => line}>Copy</CopyButton>
    </li>
  );
}

function ForProgrammers() {
  return (
    <details class="card">
      <summary>For programmers</summary>
      <div class="stack">
        <p>
          Each page stands on a TypeScript library under the MIT licence. The <code>games</code>{" "}
          command does the same work from a terminal.
        </p>
        <ul class="stack packages">
          {GAMES.map(({ library }) => (
            <Package key={library} name={library} folder={`packages/${library}`} />
          ))}
          <Package name="cli" folder="apps/cli" flags="--global " />
        </ul>
      </div>
    </details>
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
        {GAMES.map(({ path, name, purpose }) => (
          <li key={path} class="card">
            <img src={pictures[path]?.url} alt={pictures[path]?.title} />
            <h2>
              <a href={`#/${path}`}>{name}</a>
            </h2>
            <p>{purpose}</p>
          </li>
        ))}
      </ul>
      {SITE && <ForProgrammers />}
      {SITE && (
        <p class="row site-links">
          <a href={SITE.manual()}>Manual</a>
          {SITE.repository && <a href={SITE.repository}>Repository</a>}
          <a href="./LICENSES.txt">Notices</a>
        </p>
      )}
      <p class="hint">This project is not affiliated with the publisher of Carcassonne.</p>
    </div>
  );
}
