import { readdirSync, readFileSync } from "node:fs";

/** Vite's own list would leave out the fonts, and whatever is only in a worker or in the WebAssembly. */
export function licenceTexts(): string {
  const lock = JSON.parse(readFileSync("package-lock.json", "utf8")) as {
    packages: Record<string, { dev?: boolean; devOptional?: boolean }>;
  };
  const shipped = Object.entries(lock.packages)
    .filter(([folder, { dev, devOptional }]) => folder.startsWith("node_modules/") && !dev && !devOptional)
    .flatMap(([folder]) =>
      readdirSync(folder).flatMap((name) => (/^licen[cs]e/i.test(name) ? `${folder}/${name}` : [])),
    );
  const compiled = "node_modules/bossfight/dist/licenses";
  return [...readdirSync(compiled).map((name) => `${compiled}/${name}`), ...shipped]
    .map((path) => `==== ${path.replace("node_modules/", "")} ====\n\n${readFileSync(path, "utf8")}`)
    .join("\n\n");
}
