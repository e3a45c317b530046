import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import tls from "node:tls";
import { onTestFinished, vi } from "vitest";
import { loopbackCertificate } from "./certificate";

/** A certificate that this process trusts until the test ends. Node reads NODE_EXTRA_CA_CERTS only at start. */
export function trustedCertificate(...otherNames: string[]) {
  const folder = mkdtempSync(join(tmpdir(), "forbrug-"));
  const { key, cert } = loopbackCertificate(folder, ...otherNames);
  rmSync(folder, { recursive: true });
  const create = tls.createSecureContext;
  const trust = vi
    .spyOn(tls, "createSecureContext")
    .mockImplementation((options) => create({ ...options, ca: cert }));
  const distrust = () => trust.mockRestore();
  onTestFinished(distrust);
  return { key, cert, distrust };
}
