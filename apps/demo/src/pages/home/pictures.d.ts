/** Drawn at build time by build/home-pictures.ts. */
declare module "virtual:home-pictures" {
  const pictures: Readonly<Record<string, { url: string; title: string }>>;
  export default pictures;
}
