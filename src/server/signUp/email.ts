const MAX_LENGTH = 254;

/** Without quotes, commas, brackets or line breaks, one address cannot become several, or a header. */
const MAILBOX = /^[\p{L}\p{M}\d#$&'*+/=?^_`{|}~-]+(\.[\p{L}\p{M}\d#$&'*+/=?^_`{|}~-]+)*$/u;
const TYPED_DOMAIN = /^[\p{L}\p{M}\d.-]+$/u;
const DOMAIN = /^([a-z\d]([a-z\d-]*[a-z\d])?\.)+[a-z][a-z\d-]*[a-z\d]$/;

/** Gmail ignores dots, and has two names. */
const GMAIL = ['gmail.com', 'googlemail.com'];

/** An e-mail address to send to, and the `key` that all spellings of one mailbox share. */
export interface Email {
  address: string;
  key: string;
}

/** Reads an address as people type and paste it. */
export function parseEmail(typed: string): Email | undefined {
  const text = typed.normalize('NFKC').replace(/[\s\p{Cf}]/gu, '');
  const [mailbox = '', host = '', ...more] = text.split('@');
  if (more.length || text.length > MAX_LENGTH) return undefined;
  if (!MAILBOX.test(mailbox) || !TYPED_DOMAIN.test(host) || !URL.canParse(`http://${host}`)) {
    return undefined;
  }
  // `URL` gives the domain in lower case, and in ASCII if it has other letters.
  const domain = new URL(`http://${host}`).hostname.replace(/\.$/, '');
  const [user] = mailbox.toLowerCase().split('+');
  if (!user || !DOMAIN.test(domain)) return undefined;
  const key = GMAIL.includes(domain)
    ? `${user.replaceAll('.', '')}@${GMAIL[0]}`
    : `${user}@${domain}`;
  return { address: `${mailbox}@${domain}`, key };
}
