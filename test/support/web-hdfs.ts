import { once } from "node:events";
import { request } from "node:http";
import { buffer } from "node:stream/consumers";

/** How HDFS keeps a file. A block is at least 1 MiB, and a multiple of 512 bytes. */
export interface FileLayout {
  readonly blocksize?: number;
  readonly replication?: number;
}

/** A DataNode says `100 Continue` unasked, which `fetch` takes for a broken answer. */
async function askDataNode(url: string, method: string, body?: string | Uint8Array): Promise<Response> {
  const [answer] = await once(request(url, { method, agent: false }).end(body), "response");
  return new Response(await buffer(answer), { status: answer.statusCode });
}

/** A way into HDFS that needs no JVM, and none of the code under test. Paths are absolute, without a scheme. */
export class WebHdfs {
  constructor(
    private readonly endpoint: string,
    private readonly user: string,
  ) {}

  /** The same for another user. The one who started Hadoop may do anything. */
  as(user: string): WebHdfs {
    return new WebHdfs(this.endpoint, user);
  }

  /** Any operation of WebHDFS. */
  async call(method: string, path: string, query: object, body?: string | Uint8Array): Promise<Response> {
    const parameters = new URLSearchParams({ "user.name": this.user, ...query });
    const url = `${this.endpoint}/webhdfs/v1${path.split("/").map(encodeURIComponent).join("/")}?${parameters}`;
    // The NameNode only says which DataNode takes or gives the bytes.
    const first = await fetch(url, { method, redirect: "manual" });
    const location = first.status === 307 && first.headers.get("location");
    const response = location ? await askDataNode(location, method, body) : first;
    if (!response.ok) throw new Error(`WebHDFS refused ${url}: ${(await response.text()).slice(0, 500)}`);
    return response;
  }

  async write(path: string, content: string | Uint8Array, layout: FileLayout = {}): Promise<void> {
    await this.call("PUT", path, { op: "CREATE", overwrite: true, ...layout }, content);
  }

  /** Creates a file, and holds it open until the function that it gives is called. */
  async startWriting(path: string, content: string): Promise<() => Promise<void>> {
    const url = `${this.endpoint}/webhdfs/v1${path}?op=CREATE&user.name=${this.user}`;
    const { headers } = await fetch(url, { method: "PUT", redirect: "manual" });
    const writing = request(headers.get("location") as string, { method: "PUT", agent: false });
    writing.write(content);
    return async () => void (await buffer((await once(writing.end(), "response"))[0]));
  }

  /** The files at any depth in a folder, by their paths from it. */
  async filesIn(path: string): Promise<string[]> {
    const response = await this.call("GET", path, { op: "LISTSTATUS" });
    const listing = (await response.json()) as {
      FileStatuses: { FileStatus: { pathSuffix: string; type: string }[] };
    };
    const below = listing.FileStatuses.FileStatus.map(async ({ pathSuffix: name, type }) =>
      type === "FILE" ? [name] : (await this.filesIn(`${path}/${name}`)).map((file) => `${name}/${file}`),
    );
    return (await Promise.all(below)).flat().sort();
  }

  async read(path: string): Promise<Buffer> {
    return Buffer.from(await (await this.call("GET", path, { op: "OPEN" })).arrayBuffer());
  }

  /** What a folder holds, in order. */
  async names(path: string): Promise<string[]> {
    const response = await this.call("GET", path, { op: "LISTSTATUS" });
    const listing = (await response.json()) as { FileStatuses: { FileStatus: { pathSuffix: string }[] } };
    return listing.FileStatuses.FileStatus.map(({ pathSuffix }) => pathSuffix).sort();
  }

  async mkdirs(path: string): Promise<void> {
    await this.call("PUT", path, { op: "MKDIRS" });
  }

  async remove(path: string): Promise<void> {
    await this.call("DELETE", path, { op: "DELETE", recursive: true });
  }
}
