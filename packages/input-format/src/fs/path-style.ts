/** How a system spells paths and globs. The rules take one as an argument, so any system can test them all. */
export interface PathStyle {
  readonly isWindows: boolean;
  readonly separator: RegExp;
  /** The start of a path that says where its names begin. It is never a pattern, and may be empty. */
  readonly root: RegExp;
  /** One character, or the spelling that takes the meaning from a brace or comma. */
  readonly token: RegExp;
  readonly globSyntax: RegExp;
  /** How a glob says `[` itself. */
  readonly literalBracket: string;
}

/** Also Hadoop's. A backslash escapes the next character. */
export const POSIX: PathStyle = {
  isWindows: false,
  separator: /\//,
  root: /^\/?/,
  token: /\\?./gs,
  globSyntax: /[*?[{\\]/,
  literalBracket: "\\[",
};

/** A backslash separates names, so only brackets make a character literal. Letter case does not count. */
export const WINDOWS: PathStyle = {
  isWindows: true,
  separator: /[\\/]/,
  // `\\?\UNC\server\share\`, `\\server\share\`, `\\?\C:\`, `C:\`, `C:` or `\`.
  root: /^(?:[\\/]{2}(?:[?.][\\/]UNC[\\/])?[^\\/]+[\\/][^\\/]+|[a-z]:)?[\\/]?/i,
  token: /\[[,{}]\]|./gs,
  globSyntax: /[*?[{]/,
  literalBracket: "[[]",
};

export const LOCAL_STYLE: PathStyle = process.platform === "win32" ? WINDOWS : POSIX;
