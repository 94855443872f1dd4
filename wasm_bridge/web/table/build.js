/** Names the build. The page asks for each of its files as `name?v=BUILD`, so no cache answers with another build's. */
export const BUILD = new URL(import.meta.url).searchParams.get("v") ?? "";
