import { useRef, useState } from 'react';
import { flushSync } from 'react-dom';

interface Props {
  jsx: string;
  html: string;
  /** The script that the HTML loads. */
  script: string;
  /** Why the code would not work. */
  fault?: string;
}

const KINDS = { JSX: 'React', HTML: 'Any site' };

type Kind = keyof typeof KINDS;

/** Images are there in full, to be selected, but take only a few letters' room. */
const withShortImages = (code: string) =>
  code
    .split(/(data:image\/\w+;base64,[\w+/=]+)/)
    .map((part, index) => (index % 2 ? <span key={index}>{part}</span> : part));

/** The code for React and for any site, to copy. Where a browser forbids that, it is selected. */
export function CopyCode({ jsx, html, script, fault }: Props) {
  const block = useRef<HTMLPreElement>(null);
  const [shown, setShown] = useState<Kind>('JSX');
  const [last, setLast] = useState({ code: '', note: '' });
  const codes = { JSX: jsx, HTML: html };

  async function copy(kind: Kind) {
    const code = codes[kind];
    flushSync(() => setShown(kind));
    if (fault) {
      document.querySelector('.painter [aria-invalid]')?.scrollIntoView({ block: 'end' });
      return setLast({ code, note: `Not copied. ${fault}` });
    }
    try {
      await navigator.clipboard.writeText(code);
      setLast({ code, note: 'Copied.' });
    } catch {
      getSelection()?.selectAllChildren(block.current!);
      setLast({ code, note: 'Selected: copy it with your keyboard or menu.' });
    }
  }

  const kinds = Object.keys(KINDS) as Kind[];
  return (
    <section className="code" aria-label="Your code">
      <div className="heading">
        <h2>Your code</h2>
        {kinds.map((kind) => (
          <button key={kind} type="button" className="main" onClick={() => copy(kind)}>
            Copy {kind}
          </button>
        ))}
      </div>
      <p role="status" className="note">
        {last.code === codes[shown] && last.note}
      </p>
      <div className="options" role="radiogroup" aria-label="Code for">
        {kinds.map((kind) => (
          <label key={kind}>
            <input
              type="radio"
              name="kind"
              checked={kind === shown}
              onChange={() => setShown(kind)}
            />
            {KINDS[kind]}
          </label>
        ))}
      </div>
      <pre ref={block}>
        <code>{withShortImages(codes[shown])}</code>
      </pre>
      {shown === 'HTML' && (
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
