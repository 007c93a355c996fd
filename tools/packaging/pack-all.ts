// `pnpm tarballs` writes a tarball of each published package to the root.
import { publishedFolders, ROOT } from "../workspace";
import { pack } from "./pack";

for (const source of publishedFolders()) console.log(pack(source, ROOT));
