import { useRef, useState } from 'react';
import { flushSync } from 'react-dom';

const KINDS = { JSX: 'React', HTML: 'Any site' };

type Kind = keyof typeof KINDS;

/** What a campaign's files are written for. */
const HOSTS = { JSX: 'Next.js', HTML: 'Plain Node' };

/** Where the game's page goes among a campaign's other files. */
const PAGES = { JSX: 'app/page.tsx', HTML: 'public/index.html' };

interface Props {
  jsx: string;
  html: string;
  /** A campaign's other files, by path. */
  files?: Record<Kind, Record<string, string>>;
  /** The script that the HTML loads. */
  script: string;
  /** Why the code would not work. */
  fault?: string;
}

/** Images are there in full, to be selected, but take only a few letters' room. */
const withShortImages = (code: string) =>
  code
    .split(/(data:image\/\w+;base64,[\w+/=]+)/)
    .map((part, index) => (index % 2 ? <span key={index}>{part}</span> : part));

/** The code for React and for any site, to copy. Where a browser forbids that, it is selected. */
export function CopyCode({ jsx, html, files, script, fault }: Props) {
  const section = useRef<HTMLElement>(null);
  const [shown, setShown] = useState<Kind>('JSX');
  const [last, setLast] = useState({ code: '', note: '' });
  const codes = { JSX: jsx, HTML: html };

  async function copy(code: string, block: number) {
    if (fault) {
      document.querySelector('.painter [aria-invalid]')?.scrollIntoView({ block: 'end' });
      return setLast({ code, note: `Not copied. ${fault}` });
    }
    try {
      await navigator.clipboard.writeText(code);
      setLast({ code, note: 'Copied.' });
    } catch {
      getSelection()?.selectAllChildren(section.current!.querySelectorAll('pre')[block]!);
      setLast({ code, note: 'Selected: copy it with your keyboard or menu.' });
    }
  }

  function copyPage(kind: Kind) {
    flushSync(() => setShown(kind));
    return copy(codes[kind], 0);
  }

  const noteOn = (code: string) => (
    <p role="status" className="note">
      {last.code === code && last.note}
    </p>
  );

  const kinds = Object.keys(KINDS) as Kind[];
  return (
    <section ref={section} className="code" aria-label="Your code">
      <div className="heading">
        <h2>Your code</h2>
        {kinds.map((kind) => (
          <button key={kind} type="button" className="main" onClick={() => copyPage(kind)}>
            Copy {kind}
          </button>
        ))}
      </div>
      {noteOn(codes[shown])}
      <div className="options" role="radiogroup" aria-label="Code for">
        {kinds.map((kind) => (
          <label key={kind}>
            <input
              type="radio"
              name="kind"
              checked={kind === shown}
              onChange={() => setShown(kind)}
            />
            {(files ? HOSTS : KINDS)[kind]}
          </label>
        ))}
      </div>
      {files && <h3>{PAGES[shown]}</h3>}
      <pre>
        <code>{withShortImages(codes[shown])}</code>
      </pre>
      {Object.entries(files?.[shown] ?? {}).map(([path, code], index) => (
        <section key={path} aria-label={path}>
          <div className="heading">
            <h3>{path}</h3>
            <button type="button" aria-label={`Copy ${path}`} onClick={() => copy(code, index + 1)}>
              Copy
            </button>
          </div>
          {noteOn(code)}
          <pre>
            <code>{code}</code>
          </pre>
        </section>
      ))}
      {shown === 'HTML' && !files && (
        <p className="note">
          <a href={script} download>
            Download the script
          </a>{' '}
          or take it from the package, put it on your site, and point <code>src</code> at it.
        </p>
      )}
    </section>
  );
}
