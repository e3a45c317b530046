import { z } from "zod";
import { isMonth } from "@/lib/core/periods";
import { ENDPOINT_GROUPS, INTEGRATION_ID } from "./usage-report";

export const filterSchema = z.object({
  month: z.string().refine(isMonth, "YYYY-MM").optional(),
  integration: z.string().regex(INTEGRATION_ID).optional(),
  endpoint: z.enum(ENDPOINT_GROUPS).optional(),
});
