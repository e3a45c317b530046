/** Mends a time as people write it: without seconds, or with an offset whose `+` became a space. */
export const tidyIsoTime = (text: string): string =>
  text.replace(/ (?=\d\d:\d\d$)(?<=T.+ )/, "+").replace(/(T\d\d:\d\d)(?=[Z+-])/, "$1:00");
