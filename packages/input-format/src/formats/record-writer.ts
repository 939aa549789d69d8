import { show } from "../../../../common/describe.js";
import { refusal } from "../../../../common/errors.js";

/** Turns the records of one part file into its content. Text is to be written as UTF-8. */
export interface RecordWriter {
  /** The next piece of the file. The first piece includes any header. */
  encode(records: readonly unknown[]): Uint8Array | string;
  /** The last piece, needed even when there were no records. */
  finish(): Uint8Array | string;
}

const LONE_SURROGATE = /\p{Surrogate}/u;

export function cannotSave(record: unknown, format: string, problem: string): TypeError {
  return refusal(`cannot save ${show(record)} as ${format}: ${problem}`);
}

/** Returns `text`, unless writing it as UTF-8 would turn part of it into U+FFFD. */
export function wellFormed(text: string, record: unknown, format: string): string {
  if (!LONE_SURROGATE.test(text)) return text;
  const problem =
    "it has a lone surrogate, which UTF-8 cannot hold; call toWellFormed() or use saveAsObjectFile";
  throw cannotSave(record, format, problem);
}

export function lineWriter(toLine: (record: unknown) => string): RecordWriter {
  return {
    encode(records: readonly unknown[]): string {
      let text = "";
      for (let i = 0; i < records.length; i++) text += `${toLine(records[i])}\n`;
      return text;
    },
    finish: () => "",
  };
}
