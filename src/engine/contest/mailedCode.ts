/** How many digits a mailed code has. */
export const CODE_LENGTH = 6;

/** The digits of a typed code, also from an Arabic, Persian or full-width keyboard. */
export const digitsOf = (typed: string): string =>
  (typed.normalize('NFKC').match(/[\d\u0660-\u0669\u06F0-\u06F9]/g) ?? [])
    .map((digit) => digit.charCodeAt(0) % 16)
    .join('');
