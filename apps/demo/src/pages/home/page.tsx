import pictures from "virtual:home-pictures";
import { GAMES } from "../../games";
import { Notice } from "../../ui/notice";
import "./home.css";

export function Home({ problem }: { problem: string | undefined }) {
  return (
    <div class="home stack">
      <h1>Four games, worked out exactly</h1>
      <p class="lead">
        Tools for players, scorers and authors. They run in your browser and send nothing anywhere,
        and the address of any page shares just what you see.
      </p>
      <Notice problem={problem} />
      <ul class="game-cards">
        {GAMES.map(({ path, name, packageName, purpose }) => (
          <li key={path} class="card">
            <img src={pictures[path]?.url} alt={pictures[path]?.title} />
            <h2>
              <a href={`#/${path}`}>{name}</a>
            </h2>
            <p>{purpose}</p>
            <code>npm install ./{packageName.slice(1).replace("/", "-")}.tgz</code>
          </li>
        ))}
      </ul>
      <p class="hint">
        Each page stands on a TypeScript library under the MIT licence. They are not on the public
        registry: in a clone of the repository, <code>pnpm tarballs</code> makes the files above.
        This project is not affiliated with the publisher of Carcassonne.
      </p>
    </div>
  );
}
