export interface Account {
  id: string;
  name: string;
  isDemo: boolean;
}

export const ROLES = ["owner", "viewer"] as const;

export type Role = (typeof ROLES)[number];

export interface IntegrationOptions {
  cache: boolean;
  batch: boolean;
  monthlyLimit: number | null;
  capSharePercent: number;
}

export const INTEGRATION_ID = /^[\w-]{1,64}$/;
