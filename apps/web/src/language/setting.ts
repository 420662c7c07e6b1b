export type Path = (string | number)[];

export interface Setting {
  path: Path;
  /** YAML on one line. */
  value: string;
}

/** Reads `PATH=VALUE`, as `--set` does. */
export function parseSetting(text: string): Setting {
  const equals = text.indexOf("=");
  return {
    path: text
      .slice(0, equals)
      .split(/[.[\] ]+/)
      .filter(Boolean),
    value: text.slice(equals + 1),
  };
}
