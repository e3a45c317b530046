import { z } from "zod";
import { LANGUAGES } from "@/lib/core/language";
import { userRoute } from "@/lib/http/route";
import { setLanguage } from "@/lib/services/sign-in/set-language";

const body = z.object({ language: z.enum(LANGUAGES) });

export const PATCH = userRoute({ body }, ({ runtime, user, body }) =>
  setLanguage(runtime, user.id, body.language),
);
