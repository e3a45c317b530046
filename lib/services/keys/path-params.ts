import { z } from "zod";

export const integrationParams = z.object({ integrationId: z.string() });
export const tokenParams = integrationParams.extend({ tokenId: z.string() });
