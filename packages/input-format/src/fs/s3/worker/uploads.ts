import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import {
  AbortMultipartUploadCommand,
  CompleteMultipartUploadCommand,
  CreateMultipartUploadCommand,
  HeadObjectCommand,
  ListMultipartUploadsCommand,
  PutObjectCommand,
  UploadPartCommand,
} from "@aws-sdk/client-s3";
import { release } from "../../release.js";
import type { Location } from "../location.js";
import type { Operations, UploadRef } from "../protocol.js";
import { statusOf } from "./faults.js";
import { type Attempt, isAws, request } from "./requests.js";

/** The name of the metadata by which a writer knows its own object. */
const MARK = "rdd-ts-write";
const HASTE_MS = 3000;
const ABORTS_AT_ONCE = 32;

const objectOf = ({ bucket, key }: Location): { Bucket: string; Key: string } => ({
  Bucket: bucket,
  Key: key,
});

async function metadataOf({ client }: Attempt, at: Location): Promise<Record<string, string> | undefined> {
  try {
    return (await client.send(new HeadObjectCommand(objectOf(at)))).Metadata ?? {};
  } catch (error) {
    if (statusOf(error) === 404) return undefined;
    throw error;
  }
}

/** Makes an object appear, and gives `false` if it was to be absent and is not. */
function publish(
  at: Location,
  mark: string,
  ifAbsent: boolean,
  send: (attempt: Attempt, condition: { IfNoneMatch?: string }) => Promise<unknown>,
): Promise<boolean> {
  return request("write", at, async (attempt) => {
    try {
      await send(attempt, ifAbsent ? { IfNoneMatch: "*" } : {});
      return true;
    } catch (error) {
      const status = statusOf(error);
      // Refused, perhaps, only because the first attempt worked.
      const isInDoubt = attempt.isRepeat && (status === 412 || status === 404);
      if (isInDoubt && (await metadataOf(attempt, at))?.[MARK] === mark) return true;
      if (status === 412) return false;
      if (status !== 501 || !ifAbsent) throw error;
      // A store without conditional writes leaves a moment in which another writer can come between.
      const existing = await metadataOf(attempt, at);
      if (!existing) await send(attempt, {});
      return !existing || existing[MARK] === mark;
    }
  });
}

export function put(at: Location, Body: Uint8Array, ifAbsent: boolean): Promise<boolean> {
  const mark = randomUUID();
  return publish(at, mark, ifAbsent, ({ client }, condition) =>
    client.send(new PutObjectCommand({ ...objectOf(at), ...condition, Body, Metadata: { [MARK]: mark } })),
  );
}

export async function beginUpload(at: Location, mark: string): Promise<string> {
  const { UploadId = "" } = await request("write", at, ({ client }) =>
    client.send(new CreateMultipartUploadCommand({ ...objectOf(at), Metadata: { [MARK]: mark } })),
  );
  return UploadId;
}

export async function uploadPart(upload: UploadRef, PartNumber: number, Body: Uint8Array): Promise<string> {
  const { ETag = "" } = await request("write", upload, ({ client }) =>
    client.send(new UploadPartCommand({ ...objectOf(upload), UploadId: upload.id, PartNumber, Body })),
  );
  release([Body]);
  return ETag;
}

export function completeUpload(
  upload: UploadRef,
  parts: readonly string[],
  mark: string,
  ifAbsent: boolean,
): Promise<boolean> {
  const Parts = parts.map((ETag, i) => ({ ETag, PartNumber: i + 1 }));
  const input = { ...objectOf(upload), UploadId: upload.id, MultipartUpload: { Parts } };
  return publish(upload, mark, ifAbsent, ({ client }, condition) =>
    client.send(new CompleteMultipartUploadCommand({ ...input, ...condition })),
  );
}

export function abortUpload(upload: UploadRef): Promise<void> {
  return request("abort the upload of", upload, async ({ client }) => {
    try {
      await client.send(new AbortMultipartUploadCommand({ ...objectOf(upload), UploadId: upload.id }));
    } catch (error) {
      if (statusOf(error) !== 404) throw error;
    }
  });
}

export async function abortInHaste(uploads: readonly UploadRef[]): Promise<void> {
  const left = uploads.values();
  async function abortSome(): Promise<void> {
    for (const upload of left) await abortUpload(upload);
  }
  await Promise.race([
    Promise.allSettled(Array.from({ length: ABORTS_AT_ONCE }, abortSome)),
    sleep(HASTE_MS),
  ]);
}

type Uploads = ReturnType<Operations["listUploads"]>;

async function uploadsStartingWith(at: Location, Prefix: string): Promise<Uploads> {
  const uploads: Uploads = [];
  for (let markers = {}; ; ) {
    const page = await request("list the uploads in", at, ({ client }) =>
      client.send(new ListMultipartUploadsCommand({ Bucket: at.bucket, Prefix, ...markers })),
    );
    for (const { Key: key = "", UploadId: id = "", Initiated } of page.Uploads ?? [])
      uploads.push({ key, id, began: Initiated?.getTime() ?? 0 });
    if (!page.IsTruncated) return uploads;
    markers = { KeyMarker: page.NextKeyMarker, UploadIdMarker: page.NextUploadIdMarker };
  }
}

/** MinIO takes a prefix for a whole key, and finds nothing. Given none, it lists the uploads of the whole bucket. */
export async function listUploads(prefix: Location): Promise<Uploads> {
  const uploads = await uploadsStartingWith(prefix, prefix.key);
  if (uploads.length > 0 || (await isAws())) return uploads;
  return (await uploadsStartingWith(prefix, "")).filter(({ key }) => key.startsWith(prefix.key));
}
