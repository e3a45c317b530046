import { finished, Readable } from "node:stream";
import { SharedBody, type Room } from "./shared-body";

export const LARGEST_BODY_BYTES = 2_000_000;

/**
 * Passes a body on, and calls `done` once: with all of it, or as soon as it will not be kept.
 * It reads ahead of the client, so that neither a slow one nor one that leaves holds up the copy.
 */
export function tee(source: Readable, room: Room, done: (whole?: SharedBody) => void): Readable {
  let recording: SharedBody | undefined = new SharedBody(room);
  recording.hold();
  // What has been read ahead takes room until the client has caught up.
  let ahead: SharedBody | undefined = recording;
  ahead.hold();

  function endRecording(isWhole: boolean) {
    if (!recording) return;
    done(isWhole ? recording : undefined);
    recording.release();
    recording = undefined;
  }
  function caughtUp() {
    ahead?.release();
    ahead = undefined;
  }

  const passed = new Readable({
    read() {
      if (!recording) caughtUp();
      source.resume();
    },
    destroy(error, callback) {
      caughtUp();
      if (!recording) source.destroy();
      callback(error);
    },
  }).on("error", () => {});

  source.on("data", (chunk: Buffer) => {
    if (
      recording &&
      (recording.length + chunk.length > LARGEST_BODY_BYTES || !recording.add(chunk))
    )
      endRecording(false);
    if (passed.destroyed) return recording ? undefined : void source.destroy();
    if (!passed.push(chunk) && !recording) source.pause();
  });
  finished(source, (error) => {
    endRecording(!error);
    if (error) passed.destroy(error);
    else passed.push(null);
  });
  return passed;
}
