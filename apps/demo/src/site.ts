// The manual and the packages stand beside the app only in the whole site, whose build adds this tag.
const tag = document.querySelector<HTMLMetaElement>("meta[name=games-site]");

export const SITE = tag && {
  /** Empty where the build did not know it. */
  repository: tag.content,
  manual: (folder = "") => `./manual/${folder && `${folder}/`}`,
  // npm 12 installs from an address only with that flag.
  installLine: (name: string, flags = "") =>
    `npm install ${flags}--allow-remote=all ${new URL(`packages/games-${name}.tgz`, location.href)}`,
};
