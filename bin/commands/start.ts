import type { Config } from "@/lib/config";
import { serveDashboard } from "@/lib/server/dashboard-process";
import { setupLink } from "@/lib/services/sign-in/setup-link";

export async function startDashboard(config: Config, dev?: boolean): Promise<void> {
  const link = await setupLink(await serveDashboard(config, dev));
  if (link) console.log(`Open this link to choose the owner's login:\n\n  ${link}\n`);
}
