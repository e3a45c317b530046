import { Transform, type Readable } from "node:stream";

/**
 * Passes an upload on until it outgrows the limit. It also stands between the client and undici,
 * which destroys the body of a failed request, and with it the connection that we must answer on.
 */
export function limitUpload(body: Readable, maxBytes: number): Readable {
  let bytes = 0;
  const limited = new Transform({
    transform(chunk: Buffer, _, done) {
      bytes += chunk.length;
      if (bytes <= maxBytes) return done(null, chunk);
      done(Object.assign(new Error("The upload is too large"), { code: "UPLOAD_TOO_LARGE" }));
    },
  });
  // The rest of the upload is discarded, since many clients read no reply until they have sent it
  // all.
  limited.once("close", () => body.unpipe(limited).resume());
  body.once("error", (error) => limited.destroy(error));
  return body.pipe(limited);
}
