import { scriptOfFile, toFile } from "./scripts.js";
import { mapperOf } from "./source-maps.js";

const FRAMES_SEARCHED = 30;
const INSTALLED = /[\\/]node_modules[\\/]@rdd-ts[\\/]/;
const WORKSPACE = /^(.*[\\/]packages[\\/])[^\\/]+[\\/](?:dist|src)[\\/]/;

function captureFrames(): NodeJS.CallSite[] {
  const { prepareStackTrace, stackTraceLimit } = Error;
  try {
    Error.prepareStackTrace = (_, frames) => frames;
    Error.stackTraceLimit = FRAMES_SEARCHED;
    return new Error().stack as unknown as NodeJS.CallSite[];
  } finally {
    Error.prepareStackTrace = prepareStackTrace;
    Error.stackTraceLimit = stackTraceLimit;
  }
}

function fileOf(frame: NodeJS.CallSite): string {
  return toFile(frame.getScriptNameOrSourceURL() ?? "");
}

/** `file:line` of the user's nearest call on the stack, as the user wrote it. */
export function callSite(): string | undefined {
  const frames = captureFrames();
  // The user's own monorepo may have a packages folder too: only the one that holds this file is ours.
  const ourWorkspace = WORKSPACE.exec(fileOf(frames[0]))?.[1];
  for (const frame of frames) {
    const file = fileOf(frame);
    if (!file || file.startsWith("node:") || INSTALLED.test(file)) continue;
    if (frame.getFileName() === frames[0].getFileName()) continue;
    if (ourWorkspace && WORKSPACE.exec(file)?.[1] === ourWorkspace) continue;
    const position = {
      file,
      line: (frame.getLineNumber() ?? 1) - 1,
      column: (frame.getColumnNumber() ?? 1) - 1,
    };
    const original = mapperOf(scriptOfFile(file))?.(position) ?? position;
    return `${original.file}:${original.line + 1}`;
  }
  return undefined;
}
