import { codec } from "../codec/record-codec.js";
import {
  type CsvEncoderOptions,
  csvEncoder,
  jsonEncoder,
  objectFileEncoder,
  type RecordEncoder,
  textEncoder,
} from "../formats/index.js";

const ENCODERS = {
  text: (): RecordEncoder => textEncoder(),
  json: (): RecordEncoder => jsonEncoder(),
  csv: (options?: CsvEncoderOptions): RecordEncoder => csvEncoder(options),
  object: (): RecordEncoder => objectFileEncoder(),
  // The same program reads it back, so classes travel with the records.
  checkpoint: (): RecordEncoder => objectFileEncoder(codec),
};

export type OutputFormatName = keyof typeof ENCODERS;

export const ENCODER_OPTIONS: Record<OutputFormatName, readonly string[]> = {
  text: [],
  json: [],
  csv: ["header", "columns", "separator", "escapeFormulas"],
  object: [],
  checkpoint: [],
};

export function createEncoder(name: OutputFormatName, options?: object): RecordEncoder {
  return ENCODERS[name](options);
}
