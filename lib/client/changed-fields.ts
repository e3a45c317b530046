/** A form sends only these, so that it cannot undo what a colleague has changed meanwhile. */
export const changedFields = <Fields extends object>(now: Fields, before: Fields) =>
  Object.fromEntries(
    Object.entries(now).filter(([name, value]) => value !== before[name as keyof Fields]),
  ) as Partial<Fields>;
