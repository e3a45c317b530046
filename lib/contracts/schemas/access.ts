import { z } from "zod";
import { ROLES, type Role } from "@/lib/core/account";
import type { LastUse } from "@/lib/core/usage/last-use";

export interface AccessView {
  members: { id: string; email: string; role: Role; hasPassword: boolean }[];
  invitations: { id: string; role: Role; createdBy: string; expiresAt: string }[];
  apiTokens: (LastUse & {
    id: string;
    name: string;
    lastFour: string;
    createdBy: string;
    createdAt: string;
  })[];
  /** Newest first. The shape of `detail` depends on `kind`. */
  changes: { id: number; at: string; by: string; kind: string; detail: object }[];
}

export interface SessionList {
  sessions: {
    id: string;
    /** Empty if it is not known, as is `system`. */
    browser: string;
    system: string;
    createdAt: string;
    lastSeenAt: string;
    isCurrent: boolean;
  }[];
}

export const roleInput = z.object({ role: z.enum(ROLES) });

export const setupInput = z.object({
  setupToken: z.string(),
  email: z.string(),
  password: z.string(),
});

/** Someone who is signed in sends only the token. */
export const joinInput = z.object({
  token: z.string(),
  email: z.string().optional(),
  password: z.string().optional(),
});

/** A user who has no password sends only the new one. */
export const passwordChange = z.object({
  currentPassword: z.string().optional(),
  password: z.string(),
});
