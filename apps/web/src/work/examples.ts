// The bundled arenas, the bosses from published games and the command's starters, taken as the site is built.
import { baseName, stem, titleOf, type Project } from "./project.ts";

export interface Example {
  id: string;
  title: string;
  about: string;
  project: Project;
}

const arenaFiles = import.meta.glob<string>(["../../../../examples/arenas/*.yaml", "!**/*.test.yaml"], {
  query: "?raw",
  import: "default",
  eager: true,
});
const bossFiles = import.meta.glob<string>(["../../../../examples/bosses/*.yaml", "!**/*.test.yaml"], {
  query: "?raw",
  import: "default",
  eager: true,
});
const starterFiles = import.meta.glob<string>("../../../cli/starters/*.yaml", {
  query: "?raw",
  import: "default",
  eager: true,
});

function withIncludes(name: string, folder: Map<string, string>): Record<string, string> {
  const text = folder.get(name) ?? "";
  const included = /^include: \[(.*)\]/m.exec(text)?.[1]?.split(", ") ?? [];
  return included
    .filter((other) => folder.has(other))
    .reduce((files, other) => ({ ...files, ...withIncludes(other, folder) }), { [name]: text });
}

function examplesOf(files: Record<string, string>): Example[] {
  const folder = new Map(Object.entries(files).map(([path, text]) => [baseName(path), text]));
  const examples = [...folder].map(([main, text]) => {
    const project = { main, files: withIncludes(main, folder) };
    const comment = /^(# .*\n)*/.exec(text)?.[0].replace(/^# /gm, "").replaceAll("\n", " ") ?? "";
    const about = comment.replace(/^(.{34,}?\.) .*/, "$1").replace(/^[^:]*: (.)/, (all, first: string) => {
      return all.toLowerCase().includes(`${titleOf(project).toLowerCase()}:`) ? first.toUpperCase() : all;
    });
    return { id: stem(main), title: titleOf(project), about, project };
  });
  return examples.sort((a, b) => a.id.localeCompare(b.id, "en"));
}

const STARTERS: Record<string, [title: string, about: string]> = {
  duel: ["Duel", "One blade against a boss. Deflect, then strike."],
  platformer: ["Platformer", "A side view, and a hero who runs, jumps and shoots."],
  raid: ["Raid", "Markers on the ground, cooldowns and a party."],
  shooter: ["Shooter", "Bullet patterns, and a pilot with a tiny hurtbox."],
};

export const arenas = examplesOf(arenaFiles);
export const published = examplesOf(bossFiles);
export const starters = Object.entries(starterFiles).map(([path, text]): Example => {
  const [title, about] = STARTERS[stem(path)] ?? [stem(path), ""];
  return { id: `new-${stem(path)}`, title, about, project: { main: "my-boss.yaml", files: { "my-boss.yaml": text } } };
});

export function findExample(id: string): Example | undefined {
  return [...arenas, ...published, ...starters].find((example) => example.id === id);
}
