export const MIN_PASSWORD_LENGTH = 10;
export const MAX_PASSWORD_LENGTH = 256;

/** Drops the spaces and invisible characters that come along when an address is pasted. */
export const cleanEmail = (typed: string): string =>
  typed.normalize("NFKC").replace(/\p{C}/gu, "").trim().toLowerCase();

export const isEmail = (text: string): boolean =>
  text.length <= 254 && /^[^\s@<>,;"]+@[^\s@<>,;"]+$/.test(text);
