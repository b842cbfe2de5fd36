/** The strings of a contest's sign-up form. */
export const signUpEnglish = {
  signUp: 'Sign up to play',
  email: 'Your e-mail address',
  acceptTerms: 'I accept the {terms}.',
  terms: 'terms',
  termsNeeded: 'Please accept the terms.',
  badEmail: 'Please check the address.',
  tooManyMails: 'Too many tries. Please come back later.',
  codeSent: 'We have sent a code to {email}.',
  mailedCode: 'Six-digit code',
  confirmCode: 'Confirm',
  wrongCode: 'That code is not right.',
  codeExpired: 'That code no longer works. Ask for a new one.',
  otherAddress: 'New code or other address',
  signOut: 'Sign out',
};
