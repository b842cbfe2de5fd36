import { useRef, useState } from 'react';

/** Some code, and a button that copies it. Where a browser forbids that, the code is selected. */
export function CopyCode({ code }: { code: string }) {
  const block = useRef<HTMLPreElement>(null);
  const [last, setLast] = useState({ code: '', note: '' });

  async function copy() {
    try {
      await navigator.clipboard.writeText(code);
      setLast({ code, note: 'Copied.' });
    } catch {
      getSelection()?.selectAllChildren(block.current!);
      setLast({ code, note: 'Selected: copy it with your keyboard or menu.' });
    }
  }

  return (
    <>
      <div className="heading">
        <h2>Your code</h2>
        <span role="status">{last.code === code && last.note}</span>
        <button type="button" onClick={copy}>
          Copy JSX
        </button>
      </div>
      <pre ref={block}>
        <code>{code}</code>
      </pre>
    </>
  );
}
